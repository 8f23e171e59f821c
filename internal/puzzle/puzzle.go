// Package puzzle is the one model of a sudoku that solving, reading and drawing share: a [Geometry],
// a set of [Symbols], rules and a list of clues.
//
// A cell is an index, row*Size+column, and a digit is a number from 1. Names such as "r4c7", and the
// characters that stand for digits, are for the edges of the program.
//
// Each [Rule] and each [Kind] of clue registers itself from its own file, where it says what suits
// it, which constraints it compiles to, and which shapes draw it.
package puzzle

import "slices"

// Puzzle is everything that a page or a file says of one sudoku.
type Puzzle struct {
	Geometry
	Symbols Symbols
	Rules   []string // canonical names
	Clues   []Clue   // the cages among them
	Givens  Board
	Entries Board // what a player has written; nil for nothing
	Notes   Notes // the candidates that a player has noted
}

// Has reports whether the puzzle has a rule.
func (p Puzzle) Has(rule string) bool { return slices.Contains(p.Rules, rule) }

// Cages lists the clues that are cages.
func (p Puzzle) Cages() []Clue {
	return slices.DeleteFunc(slices.Clone(p.Clues), func(c Clue) bool { return c.Kind != Cage })
}

// Board holds a digit for each cell, and 0 where the cell is empty or outside the grid.
type Board []uint8

// GridCharacters spells a digit in a grid string: the index is the digit, 0 for none.
const GridCharacters = ".123456789ABCDEFG"

// Outside stands in a grid string for a place between a samurai's grids.
const Outside = '#'

// digitOf is GridCharacters the other way round.
var digitOf = func() (digits [256]uint8) {
	for digit, character := range GridCharacters {
		digits[character] = uint8(digit)
	}
	return digits
}()

// BoardOf reads a grid string in canonical form. Any character but a digit's is an empty cell.
func BoardOf(grid string) Board {
	b := make(Board, len(grid))
	for cell := range b {
		b[cell] = digitOf[grid[cell]]
	}
	return b
}

// String writes the board as a grid string.
func (b Board) String() string {
	grid := make([]byte, 0, MaxArea)
	for cell, digit := range b {
		if grid = append(grid, GridCharacters[digit]); len(b) == MaxArea && !samuraiCells.Has(cell) {
			grid[cell] = Outside
		}
	}
	return string(grid)
}

// Over is b laid over another board, which shows through its empty cells.
func (b Board) Over(under Board) Board {
	both := slices.Clone(under)
	for cell, digit := range b {
		if digit != 0 {
			both[cell] = digit
		}
	}
	return both
}

// Without is b with some cells emptied.
func (b Board) Without(cells []int) Board {
	rest := slices.Clone(b)
	for _, cell := range cells {
		rest[cell] = 0
	}
	return rest
}

// Full reports whether every cell of the grid has a digit.
func (b Board) Full() bool {
	for cell, digit := range b {
		if digit == 0 && (len(b) != MaxArea || samuraiCells.Has(cell)) {
			return false
		}
	}
	return true
}
