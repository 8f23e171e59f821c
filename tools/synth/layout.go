package synth

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// samuraiSide is the number of cells along five overlapping 9x9 grids.
const samuraiSide = 21

func (p Puzzle) present() bool { return p.Givens != "" || p.Entries != "" }

func (p Puzzle) size() int {
	cells := max(len(p.Givens), len(p.Entries))
	n := int(math.Sqrt(float64(cells)))
	if n*n != cells {
		panic(fmt.Sprintf("synth: %d cells make no square", cells))
	}
	return n
}

// inside is false for the places between a samurai's grids.
func (p Puzzle) inside(cell int) bool { return cell >= len(p.Givens) || p.Givens[cell] != '#' }

// boxShape returns the height and the width of a box.
func (p Puzzle) boxShape() (rows, columns int) {
	n := p.size()
	if n == samuraiSide {
		return 3, 3
	}
	if rows = p.BoxRows; rows == 0 {
		for rows = int(math.Sqrt(float64(n))); n%rows != 0; {
			rows--
		}
	}
	return rows, n / rows
}

// box returns the row and column of the box that holds a cell.
func (p Puzzle) box(cell int) (row, column int) {
	rows, columns := p.boxShape()
	return cell / p.size() / rows, cell % p.size() / columns
}

func (p Puzzle) region(cell int) int {
	if p.Regions != "" {
		return int(p.Regions[cell])
	}
	_, columns := p.boxShape()
	row, column := p.box(cell)
	return row*(p.size()/columns) + column
}

// values spells the values from 1 in a grid's string.
const values = "123456789ABCDEFG"

// digitAt returns the value in a cell of a grid, or 0.
func digitAt(grid string, cell int) int {
	if cell >= len(grid) {
		return 0
	}
	return strings.IndexByte(values, grid[cell]) + 1
}

// Symbol returns what stands on the page for a value.
func (p Puzzle) Symbol(value int) string {
	symbols := values
	switch strings.ToUpper(p.Symbols) {
	case "1-16":
		return strconv.Itoa(value)
	case "0-F":
		symbols = "0123456789ABCDEF"
	case "A-P":
		symbols = "ABCDEFGHIJKLMNOP"
	}
	if p.Symbols != strings.ToUpper(p.Symbols) {
		symbols = strings.ToLower(symbols)
	}
	return symbols[value-1 : value]
}
