package synth

import (
	"fmt"
	"math"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

func (p Puzzle) present() bool { return p.Givens != "" || p.Entries != "" }

// size allows any square, since pages also show grids that are no sudokus.
func (p Puzzle) size() int {
	cells := max(len(p.Givens), len(p.Entries))
	n := int(math.Sqrt(float64(cells)))
	if n*n != cells {
		panic(fmt.Sprintf("synth: %d cells make no square", cells))
	}
	return n
}

// inside is false for the places between a samurai's grids.
func (p Puzzle) inside(cell int) bool {
	return cell >= len(p.Givens) || p.Givens[cell] != puzzle.Outside
}

// box returns the row and column of the box that holds a cell, and the number of boxes across the grid.
func (p Puzzle) box(cell int) (row, column, across int) {
	g := puzzle.Geometry{Size: p.size()}
	if p.BoxRows > 0 {
		g.BoxRows, g.BoxColumns = p.BoxRows, g.Digits()/p.BoxRows
	}
	rows, columns := g.Box()
	row, column = g.Place(cell)
	return row / rows, column / columns, g.Size / columns
}

// Region returns a number that the cells of one box or region share.
func (p Puzzle) Region(cell int) int {
	if p.Regions != "" {
		return int(p.Regions[cell])
	}
	row, column, across := p.box(cell)
	return row*across + column
}

// digitAt returns the value in a cell of a grid, or 0.
func digitAt(grid string, cell int) int {
	if cell >= len(grid) {
		return 0
	}
	return max(strings.IndexByte(puzzle.GridCharacters, grid[cell]), 0)
}

// Symbol returns what stands on the page for a value.
func (p Puzzle) Symbol(value int) string {
	upper := strings.ToUpper(p.Symbols)
	text := puzzle.Symbols(upper).Text(value)
	if p.Symbols != upper {
		return strings.ToLower(text)
	}
	return text
}
