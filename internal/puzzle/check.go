package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// maxClueCells bounds the tables that one request can make the solver build. A killer samurai with a
// mark on every edge lists under 2000 cells.
const maxClueCells = 4000

// Error says why a puzzle makes no sense.
type Error struct {
	Field  string // as the JSON API names it
	Reason string // fit to show to the person who gave it
	Cells  []int  // of the cage, clue or region at fault, if any
}

func (e *Error) Error() string { return e.Field + ": " + e.Reason }

func refuse(field, reason string, args ...any) *Error {
	return &Error{Field: field, Reason: fmt.Sprintf(reason, args...)}
}

func (e *Error) at(cells ...int) *Error {
	e.Cells = cells
	return e
}

// Checked is the puzzle in canonical form: its box and symbols filled in, and its rules in order,
// with those that its size and clues bring. Digits that clash are no error; any other is an [*Error].
func (p Puzzle) Checked() (Puzzle, error) {
	if !slices.Contains(Sizes, p.Size) {
		return p, refuse("givens", "there is no %dx%d sudoku; the sizes are 4, 6, 8, 9, 12 and 16, and 21 for a samurai", p.Size, p.Size)
	}
	if p.Givens == nil {
		p.Givens = make(Board, p.Area())
	}
	var err error
	if p.Symbols, err = ParseSymbols(string(p.Symbols)); err != nil {
		return p, err
	}
	for _, check := range []func(*Puzzle) error{(*Puzzle).checkBoards, (*Puzzle).checkNotes, (*Puzzle).checkRules, (*Puzzle).checkBox, (*Puzzle).checkRegions, (*Puzzle).checkClues} {
		if err := check(&p); err != nil {
			return p, err
		}
	}
	p.recastSumlessCages()
	return p, nil
}

func (p *Puzzle) checkBoards() error {
	if err := p.CheckBoard("givens", p.Givens); err != nil || p.Entries == nil {
		return err
	}
	return p.CheckBoard("entries", p.Entries)
}

// CheckBoard says why a board, given in a field, does not fit the geometry.
func (g Geometry) CheckBoard(field string, b Board) error {
	if size := SizeOf(len(b)); size != g.Size {
		return refuse(field, "the grid is %dx%d, but the puzzle is %dx%d", size, size, g.Size, g.Size)
	}
	for cell, digit := range b {
		switch {
		case int(digit) > g.Digits():
			return refuse(field, "%s holds %d, but the digits run from 1 to %d", g.CellName(cell), digit, g.Digits()).at(cell)
		case digit != 0 && g.Size == SamuraiSize && !g.Inside(cell):
			return refuse(field, "%s holds a digit, but it lies outside the five grids", g.CellName(cell))
		}
	}
	return nil
}

func (p *Puzzle) checkRules() error {
	if len(p.Rules) == 0 && len(p.Clues) == 0 && p.Regions == "" && p.Size != SamuraiSize {
		p.Rules = []string{Classic} // going through every rule would add a twentieth to a classic puzzle's time
		return nil
	}
	named, err := ParseRules(p.Rules...)
	if err != nil {
		return err
	}
	if p.Size == SamuraiSize {
		named = append(named, Samurai)
	}
	p.Regions = RegionLetters(p.Regions)
	var marked []string // the rules that have what they need
	for _, clue := range p.Clues {
		if kind := KindOf(clue.Kind); kind != nil && !slices.Contains(marked, kind.Rule) {
			marked = append(marked, kind.Rule)
		}
	}
	if p.Regions != "" {
		marked = append(marked, Jigsaw)
	}
	completed := func(rule *Rule) bool {
		return slices.ContainsFunc(named, func(name string) bool { return RuleOf(name).Completes == rule.Name })
	}
	for _, rule := range rules {
		chosen, given := slices.Contains(named, rule.Name), slices.Contains(marked, rule.Name)
		switch {
		case (chosen || given) && !slices.Contains(rule.Sizes, p.Size):
			return refuse("rules", "%s does not fit a %dx%d grid", rule.Name, p.Size, p.Size)
		case chosen && rule.Needs != "" && !given && !completed(rule):
			return refuse(rule.Needs, "the %s rule needs %s", rule.Name, rule.Needs)
		case !chosen && given && rule.Needs != NeedsClues:
			return refuse(rule.Needs, "%s need the %s rule; add it to the rules", rule.Needs, rule.Name)
		}
	}
	p.Rules = inOrder(append(named, marked...))
	return nil
}

func (p *Puzzle) checkBox() error {
	rows, columns := UsualBox(p.Size)
	switch given := [2]int{p.BoxRows, p.BoxColumns}; given {
	case [2]int{}, [2]int{rows, columns}:
		p.BoxRows, p.BoxColumns = rows, columns
	case [2]int{columns, rows}:
		// A link has no way to say which boxes the groups come from, once regions replace them.
		if p.Regions != "" && p.Has(disjointGroups) {
			return refuse("box", "with jigsaw, disjoint-groups goes by the usual boxes; leave the box out")
		}
	default:
		return refuse("box", "boxes of %d rows and %d columns do not fit a %dx%d grid; the usual ones have %d rows and %d columns",
			p.BoxRows, p.BoxColumns, p.Size, p.Size, rows, columns)
	}
	return nil
}

