package infer

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// houses returns the meanings of each kind of further house that shows: first that it is one.
// On a proper classic puzzle they are decoration.
func (v *variant) houses() (families [][]option) {
	if v.proper || v.Size == puzzle.SamuraiSize {
		return nil
	}
	offer := func(a option) { families = append(families, []option{a, {cost: idleHousesCost}}) }
	diagonals := v.Diagonals()
	falling, rising := v.isDrawn(diagonals[0], 0), v.isDrawn(diagonals[1], 1)
	if v.isUntold(puzzle.Diagonal) && v.wants(puzzle.Diagonal, falling && rising || v.isTinted(cellsOf(diagonals))) {
		offer(option{rules: []string{puzzle.Diagonal}})
	} else if falling != rising && v.auto && !v.cluesTold && v.isUntold(puzzle.Diagonal) {
		if rising {
			diagonals = diagonals[1:]
		}
		cells := diagonals[0].Cells
		offer(option{choices: []*choice{newChoice(cells[0], 0, clueOption(0, puzzle.ExtraRegion, cells...))}})
	}
	if v.isUntold(puzzle.Windoku) && v.wants(puzzle.Windoku, v.isTinted(v.windows())) {
		offer(option{rules: []string{puzzle.Windoku}})
	}
	return families
}

// isUntold reports a rule that neither the sender nor the page's words have spoken of.
func (v *variant) isUntold(rule string) bool { return !v.named(rule) && v.said.Rules[rule] == 0 }

func (v *variant) windows() puzzle.Cells {
	if !slices.Contains(puzzle.RuleOf(puzzle.Windoku).Sizes, v.page.Size) {
		return puzzle.Cells{}
	}
	return cellsOf(v.Windows())
}

func cellsOf(houses []puzzle.House) (cells puzzle.Cells) {
	for _, house := range houses {
		cells = cells.Or(puzzle.CellsOf(house.Cells...))
	}
	return cells
}

// isDrawn allows for the cells in which a digit hides a fine line.
func (v *variant) isDrawn(diagonal puzzle.House, way int) bool {
	return 2*count(diagonal.Cells, func(cell int) bool { return v.page.Cells[cell].Diagonal[way] > 0.5 }) > len(diagonal.Cells)
}

// isTinted reports whether the background changes nearly all round some cells, and seldom elsewhere.
func (v *variant) isTinted(cells puzzle.Cells) bool {
	var edges, changing [2]int // within or outside; on the boundary
	for _, e := range v.page.Edges {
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

func (v *variant) shaded() (cells []int) {
	for cell, c := range v.page.Cells {
		if c.Shaded > 0.5 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// isDecorated reports whether the page's tints are those of a known rule or a usual decoration.
func (v *variant) isDecorated() bool {
	var givens, boxes puzzle.Cells
	rows, columns := v.Box()
	inRow := make([]int, v.page.Size)
	for cell, c := range v.page.Cells {
		row, column := v.Place(cell)
		if c.Shaded > 0.5 {
			inRow[row]++
		}
		if v.givens[cell] != 0 {
			givens.Add(cell)
		}
		if (row/rows+column/columns)%2 == 1 {
			boxes.Add(cell)
		}
	}
	highlighted := slices.Contains(inRow, v.page.Size)
	return highlighted || v.Regions != "" || hasCages(v.page) ||
		slices.ContainsFunc([]puzzle.Cells{givens, boxes, v.windows(), cellsOf(v.Diagonals())}, v.isTinted)
}

// strayShading returns the shaded cells, if they are many, crisp and unexplained.
func (v *variant) strayShading() []int {
	if shaded := v.shaded(); len(shaded) >= v.page.Size && v.isTinted(puzzle.CellsOf(shaded...)) && !v.isDecorated() {
		return shaded
	}
	return nil
}

// shading offers the meanings in which shaded cells are further regions, or even, or odd, and perhaps the rest are not.
// Shading has many meanings, so these win only by giving the puzzle its one solution.
func (v *variant) shading() []option {
	if v.proper || v.unread != "" || v.cluesTold || !v.auto && !v.named(puzzle.OddEven) && !v.named(puzzle.ExtraRegion) {
		return nil
	}
	shaded := v.strayShading()
	if len(shaded) == 0 {
		return nil
	}
	as := func(cost float64, dark, light string) option {
		a := option{cost: cost}
		for cell, c := range v.page.Cells {
			a.choices = append(a.choices, choiceOf(map[string]float64{dark: c.Shaded, light: 1 - c.Shaded}, cell))
		}
		return a
	}
	if regions := v.shadedRegions(shaded); regions != nil && (v.auto || v.named(puzzle.ExtraRegion)) {
		return v.orNone(puzzle.ExtraRegion, idleHousesCost, option{clues: regions}, as(idleHousesCost+unusualCost, puzzle.Even, ""), as(idleHousesCost+unusualCost, puzzle.Odd, ""))
	}
	return v.orNone(puzzle.OddEven, 0,
		as(unusualCost, puzzle.Even, ""), as(unusualCost, puzzle.Odd, ""),
		as(unusualCost+negativeRuleCost, puzzle.Even, puzzle.Odd), as(unusualCost+negativeRuleCost, puzzle.Odd, puzzle.Even))
}

// shadedRegions parts some shaded cells into regions with a cell for every digit, or else is nil. A region's
// cells share sides and a tint, or else touch at corners; one alone may be scattered.
func (v *variant) shadedRegions(shaded []int) []puzzle.Clue {
	inShade := puzzle.CellsOf(shaded...)
	var sides, corners, anywhere []marks.Border
	for _, e := range v.page.Edges {
		if e.Tint < 0.5 {
			sides = append(sides, marks.Border{A: e.A, B: e.B})
		}
	}
	for i, a := range shaded {
		for _, b := range shaded[:i] {
			anywhere = append(anywhere, marks.Border{A: a, B: b})
			if rows, columns := a/v.Size-b/v.Size, a%v.Size-b%v.Size; rows == 1 && columns*columns == 1 {
				corners = append(corners, marks.Border{A: a, B: b})
			}
		}
	}
	for _, joins := range [][]marks.Border{sides, append(sides, corners...), anywhere} {
		groups := marks.Join(v.Area(), joins, func(across marks.Border, _, _ []int) bool { return inShade.Has(across.A) && inShade.Has(across.B) })
		var regions []puzzle.Clue
		for _, cells := range members(groups) {
			if cells.Count() == v.Digits() {
				regions = append(regions, puzzle.Clue{Kind: puzzle.ExtraRegion, Cells: cells.List()})
			}
		}
		if len(regions)*v.Digits() == len(shaded) {
			return regions
		}
	}
	return nil
}
