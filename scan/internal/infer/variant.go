package infer

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/internal/wording"
	"github.com/inkdoku/inkdoku/solver"
)

// variant gathers a grid's regions, cages, rules and clues from its marks, beside those that were told.
type variant struct {
	page   marks.Page // the zero value where a glance showed nothing
	said   wording.Said
	givens puzzle.Board // the likeliest reading of the print
	sure   puzzle.Board // those of the givens that are beyond doubt
	filled puzzle.Board // the likeliest digit of every cell, printed or written
	faint  []*choice    // of the cells that may be further givens
	proper bool         // the givens have one solution in the grid's own houses

	told                          solver.Spec // in canonical form, with the rules as they were named
	auto                          bool
	boxTold, cagesTold, cluesTold bool

	limit float64 // the most that a reading of the marks may cost

	puzzle.Geometry
	rules []string      // named and found
	clues []puzzle.Clue // found
	books map[string]*rulebook

	doubts   []Doubt  // to ask about in any case
	suspects []Doubt  // to ask about unless the puzzle has one solution
	unused   []string // rules that the page shows, and the puzzle lacks
	unread   string   // if there are marks that can't be read, what they are, as in a Doubt
	vague    bool     // those marks may as well be smudges or decoration
}

// readVariant settles a grid's variant, among the readings that cost at most limit. It takes at most half the time that ctx has left.
func readVariant(ctx context.Context, e Evidence, s *sheet, told Told, limit float64) (*variant, error) {
	v, err := newVariant(e, told)
	if err != nil || v.page.Size == 0 {
		return v, err
	}
	v.limit = limit
	v.takeDigits(s, told.Givens)
	ctx, cancel := halfOf(ctx)
	defer cancel()
	if !v.cluesTold {
		v.leaveUnread(slices.DeleteFunc(onLines(v.page), traced(v.page).Has), solver.AboutClue)
	}
	if v.Size != puzzle.SamuraiSize {
		v.readRegions(ctx)
	}
	v.proper = housesOf(v.Geometry).isProper(ctx, v.givens)
	v.readClues(ctx)
	if v.cluesTold {
		return v, nil
	}
	v.leaveUnread(v.unusedMarks(), solver.AboutClue)
	// Shading, figures and dim marks have many meanings. If the puzzle still lacks its one solution, theirs was not found.
	unexplained := slices.DeleteFunc(v.unexplained(), v.clued().Or(puzzle.CellsOf(s.covered...)).Has) // a pen looks like a line
	if cells := append(slices.DeleteFunc(v.strayShading(), v.clued().Has), unexplained...); len(cells) >= fewestMarks && v.try(ctx, nil, nil, nil).penalty > undecidedCost {
		v.leaveVague(cells, solver.AboutClue)
	}
	// Among lines, a bulb or a stroke that is on none is likely a line that was missed.
	if !traced(v.page).Empty() && !v.proper {
		for _, cell := range slices.Concat(v.page.Stray, slices.DeleteFunc(unexplained, func(cell int) bool { return v.page.Cells[cell].Line < 0.5 })) {
			v.doubts = append(v.doubts, Doubt{Cell: cell, About: solver.AboutClue})
		}
	}
	return v, nil
}

// newVariant checks what the sender told, but lets a rule wait for its regions, cages or clues.
func newVariant(e Evidence, told Told) (*variant, error) {
	spec := told.Variant
	v := &variant{
		page: e.Marks, said: e.Said, Geometry: e.Geometry, told: spec, auto: told.Auto, rules: spec.Rules, books: e.Tried.rulebooks(),
		boxTold: spec.Box != (solver.Box{}), cagesTold: spec.Cages != nil, cluesTold: spec.Clues != nil,
	}
	v.page.Edges = slices.DeleteFunc(slices.Clone(v.page.Edges), func(edge marks.Edge) bool { return !v.Inside(edge.A) || !v.Inside(edge.B) })
	if v.Regions, v.told.Symbols = spec.Regions, string(e.Symbols); v.boxTold {
		v.BoxRows, v.BoxColumns = spec.Box.Rows, spec.Box.Columns
	}
	book, err := newRulebook(v.spec(nil, nil), v.Geometry)
	if err != nil {
		return nil, err
	}
	checked := book.empty.Spec()
	v.Regions, v.told.Clues = checked.Regions, checked.Clues
	return v, nil
}

// takeDigits notes what the cells seem to hold, with the sender's corrections of the givens.
func (v *variant) takeDigits(s *sheet, corrections string) {
	v.givens, v.sure = s.print()
	v.faint = s.faintGivens()
	v.filled = boardOf(s.likeliest(), func(Content) bool { return true })
	for cell, digit := range puzzle.BoardOf(corrections) {
		if len(corrections) == v.Area() && corrections[cell] != asRead && int(digit) <= v.Digits() {
			v.givens[cell], v.sure[cell] = digit, digit
		}
	}
}

// spec is the puzzle so far with further rules and clues, and without the rules that still lack their marks.
func (v *variant) spec(rules []string, clues []puzzle.Clue) solver.Spec {
	spec := withClues(v.told, v.Geometry, slices.Concat(v.clues, clues))
	spec.Rules = slices.DeleteFunc(slices.Concat(v.rules, rules), func(rule string) bool {
		needs := puzzle.RuleOf(rule).Needs
		return needs == puzzle.NeedsClues || needs == puzzle.NeedsRegions && v.Regions == "" || needs == puzzle.NeedsCages && len(spec.Cages) == 0
	})
	return spec
}

