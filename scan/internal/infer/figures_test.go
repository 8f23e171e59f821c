package infer

import (
	"context"
	"fmt"
	"image/color"
	"slices"
	"testing"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/internal/wording"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

var (
	grey   = color.RGBA{R: 190, G: 190, B: 190}
	green  = color.RGBA{R: 100, G: 220, B: 100}
	purple = color.RGBA{R: 220, G: 120, B: 240}
)

// twoWays has two solutions, which exchange the digits of four cells. In the sample solution the first two hold low and high.
var twoWays, swapped = func() (string, [4]int) {
	for _, pair := range grid.Neighbours() {
		a, b := pair[0], pair[1]
		if solution[a] > solution[b] {
			a, b = b, a
		}
		for _, other := range grid.Neighbours() {
			cells := []int{a, b, other[0], other[1]}
			if givens := solution.Without(cells); puzzle.CellsOf(cells...).Count() == 4 && !housesOf(grid).isProper(context.Background(), givens) {
				return givens.String(), [4]int(cells)
			}
		}
	}
	panic("the sample solution has no rectangle of two digits")
}()

func (p *page) line(from, to marks.End, colour color.RGBA, cells ...int) *page {
	if len(p.Tracings) == 0 {
		p.Tracings = []marks.Tracing{{}}
	}
	lines := &p.Tracings[0].Lines
	*lines = append(*lines, marks.Line{Cells: cells, From: from, To: to, Colour: colour, Look: int(colour.G), Drawing: len(*lines), Weakest: cells[0]})
	for _, cell := range cells {
		p.Cells[cell].Line = 1
	}
	return p
}

// obeying draws lines on the sample solution that obey a kind of clue, each of three cells and none touching another.
func (p *page) obeying(t *testing.T, kind string, from, to marks.End, colour color.RGBA) *page {
	t.Helper()
	var used puzzle.Cells
	near := func(cell int) (cells []int) {
		for other := range 81 {
			if rows, columns := cell/9-other/9, cell%9-other%9; other != cell && rows*rows <= 1 && columns*columns <= 1 {
				cells = append(cells, other)
			}
		}
		return cells
	}
	for middle := range 81 {
		for _, first := range near(middle) {
			for _, last := range near(middle) {
				cells := []int{first, middle, last}
				if first == last || slices.ContainsFunc(cells, used.Has) {
					continue
				}
				book, _ := newRulebook(withClues(solver.Spec{}, grid, []puzzle.Clue{{Kind: kind, Cells: cells}}), grid)
				if book.isProper(t.Context(), solution) {
					used = used.Or(puzzle.CellsOf(cells...))
					p.line(from, to, colour, cells...)
				}
			}
		}
	}
	return p
}

func (p *page) label(row, column int, cells []int, diagonal bool, guesses ...marks.Guess) *page {
	p.Margin = append(p.Margin, marks.Label{Row: row, Column: column, Chance: 1 - never, Guesses: guesses, Aims: []marks.Aim{{Cells: cells, Diagonal: diagonal, Chance: 1}}})
	return p
}

func guess(value int, chance float64) marks.Guess {
	if value < 10 {
		return marks.Guess{Digits: []int{value}, Chance: chance}
	}
	return marks.Guess{Digits: []int{value / 10, value % 10}, Chance: chance}
}

func rowOf(row int) (cells []int) {
	for column := range 9 {
		cells = append(cells, 9*row+column)
	}
	return cells
}

func (p *page) inferred(t *testing.T, givens string, said wording.Said) Reading {
	t.Helper()
	e := p.evidence(givens, noGivens)
	e.Said = said
	reading, err := Infer(t.Context(), e, Told{Auto: true})
	if err != nil {
		t.Fatal(err)
	}
	return reading
}

func stating(rules ...string) wording.Said {
	said := wording.Said{Rules: map[string]float64{}}
	for _, rule := range rules {
		said.Rules[rule] = 7
	}
	return said
}

func wantSolved(t *testing.T, r Reading, rules ...solver.Rule) {
	t.Helper()
	result := r.Puzzle.Solve(t.Context(), 1)
	if !slices.Equal(r.Puzzle.Rules(), rules) || result.Status != solver.Solved || result.Solutions[0] != synth.Solution9 || len(r.Doubts) > 0 || r.Unread != "" {
		t.Errorf("read as %v, which is %s, doubting %v, with %q unread; want %v", r.Puzzle.Rules(), result.Status, r.Doubts, r.Unread, rules)
	}
}

func TestTheSolverTellsWhatLinesAre(t *testing.T) {
	for _, c := range []struct {
		kind     string
		from, to marks.End
		colour   color.RGBA
	}{
		{"thermometer", marks.Bulb, marks.Plain, grey},
		{"thermometer", marks.Circled, marks.Plain, grey}, // a hollow bulb
		{"arrow", marks.Circled, marks.Arrowhead, grey},
		{"between", marks.Circled, marks.Circled, grey},
		{"whisper", marks.Plain, marks.Plain, green},
		{"whisper", marks.Plain, marks.Plain, grey},
		{"renban", marks.Plain, marks.Plain, green},
		{"renban", marks.Plain, marks.Plain, purple},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			wantSolved(t, newPage().obeying(t, c.kind, c.from, c.to, c.colour).inferred(t, keep(4), wording.Said{}), solver.Rule(c.kind))
		})
	}
}

