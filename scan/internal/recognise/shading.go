package recognise

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// idleHousesCost, in nats, is that of diagonals or windows that are only decoration.
const idleHousesCost = 1.0

// houses returns a family of accounts for each kind of further house that shows, the first of which takes it.
// On a proper classic puzzle they are decoration.
func (r *recogniser) houses() (families [][]account) {
	if r.proper {
		return nil
	}
	offer := func(a account) { families = append(families, []account{a, {cost: idleHousesCost}}) }
	diagonals := r.Puzzle.Diagonals()
	falling, rising := r.isDrawn(diagonals[0], 0), r.isDrawn(diagonals[1], 1)
	if !r.named(puzzle.Diagonal) && r.wants(puzzle.Diagonal, falling && rising || r.isTinted(cellsOf(diagonals))) {
		offer(account{rules: []string{puzzle.Diagonal}})
	} else if falling != rising && r.Auto && !r.CluesTold && !r.named(puzzle.Diagonal) {
		if rising {
			diagonals = diagonals[1:]
		}
		cells := diagonals[0].Cells
		offer(account{choices: []choice{{cells[0], []option{{clue: puzzle.Clue{Kind: puzzle.ExtraRegion, Cells: cells}}}}}})
	}
	if !r.named(puzzle.Windoku) && r.wants(puzzle.Windoku, r.isTinted(r.windows())) {
		offer(account{rules: []string{puzzle.Windoku}})
	}
	return families
}

func (r *recogniser) windows() puzzle.Cells {
	if !slices.Contains(puzzle.RuleOf(puzzle.Windoku).Sizes, r.Page.Size) {
		return puzzle.Cells{}
	}
	return cellsOf(r.Puzzle.Windows())
}

func cellsOf(houses []puzzle.House) (cells puzzle.Cells) {
	for _, house := range houses {
		cells = cells.Or(puzzle.CellsOf(house.Cells...))
	}
	return cells
}

// isDrawn allows for the cells in which a digit hides a fine line.
func (r *recogniser) isDrawn(diagonal puzzle.House, way int) bool {
	return 2*count(diagonal.Cells, func(cell int) bool { return r.Page.Cells[cell].Diagonal[way] > 0.5 }) > len(diagonal.Cells)
}

// isTinted reports whether the background changes nearly all round some cells, and seldom elsewhere.
func (r *recogniser) isTinted(cells puzzle.Cells) bool {
	var edges, changing [2]int // within or outside; on the boundary
	for _, e := range r.Page.Edges {
		kind := 0
		if cells.Has(e.A) != cells.Has(e.B) {
			kind = 1
		}
		if edges[kind]++; e.Tint > 0.5 {
			changing[kind]++
		}
	}
	return 4*changing[1] > 3*edges[1] && 4*changing[0] < edges[0]
}

func (r *recogniser) shaded() (cells []int) {
	for cell, c := range r.Page.Cells {
		if c.Shaded > 0.5 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// isDecorated reports whether the page's tints are those of a known rule or a usual decoration.
func (r *recogniser) isDecorated() bool {
	var givens, boxes puzzle.Cells
	rows, columns := r.Puzzle.Box()
	inRow := make([]int, r.Page.Size)
	for cell, c := range r.Page.Cells {
		row, column := r.Puzzle.Place(cell)
		if c.Shaded > 0.5 {
			inRow[row]++
		}
		if r.Givens[cell] != 0 {
			givens.Add(cell)
		}
		if (row/rows+column/columns)%2 == 1 {
			boxes.Add(cell)
		}
	}
	highlighted := slices.Contains(inRow, r.Page.Size)
	return highlighted || r.Puzzle.Regions != "" || HasCages(r.Page) ||
		slices.ContainsFunc([]puzzle.Cells{givens, boxes, r.windows(), cellsOf(r.Puzzle.Diagonals())}, r.isTinted)
}

// strayShading returns the shaded cells, if they are many, crisp and unexplained.
func (r *recogniser) strayShading() []int {
	if shaded := r.shaded(); len(shaded) >= r.Page.Size && r.isTinted(puzzle.CellsOf(shaded...)) && !r.isDecorated() {
		return shaded
	}
	return nil
}

// shadedParity offers the accounts in which shaded cells are even or odd, and perhaps the rest are not.
// Shading has many meanings, so these win only by giving the puzzle its one solution.
func (r *recogniser) shadedParity() []account {
	if r.proper || r.Unread != "" || r.CluesTold || !r.Auto && !r.named(puzzle.OddEven) {
		return nil
	}
	shaded := r.strayShading()
	if len(shaded) == 0 {
		return nil
	}
	as := func(cost float64, dark, light string) account {
		a := account{cost: cost}
		for cell, c := range r.Page.Cells {
			a.choices = append(a.choices, choiceOf(map[string]float64{dark: c.Shaded, light: 1 - c.Shaded}, cell))
		}
		return a
	}
	return r.orNone(puzzle.OddEven, 0,
		as(unusualCost, puzzle.Even, ""), as(unusualCost, puzzle.Odd, ""),
		as(unusualCost+allRuleCost, puzzle.Even, puzzle.Odd), as(unusualCost+allRuleCost, puzzle.Odd, puzzle.Even))
}
