package puzzle

import "fmt"

// The rules that add houses.
const (
	Diagonal       = "diagonal"
	Windoku        = "windoku"
	disjointGroups = "disjoint-groups"
)

func init() {
	addRule(Rule{
		Name: Diagonal, Aliases: []string{"x"}, rank: 4, FPuzzles: []string{"diagonal+", "diagonal-"},
		Description: "Each of the two long diagonals holds each digit once.",
		Words: worded("sudoku x, x sudoku, diagonal sudoku*, sudoku diagonal*",
			"main diagonal once|same|different|nine -sum -adjacent"),
		constrain: func(p Puzzle) []Constraint { return houseConstraints(p.Diagonals(), "on the same diagonal") },
		shapes:    diagonalLines,
	})
	addRule(Rule{
		Name: Windoku, Aliases: []string{"hyper"}, rank: 5, Sizes: []int{9, 16, SamuraiSize},
		Description: "Each shaded window, set one cell in from the edge and from the next, holds each digit once.",
		Words:       worded("windoku, hyper sudoku, sudoku hyper, fenstersudoku*, nrc sudoku", "shaded window"),
		constrain:   windowConstraints,
		shapes:      windowShading,
	})
	addRule(Rule{
		Name: disjointGroups, rank: 6, FPuzzles: []string{"disjointgroups"},
		Description: "Cells at the same position in their boxes hold different digits.",
		Words: worded("disjoint*, disjunkt*, disjunt*, disjunct*, offset sudoku, positionssudoku*",
			"position box same|different|once|all"),
		constrain: disjointConstraints,
	})
}

func houseConstraints(houses []House, relation string) (all []Constraint) {
	for _, house := range houses {
		all = append(all, houseConstraint(house, relation))
	}
	return all
}

// Diagonals lists the falling and the rising diagonal of each grid.
func (g Geometry) Diagonals() (houses []House) {
	for i, grid := range g.Grids() {
		falling := g.cellsWhere(grid, func(row, column int) bool { return row == column })
		rising := g.cellsWhere(grid, func(row, column int) bool { return row+column == g.Digits()-1 })
		houses = append(houses,
			House{Diagonal, 2*i + 1, i, grid.of("the falling diagonal"), falling},
			House{Diagonal, 2*i + 2, i, grid.of("the rising diagonal"), rising})
	}
	return houses
}

func diagonalLines(p Puzzle) (shapes []Shape) {
	for _, grid := range p.Grids() {
		left, top, side := float64(grid.Left), float64(grid.Top), float64(p.Digits())
		for _, ends := range [][]Point{{{left, top}, {left + side, top + side}}, {{left + side, top}, {left, top + side}}} {
			shapes = append(shapes, Shape{Kind: Line, Points: ends, Stroke: Blue, Width: 0.05, Under: true})
		}
	}
	return shapes
}

// Windows lists windoku's windows, at a size that the rule fits.
func (g Geometry) Windows() []House {
	windows, _ := g.windowsAndGaps()
	return windows
}

// windowsAndGaps also gives the houses that the windows leave in the rows and columns around them.
func (g Geometry) windowsAndGaps() (windows []House, gaps [][]int) {
	side, _ := UsualBox(g.Size)
	last := side - 1
	// Lines fall into strips: one for each row of windows, and last the lines between them.
	strip := func(line int) int {
		if line%(side+1) == 0 {
			return last
		}
		return line / (side + 1)
	}
	for i, grid := range g.Grids() {
		for down := range side {
			for across := range side {
				cells := g.cellsWhere(grid, func(row, column int) bool { return strip(row) == down && strip(column) == across })
				if down == last || across == last {
					gaps = append(gaps, cells)
				} else {
					windows = append(windows, House{Windoku, len(windows) + 1, i, "the window at " + g.CellName(cells[0]), cells})
				}
			}
		}
	}
	return windows, gaps
}

func windowConstraints(p Puzzle) []Constraint {
	windows, gaps := p.windowsAndGaps()
	all := houseConstraints(windows, "in the same window")
	for _, cells := range gaps {
		all = append(all, Constraint{Cells: cells, Law: Distinct{Implied: true}})
	}
	return all
}

func windowShading(p Puzzle) (shapes []Shape) {
	for _, window := range p.Windows() {
		shapes = append(shapes, Shape{Kind: Outline, Points: p.Outlines(window.Cells, 0)[0], Fill: Shade, Under: true})
	}
	return shapes
}

func disjointConstraints(p Puzzle) []Constraint {
	var houses []House
	rows, columns := p.Box()
	for i, grid := range p.Grids() {
		for position := range p.Digits() {
			cells := p.cellsWhere(grid, func(row, column int) bool { return row%rows == position/columns && column%columns == position%columns })
			name := grid.of(fmt.Sprint("the disjoint group of ", p.CellName(cells[0])))
			houses = append(houses, House{disjointGroups, len(houses) + 1, i, name, cells})
		}
	}
	return houseConstraints(houses, "at the same position in its box")
}
