package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	devtools "github.com/chromedp/cdproto/page"

	"github.com/inkdoku/inkdoku/api"
)

func TestPagesAreServedUnderAStrictPolicy(t *testing.T) {
	s := startService(t, api.Config{Keys: []string{"only-the-api-needs-this"}})
	get := func(path, tag string) (int, http.Header) {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, s.url+path, nil)
		request.Header.Set("If-None-Match", tag)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		return response.StatusCode, response.Header
	}
	for path, contentType := range map[string]string{"/": "text/html", "/docs": "text/html", "/worker.js": "text/javascript"} {
		status, header := get(path, `"stale"`)
		if status != http.StatusOK || !strings.HasPrefix(header.Get("Content-Type"), contentType) {
			t.Errorf("%s: %d, %s", path, status, header.Get("Content-Type"))
		}
		if policy := header.Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s: the policy is %q", path, policy)
		}
		if status, _ := get(path, header.Get("ETag")); status != http.StatusNotModified {
			t.Errorf("%s: %d for a copy that is current", path, status)
		}
	}
}

func TestThePageIsInstallable(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	for _, obstacle := range call(b, devtools.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("not installable: %s", obstacle.ErrorID)
	}
}
