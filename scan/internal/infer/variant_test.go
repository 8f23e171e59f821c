package infer

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

const never = 1e-4

var (
	grid     = puzzle.Geometry{Size: 9, BoxRows: 3, BoxColumns: 3}
	solution = puzzle.BoardOf(synth.Solution9)
	noGivens = strings.Repeat(".", 81)
)

func chance(holds bool) float64 {
	if holds {
		return 1 - never
	}
	return never
}

// sure puts nearly all the probability on one class.
func sure(p []float64, class int) {
	for i := range p {
		p[i] = never / float64(len(p))
	}
	p[class] = 1 - never
}

// page is a classic grid, seen clearly, to draw on.
type page struct{ marks.Page }

func newPage() *page {
	p := &page{marks.Page{Size: 9, Cells: make([]marks.Cell, 81), Sums: make([]marks.Sum, 81)}}
	for cell := range p.Cells {
		sure(p.Cells[cell].Figure[:], int(marks.NoFigure))
		sure(p.Sums[cell][:], 0)
	}
	boxes := grid.BoxIndexes()
	for _, pair := range grid.Neighbours() {
		e := marks.Edge{A: pair[0], B: pair[1], Cage: never, Heavy: chance(boxes[pair[0]] != boxes[pair[1]])}
		sure(e.Sign[:], int(marks.NoSign))
		p.Edges = append(p.Edges, e)
	}
	return p
}

func (p *page) edge(a, b int) *marks.Edge {
	return &p.Edges[slices.IndexFunc(p.Edges, func(e marks.Edge) bool { return e.A == a && e.B == b })]
}

func (p *page) cage(cages []synth.Cage) *page {
	for _, cage := range cages {
		sure(p.Sums[cage.Cells[0]][:], cage.Sum)
		p.Cells[cage.Cells[0]].Corner[0] = 1
		for _, cell := range cage.Cells {
			p.Cells[cell].Caged = 1
		}
		for i, e := range p.Edges {
			if slices.Contains(cage.Cells, e.A) != slices.Contains(cage.Cells, e.B) {
				p.Edges[i].Cage = chance(true)
			}
		}
	}
	return p
}

func (p *page) shade(shaded func(cell int) bool) *page {
	for cell := range p.Cells {
		p.Cells[cell].Shaded = chance(shaded(cell))
	}
	for i, e := range p.Edges {
		p.Edges[i].Tint = chance(shaded(e.A) != shaded(e.B))
	}
	return p
}

// sign marks each edge by the solution's digits on its two sides.
func (p *page) sign(of func(a, b int) marks.Sign) *page {
	for i, e := range p.Edges {
		sure(p.Edges[i].Sign[:], int(of(int(solution[e.A]), int(solution[e.B]))))
	}
	return p
}

// readingsOf returns clear readings of some givens, and of entries in the other cells.
func readingsOf(givens, entries string) []features.Reading {
	cells := make([]features.Reading, len(givens))
	for cell := range cells {
		kind, digit := features.Printed, digitOf(givens[cell])
		if digit == 0 {
			kind, digit = features.Handwritten, digitOf(entries[cell])
		}
		if digit == 0 {
			kind, digit = features.Empty, 1
		}
		cells[cell].Kinds[kind], cells[cell].Values[digit-1] = 1, 1
	}
	return cells
}

func (p *page) evidence(givens, entries string) Evidence {
	for cell := range p.Cells {
		p.Cells[cell].Digit = chance(givens[cell] != '.' || entries[cell] != '.')
	}
	return Evidence{Geometry: grid, Marks: p.Page, Cells: readingsOf(givens, entries)}
}

func (p *page) recognised(t *testing.T, givens string, named ...string) *variant {
	t.Helper()
	return p.filledIn(t, givens, noGivens, named...)
}

