package scan

// contents counts what a grid's cells hold, to tell a sudoku from a crossword, a calendar or a table.
type contents struct {
	size    int
	digits  int // that a sudoku of this size has
	clear   int // of those, the ones read beyond much doubt
	printed int // of those, the printed ones
	tooHigh int // digits over the size
	notes   int // anything else that is not blank
}

func (s *sheet) contents() contents {
	const clearly = 0.9
	c := contents{size: s.grid.Size()}
	for _, cell := range s.cells {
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
			c.clear += count(likeliest >= clearly)
			c.printed += count(cell.Printed[digit-1] > cell.Handwritten[digit-1])
		}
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
		c.notes <= notesPerDigit*c.clear && 5*c.tooHigh <= c.digits
}

// isBlank allows for the small sums of a killer's cages, which are read as notes.
func (c contents) isBlank() bool { return c.digits+c.tooHigh < 4 && 2*c.notes <= c.size*c.size }

// isFullyPrinted allows for a tenth of the cells being misread, as small print is.
func (c contents) isFullyPrinted() bool { return 10*c.printed >= 9*c.size*c.size }
