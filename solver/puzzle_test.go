package solver_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/solver"
)

func cage(sum int, cells ...solver.Cell) solver.Cage { return solver.Cage{Sum: sum, Cells: cells} }

func killer(givens string, cages ...solver.Cage) solver.Spec {
	return solver.Spec{Givens: givens, Rules: []string{"killer"}, Cages: cages}
}

func TestRefusals(t *testing.T) {
	jigsaw := func(regions string) solver.Spec {
		return solver.Spec{Givens: empty9[:16], Rules: []string{"jigsaw"}, Regions: regions}
	}
	for _, c := range []struct {
		spec          solver.Spec
		field, reason string
	}{
		{solver.Spec{}, "givens", "no puzzle"},
		{solver.Spec{Givens: newspaper[:80]}, "givens", "80 cells"},
		{solver.Spec{Givens: "A" + newspaper[1:]}, "givens", `row 1, column 1 holds "A"`},
		{solver.Spec{Givens: "5" + empty9[:15]}, "givens", "run from 1 to 4"},
		{solver.Spec{Givens: newspaper + "\n" + newspaper}, "givens", "more than one"},
		{solver.Spec{Givens: empty9, Rules: []string{"thermal"}}, "rules", `"thermal"; the rules are classic, anti-knight (no-horse)`},
		{solver.Spec{Givens: empty9[:36], Rules: []string{"hyper"}}, "rules", "windoku does not fit a 6x6"},
		{solver.Spec{Givens: empty9, Box: solver.Box{Rows: 2, Columns: 3}}, "box", "do not fit"},
		{solver.Spec{Givens: empty9, Box: solver.Box{Rows: -3, Columns: -3}}, "box", "do not fit"},
		{solver.Spec{Givens: empty9[:36], Rules: []string{"jigsaw,disjoint-groups"}, Regions: jigsaws[6], Box: solver.Box{Rows: 3, Columns: 2}}, "box", "usual boxes"},
		{solver.Spec{Givens: empty9, Regions: jigsaws[9]}, "regions", "need the jigsaw rule"},
		{solver.Spec{Givens: empty9, Cages: []solver.Cage{cage(1, "r1c1")}}, "cages", "need the killer rule"},
		{jigsaw(""), "regions", "needs regions"},
		{jigsaw("AABB"), "regions", "4 letters"},
		{jigsaw("AAAAABBBCCCCDDDD"), "regions", "region A has 5 cells"},
		{jigsaw("BAAAABBBCCCCDDDD"), "regions", "region B is in pieces"},
		{jigsaw("BBAAAABBCCCCDDDD"), "regions", "in pieces"},
		{killer(empty9), "cages", "needs cages"},
		{killer(empty9, cage(3)), "cages", "cage 1 has 0 cells"},
		{killer(empty9, cage(3, "r1c1", "r1c10")), "cages", `"r1c10"`},
		{killer(empty9, cage(3, "r1c1", "R1C1")), "cages", "lists r1c1 twice"},
		{killer(empty9, cage(3, "r1c1", "r1c2"), cage(9, "r1c2")), "cages", "cages 1 and 2 overlap at r1c2"},
		{killer(empty9, cage(18, "r1c1", "r1c2")), "cages", "can make only 3 to 17"},
	} {
		_, err := solver.New(c.spec)
		wantRefusal(t, err, c.field, c.reason)
	}
	_, err := puzzleOf(t, empty9).WithGivens(empty9[:36])
	wantRefusal(t, err, "givens", "6x6, but the puzzle is 9x9")
}

func TestParseRules(t *testing.T) {
	for names, want := range map[string]string{
		"":                                "[classic]",
		"Classic, ":                       "[classic]",
		"classic,X, No Horse,ANTI_KNIGHT": "[anti-knight diagonal]",
		"killer,hyper,nonconsecutive":     "[windoku non-consecutive killer]",
	} {
		if got, err := solver.ParseRules(names); err != nil || fmt.Sprint(got) != want {
			t.Errorf("%q: got %v, %v; want %s", names, got, err, want)
		}
	}
}

func TestConflictsAgreeWithBruteForce(t *testing.T) {
	for seed := range rounds(100) {
		rng, size := seeded(seed), []int{4, 6, 9, 6, 9}[seed%5]
		variant := randomVariant(t, rng, size)
		givens := blanked(rng, variant.String(), size)
		for range size {
			givens[rng.IntN(len(givens))] = symbols[1+rng.IntN(size)]
		}
		puzzle, digits := with(t, variant, string(givens)), digitsOf(string(givens))
		o := oracleFor(puzzle)
		var got, want []string
		for _, c := range puzzle.Conflicts() {
			if c.Rule != "killer" || c.Digit != 0 {
				got = append(got, fmt.Sprint(c.Rule, " ", slices.Sorted(slices.Values(c.Cells))))
			}
		}
		for a := range digits {
			for b := a + 1; b < len(digits); b++ {
				for _, rule := range o.broken(a, b, digits[a], digits[b]) {
					want = append(want, fmt.Sprint(rule, " ", []solver.Cell{cellName(a, size), cellName(b, size)}))
				}
			}
		}
		slices.Sort(got)
		if slices.Sort(want); !slices.Equal(got, want) {
			t.Fatalf("seed %d, %+v:\n got %v\nwant %v", seed, puzzle.Spec(), got, want)
		}
	}
}

func TestCageSums(t *testing.T) {
	cells := []solver.Cell{"r1c1", "r1c2", "r1c3"}
	for start, wrong := range map[string]bool{"127": false, "128": true, "12.": false, "9..": true, "26.": true, "...": false} {
		want := []solver.Conflict{}
		if wrong {
			want = append(want, solver.Conflict{Rule: "killer", Cells: cells})
		}
		if got := mustNew(t, killer(start+empty9[3:], cage(10, cells...))).Conflicts(); !reflect.DeepEqual(got, want) {
			t.Errorf("%s in a 10 cage: got %v", start, got)
		}
	}
}

func TestSpecIsCanonical(t *testing.T) {
	got := mustNew(t, solver.Spec{
		Givens: strings.Repeat("0 0 0 0 0 0\n", 6), Rules: []string{"KILLER,x"}, Cages: []solver.Cage{cage(3, "R1C1", " r1c2")},
	}).Spec()
	want := solver.Spec{
		Givens: empty9[:36], Rules: []string{"diagonal", "killer"}, Box: solver.Box{Rows: 2, Columns: 3}, Cages: []solver.Cage{cage(3, "r1c1", "r1c2")},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}
