package puzzle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// SamuraiSize is the side of the picture that a samurai's five grids make.
const SamuraiSize = 21

// MaxArea is the number of places in the largest picture.
const MaxArea = SamuraiSize * SamuraiSize

// Sizes are the sides of the pictures that there are.
var Sizes = []int{4, 6, 8, 9, 12, 16, SamuraiSize}

// Geometry is the cells of a puzzle and the houses that they make. Only Size is needed.
type Geometry struct {
	Size                int    // the side of the picture, in cells
	BoxRows, BoxColumns int    // zero for the usual boxes
	Regions             string // a letter for each cell, and Outside elsewhere; unless empty, they replace the boxes
}

// SizeOf is the side of the picture with this many places, or 0 if there is none.
func SizeOf(area int) int {
	for _, size := range Sizes {
		if size*size == area {
			return size
		}
	}
	return 0
}

// UsualBox is the shape of the boxes at a size: as square as can be, and no taller than wide.
func UsualBox(size int) (rows, columns int) {
	digits := Geometry{Size: size}.Digits()
	rows = 1
	for n := 2; n*n <= digits; n++ {
		if digits%n == 0 {
			rows = n
		}
	}
	return rows, digits / rows
}

// Box is the shape of the boxes.
func (g Geometry) Box() (rows, columns int) {
	if g.BoxRows == 0 {
		return UsualBox(g.Size)
	}
	return g.BoxRows, g.BoxColumns
}

// Area is the number of places, those outside included: the length of a Board.
func (g Geometry) Area() int { return g.Size * g.Size }

// Digits is the highest digit, and so the number of cells in a house.
func (g Geometry) Digits() int {
	if g.Size == SamuraiSize {
		return 9
	}
	return g.Size
}

// AllDigits is the digits that the grid uses.
func (g Geometry) AllDigits() Digits { return Span(1, g.Digits()) }

// Grid is one square grid of a picture, Digits cells a side.
type Grid struct {
	Top, Left int
	Name      string // in a sentence; empty where it is the only one
}

var (
	samuraiGrids = []Grid{
		{0, 0, "the top left grid"}, {0, 12, "the top right grid"}, {6, 6, "the middle grid"},
		{12, 0, "the bottom left grid"}, {12, 12, "the bottom right grid"},
	}
	samuraiCells = func() (cells Cells) {
		for _, grid := range samuraiGrids {
			for i := range 9 * 9 {
				cells.Add((grid.Top+i/9)*SamuraiSize + grid.Left + i%9)
			}
		}
		return cells
	}()
)

// Grids lists the square grids: five for a samurai, and otherwise one.
func (g Geometry) Grids() []Grid {
	if g.Size == SamuraiSize {
		return samuraiGrids
	}
	return []Grid{{}}
}

// Inside reports whether an index is a cell of the puzzle.
func (g Geometry) Inside(cell int) bool {
	return cell >= 0 && cell < g.Area() && (g.Size != SamuraiSize || samuraiCells.Has(cell))
}

