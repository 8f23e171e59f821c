package api

import (
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// specification is the served document with every object closed, so that an undocumented field fails a test.
var specification = sync.OnceValue(func() *openapi3.T {
	for _, mediaType := range []string{"image/jpeg", "image/png", "image/svg+xml", "application/pdf", "text/html"} {
		openapi3filter.RegisterBodyDecoder(mediaType, openapi3filter.FileBodyDecoder)
	}
	document := must(openapi3.NewLoader().LoadFromData(must(specificationJSON())))
	for _, schema := range document.Components.Schemas {
		closeObjects(schema)
	}
	return document
})

func closeObjects(schema *openapi3.SchemaRef) {
	if schema == nil {
		return
	}
	closeObjects(schema.Value.Items)
	for _, property := range schema.Value.Properties {
		schema.Value.AdditionalProperties.Has = new(false)
		closeObjects(property)
	}
}

// documented is nil for a request that no operation takes.
func documented(request *http.Request) *openapi3filter.RequestValidationInput {
	path := specification().Paths.Value(request.URL.EscapedPath())
	if path == nil || path.Operations()[request.Method] == nil {
		return nil
	}
	return &openapi3filter.RequestValidationInput{
		Request: request,
		Route:   &routers.Route{Spec: specification(), PathItem: path, Method: request.Method, Operation: path.GetOperation(request.Method)},
		Options: &openapi3filter.Options{SkipSettingDefaults: true, AuthenticationFunc: openapi3filter.NoopAuthenticationFunc},
	}
}

func checkAnswerAgainstSpecification(request *http.Request, got answer) {
	got.t.Helper()
	input := documented(request)
	if input == nil {
		if got.status >= 400 {
			var problem any
			_ = json.Unmarshal(got.body, &problem)
			if err := specification().Components.Schemas["Problem"].Value.VisitJSON(problem); err != nil {
				got.t.Errorf("%s %s: not a Problem: %v", request.Method, request.URL.Path, err)
			}
		}
		return
	}
	if input.Route.Operation.Responses.Status(got.status) == nil && got.status != http.StatusInternalServerError {
		got.t.Errorf("%s: status %d is not documented", request.URL.Path, got.status)
	}
	response := &openapi3filter.ResponseValidationInput{RequestValidationInput: input, Status: got.status, Header: got.header}
	if err := openapi3filter.ValidateResponse(context.Background(), response.SetBodyBytes(got.body)); err != nil {
		got.t.Errorf("%s: the answer departs from openapi.yaml: %.200v", request.URL.Path, err)
	}
}

// postAsDocumented also checks the request against the specification.
func (s *service) postAsDocumented(target, contentType string, body []byte) answer {
	s.t.Helper()
	request := s.request(http.MethodPost, target, body, "Content-Type", contentType)
	if err := openapi3filter.ValidateRequest(s.t.Context(), documented(request)); err != nil {
		s.t.Errorf("%s: the request departs from openapi.yaml: %.600v", target, err)
	}
	return s.post(target, body, "Content-Type", contentType)
}

func TestSpecificationAndItsExamplesAreValid(t *testing.T) {
	if err := specification().Validate(t.Context()); err != nil {
		t.Fatal(err)
	}
}

func TestSpecificationIsServedInItsWrittenOrder(t *testing.T) {
	served := string(serve(t, nil, Config{}).get("/openapi.json").wantStatus(200).body)
	if scan, health := strings.Index(served, `"/v1/scan"`), strings.Index(served, `"/healthz"`); scan < 0 || health < scan {
		t.Errorf("/v1/scan is at %d and /healthz at %d", scan, health)
	}
}

func TestRoutesAreTheDocumentedOnes(t *testing.T) {
	var served, written []string
	s := serve(t, nil, Config{})
	for _, route := range s.app.GetRoutes(true) {
		isPageFile := strings.Contains(route.Path, ".") && route.Path != "/openapi.json"
		if route.Method != http.MethodHead && !isPageFile {
			served = append(served, route.Method+" "+route.Path)
		}
	}
	for path, item := range specification().Paths.Map() {
		for method := range item.Operations() {
			written = append(written, method+" "+path)
		}
		if item.Get != nil {
			s.get(path).wantStatus(200)
		}
		if !slices.Contains(countedRoutes, path) {
			t.Errorf("%s has no metrics", path)
		}
	}
	slices.Sort(served)
	if slices.Sort(written); !slices.Equal(served, written) {
		t.Errorf("served: %v\ndocumented: %v", served, written)
	}
}

func TestScanOptionsAreTheDocumentedOnes(t *testing.T) {
	declared := slices.Sorted(slices.Values(append(wire.OptionNames(scan.Options{}), "image")))
	written := map[string][]string{"the query": append(parameterNames("/v1/scan"), "image")}
	for _, schema := range []string{"ScanForm", "ScanRequest"} {
		written[schema] = slices.Collect(maps.Keys(specification().Components.Schemas[schema].Value.Properties))
	}
	for place, names := range written {
		if slices.Sort(names); !slices.Equal(names, declared) {
			t.Errorf("scan.Options has %v\nbut %s in openapi.yaml has %v", declared, place, names)
		}
	}
}

func TestTypedRoutesKnowTheirDocumentedOptionsAndNoOthers(t *testing.T) {
	s := serve(t, nil, Config{})
	for _, path := range []string{"/v1/validate", "/v1/solve", "/v1/check", "/v1/hint", "/v1/explain", "/v1/parse"} {
		own := parameterNames(path)
		others := slices.DeleteFunc(slices.Sorted(slices.Values(routeOptions)), func(name string) bool { return slices.Contains(own, name) })
		s.post(path+"?entries=...............2&"+strings.Join(slices.Concat(own, others), "&"), []byte(synth.Givens4)).wantUnknown(others...)
	}
	s.post("/v1/print?"+strings.Join(parameterNames("/v1/print"), "&"), []byte(synth.Givens4)).wantStatus(200).wantHeader(headerWarnings, "")
}

func parameterNames(path string) (names []string) {
	for _, parameter := range specification().Paths.Value(path).Post.Parameters {
		names = append(names, parameter.Value.Name)
	}
	return names
}

func TestAnAnswerPostedBackHasNoUnknownOption(t *testing.T) {
	for _, schema := range []string{"Scan", "ScannedPuzzle", "ParsedFile", "ParsedPuzzle", "Solutions", "TypedCheck", "Explanation"} {
		fields := wire.Fields{}
		for name := range specification().Components.Schemas[schema].Value.Properties {
			fields.SetJSON(name, []byte("1"))
		}
		if unknown := fields.Unknown(); len(unknown) > 0 {
			t.Errorf("wire's answerFields lack fields of %s: %v", schema, unknown)
		}
	}
}

func TestDocumentedRulesAndCluesExist(t *testing.T) {
	var rules, kinds []string
	for _, rule := range solver.Rules() {
		rules = append(rules, string(rule.Name))
		for _, clue := range rule.Clues {
			kinds = append(kinds, clue.Kind)
		}
	}
	schemas := specification().Components.Schemas
	for schema, known := range map[*openapi3.SchemaRef][]string{schemas["Rule"]: rules, schemas["Clue"].Value.Properties["kind"]: kinds} {
		var written []string
		for _, name := range schema.Value.Enum {
			written = append(written, name.(string))
		}
		slices.Sort(known)
		if slices.Sort(written); !slices.Equal(known, written) {
			t.Errorf("known: %v\ndocumented: %v", known, written)
		}
	}
}

// A generated client can send only what is documented, and a photo or a file leaves it only the query.
func TestOptionsOfABodyAreDocumentedForTheQueryToo(t *testing.T) {
	for path, item := range specification().Paths.Map() {
		if item.Post == nil {
			continue
		}
		for mediaType, content := range item.Post.RequestBody.Value.Content {
			for name := range content.Schema.Value.Properties {
				if !slices.Contains([]string{"image", "givens", "puzzles", "number", "title"}, name) && item.Post.Parameters.GetByInAndName("query", name) == nil {
					t.Errorf("%s takes %s in %s, but not in the query", path, name, mediaType)
				}
			}
		}
	}
}

// The first example of each typed route must give the answer that is shown for it.
func TestRequestExamplesRun(t *testing.T) {
	s := serve(t, nil, Config{})
	shown := map[string]string{"/v1/solve": "classic", "/v1/validate": "knight", "/v1/check": "mistake", "/v1/explain": "step", "/v1/hint": "where"}
	for path, item := range specification().Paths.Map() {
		if item.Post == nil {
			continue
		}
		content := item.Post.RequestBody.Value.Content
		if file := content["text/plain"]; file != nil && file.Example != nil {
			s.postAsDocumented(path, "text/plain", []byte(file.Example.(string))).wantStatus(200)
		}
		if content["application/json"] == nil {
			continue
		}
		for name, example := range content["application/json"].Examples {
			answered := s.postAsDocumented(path, "application/json", must(json.Marshal(example.Value.Value))).wantStatus(200)
			if shown[path] != name {
				continue
			}
			got := decode[map[string]any](answered)
			delete(shown, path)
			want := maps.Clone(item.Post.Responses.Status(200).Value.Content["application/json"].Example.(map[string]any))
			for _, shortened := range []string{"link", "pad_link"} {
				delete(got, shortened)
				delete(want, shortened)
			}
			if !reflect.DeepEqual(got, want) {
				t.Errorf("%s answers %s\nbut the example shows %s", path, must(json.Marshal(got)), must(json.Marshal(want)))
			}
		}
	}
	if len(shown) > 0 {
		t.Errorf("examples are missing: %v", shown)
	}
}
