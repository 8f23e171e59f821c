package marks

import "image/color"

// End is what a line begins or ends in.
type End int

// The ends.
const (
	Plain   End = iota
	Bulb        // a filled disc
	Circled     // a ring
	Pill        // a ring round two or three cells
	Diamond
	Arrowhead // always at a line's last cell
)

// Line is a path through the middles of cells. It starts at its bulb, ring or pill, if it has one, and stops at the
// next. A drawing that branches is several lines with one Drawing; those from a bulb or ring each start there.
type Line struct {
	Cells    []int // each touches the one before, unless the line leaves the grid between them
	From, To End
	Pill     []int // if From is Pill: its cells in reading order, which Cells leaves out
	Closed   bool  // a loop: the last cell leads back to the first
	Drawing  int
	Look     int        // lines of one width and colour on a page share a number, counted from 0
	Width    float64    // in cells
	Colour   color.RGBA // as it would be on white paper
	Sure     float64    // the probability of its least certain link or end
	Weakest  int        // the cell where that is
}

// Tracing is one way to read all of a page's lines.
type Tracing struct {
	Lines []Line
	Cost  float64 // the log-odds of the likeliest tracing against this one
	Where []int   // the cells at which it departs from the likeliest
}

// Guess is one reading of some printed digits.
type Guess struct {
	Digits []int // as printed, in reading order
	Chance float64
}

// Value returns the digits as one number.
func (g Guess) Value() (value int) {
	for _, digit := range g.Digits {
		value = 10*value + digit
	}
	return value
}

// Corner is a group of small digits where four cells meet, with or without a ring.
type Corner struct {
	Cell    int     // the top left of the four
	Chance  float64 // that there is one
	Guesses []Guess // the likeliest first
}

// Label is a number in the margin. Row numbers and the like are labels too.
type Label struct {
	Row, Column int     // where it stands: one or both are -1 or the grid's size
	Chance      float64 // that there is one
	Guesses     []Guess // the likeliest first
	Aims        []Aim   // likewise
}

// Aim is the row, column or diagonal that a label may refer to.
type Aim struct {
	Cells    []int // from the label's end
	Diagonal bool  // an arrow points along it
	Chance   float64
}
