// Package constraint turns a puzzle's constraints into the tables that validating, searching and
// explaining share. It knows the few laws of package puzzle, and no rule or kind of clue.
package constraint

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Short names for the sets that every table is made of.
type (
	cells  = puzzle.Cells
	digits = puzzle.Digits
)

// Group is a set of cells whose digits differ.
type Group struct {
	*puzzle.Constraint
	Set      puzzle.Cells
	Relation string // of one member to another: "in the same row"
}

// Cage is a group with a sum.
type Cage struct {
	*Check
	Total int
}

// Check is a constraint that says more than that its digits differ.
type Check struct {
	*puzzle.Constraint
	Narrower
	Set    puzzle.Cells
	Sets   *Sets // the same demand, if it comes down to a few sets of different digits
	IsCage bool
}

// Link is a pair relation, seen from one of its two cells.
type Link struct {
	*Check
	Other   int
	Allowed *[puzzle.MaxDigit]puzzle.Digits // by this cell's digit less 1: what the other may hold
}

// Tables is a puzzle without its givens, compiled. It never changes, so goroutines may share it.
type Tables struct {
	puzzle.Geometry
	Every         puzzle.Cells   // the cells of the puzzle
	Houses        []Group        // rows, columns, boxes or regions, then those of the rules and clues
	Groups        []Group        // the houses, then every smaller group
	ImpliedHouses [][]int        // follow from the rules, though no rule names them
	Peers         []puzzle.Cells // by cell: the cells that must differ from it
	Checks        []*Check
	Cages         []Cage   // those of the Checks that are cages; they never overlap
	Links         [][]Link // by cell: those of the Checks that are pair relations
}

// New builds the tables for a checked puzzle.
func New(p puzzle.Puzzle) *Tables {
	t := &Tables{Geometry: p.Geometry, Every: puzzle.CellsOf(p.Cells()...), Peers: make([]cells, p.Area()), Links: make([][]Link, p.Area())}
	constraints := p.Constraints()
	t.addGroups(constraints)
	for i := range constraints {
		c := &constraints[i]
		check := t.newCheck(c)
		if check == nil {
			continue
		}
		t.Checks = append(t.Checks, check)
		switch law := c.Law.(type) {
		case *puzzle.Pair:
			a, b := c.Cells[0], c.Cells[1]
			t.Links[a] = append(t.Links[a], Link{check, b, &law.Second})
			t.Links[b] = append(t.Links[b], Link{check, a, &law.First})
		case puzzle.Sum:
			if check.IsCage = law.Cage; law.Cage {
				t.Cages = append(t.Cages, Cage{check, law.Total})
			}
		}
	}
	return t
}

func (t *Tables) addGroups(constraints []puzzle.Constraint) {
	var others []Group
	for i := range constraints {
		c := &constraints[i]
		law, distinct := c.Law.(puzzle.Distinct)
		if !distinct {
			continue
		}
		switch group := (Group{c, puzzle.CellsOf(c.Cells...), law.Relation}); {
		case law.Implied:
			t.ImpliedHouses = append(t.ImpliedHouses, c.Cells)
		case c.House != nil:
			t.Houses = append(t.Houses, group)
		default:
			others = append(others, group)
		}
	}
	t.Groups = slices.Concat(t.Houses, others)
	for _, group := range t.Groups {
		for _, cell := range group.Cells {
			t.Peers[cell] = t.Peers[cell].Or(group.Set)
			t.Peers[cell].Remove(cell)
		}
	}
}

// Rows is the houses that are the rows of one of the Grids, from the top.
func (t *Tables) Rows(grid int) []Group { return t.Houses[grid*t.Digits():][:t.Digits()] }

// Columns is the houses that are the columns of one of the Grids, from the left.
func (t *Tables) Columns(grid int) []Group { return t.Rows(len(t.Grids()) + grid) }

// BoxGroups is the houses that are boxes, or the regions that replace them.
func (t *Tables) BoxGroups() []Group {
	return t.Houses[2*len(t.Grids())*t.Digits():][:t.Every.Count()/t.Digits()]
}

// CommonPeers is the cells that must differ from every cell of a set that is not empty.
func (t *Tables) CommonPeers(set puzzle.Cells) puzzle.Cells {
	common := t.Every
	for cell := range set.All() {
		if common = common.And(t.Peers[cell]); common.Empty() {
			break
		}
	}
	return common
}

// Candidates is what each cell of a board may hold before any rule is applied. A place outside the
// grid counts as holding 1, so that nothing is left to decide there.
func (t *Tables) Candidates(board puzzle.Board) []puzzle.Digits {
	candidates, all := make([]digits, len(board)), t.AllDigits()
	for cell, digit := range board {
		switch {
		case digit != 0:
			candidates[cell] = puzzle.Only(int(digit))
		case t.Every.Has(cell):
			candidates[cell] = all
		default:
			candidates[cell] = puzzle.Only(1)
		}
	}
	return candidates
}
