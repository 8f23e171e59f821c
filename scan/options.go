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

// Options are the choices for one scan. The zero value recognises each puzzle's variant,
// reads it with both readers and draws the answer as a JPEG.
type Options struct {
	// Rules are names or aliases of variant rules. Where there are none, or "auto" is
	// among them, the variant is recognised from the page and added to the others.
	Rules []string
	Box   solver.Box // the box shape; zero takes it from the photo

	// These replace what is read from the photo. A list that is empty, and not nil, says that there are none.
	Regions string        // jigsaw regions, a letter per cell
	Cages   []solver.Cage // killer cages
	Clues   []solver.Clue // each brings its rule with it
	Symbols string        // how the page prints its values: "1-G", "1-16", "0-F" or "A-P"

	Page int    // of a PDF or TIFF, from 1; zero reads the first, and warns if there are more
	OCR  string // "both" (default), "tesseract" or "net"

	Overlay       string // "auto" (default), "solution", "check", "hint", "reading" or "none"
	OverlaySize   int    // longest side in pixels, default 1600; never enlarged
	OverlayFormat string // "jpeg" (default) or "png"
	OverlayView   string // "photo" (default), or "grid": cropped to the puzzle, flat and upright
	NoCaption     bool   // draws no words

	// NoSpoilers leaves out the solution and the digits that mistakes should have been,
	// and keeps the "auto" overlay from drawing them.
	NoSpoilers bool

	Hint      bool   // adds a hint to the answer, as the "hint" overlay and the next two options do
	HintLevel string // "where", "why" or "digit" (default)
	HintStep  int    // the step that the overlay draws, from 1; default the last

	// Givens and Entries are a person's corrections: grids in which '?' keeps a cell as read.
	Givens, Entries string

	// Expect is the givens that the sheet should have. They are certain where its print matches;
	// otherwise it is read as it stands, with the warning "different_puzzle".
	Expect string

	// Puzzle picks the grid that the options concern, as an index into Result.Puzzles.
	// When it is nil, Rules and Overlay cover all grids and the rest concern the first.
	Puzzle *int

	Debug bool // fills Result.Debug with a picture of each stage
}
