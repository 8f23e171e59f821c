// Package layout turns a size and a set of rules into the tables that validating,
// searching and explaining share: which cells must differ, and which must add up.
package layout

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The kinds of house that no rule is named for.
const (
	Row    = "row"
	Column = "column"
	Box    = "box"
	Region = "region"
)

// Shape is all that there is to a puzzle but its givens. New trusts it to be sound.
type Shape struct {
	Size, BoxRows, BoxColumns int
	Rules                     []string // canonical names
	Regions                   [][]int  // replace the boxes, unless nil
	Cages                     []Cage
}

// Cage is a set of cells whose digits differ and add up to Sum.
type Cage struct {
	Sum   int
	Cells []int
}

// Group is a set of cells whose digits differ. One with a cell for every digit is a house.
type Group struct {
	Rule     string // a rule's name, or the kind of house
	Name     string // in a sentence: "row 4"
	Relation string // of one member to another: "in the same row"
	Cells    []int
	Set      Cells
}

// Layout is the tables for a Shape. It never changes, so goroutines may share it.
type Layout struct {
	Shape
	Houses        []Group // rows, columns, boxes or regions, then those of the rules
	Groups        []Group // the houses, then every smaller group
	ImpliedHouses [][]int // follow from the rules, though no rule names them
	Peers         []Cells // by cell: the cells that must differ from it
	Neighbours    [][]int // by cell: the cells that must not be consecutive with it
	NeighbourRule string  // the rule behind Neighbours, or empty
}

// New builds the tables for a shape.
func New(shape Shape) *Layout {
	area := shape.Size * shape.Size
	l := &Layout{Shape: shape, Peers: make([]Cells, area), Neighbours: make([][]int, area)}
	l.addLines()
	l.addBoxes()
	for _, rule := range Rules {
		if rule.apply != nil && slices.Contains(l.Rules, rule.Name) {
			rule.apply(l, rule.Name)
		}
	}
	for _, cage := range l.Cages {
		l.Groups = append(l.Groups, newGroup(Killer, l.CageName(cage), "in the same cage", cage.Cells))
	}
	l.Groups = slices.Concat(l.Houses, l.Groups)
	for _, group := range l.Groups {
		for _, cell := range group.Cells {
			l.Peers[cell] = l.Peers[cell].Or(group.Set)
			l.Peers[cell].Remove(cell)
		}
	}
	return l
}

// Area is the number of cells.
func (l *Layout) Area() int { return l.Size * l.Size }

// AllDigits is the digits that the grid uses.
func (l *Layout) AllDigits() Digits { return Digits(1<<l.Size - 1) }

// Rows is the houses that are rows, from the top.
func (l *Layout) Rows() []Group { return l.Houses[:l.Size] }

// Columns is the houses that are columns, from the left.
func (l *Layout) Columns() []Group { return l.Houses[l.Size : 2*l.Size] }

// Boxes is the houses that are boxes, or the regions that replace them.
func (l *Layout) Boxes() []Group { return l.Houses[2*l.Size : 3*l.Size] }

// CellName names a cell: "r4c7".
func (s Shape) CellName(cell int) string {
	return fmt.Sprintf("r%dc%d", cell/s.Size+1, cell%s.Size+1)
}

// ParseCell is the cell with this name, in either letter case, if a grid of this size has it.
func ParseCell(name string, size int) (int, bool) {
	name, hasRow := strings.CutPrefix(strings.ToLower(strings.TrimSpace(name)), "r")
	rowText, columnText, _ := strings.Cut(name, "c")
	row, _ := strconv.Atoi(rowText)
	column, _ := strconv.Atoi(columnText)
	return (row-1)*size + column - 1, hasRow && row >= 1 && row <= size && column >= 1 && column <= size
}

// CageName names a cage in a sentence: "the 12 cage at r1c1".
func (s Shape) CageName(cage Cage) string {
	return fmt.Sprintf("the %d cage at %s", cage.Sum, s.CellName(slices.Min(cage.Cells)))
}

// CommonPeers is the cells that must differ from every cell of a set that is not empty.
func (l *Layout) CommonPeers(cells Cells) Cells {
	common := l.Peers[cells.First()]
	for cell := range cells.All() {
		if common = common.And(l.Peers[cell]); common.Empty() {
			break
		}
	}
	return common
}

func (l *Layout) addLines() {
	for i := range l.Size {
		l.addHouse(Row, fmt.Sprint("row ", i+1), "in the same row", func(row, _ int) bool { return row == i })
	}
	for i := range l.Size {
		l.addHouse(Column, fmt.Sprint("column ", i+1), "in the same column", func(_, column int) bool { return column == i })
	}
}

func (l *Layout) addBoxes() {
	for _, cells := range l.Regions {
		l.Houses = append(l.Houses, newGroup(Region, "the region of "+l.CellName(cells[0]), "in the same region", cells))
	}
	if l.Regions != nil {
		return
	}
	for i := range l.Size {
		l.addHouse(Box, fmt.Sprint("box ", i+1), "in the same box", func(row, column int) bool {
			return row/l.BoxRows*l.BoxRows+column/l.BoxColumns == i
		})
	}
}

func (l *Layout) addHouse(rule, name, relation string, holds func(row, column int) bool) {
	l.Houses = append(l.Houses, newGroup(rule, name, relation, cellsWhere(l.Size, holds)))
}

func newGroup(rule, name, relation string, cells []int) Group {
	return Group{Rule: rule, Name: name, Relation: relation, Cells: cells, Set: CellsOf(cells...)}
}

func cellsWhere(size int, holds func(row, column int) bool) []int {
	var cells []int
	for cell := range size * size {
		if holds(cell/size, cell%size) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// pairsAt is the pairs of cells that lie one of the offsets apart. Offsets never point up.
func (l *Layout) pairsAt(offsets ...offset) [][2]int {
	var pairs [][2]int
	for cell := range l.Area() {
		for _, o := range offsets {
			if row, column := cell/l.Size+o.rows, cell%l.Size+o.columns; row < l.Size && column >= 0 && column < l.Size {
				pairs = append(pairs, [2]int{cell, row*l.Size + column})
			}
		}
	}
	return pairs
}

// UsualBox is the shape of the boxes in a grid of this size: as square as can be, and no taller than wide.
func UsualBox(size int) (rows, columns int) {
	rows = 1
	for n := 2; n*n <= size; n++ {
		if size%n == 0 {
			rows = n
		}
	}
	return rows, size / rows
}