// Cells lists the cells in reading order.
func (g Geometry) Cells() []int {
	cells := make([]int, 0, g.Area())
	for cell := range g.Area() {
		if g.Inside(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// At is the cell in a row and column, counted from 0, if the puzzle has one there.
func (g Geometry) At(row, column int) (cell int, ok bool) {
	cell = row*g.Size + column
	return cell, column >= 0 && column < g.Size && g.Inside(cell)
}

// Place is the row and column of a cell, counted from 0.
func (g Geometry) Place(cell int) (row, column int) { return cell / g.Size, cell % g.Size }

// CellName names a cell: "r4c7".
func (g Geometry) CellName(cell int) string {
	return "r" + strconv.Itoa(cell/g.Size+1) + "c" + strconv.Itoa(cell%g.Size+1)
}

// ParseCell is the cell with this name, in either letter case, if the puzzle has it.
func (g Geometry) ParseCell(name string) (int, bool) {
	name, hasRow := strings.CutPrefix(strings.ToLower(strings.TrimSpace(name)), "r")
	rowText, columnText, _ := strings.Cut(name, "c")
	row, _ := strconv.Atoi(rowText)
	column, _ := strconv.Atoi(columnText)
	cell, ok := g.At(row-1, column-1)
	return cell, ok && hasRow && row >= 1 && row <= g.Size
}

// The kinds of house that no rule is named for.
const (
	Row    = "row"
	Column = "column"
	Box    = "box"
	Region = "region"
)

// House is a set of cells that holds each digit once.
type House struct {
	Kind  string // Row, Column, Box, Region, or the rule that adds it
	Index int    // from 1: a row's or column's number in the picture, or else its place among its kind
	Grid  int    // of a row or column: its index in Grids
	Name  string // in a sentence: "row 4"
	Cells []int
}

// Houses lists the rows of each grid, then the columns, then the boxes or regions in reading order.
func (g Geometry) Houses() []House {
	var rows, columns []House
	for i, grid := range g.Grids() {
		for n := range g.Digits() {
			row, column := grid.Top+n+1, grid.Left+n+1
			rows = append(rows, House{Row, row, i, grid.of(fmt.Sprint("row ", row)), g.rectangle(row-1, grid.Left, 1, g.Digits())})
			columns = append(columns, House{Column, column, i, grid.of(fmt.Sprint("column ", column)), g.rectangle(grid.Top, column-1, g.Digits(), 1)})
		}
	}
	return slices.Concat(rows, columns, g.Boxes())
}

// of says which grid a house belongs to, where there are several.
func (grid Grid) of(name string) string {
	if grid.Name == "" {
		return name
	}
	return name + " of " + grid.Name
}

// Boxes lists the boxes, or the regions that replace them.
func (g Geometry) Boxes() (boxes []House) {
	if g.Regions != "" {
		_, regions := g.regions()
		for i, cells := range regions {
			boxes = append(boxes, House{Kind: Region, Index: i + 1, Name: "the region of " + g.CellName(cells[0]), Cells: cells})
		}
		return boxes
	}
	rows, columns := g.Box()
	for top := 0; top < g.Size; top += rows {
		for left := 0; left < g.Size; left += columns {
			corner, ok := g.At(top, left)
			if !ok {
				continue
			}
			box := House{Kind: Box, Index: len(boxes) + 1, Cells: g.rectangle(top, left, rows, columns)}
			if box.Name = fmt.Sprint("box ", box.Index); g.Size == SamuraiSize {
				box.Name = "the box at " + g.CellName(corner)
			}
			boxes = append(boxes, box)
		}
	}
	return boxes
}

// BoxIndexes gives each cell the index in Boxes of its box or region, and -1 to a place outside.
func (g Geometry) BoxIndexes() []int {
	indexes := slices.Repeat([]int{-1}, g.Area())
	for i, box := range g.Boxes() {
		for _, cell := range box.Cells {
			indexes[cell] = i
		}
	}
	return indexes
}

// regions lists the letters of Regions as they first appear, and the cells of each.
func (g Geometry) regions() (letters []rune, regions [][]int) {
	for cell, letter := range []rune(g.Regions) {
		if !g.Inside(cell) {
			continue
		}
		i := slices.Index(letters, letter)
		if i < 0 {
			i, letters, regions = len(letters), append(letters, letter), append(regions, nil)
		}
		regions[i] = append(regions[i], cell)
	}
	return letters, regions
}

func (g Geometry) rectangle(top, left, rows, columns int) []int {
	cells := make([]int, rows*columns)
	for i := range cells {
		cells[i] = (top+i/columns)*g.Size + left + i%columns
	}
	return cells
}

// cellsWhere lists the cells of a grid whose row and column within it pass a test.
func (g Geometry) cellsWhere(grid Grid, holds func(row, column int) bool) []int {
	return slices.DeleteFunc(g.rectangle(grid.Top, grid.Left, g.Digits(), g.Digits()), func(cell int) bool {
		row, column := g.Place(cell)
		return !holds(row-grid.Top, column-grid.Left)
	})
}

type offset struct{ rows, columns int }

// between is the way from one cell to another.
func (g Geometry) between(from, to int) offset {
	return offset{to/g.Size - from/g.Size, to%g.Size - from%g.Size}
}

// step is the cell that lies an offset away, if there is one.
func (g Geometry) step(cell int, o offset) (int, bool) {
	return g.At(cell/g.Size+o.rows, cell%g.Size+o.columns)
}

// pairsAt lists the pairs of cells that lie one of the offsets apart.
func (g Geometry) pairsAt(offsets ...offset) (pairs [][2]int) {
	for _, cell := range g.Cells() {
		for _, o := range offsets {
			if other, ok := g.step(cell, o); ok {
				pairs = append(pairs, [2]int{cell, other})
			}
		}
	}
	return pairs
}

// Neighbours lists the pairs of cells that share a side, the earlier cell first.
func (g Geometry) Neighbours() [][2]int { return g.pairsAt(offset{0, 1}, offset{1, 0}) }

func (g Geometry) shareSide(a, b int) bool {
	o := g.between(a, b)
	return abs(o.rows)+abs(o.columns) == 1
}

// touch reports whether two cells share a side or a corner.
func (g Geometry) touch(a, b int) bool {
	o := g.between(a, b)
	return max(abs(o.rows), abs(o.columns)) == 1
}

func abs(n int) int { return max(n, -n) }
