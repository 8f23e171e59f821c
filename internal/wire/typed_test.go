package wire

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"
)

const typedPuzzle = "1..4.4..2..3.32."

// typedAnswer is the JSON that a route gives for a body, or the detail of its problem.
func typedAnswer[A any](ctx context.Context, t *testing.T, route func(context.Context, TypedRequest) (A, error), body string) string {
	t.Helper()
	var request TypedRequest
	if err := json.Unmarshal([]byte(strings.ReplaceAll(body, "PUZZLE", typedPuzzle)), &request); err != nil {
		return err.Error()
	}
	answer, err := route(ctx, request)
	if problem, ok := errors.AsType[*Problem](err); ok {
		return string(problem.Code) + " " + problem.Detail
	}
	text, marshalErr := json.Marshal(answer)
	if err != nil || marshalErr != nil || strings.Contains(string(text), "null") {
		t.Errorf("%s: %s, %v, %v", body, text, err, marshalErr)
	}
	return string(text)
}

func wantTypedAnswers[A any](t *testing.T, route func(context.Context, TypedRequest) (A, error), cases map[string]string) {
	t.Helper()
	for body, want := range cases {
		if got := typedAnswer(t.Context(), t, route, body); !strings.Contains(got, want) {
			t.Errorf("%s:\n got %s\nwant %s", body, got, want)
		}
	}
}

func TestTypedValidate(t *testing.T) {
	const fine = `{"valid":true,"complete":false,"conflicts":[]}`
	wantTypedAnswers(t, Validate, map[string]string{
		`{"givens":"PUZZLE","size":4,"rules":["classic"],"cages":[],"box":{"rows":2,"columns":2},"cells":[{}]}`: fine,
		`{"givens":"1 0 0 4\n0 4 0 0\n2 0 0 3\n0 3 2 0","rules":null}`:                                          fine,
		`{"givens":[[1,0,0,4],[null,4,"","."],["2",0,0,3],[0,3,2,0]]}`:                                          fine,
		`{"givens":[1,0,0,4,0,4,0,0,2,0,0,3,0,3,2,0]}`:                                                          fine,
		`{"givens":["1..4",".4..","2..3",".32."]}`:                                                              fine,
		`{"givens":"PUZZLE","rules":"jigsaw","regions":[[0,0,1,1],[0,0,1,1],[2,2,3,3],[2,2,3,3]]}`:              fine,

		`{"givens":"1234341221434321"}`:                      `{"valid":true,"complete":true,`,
		`{"givens":"1..1............"}`:                      `{"valid":false,"complete":false,"conflicts":[{"rule":"row","digit":1,"cells":["r1c1","r1c4"]}]}`,
		`{"givens":[[1,0,0,4],[0,4,0],[2,0,0,3],[0,3,2,0]]}`: "bad_request givens: row 2 has 3 cells",
		`{"givens":[{"row":1}]}`:                             "array of objects",
		`{"givens":12}`:                                      "givens",
		`{}`:                                                 "bad_request givens: give the puzzle",
		`{"givens":"PUZZLE","rules":"x, bishop"}`:            `bad_request rules: unknown rule "bishop"`,
		`{"givens":"PUZZLE","rules":["killer"]}`:             "bad_request cages:",
	})
}

func TestTypedSolve(t *testing.T) {
	wantTypedAnswers(t, Solve, map[string]string{
		`{"givens":"PUZZLE"}`: `{"status":"solved","solution":"1234341221434321","conflicts":[],"solutions":["1234341221434321"],` +
			`"count":1,"exhaustive":true,"suggested_rules":[],"link":"https://www.f-puzzles.com/?load=N4Ig`,
		`{"givens":"................"}`:               `"count":2,"exhaustive":false`,
		`{"givens":"................","limit":1}`:     `{"status":"multiple","solution":"`,
		`{"givens":"................","limit":288}`:   `"count":288,"exhaustive":true`,
		`{"givens":"123434..........","limit":10000}`: `"suggested_rules":["diagonal"]`,
		`{"givens":"12.....3...4...."}`:               `{"status":"unsolvable","conflicts":[],"solutions":[],"count":0,"exhaustive":true`,
		`{"givens":"1..1............"}`:               `{"status":"invalid","conflicts":[{`,
		`{"givens":"PUZZLE","limit":0}`:               "bad_request limit:",
		`{"givens":"PUZZLE","limit":10001}`:           "from 1 to 10000",
	})
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if got := typedAnswer(ended, t, Solve, `{"givens":"PUZZLE"}`); !strings.HasPrefix(got, `{"status":"undecided","conflicts":[],"solutions":[],"count":0,"exhaustive":false`) {
		t.Errorf("past the deadline: %s", got)
	}
}

func TestTypedCheck(t *testing.T) {
	wantTypedAnswers(t, Check, map[string]string{
		`{"givens":"PUZZLE","entries":"1234341221434321"}`: `{"status":"solved","verdict":"correct","mistakes":[],"conflicts":[]}`,
		`{"givens":"PUZZLE","entries":".......1........"}`: `"verdict":"mistakes","mistakes":[{"cell":"r2c4","written":1,"expected":2}]`,
		`{"givens":"PUZZLE","entry":"1234341221434321"}`:   "bad_request entries:",
		`{"givens":"PUZZLE","entries":"12345"}`:            "bad_request entries: there are 5 cells",
	})
}

func TestTypedExplain(t *testing.T) {
	wantTypedAnswers(t, Explain, map[string]string{
		`{"givens":"PUZZLE"}`:                               `"grid":"1234341221434321","finished":true,"rating":1.2,"difficulty":"easy","mistakes":[]}`,
		`{"givens":"PUZZLE","max_steps":1}`:                 `"grid":"12.4.4..2..3.32.","finished":false`,
		`{"givens":"PUZZLE","entries":".......1........"}`:  `"steps":[],`,
		`{"givens":"PUZZLE","techniques":["naked-single"]}`: `"steps":[{"technique":"naked-single"`,
		`{"givens":"PUZZLE","techniques":["luck"]}`:         "bad_request techniques:",
		`{"givens":"PUZZLE","max_steps":-1}`:                "bad_request max_steps:",
	})
}

func TestTypedFile(t *testing.T) {
	const line = `{"givens":"` + typedPuzzle + `","rules":["no-horse"]}` + "\n"
	for file, want := range map[string]string{
		"Title\n" + typedPuzzle:                     typedPuzzle + " x",
		"\uFEFF \n" + line:                          typedPuzzle + " no-horse,x",
		`{"puzzles":[` + line + `]}`:                typedPuzzle + " no-horse,x",
		"{{1,0,0,4},{0,4,0,0},{2,0,0,3},{0,3,2,0}}": typedPuzzle + " x",
		line + line:                                 "more than one puzzle",
		`{"givens":`:                                "JSON object 1 cannot be read",
		"":                                          "no puzzle",
	} {
		request := TypedRequest{Rules: Names{"x"}}
		err := request.ReadFile([]byte(file))
		got := string(request.Givens) + " " + strings.Join(request.Rules, ",")
		if err != nil {
			got = AsProblem(err).Detail
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", file, got, want)
		}
	}
}
