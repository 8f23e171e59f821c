package infer

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

var (
	empty   = strings.Repeat(".", 81)
	entries = synth.Remaining(synth.Givens9, synth.Solution9)
)

// clearSheet is a page whose every cell is read beyond doubt.
func clearSheet(givens, entries string) *sheet {
	p := &sheet{}
	for cell := range 81 {
		mark := None
		if givens[cell] != '.' {
			mark = Given(int(givens[cell] - '0'))
		} else if entries[cell] != '.' {
			mark = Entry(int(entries[cell] - '0'))
		}
		p.beliefs = append(p.beliefs, torn(mark, None, 0))
	}
	return p
}

// torn is the belief in one mark but for some doubt that it is another.
func torn(mark, other Content, doubt float64) (b Belief) {
	for digit := range 10 {
		b[Given(digit)], b[Entry(max(digit, 1))] = 1e-8, 1e-8
	}
	b[other] += doubt
	b[mark] += 1 - doubt
	return b
}

func under(t testing.TB, rules ...string) *rulebook {
	t.Helper()
	book, err := newRulebook(solver.Spec{Rules: rules}, grid)
	if err != nil {
		t.Fatal(err)
	}
	return book
}

func read(t *testing.T, rules *rulebook, s *sheet) *cellReading {
	t.Helper()
	return readCells(t.Context(), rules, s)
}

func (r *cellReading) grid(role func(Content) bool) string { return boardOf(r.contents, role).String() }

func (r *cellReading) asked() (cells []int) {
	for _, doubt := range r.doubts {
		cells = append(cells, doubt.Cell)
	}
	return cells
}

// isUnsure reports whether the doubts keep the judge from a verdict.
func (r *cellReading) isUnsure(t *testing.T) bool {
	t.Helper()
	var reading solver.Reading
	for _, doubt := range r.doubts {
		cell := solver.Cell(grid.CellName(doubt.Cell))
		reading.Review, reading.Doubts = append(reading.Review, cell), append(reading.Doubts, solver.Doubt{Cell: cell, About: doubt.About, Rivals: doubt.Rivals})
	}
	judged, err := r.puzzle(t.Context(), under(t)).Judge(t.Context(), r.grid(Content.IsEntry), reading)
	if err != nil {
		t.Fatal(err)
	}
	return judged.Check.Verdict == solver.Unsure
}

