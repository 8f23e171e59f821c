package reconcile_test

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkdoku/inkdoku/internal/features"
	. "github.com/inkdoku/inkdoku/scan/internal/reconcile" //nolint:revive // the tables below are all marks
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

var (
	empty   = strings.Repeat(".", 81)
	entries = synth.Remaining(synth.Givens9, synth.Solution9)
)

// clearPage is a page whose every cell is read beyond doubt.
func clearPage(givens, entries string) Page {
	p := Page{Corrected: make([]bool, 81), Marked: make([]bool, 81)}
	for cell := range 81 {
		mark := None
		if givens[cell] != '.' {
			mark = Given(int(givens[cell] - '0'))
		} else if entries[cell] != '.' {
			mark = Entry(int(entries[cell] - '0'))
		}
		p.Beliefs = append(p.Beliefs, torn(mark, None, 0))
	}
	return p
}

// torn is the belief in one mark but for some doubt that it is another.
func torn(mark, other Mark, doubt float64) (b Belief) {
	for digit := range 10 {
		b[Given(digit)], b[Entry(max(digit, 1))] = 1e-8, 1e-8
	}
	b[other] += doubt
	b[mark] += 1 - doubt
	return b
}

func under(t testing.TB, rules ...string) *solver.Puzzle {
	t.Helper()
	puzzle, err := solver.New(solver.Spec{Givens: empty, Rules: rules})
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func repaired(r Reading) (cells []int) {
	for cell, is := range r.Repaired {
		if is {
			cells = append(cells, cell)
		}
	}
	return cells
}

func TestDoubtfulGivensAreRepaired(t *testing.T) {
	for kind, doubts := range map[string]map[int]Belief{
		"a clash":                {2: torn(Given(8), Given(5), 0.2)},
		"no clash, no solution":  {0: torn(Given(6), None, 0.3)},
		"a faint given":          {35: torn(None, Given(2), 0.2)},
		"print taken for a hand": {35: torn(Entry(2), Given(2), 0.2)},
		"three at once":          {2: torn(Given(8), Given(5), 0.3), 9: torn(Given(1), Given(7), 0.3), 70: torn(Given(8), Given(6), 0.3)},
	} {
		p := clearPage(synth.Givens9, empty)
		for cell, belief := range doubts {
			p.Beliefs[cell] = belief
		}
		r := Reconcile(t.Context(), under(t), p)
		if r.Givens() != synth.Givens9 || len(repaired(r)) != len(doubts) || len(r.Review) > 0 {
			t.Errorf("%s: read %s, repaired %v, review %v", kind, r.Givens(), repaired(r), r.Review)
		}
	}
}

func TestRepairIsTheSameUnderARuleThatThePuzzleBreaks(t *testing.T) {
	p := clearPage(synth.Givens9, empty)
	p.Beliefs[2] = torn(Given(8), Given(5), 0.2)
	if r := Reconcile(t.Context(), under(t, "anti-knight"), p); r.Givens() != synth.Givens9 {
		t.Errorf("read %s", r.Givens())
	}
}

func TestRivalRepairsGoToReview(t *testing.T) {
	p := clearPage(synth.Givens9, empty)
	p.Beliefs[0] = torn(Given(3), None, 0.45) // the puzzle is proper with this given and without it
	r := Reconcile(t.Context(), under(t), p)
	if !slices.Equal(r.Review, []int{0}) || r.SolutionInDoubt || r.VerdictInDoubt {
		t.Errorf("review %v; in doubt: solution %v, verdict %v", r.Review, r.SolutionInDoubt, r.VerdictInDoubt)
	}
}

func TestTheSolutionIsABoundedPrior(t *testing.T) {
	for _, c := range []struct {
		right  float64 // the pixels' belief in the solution's 3, against a 7
		digit  int
		review bool
	}{{0.7, 3, false}, {0.04, 3, true}, {0.001, 7, true}, {0.00001, 7, false}} {
		p := clearPage(synth.Givens9, entries)
		p.Beliefs[0] = torn(Entry(7), Entry(3), c.right)
		r := Reconcile(t.Context(), under(t), p)
		if slices.Equal(r.Review, []int{0}) != c.review || r.VerdictInDoubt != c.review || r.Marks[0] != Entry(c.digit) {
			t.Errorf("at %v: read %d at %.3f, review %v", c.right, r.Marks[0].Digit(), r.Confidence(0), r.Review)
		}
	}
}

func TestAFairlyClearWrongDigitIsAMistakeOnlyAmongOthers(t *testing.T) {
	for others, review := range map[int]bool{0: true, 12: false} {
		p := clearPage(synth.Givens9, entries)
		p.Beliefs[0] = torn(Entry(7), Entry(3), 0.0004)
		for cell, left := 80, others; left > 0; cell-- {
			if entries[cell] != '.' {
				p.Beliefs[cell], left = torn(Entry(int(entries[cell]-'0')%9+1), None, 0), left-1
			}
		}
		if r := Reconcile(t.Context(), under(t), p); r.Marks[0] != Entry(7) || (len(r.Review) > 0) != review {
			t.Errorf("beside %d mistakes it is read as %d, with %v in review", others, r.Marks[0].Digit(), r.Review)
		}
	}
}

func TestAnEndedContextStillGivesThePixelsReading(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r := Reconcile(ctx, under(t), clearPage(synth.Givens9, entries))
	if r.Givens() != synth.Givens9 || r.Entries() != entries {
		t.Errorf("read %s and %s", r.Givens(), r.Entries())
	}
}

func TestClearCellsNeverChangeAndBeliefsAddUp(t *testing.T) {
	rules := under(t)
	anyMark := rapid.Map(rapid.IntRange(-9, 9), func(m int) Mark {
		if m < 0 {
			return Entry(-m)
		}
		return Given(m)
	})
	for seed := range 60 {
		p := clearPage(synth.Givens9, entries[:seed]+empty[seed:])
		doubtful := rapid.SliceOfN(rapid.IntRange(0, 80), 0, 12).Example(seed)
		for i, cell := range doubtful {
			p.Beliefs[cell] = torn(anyMark.Example(100*seed+i), p.Beliefs[cell].Best(), rapid.Float64Range(0, 0.45).Example(100*seed+i))
		}
		r := Reconcile(t.Context(), rules, p)
		for cell, belief := range r.Beliefs {
			sum := 0.0
			for _, share := range belief {
				sum += share
			}
			if math.Abs(sum-1) > 1e-4 || math.IsNaN(sum) || r.Repaired[cell] && !slices.Contains(doubtful, cell) {
				t.Fatalf("seed %d: cell %d has beliefs adding up to %v, and repaired is %v", seed, cell, sum, r.Repaired[cell])
			}
		}
	}
}

func TestWithoutPrintTheHandwritingIsTheGivens(t *testing.T) {
	p := clearPage(empty, synth.Givens9)
	p.Beliefs[2] = torn(Given(5), Entry(5), 0.2)
	if p.AssignRoles(t.Context(), under(t)); !p.ByHand || p.Beliefs[2].Best() != Given(5) || p.Beliefs[3].Best() != Given(8) {
		t.Errorf("by hand %v, with %v and %v", p.ByHand, p.Beliefs[2].Best(), p.Beliefs[3].Best())
	}
}

func TestASecondColourIsAPlayersOnlyIfTheRestIsAPuzzle(t *testing.T) {
	for cell, want := range map[int]Mark{0: Entry(3), 35: Given(2)} {
		p := clearPage(synth.Givens9, empty)
		p.Beliefs[cell], p.Typed = torn(Entry(want.Digit()), None, 0), []int{cell}
		if p.AssignRoles(t.Context(), under(t)); p.Beliefs[cell].Best() != want {
			t.Errorf("cell %d is %v, want %v", cell, p.Beliefs[cell].Best(), want)
		}
	}
}

func TestADearRepairPutsTheSolutionInDoubt(t *testing.T) {
	p := clearPage(synth.Givens9, empty)
	p.Beliefs[0] = torn(Given(6), None, 0.01)
	if r := Reconcile(t.Context(), under(t), p); !slices.Equal(r.Review, []int{0}) || !r.SolutionInDoubt {
		t.Errorf("read %s with %v in review; the solution is in doubt: %v", r.Givens(), r.Review, r.SolutionInDoubt)
	}
}

func TestASecondLookComesBeforeAnAccusation(t *testing.T) {
	for opinion, review := range map[int]bool{7: false, 3: true} {
		p := clearPage(synth.Givens9, entries)
		p.Beliefs[0] = torn(Entry(7), Entry(3), 0.00001)
		p.LookAgain = func(int) (values features.Values) {
			values[6] = 0.95
			values[opinion-1] += 0.05
			return values
		}
		if r := Reconcile(t.Context(), under(t), p); (len(r.Review) > 0) != review {
			t.Errorf("where other crops hint at a %d, %v is in review", opinion, r.Review)
		}
	}
}

func TestTheWritersOtherDigitsSettleALookAlike(t *testing.T) {
	for _, looksLike := range []byte{'3', '7'} {
		p := clearPage(synth.Givens9, entries)
		p.Beliefs[0] = torn(Entry(7), Entry(3), 0.01) // torn enough for review, the solution being 3
		p.Likeness = func(_, other int) float64 {
			if entries[other] == looksLike {
				return 0.95
			}
			return 0.4
		}
		if r := Reconcile(t.Context(), under(t), p); r.Entries()[0] != looksLike || len(r.Review) > 0 {
			t.Errorf("like the other %cs, it is read as %c with %v in review", looksLike, r.Entries()[0], r.Review)
		}
	}
}

func TestAWriterWhoseNinesAllLookLikeFivesIsNotAccused(t *testing.T) {
	p := clearPage(synth.Givens9, entries)
	for cell := range entries {
		if entries[cell] == '9' {
			p.Beliefs[cell] = torn(Entry(5), Entry(9), 0.03)
		}
	}
	p.Likeness = func(a, b int) float64 {
		if entries[a] == entries[b] {
			return 0.95
		}
		return 0.8
	}
	if r := Reconcile(t.Context(), under(t), p); r.Entries() != entries || len(r.Review) > 0 {
		t.Errorf("read %s with %v in review", r.Entries(), r.Review)
	}
}

func TestAFaintRightDigitCountsOnlyOnAFinishedSheet(t *testing.T) {
	for filled, want := range map[int]Mark{81: Entry(3), 30: None} {
		p := clearPage(synth.Givens9, entries[:filled]+empty[filled:])
		p.Beliefs[0] = torn(None, Entry(3), 0.05)
		if r := Reconcile(t.Context(), under(t), p); r.Marks[0] != want {
			t.Errorf("filled up to cell %d, the trace is read as %v, want %v", filled, r.Marks[0], want)
		}
	}
}

func TestAHandfulOfPrintIsThePuzzleUnderVariantRules(t *testing.T) {
	givens := synth.Givens9[:9] + empty[9:]
	p := clearPage(givens, synth.Remaining(givens, synth.Solution9))
	if p.AssignRoles(t.Context(), under(t, "non-consecutive")); p.ByHand || p.Beliefs[0].Best() != Entry(3) {
		t.Errorf("by hand %v, and r1c1 is %v", p.ByHand, p.Beliefs[0].Best())
	}
}