func (p *page) filledIn(t *testing.T, givens, entries string, named ...string) *variant {
	t.Helper()
	e := p.evidence(givens, entries)
	v, err := readVariant(t.Context(), e, e.sheet(), Told{Variant: solver.Spec{Rules: named}, Auto: named == nil}, brokenCost)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func wantRules(t *testing.T, v *variant, rules ...string) {
	t.Helper()
	book, err := v.finish()
	if err != nil {
		t.Fatal(err)
	}
	if got := book.empty.Spec().Rules; !slices.Equal(got, rules) {
		t.Errorf("got the rules %v, want %v", got, rules)
	}
}

var cages = synth.Killer(synth.KillerCages, synth.Solution9).Variant.Cages

func sameCages(v *variant, want []synth.Cage) bool {
	return slices.EqualFunc(v.clues, want, func(a puzzle.Clue, b synth.Cage) bool { return a.Value == b.Sum && slices.Equal(a.Cells, b.Cells) })
}

func asksAbout(v *variant, cells []int) bool {
	return slices.ContainsFunc(v.doubts, func(d Doubt) bool { return d.About == "cage" && slices.Contains(cells, d.Cell) })
}

func TestTheRulesSettleDoubtfulSumsAndEdges(t *testing.T) {
	misread := func(p *page, cage synth.Cage, by int) {
		sum := &p.Sums[cage.Cells[0]]
		sum[cage.Sum], sum[cage.Sum+by] = 0.1, 0.9
	}
	for name, spoil := range map[string]func(*page){
		"nothing":               func(*page) {},
		"a sum":                 func(p *page) { misread(p, cages[1], 1) },
		"two sums that balance": func(p *page) { misread(p, cages[1], 1); misread(p, cages[6], -1) },
		"a faded outline":       func(p *page) { p.edge(0, 1).Cage = 0.1 },
		"a stroke in a cage":    func(p *page) { p.edge(1, 2).Cage = 0.9 },
		"a note like a sum":     func(p *page) { p.Sums[2][0], p.Sums[2][4] = 0.3, 0.7 },
		"a cell that may be another's": func(p *page) {
			p.edge(1, 2).Cage, p.edge(2, 11).Cage = 0.7, 0.3
		},
	} {
		p := newPage().cage(cages)
		spoil(p)
		if v := p.recognised(t, noGivens); !sameCages(v, cages) || len(v.doubts) > 0 {
			t.Errorf("with %s in doubt: got %v, doubting %v", name, v.clues, v.doubts)
		}
	}
}

func TestAClearSumIsNeverChangedToMakeTheTotal(t *testing.T) {
	misprinted := slices.Clone(cages)
	misprinted[1].Sum++
	if v := newPage().cage(misprinted).recognised(t, noGivens); !sameCages(v, misprinted) || len(v.suspects) == 0 {
		t.Errorf("got %v, suspecting %v", v.clues, v.suspects)
	}
}

func TestAHiddenSumIsWorkedOutAndAskedAbout(t *testing.T) {
	p := newPage().cage(cages)
	sure(p.Sums[cages[6].Cells[0]][:], 0)
	if v := p.recognised(t, noGivens); !sameCages(v, cages) || !asksAbout(v, cages[6].Cells) {
		t.Errorf("got %v, doubting %v", v.clues, v.doubts)
	}
}

func TestCagesWithoutLegibleSumsAreUnread(t *testing.T) {
	p := newPage().cage(cages)
	for cell := range p.Sums {
		sure(p.Sums[cell][:], 0)
	}
	if v := p.recognised(t, noGivens); v.unread != "cage" || !(Evidence{Marks: p.Page}).HasClues() {
		t.Errorf("got %+v", v)
	}
}

func TestTheCheapestRepairIsFoundAmongManyDoubtfulSums(t *testing.T) {
	p := newPage().cage(cages)
	for i, cage := range cages {
		sum := &p.Sums[cage.Cells[0]]
		sum[cage.Sum], sum[cage.Sum+1], sum[cage.Sum-1] = 0.96, 0.02, 0.02
		if i == 1 || i == 6 {
			sum[cage.Sum], sum[cage.Sum+1] = 0.3, 0.68
		}
	}
	if v := p.recognised(t, noGivens); !sameCages(v, cages) {
		t.Errorf("got %v", v.clues)
	}
}

func TestWrittenDigitsSuggestTheSumsThatTheyHide(t *testing.T) {
	p := newPage().cage(cages)
	for _, cage := range cages[:12] {
		sum := &p.Sums[cage.Cells[0]]
		sum[cage.Sum], sum[cage.Sum+1], sum[cage.Sum-1] = 0.2, 0.4, 0.4
	}
	filled := slices.Clone(solution)
	filled[0]++ // a mistake, which no sum may follow
	v := p.filledIn(t, noGivens, filled.String())
	if !sameCages(v, cages) {
		t.Errorf("got %v", v.clues)
	}
}

func TestCagesNeedNotCoverTheGrid(t *testing.T) {
	if v := newPage().cage(cages[:8]).recognised(t, synth.Givens9); !sameCages(v, cages[:8]) || len(v.doubts) > 0 {
		t.Errorf("got %v, doubting %v", v.clues, v.doubts)
	}
}

func TestANamedRuleIsTakenAtItsWord(t *testing.T) {
	v := newPage().cage(cages).recognised(t, noGivens, puzzle.Classic)
	if wantRules(t, v, puzzle.Classic); !slices.Equal(v.unused, []string{puzzle.Killer}) {
		t.Errorf("got the unused rules %v", v.unused)
	}
}

func TestRegionsComeFromHeavyLinesOrTints(t *testing.T) {
	for _, byTint := range []bool{false, true} {
		p := newPage()
		for i, e := range p.Edges {
			parts := synth.JigsawRegions[e.A] != synth.JigsawRegions[e.B]
			p.Edges[i].Heavy, p.Edges[i].Tint = chance(parts && !byTint), chance(parts && byTint)
		}
		p.edge(0, 1).Heavy = 0.8 // a crease
		want := strings.Map(func(r rune) rune { return r - '1' + 'A' }, synth.JigsawRegions)
		if got := p.recognised(t, synth.JigsawGivens).Regions; got != want {
			t.Errorf("by tint %v: got the regions %q, want %q", byTint, got, want)
		}
	}
}

func inWindow(cell int) bool   { return cell/9%4 != 0 && cell%9%4 != 0 }
func onDiagonal(cell int) bool { return cell/9 == cell%9 || cell/9+cell%9 == 8 }

func TestShadingIsARuleOnlyWhereThePuzzleNeedsOne(t *testing.T) {
	const few = "1" // in the first cell: any rule fits it
	for name, c := range map[string]struct {
		shaded func(int) bool
		rule   string
		unread bool
	}{
		"windows":      {inWindow, puzzle.Windoku, false},
		"diagonals":    {onDiagonal, puzzle.Diagonal, false},
		"boxes":        {func(cell int) bool { return (cell/27+cell%9/3)%2 == 0 }, puzzle.Classic, false},
		"a highlight":  {func(cell int) bool { return cell/9 == 4 || cell%9 == 2 }, puzzle.Classic, false},
		"prize square": {func(cell int) bool { return cell == 7 || cell == 30 || cell == 60 }, puzzle.Classic, false},
		"other groups": {func(cell int) bool { return cell/9%4 != 3 && cell%9%4 != 3 && cell%9 < 7 && cell < 63 }, puzzle.ExtraRegion, false},
		"no groups":    {func(cell int) bool { return cell/9%4 != 3 && cell%9%4 != 3 && cell%9 < 6 && cell < 63 }, puzzle.Classic, true},
	} {
		t.Run(name, func(t *testing.T) {
			v := newPage().shade(c.shaded).recognised(t, few+noGivens[1:])
			if wantRules(t, v, c.rule); (v.unread != "") != c.unread {
				t.Errorf("got unread %v", v.unread)
			}
			proper := newPage().shade(c.shaded).recognised(t, synth.Givens9)
			if wantRules(t, proper, puzzle.Classic); proper.unread != "" || len(proper.unused) > 0 {
				t.Errorf("on a proper puzzle: got %+v", proper)
			}
		})
	}
}

// keep returns every nth digit of the solution.
func keep(n int) string {
	givens := []byte(noGivens)
	for cell := 0; cell < len(givens); cell += n {
		givens[cell] = synth.Solution9[cell]
	}
	return string(givens)
}

func consecutive(sign marks.Sign) func(a, b int) marks.Sign {
	return func(a, b int) marks.Sign {
		if math.Abs(float64(a-b)) == 1 {
			return sign
		}
		return marks.NoSign
	}
}

func TestTheAllRuleIsTakenOnlyWhereItIsNeeded(t *testing.T) {
	for _, sign := range []marks.Sign{marks.Ring, marks.Bar, marks.Disc} {
		wantRules(t, newPage().sign(consecutive(sign)).recognised(t, keep(20)), puzzle.AllWhiteDots, puzzle.Kropki)
		wantRules(t, newPage().sign(consecutive(sign)).recognised(t, synth.Givens9), puzzle.Kropki)
	}
}

func TestManyDoubtfulDotsDoNotHideTheAllRule(t *testing.T) {
	p := newPage().sign(consecutive(marks.Ring))
	for i, e := range p.Edges {
		if e.Sign[marks.Ring] > 0.5 && i%3 == 0 {
			p.Edges[i].Sign[marks.Ring], p.Edges[i].Sign[marks.NoSign] = 0.51, 0.49
		}
	}
	wantRules(t, p.recognised(t, keep(20)), puzzle.AllWhiteDots, puzzle.Kropki)
}

func TestAFaintDotIsFoundByTheRules(t *testing.T) {
	p := newPage().sign(consecutive(marks.Ring))
	want := p.recognised(t, keep(20)).clues
	faint := p.edge(want[3].Cells[0], want[3].Cells[1])
	faint.Sign[marks.NoSign], faint.Sign[marks.Ring] = 0.8, 0.2
	if v := p.recognised(t, keep(20)); len(v.clues) != len(want) || len(v.doubts) > 0 {
		t.Errorf("got %d dots of %d, doubting %v", len(v.clues), len(want), v.doubts)
	}
}

func TestChevronsAreVsAmongXsAndShowWhichWayIsUp(t *testing.T) {
	letters := func(points marks.Side) *page {
		return newPage().sign(func(a, b int) marks.Sign { return map[int]marks.Sign{10: marks.Cross, 5: marks.Chevron(points)}[a+b] })
	}
	wantRules(t, letters(marks.Bottom).recognised(t, synth.Givens9), puzzle.XV)
	if turns := turnsOfLetters(letters(marks.Left).Page); turns != 1 {
		t.Errorf("got %d turns", turns)
	}
}

func TestFiguresThatTheSolutionDeniesAreDecoration(t *testing.T) {
	ringed := func(cells ...int) *variant {
		p := newPage()
		for _, cell := range cells {
			sure(p.Cells[cell].Figure[:], int(marks.Circle))
		}
		return p.recognised(t, synth.Givens9)
	}
	odd := []int{0, 2, 4, 5, 8, 9, 12}
	wantRules(t, ringed(odd...), puzzle.OddEven)
	wantRules(t, ringed(append(odd, 1)...), puzzle.Classic)
	wantRules(t, ringed(odd[:4]...), puzzle.Classic) // as prize rings may be by chance
}

func TestFiguresThatBreakAPuzzleAreUnread(t *testing.T) {
	p := newPage()
	for cell := range 7 { // no row has so many odd digits
		sure(p.Cells[cell].Figure[:], int(marks.Circle))
	}
	v := p.recognised(t, keep(5))
	if wantRules(t, v, puzzle.Classic); v.unread != "clue" {
		t.Errorf("got unread %q", v.unread)
	}
}

func TestDimMarksAreUnreadOnlyWhereThePuzzleLacksSomething(t *testing.T) {
	p := newPage()
	for _, cell := range []int{10, 11, 12} {
		p.Cells[cell].Line = 0.6
	}
	if open, proper := p.recognised(t, keep(5)), p.recognised(t, synth.Givens9); open.unread != "clue" || proper.unread != "" {
		t.Errorf("got unread %q, and on a proper puzzle %q", open.unread, proper.unread)
	}
}

func TestColouredRegionsAmongBoxesAreAJigsawOnlyIfThatSolvesIt(t *testing.T) {
	p := newPage()
	for i, e := range p.Edges {
		p.Edges[i].Tint = chance(synth.JigsawRegions[e.A] != synth.JigsawRegions[e.B])
	}
	wantRules(t, p.recognised(t, synth.JigsawGivens), puzzle.Jigsaw)
	wantRules(t, p.recognised(t, synth.Givens9), puzzle.Classic)
}

func TestSignsThatTheSolutionDeniesAreNotDroppedInSilence(t *testing.T) {
	v := newPage().sign(func(a, b int) marks.Sign { return map[int]marks.Sign{9: marks.Cross}[a+b] }).recognised(t, synth.Givens9)
	if wantRules(t, v, puzzle.Classic); !slices.Equal(v.unused, []string{puzzle.XV}) {
		t.Errorf("got the unused rules %v", v.unused)
	}
}

func TestLinesOffTheDiagonalsAreUnread(t *testing.T) {
	for first, unread := range map[int]bool{0: false, 1: true} {
		p := newPage()
		for cell := first; cell < 60; cell += 10 {
			p.Cells[cell].Diagonal[0] = 1
		}
		if v := p.recognised(t, keep(5)); (v.unread != "") != unread {
			t.Errorf("from cell %d: got unread %v", first, v.unread)
		}
	}
}
