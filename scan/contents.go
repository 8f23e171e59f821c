package scan

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/vision"
)

// contents counts what a grid's cells hold, to tell a sudoku from a crossword, a calendar or a table.
type contents struct {
	cells     int
	digits    int  // that a sudoku of this size has
	clear     int  // of those, the ones read beyond much doubt
	printed   int  // of those, the printed ones
	tooHigh   int  // digits over the size
	clashing  int  // digits that repeat in their row or column
	notes     int  // anything else that is not blank
	offCentre int  // digits that are not in the middle of a 3x3 box
	divided   bool // thick lines divide the grid
}

func contentsOf(grid *vision.Grid, cells []features.Reading) contents {
	const clearly = 0.9
	geometry := puzzle.Geometry{Size: grid.Size()}
	c := contents{cells: len(geometry.Cells()), divided: grid.Divided()}
	digits := make([]int, len(cells))
	for at, cell := range cells {
		likeliest := slices.Max(cell.Values[:])
		switch digit := slices.Index(cell.Values[:], likeliest) + 1; {
		case cell.Lettered() < 0.5:
			c.notes += count(cell.Kinds[features.Notes] > cell.Kinds[features.Empty])
		case digit > geometry.Digits():
			c.tooHigh++
		default:
			c.digits++
			digits[at] = digit
			c.offCentre += count(geometry.Size != 9 || at/9%3 != 1 || at%3 != 1)
			c.clear += count(likeliest*cell.Lettered() >= clearly)
			c.printed += count(cell.Lettered() > 2*cell.Kinds[features.Handwritten])
		}
	}
	for at, digit := range digits {
		c.clashing += count(digit != 0 && repeats(geometry, digits, at))
	}
	return c
}

// repeats reports whether a cell's digit stands again in its row or column, within one of a samurai's grids.
func repeats(geometry puzzle.Geometry, digits []int, at int) bool {
	row, column := geometry.Place(at)
	for _, grid := range geometry.Grids() {
		if min(row-grid.Top, column-grid.Left) < 0 || max(row-grid.Top, column-grid.Left) >= geometry.Digits() {
			continue
		}
		for i := range geometry.Digits() {
			for _, other := range [2]int{row*geometry.Size + grid.Left + i, (grid.Top+i)*geometry.Size + column} {
				if other != at && digits[other] == digits[at] {
					return true
				}
			}
		}
	}
	return false
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// isSudoku asks more of a grid beside the subject: nobody wants to be asked about an illegible answer key.
func (c contents) isSudoku(subject bool) bool {
	const (
		minClearDigits = 2
		notesPerDigit  = 4 // a puzzle with every candidate pencilled in has about three
	)
	minClearShare := 0.75
	if subject {
		minClearShare = 0.4
	}
	return c.clear >= minClearDigits && float64(c.clear) >= minClearShare*float64(c.digits) &&
		c.notes <= notesPerDigit*c.clear && 5*c.tooHigh <= c.digits && !c.isJumble() && !c.isTable()
}

// isTable reports a keypad taken for a grid's boxes, or an evenly ruled table of longer numbers.
func (c contents) isTable() bool { return c.offCentre == 0 || !c.divided && c.notes > 2*c.digits }

// isJumble reports digits that mostly clash. Those are a sudoku only where it is ruled as one and plainly legible;
// otherwise they are a table's numbers, or letters and scraps taken for digits.
func (c contents) isJumble() bool {
	legible := 5*c.clear >= 4*c.digits && 4*c.notes <= c.digits
	return 5*c.clashing > 2*c.digits && c.clashing > 6 && (!c.divided || !legible)
}

// isBlank allows for a killer that has only candidates pencilled in.
func (c contents) isBlank() bool { return c.digits+c.tooHigh < 4 && 2*c.notes <= c.cells }
