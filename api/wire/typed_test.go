package wire

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/solver"
)

const typedPuzzle = "1..4.4..2..3.32."

// typedAnswer is the JSON that a route gives for a body, or the detail of its problem.
func typedAnswer[A any](ctx context.Context, t *testing.T, route func(context.Context, TypedRequest) (A, error), body string) string {
	t.Helper()
	var request TypedRequest
	if err := request.ReadFile([]byte(strings.ReplaceAll(body, "PUZZLE", typedPuzzle))); err != nil {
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
	const fine = `{"valid":true,"complete":false,"conflicts":[],"shapes":[`
	wantTypedAnswers(t, Validate, map[string]string{
		`{"givens":"PUZZLE","size":4,"rules":["classic"],"cages":[],"box":{"rows":2,"columns":2},"cells":[{}]}`: fine,
		`{"givens":"1 0 0 4\n0 4 0 0\n2 0 0 3\n0 3 2 0","rules":null}`:                                          fine,
		`{"givens":[[1,0,0,4],[null,4,"","."],["2",0,0,3],[0,3,2,0]]}`:                                          fine,
		`{"givens":[1,0,0,4,0,4,0,0,2,0,0,3,0,3,2,0]}`:                                                          fine,
		`{"givens":["1..4",".4..","2..3",".32."]}`:                                                              fine,
		`{"givens":"PUZZLE","rules":"jigsaw","regions":[[0,0,1,1],[0,0,1,1],[2,2,3,3],[2,2,3,3]]}`:              fine,

		`{"givens":"1234341221434321"}`:                      `{"valid":true,"complete":true,`,
		`{"givens":"1..1............"}`:                      `{"valid":false,"complete":false,"conflicts":[{"rule":"row","digit":1,"cells":["r1c1","r1c4"]}],`,
		`{"givens":[[1,0,0,4],[0,4,0],[2,0,0,3],[0,3,2,0]]}`: "bad_request givens: row 2 has 3 cells",
		`{"givens":[{"row":1}]}`:                             "givens: it must be a grid",
		`{"givens":12}`:                                      "givens",
		`{"a":1}`:                                            "bad_request givens: give the puzzle",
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
		`{"givens":"PUZZLE","entries":"1234341221434321"}`: `{"status":"solved","verdict":"correct","mistakes":[],"conflicts":[],"ruled_out":[]`,
		`{"givens":"PUZZLE","entries":".......1........"}`: `"verdict":"mistakes","mistakes":[{"cell":"r2c4","written":1,"expected":2}]`,
		`{"givens":"PUZZLE","entry":"1234341221434321"}`:   "bad_request entries:",
		`{"givens":"PUZZLE","entries":"12345"}`:            "bad_request entries: there are 5 cells",
	})
}

func TestTypedExplain(t *testing.T) {
	wantTypedAnswers(t, Explain, map[string]string{
		`{"givens":"PUZZLE"}`:                               `"grid":"1234341221434321","finished":true,"rating":1.2,"difficulty":"easy","mistakes":[],`,
		`{"givens":"PUZZLE","max_steps":1}`:                 `"grid":"12.4.4..2..3.32.","finished":false`,
		`{"givens":"PUZZLE","entries":".......1........"}`:  `"steps":[],`,
		`{"givens":"PUZZLE","techniques":["naked-single"]}`: `"steps":[{"technique":"naked-single"`,
		`{"givens":"PUZZLE","techniques":["luck"]}`:         "bad_request techniques:",
		`{"givens":"PUZZLE","max_steps":-1}`:                "bad_request max_steps:",
	})
}

func TestTypedHint(t *testing.T) {
	wantTypedAnswers(t, Hint, map[string]string{
		`{"givens":"PUZZLE"}`:                                                   `"placements":[{"cell":`,
		`{"givens":"PUZZLE","hint_level":"why"}`:                                `"placements":[],`,
		`{"givens":"PUZZLE","hint_level":"where","entries":".3.............."}`: `"written":3,"expected":0}`,
		`{"givens":"PUZZLE","hint_level":"all"}`:                                "bad_request hint_level:",
		`{"givens":"PUZZLE","all_candidates":true}`:                             `{"cell":"r4c4","digits":[1]}`,
	})
}

func TestCluesOnEveryRoute(t *testing.T) {
	const clued = `{"givens":"12..............","entries":"..4.............","clues":[{"kind":"greater-than","cells":["r1c4","r1c3"]}]}`
	wantTypedAnswers(t, Validate, map[string]string{
		clued: `"shapes":[{"kind":"line"`,
		`{"givens":"1.43............","clues":[{"kind":"greater-than","cells":["r1c4","r1c3"]}]}`: `"conflicts":[{"rule":"greater-than"`,
		`{"givens":"PUZZLE","clues":[{"kind":"snake","cells":["r1c1"]}]}`:                         `bad_request clues: clue 1 ("snake")`,
	})
	wantTypedAnswers(t, Solve, map[string]string{clued: `"solution":"1234`, `{"givens":"PUZZLE","entries":"12"}`: `"code":"unread_entries"`})
	wantTypedAnswers(t, Check, map[string]string{clued: `"mistakes":[{"cell":"r1c3","written":4,"expected":3}]`})
	wantTypedAnswers(t, Hint, map[string]string{clued: `"steps":[],"mistakes":[{"cell":"r1c3"`})
}

func TestCellsInReviewAreNeverMistakes(t *testing.T) {
	const twoWrong = `{"givens":"PUZZLE","entries":".3.....1........",`
	const twoCages = `{"givens":"................","entries":".3..............","rules":["killer"],
		"cages":[{"sum":3,"cells":["r1c1","r1c2"]},{"sum":5,"cells":["r3c1","r3c2"]}],`
	wantTypedAnswers(t, Check, map[string]string{
		twoWrong + `"review":["r1c2"]}`:                  `"verdict":"mistakes","mistakes":[{"cell":"r2c4","written":1,"expected":2}]`,
		twoWrong + `"review":"r1c2 r2c4"}`:               `"verdict":"unsure","mistakes":[]`,
		twoWrong + `"review":["r1c2"],"spoilers":false}`: `"written":1,"expected":0}]`,
		twoWrong + `"review":["r5c5"]}`:                  `bad_request review: the grid has no cell "r5c5"`,
		// The entries are wrong only if the one given that is in doubt is right.
		`{"givens":"1...............","entries":".1..............","review":["r1c1"]}`: `"verdict":"unsure","mistakes":[]`,
		`{"givens":"1..2............","entries":".2..............","review":["r1c1"]}`: `"verdict":"mistakes"`,
		// Or only if a sum that is in doubt is right.
		twoCages + `"review":["r1c1"]}`:                                      `"verdict":"unsure","mistakes":[]`,
		twoCages + `"review":["r4c4"]}`:                                      `"verdict":"mistakes"`,
		`{"givens":"PUZZLE","entries":"1234341221434321","review":["r1c2"]}`: `"verdict":"unsure"`,
	})
	wantTypedAnswers(t, Explain, map[string]string{twoWrong + `"review":["r1c2","r2c4"]}`: `"finished":true`})
	wantTypedAnswers(t, Hint, map[string]string{
		`{"givens":"PUZZLE","entries":".......1........","review":["r2c4"]}`: `"placements":[{"cell":"r1c2"`,
		// The next digit would go in r1c2.
		twoWrong + `"review":["r1c2","r2c4"]}`:                      `"steps":[],"mistakes":[]`,
		twoWrong + `"review":["r1c2","r2c4"],"hint_level":"where"}`: `"steps":[],"mistakes":[]`,
	})
}

func TestAFileInAGridsPlaceLosesNothing(t *testing.T) {
	const classic = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	game := ":0000:x:53+9" + classic[3:] + ":::"
	const mistake = `"mistakes":[{"cell":"r1c3","written":9,"expected":4}]`
	wantTypedAnswers(t, Check, map[string]string{
		`{"givens":"` + classic + `","entries":"` + game + `"}`: mistake,
	})
	wantTypedAnswers(t, Validate, map[string]string{
		`{"givens":"#C Rules: anti-knight\n1...\n..1.\n....\n...."}`:             `"rule":"anti-knight"`,
		`{"givens":"#C Rules: no two odd digits touch\n1...\n..1.\n....\n...."}`: `"code":"unread_rules"`,
	})
}

func TestParse(t *testing.T) {
	link := func(r TypedRequest) string {
		answer, _ := Solve(t.Context(), r)
		return answer.Link
	}
	killer := TypedRequest{Spec: solver.Spec{
		Givens: typedPuzzle, Entries: ".2..............", Rules: []string{"killer"}, Cages: []solver.Cage{{Sum: 3, Cells: []solver.Cell{"r1c1", "r1c2"}}},
	}}
	first, err := Parse(t.Context(), TypedRequest{}, []byte(link(killer)+"\n#C Rules: by the way\n1..4\n.4..\n2..3\n.32.\n"))
	if err != nil || len(first.Puzzles) != 2 || first.Puzzles[0].Entries != killer.Entries || len(first.Puzzles[0].Cages) != 1 || len(first.Puzzles[0].Shapes) == 0 {
		t.Fatalf("%+v, %v", first, err)
	}
	if len(first.Warnings) != 1 || !strings.HasPrefix(first.Warnings[0].Detail, "puzzle 2: ") {
		t.Errorf("warnings %+v", first.Warnings)
	}
	asJSON, _ := json.Marshal(first)
	if again, err := Parse(t.Context(), TypedRequest{}, asJSON); err != nil || strings.Contains(string(asJSON), "null") || !reflect.DeepEqual(again.Puzzles, first.Puzzles) {
		t.Errorf("its own answer is read as %+v, %v", again, err)
	}
	for file, want := range map[string]string{
		typedPuzzle + "\nMonday\n" + strings.Repeat("1", 80): "line 3",
		strings.Repeat(typedPuzzle+"\n", maxParsedPuzzles+1): "in parts of at most 20000",
	} {
		if _, err := Parse(t.Context(), TypedRequest{}, []byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTypedFile(t *testing.T) {
	const line = `{"givens":"` + typedPuzzle + `","rules":["no-horse"]}` + "\n"
	for file, want := range map[string]string{
		"Title\n" + typedPuzzle:                     typedPuzzle + " x",
		"\uFEFF \n" + line:                          typedPuzzle + " no-horse,x",
		`{"puzzles":[` + line + `]}`:                typedPuzzle + " no-horse,x",
		"{{1,0,0,4},{0,4,0,0},{2,0,0,3},{0,3,2,0}}": typedPuzzle + " x",
		`{"rules":"king","puzzles":[` + line + `]}`: typedPuzzle + " no-horse,king,x",
		line + line:      "more than one puzzle",
		"[" + line + "]": typedPuzzle + " no-horse,x",
		`{"Givens":"` + typedPuzzle + `","Rules":"no-horse"}`:           typedPuzzle + " no-horse,x",
		`{"givens":"` + typedPuzzle + `","limit":"few"}`:                "limit: it must be a whole number",
		`{"code":"no_grid","detail":"None.","pages":2}` + line:          typedPuzzle + " no-horse,x",
		`{"code":"no_grid","detail":"None.","pages":2}`:                 "no page had a grid",
		`{"file":"a.jpg","code":"corrupt_image","detail":"Cut short."}`: `the scan of "a.jpg" failed: Cut short.`,
		line + "12":       "is not a puzzle",
		"Monday\n" + line: "rules are in JSON",
		"```\n" + `{"givens":"` + typedPuzzle + `","entries":".2.............."}`: "entries or rules are in JSON",
		`{"givens":`: "cut short at puzzle 1",
		"":           "no puzzle",
	} {
		request := TypedRequest{Spec: solver.Spec{Rules: []string{"x"}}}
		err := request.ReadFile([]byte(file))
		got := request.Givens + " " + strings.Join(request.Rules, ",")
		if err != nil {
			got = AsProblem(err).Detail
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", file, got, want)
		}
	}
}