func TestAnotherTracingIsTakenWhereTheFirstBreaksThePuzzle(t *testing.T) {
	p := newPage().obeying(t, "thermometer", marks.Bulb, marks.Plain, grey)
	right := marks.Tracing{Lines: slices.Clone(p.Tracings[0].Lines), Cost: 2}
	p.Tracings[0].Lines[0].Cells = slices.Clone(right.Lines[0].Cells)
	slices.Reverse(p.Tracings[0].Lines[0].Cells)
	p.Tracings = append(p.Tracings, right)
	wantSolved(t, p.inferred(t, keep(4), wording.Said{}), "thermometer")
}

func TestABranchingRenbanIsOneClue(t *testing.T) {
	v := &variant{Geometry: grid}
	clues, ok := v.alongLines(puzzle.KindOf("renban"), []marks.Line{{Cells: []int{0, 1, 2}}, {Cells: []int{19, 10, 1}}, {Cells: []int{40, 41}, Drawing: 1}})
	if !ok || len(clues) != 2 || puzzle.CellsOf(clues[0].Cells...) != puzzle.CellsOf(0, 1, 2, 10, 19) {
		t.Errorf("got %v, %v", clues, ok)
	}
}

func TestALoopOfEqualSumsStartsAtABox(t *testing.T) {
	v := &variant{Geometry: grid}
	if clues, ok := v.alongLines(puzzle.KindOf("region-sum"), []marks.Line{{Cells: []int{2, 3, 12, 11}, Closed: true}}); !ok || !slices.Equal(clues[0].Cells, []int{3, 12, 11, 2}) {
		t.Errorf("got %v, %v", clues, ok)
	}
}

// numbered sets beside each row the number that a kind of clue has there in the sample solution.
func numbered(t *testing.T, kind string) *page {
	t.Helper()
	p := newPage()
	for row := range 9 {
		for value := range 46 {
			book, _ := newRulebook(withClues(solver.Spec{}, grid, []puzzle.Clue{{Kind: kind, Cells: rowOf(row), Value: value}}), grid)
			if book.isProper(t.Context(), solution) {
				p.label(row, -1, rowOf(row), false, guess(value, 1-never))
			}
		}
	}
	return p
}

func TestTheSolverTellsWhatNumbersInTheMarginAre(t *testing.T) {
	for _, kind := range []string{"sandwich", "skyscraper", "x-sum"} {
		wantSolved(t, numbered(t, kind).inferred(t, synth.Givens9, wording.Said{}), solver.Rule(kind))
	}
}