// RegionLetters drops the spaces, line breaks and punctuation that lay regions out.
func RegionLetters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, text)
}

func (p *Puzzle) checkRegions() error {
	if p.Regions == "" {
		return nil
	}
	given, cells := []rune(p.Regions), p.Cells()
	if len(given) != len(cells) {
		return refuse("regions", "there are %d letters, but a %dx%d grid needs one for each of its %d cells", len(given), p.Size, p.Size, len(cells))
	}
	placed := slices.Repeat([]rune{Outside}, p.Area())
	for i, cell := range cells {
		placed[cell] = given[i]
	}
	p.Regions = string(placed)
	letters, regions := p.regions()
	for i, cells := range regions {
		if len(cells) != p.Digits() {
			return refuse("regions", "region %c has %d cells, but each needs %d", letters[i], len(cells), p.Digits()).at(cells...)
		}
	}
	for i, cells := range regions {
		if stray := p.CutOff(cells); stray >= 0 {
			return refuse("regions", "region %c is in pieces: %s is not joined to %s", letters[i], p.CellName(stray), p.CellName(cells[0])).at(cells...)
		}
	}
	return nil
}

// CutOff is a cell that no path through the sides of the others joins to the first, or else -1.
func (g Geometry) CutOff(cells []int) int {
	rest := CellsOf(cells[1:]...)
	for reached := []int{cells[0]}; len(reached) > 0; reached = reached[1:] {
		for cell := range rest.All() {
			if g.shareSide(reached[0], cell) {
				rest.Remove(cell)
				reached = append(reached, cell)
			}
		}
	}
	return rest.First()
}

// checkClues numbers cages and other clues apart, as users list them.
func (p *Puzzle) checkClues() error {
	if len(p.Clues) == 0 {
		return nil
	}
	cages, others, listed, owner := 0, 0, 0, make([]int, p.Area())
	for _, clue := range p.Clues {
		if listed += len(clue.Cells); listed > maxClueCells && clue.Kind != Cage {
			return refuse(NeedsClues, "the cages and clues list more than %d cells in all", maxClueCells)
		}
		err := p.CheckClue(clue)
		if clue.Kind != Cage {
			if others++; err != nil {
				return refuse(NeedsClues, "clue %d (%.40s) %v", others, clue.Kind, err).at(p.known(clue.Cells)...)
			}
			continue
		}
		cages++
		if impossible, ok := errors.AsType[impossibleSumError](err); ok {
			return refuse(NeedsCages, "cage %d, at %s, %v", cages, p.CellName(clue.Cells[0]), impossible).at(clue.Cells...)
		} else if err != nil {
			return refuse(NeedsCages, "cage %d %v", cages, err).at(p.known(clue.Cells)...)
		}
		for _, cell := range clue.Cells {
			if owner[cell] != 0 {
				return refuse(NeedsCages, "cages %d and %d overlap at %s", owner[cell], cages, p.CellName(cell)).at(clue.Cells...)
			}
			owner[cell] = cages
		}
	}
	return nil
}

func (g Geometry) known(cells []int) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return !g.Inside(cell) })
}

// CheckClue says why a clue does not suit its kind, in words that follow the clue's name.
func (g Geometry) CheckClue(clue Clue) error {
	kind := KindOf(clue.Kind)
	if kind == nil {
		return fmt.Errorf("is of an unknown kind; the kinds are %s", KnownKinds())
	}
	var seen Cells
	for _, cell := range clue.Cells {
		switch {
		case !g.Inside(cell):
			return errors.New("has a cell outside the grid")
		case seen.Has(cell) && !kind.revisits:
			return fmt.Errorf("lists %s twice", g.CellName(cell))
		}
		seen.Add(cell)
	}
	switch err := kind.checkForm(g, clue.Cells); {
	case err != nil:
		return err
	case clue.Value != 0 && kind.Takes != TakesValue:
		return errors.New("takes no value")
	case len(clue.Digits) > 0 && kind.Takes != TakesDigits:
		return errors.New("takes no digits")
	case kind.suits != nil:
		return kind.suits(g, clue)
	}
	return nil
}

// impossibleSumError is a value that a clue's cells cannot make.
type impossibleSumError struct{ sum, least, most int }

func (e impossibleSumError) Error() string {
	return fmt.Sprintf("is impossible: its sum is %d, but its cells can make only %d to %d", e.sum, e.least, e.most)
}

func checkSum(sum, least, most int) error {
	if sum < least || sum > most {
		return impossibleSumError{sum, least, most}
	}
	return nil
}
