package web_test

import (
	"fmt"
	"testing"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/internal/synth"
)

func TestTheReferenceSendsEveryRequest(t *testing.T) {
	const secret = "a-key-for-the-test"
	b := openTab(t, startService(t, api.Config{Keys: []string{secret}}).url+"/docs")
	b.expectedFailures = []string{"status of 401", "status of 400"}
	b.see("#scan", "overlay_size")
	b.look("docs")
	b.tap("#solve [type=submit]")
	b.see("#solve .output", "unauthorized")
	b.tap("#key")
	b.press(secret)

	operations := evaluate[[]string](b, `fetch("openapi.json").then(response => response.json())
		.then(({paths}) => Object.values(paths).flatMap(Object.values).map(operation => operation.operationId))`)
	for _, id := range operations {
		b.tap(fmt.Sprintf("#%s [type=submit]", id))
		b.see("#"+id+" .output", "200 OK")
	}
	b.see("#solve .output", synth.Solution9)
	b.holds(`document.querySelector("#scan .output img").naturalWidth > 0`)
	b.run(`document.querySelector("#scan").scrollIntoView()`)
	b.look("docs-scan")

	b.tap("#solve .trial summary")
	b.tap(`#solve [name="rules"]`)
	b.press("<b>chess</b>")
	b.tap("#solve [type=submit]")
	b.see("#solve .output", "<b>chess</b>")
	b.see("#solve .output", `Bearer $KEY`)
	b.look("docs-error")
}
