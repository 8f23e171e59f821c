package scan

import (
	"time"

	"github.com/inkdoku/inkdoku/solver"
)

// Config sets the limits of a Scanner. A zero field takes its default.
type Config struct {
	MaxJPEGPixels int           // default 210 million: a JPEG shrinks while it decodes
	MaxPixels     int           // of every other format; default 64 million
	SearchTimeout time.Duration // of a search for solutions; default 5 s
}

// Options are the choices for one scan. The zero value reads classic puzzles
// with both readers and draws the answer as a JPEG.
type Options struct {
	Rules   []string      // names or aliases of variant rules
	Box     solver.Box    // the box shape; zero takes it from the photo
	Regions string        // jigsaw regions, a letter per cell; empty reads them from the photo
	Cages   []solver.Cage // killer cages

	Overlay       string // "auto" (default), "solution", "check", "hint", "reading" or "none"
	OverlaySize   int    // longest side in pixels, default 1600; never enlarged
	OverlayFormat string // "jpeg" (default) or "png"
	Hint          bool   // adds a hint to the answer, as the "hint" overlay does
	OCR           string // "both" (default), "tesseract" or "net"

	// Givens and Entries are a person's corrections: grids in which '?' keeps a cell as read.
	Givens, Entries string

	// Puzzle picks the grid that the options concern, as an index into Result.Puzzles.
	// When it is nil, Rules and Overlay cover all grids and the rest concern the first.
	Puzzle *int

	Debug bool // fills Result.Debug with a picture of each stage
}