func TestADoubtfulNumberIsSettledByTheRules(t *testing.T) {
	p := numbered(t, "x-sum")
	right := p.Margin[2].Guesses[0].Value()
	p.Margin[2].Guesses = []marks.Guess{guess(right+1, 0.8), guess(right, 0.2)}
	wantSolved(t, p.inferred(t, synth.Givens9, wording.Said{}), "x-sum")
}

func TestRowNumbersAndAPuzzlesOwnNumberAreNoClues(t *testing.T) {
	rows, own := newPage(), newPage().label(0, -1, rowOf(0), false, guess(7, 1))
	for row := range 9 {
		rows.label(row, -1, rowOf(row), false, guess(row+1, 1))
	}
	for _, p := range []*page{rows, own} {
		if r := p.inferred(t, keep(4), wording.Said{}); len(r.Puzzle.Spec().Clues) > 0 || r.Unread != "" {
			t.Errorf("got %v, with %q unread", r.Puzzle.Spec().Clues, r.Unread)
		}
	}
}

func TestOneNumberWithAnArrowIsAClue(t *testing.T) {
	var cells []int
	sum := 0
	for _, cell := range grid.Cells() {
		if cell/9+cell%9 == swapped[0]/9+swapped[0]%9 {
			cells, sum = append(cells, cell), sum+int(solution[cell])
		}
	}
	wantSolved(t, newPage().label(-1, cells[0]%9+1, cells, true, guess(sum, 1)).inferred(t, twoWays, wording.Said{}), "little-killer")
}

func TestDigitsOnCornersAreQuadruples(t *testing.T) {
	p := newPage()
	for cell := 0; cell < 70; cell += 2 {
		if cell%9 < 8 {
			digits := []int{int(solution[cell]), int(solution[cell+1]), int(solution[cell+9])}
			p.Corners = append(p.Corners, marks.Corner{Cell: cell, Chance: 1 - never, Guesses: []marks.Guess{{Digits: digits, Chance: 1}}})
		}
	}
	wantSolved(t, p.inferred(t, keep(4), wording.Said{}), "quadruple")
}

func TestAStatedRuleIsTakenUnlessItBreaksThePuzzle(t *testing.T) {
	if r := newPage().inferred(t, "1"+noGivens[1:], stating("anti-knight")); !slices.Equal(r.Puzzle.Rules(), []solver.Rule{"anti-knight"}) {
		t.Errorf("got the rules %v", r.Puzzle.Rules())
	}
	if r := newPage().inferred(t, twoWays, stating("anti-knight")); len(r.Puzzle.Conflicts()) > 0 || !slices.Equal(r.Unused, []string{"anti-knight"}) {
		t.Errorf("got the rules %v, with %v unused", r.Puzzle.Rules(), r.Unused)
	}
}

func TestWordsAreWantedOnlyWhereARuleMayBeMissing(t *testing.T) {
	for givens, want := range map[string]Want{synth.Givens9: 0, keep(4): Words, "11" + keep(4)[2:]: 0} {
		e := Evidence{Geometry: grid, Marks: newPage().Page, Cells: readingsOf(givens, noGivens), Fetched: AllMarks}
		if got := e.Wants(t.Context(), Told{Auto: true}); got != want {
			t.Errorf("%s: it wants %v, not %v", givens, got, want)
		}
	}
}

func TestNumbersInTheMarginMakeTheHandwritingAnAnswer(t *testing.T) {
	e := Evidence{Geometry: grid, Marks: numbered(t, "x-sum").Page, Cells: readingsOf(noGivens, synth.Solution9)}
	if r, err := Infer(t.Context(), e, Told{Auto: true}); err != nil || r.ByHand || r.Entries.String() != synth.Solution9 {
		t.Errorf("by hand %v, with the entries %s; %v", r.ByHand, r.Entries, err)
	}
}

