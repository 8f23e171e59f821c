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
//
// An option is declared here alone. The HTTP API and the command line take
// each field under its name in snake case, or as its "option" tag says. A placeholder that is a value is the default.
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

	// Page is that of a PDF or TIFF, from 1. Zero reads the first, and warns if there are more.
	Page int `option:",positive"`

	OCR      string `placeholder:"both" help:"Readers to use: both, tesseract or net."`
	Captions bool   `help:"Read each grid's printed number and title."`
	// CaptionsInBooks reads them only where the page has several grids, or the file several pages.
	CaptionsInBooks bool `option:"-"`

	Overlay       string `placeholder:"auto" help:"What to draw: auto, solution, check, hint, reading, plain (the photo alone) or none."`
	OverlaySize   int    `option:",positive" placeholder:"1600" help:"Longest side of the overlay, in pixels. A photo is never enlarged."`
	OverlayView   string `placeholder:"photo" help:"Draw on the whole photo, or on the grid alone, flat and upright: photo or grid."`
	OverlayFormat string `option:"-"` // "jpeg" (default) or "png"
	NoCaption     bool   `option:"caption,negated" help:"Write the verdict or the hint on the overlay in words."`

	// NoSpoilers leaves out the solution and the digits that mistakes should have been, and keeps the
	// "auto" overlay from drawing them. A HintLevel of "where" or "why" implies it, unless Spoilers is set.
	NoSpoilers bool `option:"spoilers,negated" help:"Give the solution and the right digits. It is off with a hint level of where or why."`
	Spoilers   bool

	// Hint adds a hint to the answer, as the "hint" overlay and the next two options do.
	Hint      bool   `help:"Give the next step."`
	HintLevel string `placeholder:"digit" help:"How much a hint tells: where to look, why, or the digit."`
	HintStep  int    `option:",positive" placeholder:"N" help:"Which step of the hint the overlay draws, from 1; by default the last."`

	// These are a person's corrections.
	Givens  string               `placeholder:"GRID" help:"Corrections to the printed digits; ? keeps a cell as read."`
	Entries string               `placeholder:"GRID" help:"Corrections to the handwritten digits; ? keeps a cell as read."`
	Filled  string               `option:",grid" placeholder:"GRID" help:"Corrections that leave it to the scan whether a digit is printed or written; ? keeps a cell as read."`
	Notes   []solver.PencilMarks `placeholder:"JSON" help:"Corrections to the notes of the cells that are listed: [{\"cell\":\"r1c7\",\"digits\":[1,9]}]."`

	// Expect is the givens that the sheet should have. They are certain where its print matches;
	// otherwise it is read as it stands, with the warning "different_puzzle".
	Expect string `option:",grid"`

	// Puzzle picks the grid that the options concern, as an index into Result.Puzzles.
	// When it is nil, Rules and Overlay cover all grids and the rest concern the first.
	Puzzle *int `placeholder:"N" help:"Which grid on the page the options concern, from 0."`

	// Sheets say more of single grids, by their index in Result.Puzzles.
	Sheets map[int]SheetOptions `option:"-"`

	Debug bool `option:"-"` // fills Result.Debug with a picture of each stage
}