// rulebook is that of [variant.spec]. Later steps ask for the same again, and find its solutions known.
func (v *variant) rulebook(rules []string, clues []puzzle.Clue) (book *rulebook, err error) {
	key := fmt.Sprint(v.Geometry, len(v.told.Cages), len(v.told.Clues), slices.Concat(v.rules, rules), slices.Concat(v.clues, clues))
	if book = v.books[key]; book == nil || book.empty == nil {
		book, err = newRulebook(v.spec(rules, clues), v.Geometry)
		v.books[key] = book
	}
	return book, err
}

// finish returns the puzzle's rules. It refuses a named rule whose marks were neither read nor told.
func (v *variant) finish() (*rulebook, error) {
	for _, rule := range v.told.Rules {
		switch needs := puzzle.RuleOf(rule).Needs; {
		case needs == "" || v.has(rule):
		case needs == puzzle.NeedsClues && !v.cluesTold && v.unread == solver.AboutClue: // the warning asks for them
		case needs == puzzle.NeedsClues && v.cluesTold, needs == puzzle.NeedsCages && v.cagesTold:
			return nil, refuse(needs, "the %s rule needs them", rule)
		default:
			return nil, refuse(needs, "the %s rule needs them, and none could be read from the photo; take a sharper one, or give them", rule)
		}
	}
	return v.rulebook(nil, nil)
}

// has reports whether the puzzle has any of the regions, cages or clues that a rule needs.
func (v *variant) has(rule string) bool {
	spec := v.spec(nil, nil)
	switch puzzle.RuleOf(rule).Needs {
	case puzzle.NeedsRegions:
		return v.Regions != ""
	case puzzle.NeedsCages:
		return len(spec.Cages) > 0
	}
	return slices.ContainsFunc(spec.Clues, func(c solver.Clue) bool { return puzzle.KindOf(c.Kind).Rule == rule })
}

// showsPrint reports whether the grid has marks, read or not, so that its handwriting answers a printed puzzle.
func (v *variant) showsPrint() bool {
	return len(v.clues)+len(v.told.Cages)+len(v.told.Clues) > 0 || v.unread != "" && (!v.vague || len(v.page.Stray) >= fewestMarks)
}

// leftOver returns what is unread and what to ask about, now that the givens are known. Marks that were not
// read cannot change the one solution of givens that have one. Beside lines and numbers that were, they may show those misread.
func (v *variant) leftOver(givens settled, byHand bool) (unread string, doubts []Doubt) {
	switch givens.Status {
	case solver.Solved:
		if byHand || (v.proper || v.vague || !slices.ContainsFunc(v.clues, isGuessed)) && !boardOf(givens.contents, Content.IsGiven).Full() {
			return "", v.doubts
		}
		return v.unread, v.doubts
	case solver.Undecided:
		return v.unread, v.doubts
	default:
		return v.unread, slices.Concat(v.doubts, v.suspects)
	}
}

// isGuessed reports a clue whose kind its looks do not settle.
func isGuessed(clue puzzle.Clue) bool {
	form := puzzle.KindOf(clue.Kind).Look.Form
	return form == puzzle.PathMark || form == puzzle.MarginMark
}

// clued returns the cells of the clues that were found, but for cages.
func (v *variant) clued() (cells puzzle.Cells) {
	for _, clue := range v.clues {
		if clue.Kind != puzzle.Cage {
			cells = cells.Or(puzzle.CellsOf(clue.Cells...))
		}
	}
	return cells
}

// unusedMarks returns the cells at the plain lines and numbers that became no clue.
func (v *variant) unusedMarks() []int {
	cells := traced(v.page).List()
	for _, label := range marginNumbers(v.page) {
		if isPlainLabel(label) {
			cells = append(cells, label.Aims[0].Cells[0])
		}
	}
	for _, corner := range v.page.Corners {
		if isPlainCorner(corner) {
			cells = append(cells, corner.Cell)
		}
	}
	return slices.DeleteFunc(cells, v.clued().Has)
}

// unexplained returns the cells that more likely than not have a figure, a line or ink of no known form, or a sign that became no clue.
func (v *variant) unexplained() []int {
	cells := slices.Clone(v.page.Stray)
	for cell, c := range v.page.Cells {
		if (1-c.Line)*c.Figure[marks.NoFigure] < 0.5 {
			cells = append(cells, cell)
		}
	}
	noSigns := !v.has(puzzle.Kropki) && !v.has(puzzle.XV) && !v.has(puzzle.GreaterThan) && len(v.unused) == 0
	for _, e := range v.page.Edges {
		if noSigns && e.Sign[marks.NoSign] < 0.5 {
			cells = append(cells, e.A)
		}
	}
	return cells
}

// leaveUnread notes cells whose marks can't be read, unless they are so few as to be a blot.
func (v *variant) leaveUnread(cells []int, about string) {
	if len(cells) >= fewestMarks {
		v.unread, v.vague, v.suspects = cmp.Or(v.unread, about), false, append(v.suspects, Doubt{Cell: cells[0], About: about})
	}
}

// leaveVague is leaveUnread for marks that may be none, such as the wavering lines of a grid drawn by hand.
func (v *variant) leaveVague(cells []int, about string) {
	vague := v.unread == "" || v.vague
	v.leaveUnread(cells, about)
	v.vague = vague
}

// wants reports whether a rule's marks are to be read. If not, and they show, the rule is noted as unused.
func (v *variant) wants(rule string, shows bool) bool {
	if v.named(rule) {
		return true
	}
	if shows && !v.auto {
		v.unused = append(v.unused, rule)
	}
	return shows && v.auto
}

// named reports whether the sender named a rule, or one that completes it.
func (v *variant) named(rule string) bool {
	return slices.ContainsFunc(v.told.Rules, func(name string) bool { return name == rule || puzzle.RuleOf(name).Completes == rule })
}
