package solver_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/solver"
)

func TestRulesSayWhatTheyNeed(t *testing.T) {
	for _, rule := range solver.Rules() {
		if rule.Description == "" || (rule.Needs == "clues") != (len(rule.Clues) > 0) {
			t.Errorf("ill-described: %+v", rule)
		}
		for _, size := range []int{4, 6, 8, 9, 12, 16, 21} {
			_, err := solver.New(solver.Spec{Givens: strings.Repeat(".", size*size), Rules: []string{string(rule.Name)}})
			switch {
			case !slices.Contains(rule.Sizes, size):
				wantRefusal(t, err, "rules", "does not fit")
			case rule.Needs != "":
				wantRefusal(t, err, rule.Needs, "needs "+rule.Needs)
			case err != nil:
				t.Errorf("%s at size %d: %v", rule.Name, size, err)
			}
		}
	}
}

func TestManualListsEveryRuleAndKind(t *testing.T) {
	page, err := os.ReadFile("../docs/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range solver.Rules() {
		names := append([]string{string(rule.Name)}, rule.Aliases...)
		for _, clue := range rule.Clues {
			names = append(names, clue.Kind)
		}
		for _, name := range names {
			if !strings.Contains(string(page), "`"+name+"`") {
				t.Errorf("docs/rules.md lacks %s", name)
			}
		}
	}
}

func TestCluesThatDoNotSuitAreRefusedByName(t *testing.T) {
	clue := func(kind string, cells ...solver.Cell) solver.Clue { return solver.Clue{Kind: kind, Cells: cells} }
	for reason, c := range map[string]solver.Clue{
		"unknown kind":          clue("snake", "r1c1"),
		`has the cell "r10c1"`:  clue("odd", "r10c1"),
		"needs one cell":        clue("even"),
		"share a side":          clue("white-dot", "r1c9", "r2c1"),
		"jumps from r1c1":       clue("whisper", "r1c1", "r1c3"),
		"lists r1c1 twice":      clue("arrow", "r1c1", "r1c2", "r1c1"),
		"needs a cell between":  clue("between", "r1c1", "r1c2"),
		"needs a value":         clue("little-killer", "r1c2", "r2c1"),
		"one to four digits":    clue("quadruple", "r1c1", "r1c2", "r2c1", "r2c2"),
		"takes no value":        {Kind: "x", Cells: []solver.Cell{"r1c1", "r1c2"}, Value: new(10)},
		"cell of a diagonal":    {Kind: "little-killer", Cells: []solver.Cell{"r1c3", "r2c2"}, Value: new(9)},
		"cell of a row":         {Kind: "sandwich", Cells: []solver.Cell{"r1c1", "r1c2"}, Value: new(0)},
		"can make only 2 to 18": {Kind: "little-killer", Cells: []solver.Cell{"r1c2", "r2c1"}, Value: new(19)},
	} {
		_, err := solver.New(solver.Spec{Givens: empty9, Clues: []solver.Clue{clue("odd", "r5c5"), c}})
		wantRefusal(t, err, "clues", reason)
		wantRefusal(t, err, "clues", "clue 2 (")
	}
}
