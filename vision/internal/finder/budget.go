package finder

// A step is the work of one probe for a line. All other work is charged in steps too, so that
// a search ends at the same place on every machine, however busy.
const (
	pixelsPerStep   = 2000 // of marking ink and tracing it
	turnsPerStep    = 35   // from ink to paper along a row, each of which an outline passes
	cellsPerStep    = 100  // of counting a window's lines
	comparesPerStep = 500  // of a place with another

	stepsPerCellFound = 8               // what a grid gives back beyond what it took, so that a page may hold many
	maxEarned         = MaxGrids * 5000 // that all of them give back: each may have been sought in a mesh of the largest size
)

// Effort is how hard a picture is searched.
type Effort struct {
	binarizers []binarizer
	steps      int // beyond those that its grids give back
}

// The efforts. An ordinary photo takes about 1,500 steps, and reading its digits as long as 15,000.
var (
	// Thorough is for the first search of a photo.
	Thorough = Effort{binarizers[:], 12000}
	// Finer is for a finer copy of a picture that showed no grid: it leaves out the coarse binarizers.
	Finer = Effort{binarizers[:3], 7000}
	// Closer is Finer where the coarse copy had signs of a tiny grid.
	Closer = Effort{binarizers[:3], 18000}
	// Quick is for a camera's frames, of which there will be another.
	Quick = Effort{binarizers[:5], 4000}
)

// For returns the effort with the steps that so many cells would give back. A crowded page
// needs them beforehand, to trace its outlines.
func (e Effort) For(cells int) Effort {
	e.steps += min(cells, MaxGrids*classic.size*classic.size) * stepsPerCellFound
	return e
}

// budget is the steps that a search has left. Growing one mesh is never cut short, so it may end a little under 0.
type budget struct{ left int }

func (b *budget) spend(steps int) { b.left -= steps }
