// Package marks describes the drawing on a sheet, and knows no rules: cages and their sums, heavy lines, tints, signs,
// figures, lines, and numbers on corners and in the margin. It cuts the pictures that marks are read from, for serving
// and training alike, and decodes what the nets answer.
package marks

// Side is a side of a cell, or the way that a chevron points, in quarter turns clockwise.
type Side int

// The sides.
const (
	Top Side = iota
	Right
	Bottom
	Left
)

// Sign is what stands on an edge.
type Sign int

// The signs. A V and a greater-than sign are both chevrons: only the whole page tells them apart.
const (
	NoSign Sign = iota
	Ring
	Disc
	Bar
	Cross
	chevrons
	Signs = chevrons + 4
)

// Chevron returns the sign that points to a side.
func Chevron(points Side) Sign { return chevrons + Sign(points&3) }

// Figure is a shape behind a cell's digit.
type Figure int

// The figures.
const (
	NoFigure Figure = iota
	Circle
	Square
	Triangle
	Figures
)

// Edge is the line between two neighbours. Each number is a probability.
type Edge struct {
	A, B  int     // B is right of A, or below it
	Cage  float64 // a cage ends here
	Heavy float64 // the line is one of the thick ones
	Tint  float64 // the background changes
	Sign  [Signs]float64
}

// Cell is what lies behind and beside a cell's digit. Each number is a probability.
type Cell struct {
	Caged    float64
	Shaded   float64
	Line     float64    // a thermometer, an arrow or the like passes
	Diagonal [2]float64 // a fine line crosses it from the top left; from the top right
	Figure   [Figures]float64
	Corner   [4]float64 // a sum stands in this corner, clockwise from the top left
	Digit    float64    // it holds a full-size digit, and not only marks or notes
	Printed  float64    // it holds a printed one
	Black    float64    // it is filled in, as in Str8ts or a crossword
	Split    float64    // a diagonal halves it, as in Kakuro
	Other    float64    // it holds printed drawing of no known form
	Operator float64    // an arithmetical sign follows its sum, as in KenKen
}

// HasSum returns the probability that a cage's sum stands in the cell.
func (c Cell) HasSum() float64 { return c.Corner[0] + c.Corner[1] + c.Corner[2] + c.Corner[3] }

// MaxSum is the largest sum of a cage: that of 1 to 16.
const MaxSum = 136

// Sum holds the probability of each value of a cage's sum. That of 0 is the chance that there is none.
type Sum [MaxSum + 1]float64

// Page is what was seen in a square of cells.
type Page struct {
	Size  int
	Cells []Cell // row by row
	Edges []Edge

	// A glance leaves these empty.
	Tracings []Tracing // the likeliest first; none if there is no line
	Corners  []Corner
	Margin   []Label
	Stray    []int // cells that hold or lie beside ink that nothing here explains

	// These are zero until the sums are read. Unless the last two stay so, the sums are nonsense.
	Sums     []Sum // by cell
	Turns    int   // quarter turns clockwise by which the sums lie off upright
	Mirrored bool
}