func TestTheEndOfALineIsNoDigit(t *testing.T) {
	e := Evidence{Geometry: grid, Marks: newPage().line(marks.Plain, marks.Plain, grey, 0, 1, 2).Page, Cells: readingsOf("17"+noGivens[2:], noGivens)}
	for cell, digit := range []float64{0.005, 0.3} {
		e.Marks.Cells[cell].Digit = digit
	}
	if givens, _ := e.sheet().print(); givens.String() != ".7"+noGivens[2:] {
		t.Errorf("read %s", givens)
	}
}

func TestAPenOrARulingIsNoLine(t *testing.T) {
	for name, c := range map[string]struct {
		from  marks.End
		sure  float64
		cells []int
		kept  bool
	}{
		"a pen":         {marks.Plain, 0.97, []int{0, 10, 20}, false},
		"a ruling":      {marks.Plain, 0.6, rowOf(0), false},
		"a long line":   {marks.Plain, 0.97, rowOf(0), true},
		"a thermometer": {marks.Bulb, 0.97, []int{0, 10, 20}, true},
	} {
		var e Evidence
		p := newPage().line(c.from, marks.Plain, grey, c.cells...)
		p.Tracings[0].Lines[0].Sure = c.sure
		if e.TakeMarks(p.Page); e.drawnOn().Empty() == c.kept {
			t.Errorf("%s: the lines are %v", name, e.Marks.Tracings)
		}
	}
}

func TestAnExpectedDigitThatIsTooHighFitsNoGrid(t *testing.T) {
	e := Evidence{Geometry: grid, Cells: readingsOf(synth.Givens9, noGivens)}
	e.Cells[0].Kinds[features.Covered] = 1
	if !e.Shows(puzzle.BoardOf("3"+synth.Givens9[1:])) || e.Shows(puzzle.BoardOf("A"+synth.Givens9[1:])) {
		t.Error("under a cover, a 3 must fit and an A must not")
	}
}

func TestAGivenThatLooksWrittenCountsInChoosingTheLines(t *testing.T) {
	// Either a faint thermometer or a doubtful given makes the puzzle proper, and the given is likelier.
	a, b := swapped[0], swapped[1]
	p := newPage().line(marks.Bulb, marks.Plain, grey, a, b)
	right := marks.Tracing{Lines: slices.Clone(p.Tracings[0].Lines), Cost: 1}
	p.Tracings[0].Lines[0].Cells = []int{70, 71}
	if solution[70] > solution[71] {
		p.Tracings[0].Lines[0].Cells = []int{71, 70}
	}
	p.Tracings = append(p.Tracings, right)
	e := p.evidence(with(twoWays, a, synth.Solution9[a]), noGivens)
	e.Cells[a].Kinds[features.Printed], e.Cells[a].Kinds[features.Handwritten] = 0.45, 0.55
	if v, err := readVariant(t.Context(), e, e.sheet(), Told{Auto: true}, brokenCost); err != nil || len(v.clues) != 1 || slices.Contains(v.clues[0].Cells, a) {
		t.Errorf("got the clues %v, where the given makes them needless; %v", v.clues, err)
	}
}

func TestCousinsAreToldByTheirCells(t *testing.T) {
	for name, draw := range map[string]func(*marks.Cell){
		"KenKen": func(c *marks.Cell) { c.Operator = 1 },
		"Kakuro": func(c *marks.Cell) { c.Split = 1 },
		"Str8ts": func(c *marks.Cell) { c.Black = 1 },
		"sudoku": func(*marks.Cell) {},
	} {
		p := newPage()
		for i := range p.Edges {
			p.Edges[i].Heavy = never
		}
		for cell := range 4 {
			draw(&p.Cells[cell])
		}
		if got := (Evidence{Geometry: grid, Marks: p.Page}).IsOtherPuzzle(); got == (name == "sudoku") {
			t.Errorf("%s: another puzzle: %v", name, got)
		}
	}
}