func repaired(r *cellReading) (cells []int) {
	for cell, content := range r.contents {
		if content != r.seen[cell].Best() {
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
		p := clearSheet(synth.Givens9, empty)
		for cell, belief := range doubts {
			p.beliefs[cell] = belief
		}
		r := read(t, under(t), p)
		if r.grid(Content.IsGiven) != synth.Givens9 || len(repaired(r)) != len(doubts) || len(r.asked()) > 0 {
			t.Errorf("%s: read %s, repaired %v, review %v", kind, r.grid(Content.IsGiven), repaired(r), r.asked())
		}
	}
}

func TestRepairIsTheSameUnderARuleThatThePuzzleBreaks(t *testing.T) {
	p := clearSheet(synth.Givens9, empty)
	p.beliefs[2] = torn(Given(8), Given(5), 0.2)
	if r := read(t, under(t, "anti-knight"), p); r.grid(Content.IsGiven) != synth.Givens9 {
		t.Errorf("read %s", r.grid(Content.IsGiven))
	}
}

func TestRivalRepairsGoToReview(t *testing.T) {
	p := clearSheet(synth.Givens9, empty)
	p.beliefs[0] = torn(Given(3), None, 0.45) // the puzzle is proper with this given and without it
	r := read(t, under(t), p)
	if !slices.Equal(r.asked(), []int{0}) || r.isUnsure(t) {
		t.Errorf("the doubts are %v", r.doubts)
	}
}

func TestTheSolutionIsABoundedPrior(t *testing.T) {
	for _, c := range []struct {
		right  float64 // the pixels' belief in the solution's 3, against a 7
		digit  int
		review bool
	}{{0.7, 3, false}, {0.04, 3, true}, {0.001, 7, true}, {0.00001, 7, false}} {
		p := clearSheet(synth.Givens9, entries)
		p.beliefs[0] = torn(Entry(7), Entry(3), c.right)
		r := read(t, under(t), p)
		if slices.Equal(r.asked(), []int{0}) != c.review || r.isUnsure(t) != c.review || r.contents[0] != Entry(c.digit) {
			t.Errorf("at %v: read %d at %.3f, review %v", c.right, r.contents[0].Digit(), r.confidence(0), r.asked())
		}
	}
}

func TestAFairlyClearWrongDigitIsAMistakeOnlyAmongOthers(t *testing.T) {
	for others, review := range map[int]bool{0: true, 12: false} {
		p := clearSheet(synth.Givens9, entries)
		p.beliefs[0] = torn(Entry(7), Entry(3), 0.0004)
		for cell, left := 80, others; left > 0; cell-- {
			if entries[cell] != '.' {
				p.beliefs[cell], left = torn(Entry(int(entries[cell]-'0')%9+1), None, 0), left-1
			}
		}
		if r := read(t, under(t), p); r.contents[0] != Entry(7) || (len(r.asked()) > 0) != review {
			t.Errorf("beside %d mistakes it is read as %d, with %v in review", others, r.contents[0].Digit(), r.asked())
		}
	}
}

func TestAnEndedContextStillGivesThePixelsReading(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r := readCells(ctx, under(t), clearSheet(synth.Givens9, entries))
	if r.grid(Content.IsGiven) != synth.Givens9 || r.grid(Content.IsEntry) != entries {
		t.Errorf("read %s and %s", r.grid(Content.IsGiven), r.grid(Content.IsEntry))
	}
}

func TestClearCellsNeverChangeAndBeliefsAddUp(t *testing.T) {
	rules := under(t)
	anyMark := rapid.Map(rapid.IntRange(-9, 9), func(m int) Content {
		if m < 0 {
			return Entry(-m)
		}
		return Given(m)
	})
	for seed := range 60 {
		p := clearSheet(synth.Givens9, entries[:seed]+empty[seed:])
		doubtful := rapid.SliceOfN(rapid.IntRange(0, 80), 0, 12).Example(seed)
		for i, cell := range doubtful {
			p.beliefs[cell] = torn(anyMark.Example(100*seed+i), p.beliefs[cell].Best(), rapid.Float64Range(0, 0.45).Example(100*seed+i))
		}
		r := read(t, rules, p)
		for cell, belief := range r.beliefs {
			sum := 0.0
			for _, share := range belief {
				sum += share
			}
			if math.Abs(sum-1) > 1e-4 || math.IsNaN(sum) || slices.Contains(repaired(r), cell) && !slices.Contains(doubtful, cell) {
				t.Fatalf("seed %d: cell %d has beliefs adding up to %v, and repaired is %v", seed, cell, sum, slices.Contains(repaired(r), cell))
			}
		}
	}
}

func TestWithoutPrintTheHandwritingIsTheGivens(t *testing.T) {
	p := clearSheet(empty, synth.Givens9)
	p.beliefs[2] = torn(Given(5), Entry(5), 0.2)
	if p.assignRoles(t.Context(), under(t), false); !p.byHand || p.beliefs[2].Best() != Given(5) || p.beliefs[3].Best() != Given(8) {
		t.Errorf("by hand %v, with %v and %v", p.byHand, p.beliefs[2].Best(), p.beliefs[3].Best())
	}
}

func TestASecondColourIsAPlayersOnlyIfTheRestIsAPuzzle(t *testing.T) {
	for cell, want := range map[int]Content{0: Entry(3), 35: Given(2)} {
		p := clearSheet(synth.Givens9, empty)
		p.beliefs[cell], p.typed = torn(Entry(want.Digit()), None, 0), []int{cell}
		if p.assignRoles(t.Context(), under(t), false); p.beliefs[cell].Best() != want {
			t.Errorf("cell %d is %v, want %v", cell, p.beliefs[cell].Best(), want)
		}
	}
}

func TestADearRepairPutsTheSolutionInDoubt(t *testing.T) {
	p := clearSheet(synth.Givens9, empty)
	p.beliefs[0] = torn(Given(6), None, 0.01)
	if r := read(t, under(t), p); !slices.Equal(r.asked(), []int{0}) || !r.isUnsure(t) {
		t.Errorf("read %s with %v in review; the solution is in doubt: %v", r.grid(Content.IsGiven), r.asked(), r.isUnsure(t))
	}
}

func TestASecondLookComesBeforeAnAccusation(t *testing.T) {
	for opinion, review := range map[int]bool{7: false, 3: true} {
		p := clearSheet(synth.Givens9, entries)
		p.beliefs[0] = torn(Entry(7), Entry(3), 0.00001)
		p.lookAgain = func(int) (values features.Values) {
			values[6] = 0.95
			values[opinion-1] += 0.05
			return values
		}
		if r := read(t, under(t), p); (len(r.asked()) > 0) != review {
			t.Errorf("where other crops hint at a %d, %v is in review", opinion, r.asked())
		}
	}
}

func TestTheWritersOtherDigitsSettleALookAlike(t *testing.T) {
	for _, looksLike := range []byte{'3', '7'} {
		p := clearSheet(synth.Givens9, entries)
		p.beliefs[0] = torn(Entry(7), Entry(3), 0.01) // torn enough for review, the solution being 3
		p.likeness = func(_, other int) float64 {
			if entries[other] == looksLike {
				return 0.95
			}
			return 0.4
		}
		if r := read(t, under(t), p); r.grid(Content.IsEntry)[0] != looksLike || len(r.asked()) > 0 {
			t.Errorf("like the other %cs, it is read as %c with %v in review", looksLike, r.grid(Content.IsEntry)[0], r.asked())
		}
	}
}

func TestAWriterWhoseNinesAllLookLikeFivesIsNotAccused(t *testing.T) {
	p := clearSheet(synth.Givens9, entries)
	for cell := range entries {
		if entries[cell] == '9' {
			p.beliefs[cell] = torn(Entry(5), Entry(9), 0.03)
		}
	}
	p.likeness = func(a, b int) float64 {
		if entries[a] == entries[b] {
			return 0.95
		}
		return 0.8
	}
	if r := read(t, under(t), p); r.grid(Content.IsEntry) != entries || len(r.asked()) > 0 {
		t.Errorf("read %s with %v in review", r.grid(Content.IsEntry), r.asked())
	}
}

func TestAFaintRightDigitCountsOnlyOnAFinishedSheet(t *testing.T) {
	for filled, want := range map[int]Content{81: Entry(3), 30: None} {
		p := clearSheet(synth.Givens9, entries[:filled]+empty[filled:])
		p.beliefs[0] = torn(None, Entry(3), 0.05)
		if r := read(t, under(t), p); r.contents[0] != want {
			t.Errorf("filled up to cell %d, the trace is read as %v, want %v", filled, r.contents[0], want)
		}
	}
}

func TestAnyPrintKeepsTheHandwritingFromBeingTheGivens(t *testing.T) {
	oneGiven := "3" + empty[1:]
	printed, marked := clearSheet(oneGiven, synth.Solution9), clearSheet(empty, synth.Solution9)
	printed.assignRoles(t.Context(), under(t), false)
	marked.assignRoles(t.Context(), under(t), true)
	if printed.byHand || marked.byHand || printed.beliefs[1].Best() != Entry(6) {
		t.Errorf("by hand beside a given: %v; beside marks: %v", printed.byHand, marked.byHand)
	}
}
