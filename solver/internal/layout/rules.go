package layout

import "fmt"

// The rules that code outside the table has to name.
const (
	Classic = "classic"
	Jigsaw  = "jigsaw"
	Killer  = "killer"
)

// Rule is a variant rule: how people name it, and what it adds to a layout.
type Rule struct {
	Name        string
	Aliases     []string
	Description string
	Sizes       []int  // the sizes that it fits
	Needs       string // the field that must come with it, if any
	apply       func(l *Layout, name string)
}

// Sizes are the sides of the grids that there are.
var Sizes = []int{4, 6, 9, 16}

// Rules is every rule, in the order in which they are listed to users.
var Rules = []Rule{
	{
		Name: Classic, Sizes: Sizes,
		Description: "Every row, column and box holds each digit once.",
	},
	{
		Name: "anti-knight", Aliases: []string{"no-horse"}, Sizes: Sizes,
		Description: "Cells a chess knight's move apart hold different digits.",
		apply:       differ("a knight's move away", offset{1, -2}, offset{1, 2}, offset{2, -1}, offset{2, 1}),
	},
	{
		Name: "anti-king", Sizes: Sizes,
		Description: "Cells that touch, even at a corner, hold different digits.",
		apply:       differ("a king's move away", offset{0, 1}, offset{1, -1}, offset{1, 0}, offset{1, 1}),
	},
	{
		Name: "diagonal", Aliases: []string{"x"}, Sizes: Sizes,
		Description: "Each of the two long diagonals holds each digit once.",
		apply:       addDiagonals,
	},
	{
		Name: "windoku", Aliases: []string{"hyper"}, Sizes: []int{9, 16},
		Description: "Each shaded window, set one cell in from the edge and from the next, holds each digit once.",
		apply:       addWindows,
	},
	{
		Name: "disjoint-groups", Sizes: Sizes,
		Description: "Cells at the same position in their boxes hold different digits.",
		apply:       addDisjointGroups,
	},
	{
		Name: "non-consecutive", Sizes: Sizes,
		Description: "Cells that share a side never hold consecutive digits.",
		apply:       addNeighbours,
	},
	{
		Name: Jigsaw, Sizes: Sizes, Needs: "regions",
		Description: "Irregular regions replace the boxes; each holds each digit once.",
	},
	{
		Name: Killer, Sizes: Sizes, Needs: "cages",
		Description: "The digits in a cage differ and add up to its sum.",
	},
}

type offset struct{ rows, columns int }

// differ makes a rule under which cells at these offsets hold different digits.
func differ(relation string, offsets ...offset) func(*Layout, string) {
	return func(l *Layout, name string) {
		for _, pair := range l.pairsAt(offsets...) {
			l.Groups = append(l.Groups, newGroup(name, "", relation, pair[:]))
		}
	}
}

func addNeighbours(l *Layout, name string) {
	l.NeighbourRule = name
	for _, pair := range l.pairsAt(offset{0, 1}, offset{1, 0}) {
		l.Neighbours[pair[0]] = append(l.Neighbours[pair[0]], pair[1])
		l.Neighbours[pair[1]] = append(l.Neighbours[pair[1]], pair[0])
	}
}

func addDiagonals(l *Layout, name string) {
	const relation = "on the same diagonal"
	l.addHouse(name, "the falling diagonal", relation, func(row, column int) bool { return row == column })
	l.addHouse(name, "the rising diagonal", relation, func(row, column int) bool { return row+column == l.Size-1 })
}

func addWindows(l *Layout, name string) {
	var windows [][]int
	windows, l.ImpliedHouses = windowsAndGaps(l.Size)
	for _, cells := range windows {
		l.Houses = append(l.Houses, newGroup(name, "the window at "+l.CellName(cells[0]), "in the same window", cells))
	}
}

// Windows lists the cells of windoku's windows.
func Windows(size int) [][]int {
	windows, _ := windowsAndGaps(size)
	return windows
}

// windowsAndGaps also gives the houses that the windows leave in the rows and columns around them.
func windowsAndGaps(size int) (windows, gaps [][]int) {
	side, _ := UsualBox(size)
	last := side - 1
	// Lines fall into strips: one for each row of windows, and last the lines between them.
	strip := func(line int) int {
		if line%(side+1) == 0 {
			return last
		}
		return line / (side + 1)
	}
	for down := range side {
		for across := range side {
			cells := cellsWhere(size, func(row, column int) bool { return strip(row) == down && strip(column) == across })
			if down == last || across == last {
				gaps = append(gaps, cells)
			} else {
				windows = append(windows, cells)
			}
		}
	}
	return windows, gaps
}

func addDisjointGroups(l *Layout, name string) {
	for position := range l.Size {
		down, across := position/l.BoxColumns, position%l.BoxColumns
		l.addHouse(name, fmt.Sprintf("the disjoint group of r%dc%d", down+1, across+1), "at the same position in its box",
			func(row, column int) bool { return row%l.BoxRows == down && column%l.BoxColumns == across })
	}
}
