package scan

import (
	"github.com/inkdoku/inkdoku/ocr"
	"github.com/inkdoku/inkdoku/vision"
)

// contents counts what a grid's cells hold, to tell a sudoku from a crossword, a calendar or a table.
type contents struct {
	size      int
	digits    int  // that a sudoku of this size has
	clear     int  // of those, the ones read beyond much doubt
	printed   int  // of those, the printed ones
	tooHigh   int  // digits over the size
	clashing  int  // digits that repeat in their row or column
	notes     int  // anything else that is not blank
	offCentre int  // digits that are not in the middle of a 3x3 box
	divided   bool // thick lines divide the grid
}

func contentsOf(grid *vision.Grid, cells []ocr.Cell) contents {
	const clearly = 0.9
	c := contents{size: grid.Size(), divided: grid.Divided()}
	digits := make([]int, len(cells))
	for at, cell := range cells {
		digit, likeliest := 0, 0.0
		for i := range cell.Printed {
			if p := cell.Printed[i] + cell.Handwritten[i]; p > likeliest {
				digit, likeliest = i+1, p
			}
		}
		switch {
		case cell.Empty+cell.Notes > 0.5:
			c.notes += count(cell.Notes > cell.Empty)
		case digit > c.size:
			c.tooHigh++
		default:
			c.digits++
			digits[at] = digit
			c.offCentre += count(c.size != 9 || at/9%3 != 1 || at%3 != 1)
			c.clear += count(likeliest >= clearly)
			c.printed += count(cell.Printed[digit-1] > cell.Handwritten[digit-1])
		}
	}
	for at, digit := range digits {
		repeats := 0
		for i := range c.size {
			repeats += count(digits[at/c.size*c.size+i] == digit) + count(digits[i*c.size+at%c.size] == digit)
		}
		c.clashing += count(digit != 0 && repeats > 2)
	}
	return c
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

// isBlank allows for the small sums of a killer's cages, which are read as notes.
func (c contents) isBlank() bool { return c.digits+c.tooHigh < 4 && 2*c.notes <= c.size*c.size }

// isFullyPrinted allows for a few cells being misread, as small print is, but hardly for a gap.
func (c contents) isFullyPrinted() bool {
	cells := c.size * c.size
	return 10*c.printed >= 9*cells && cells-c.digits-c.notes <= cells/40
}
