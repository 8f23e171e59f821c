package scan

import (
	"time"

	"github.com/inkdoku/inkdoku/solver"
)

// Result is what a photo holds. It is plain data, and its lists are never nil.
type Result struct {
	Image    Size      `json:"image"`
	Page     int       `json:"page"`    // from 1
	Pages    int       `json:"pages"`   // in the file
	Puzzles  []Puzzle  `json:"puzzles"` // the likeliest subject first
	Warnings []Warning `json:"warnings"`

	Overlay []byte    `json:"-"` // encoded as Options.OverlayFormat; nil for "none"
	Stages  []Stage   `json:"-"`
	Debug   []Picture `json:"-"`
}

// Size is that of the photo as a viewer shows it, in pixels.
type Size struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Corners are x, y pixels of the photo, clockwise from the puzzle's own top left.
type Corners [4][2]int

// Puzzle is one grid: how it was read, and what follows from that under the rules.
type Puzzle struct {
	Position       int                  `json:"position"` // its place on the page in reading order, from 1
	Number         string               `json:"number"`   // as printed with it; read only with Options.Captions
	Title          string               `json:"title"`    // likewise
	Size           int                  `json:"size"`
	Digits         int                  `json:"digits"`  // the highest value: Size, or 9 for a samurai
	Symbols        string               `json:"symbols"` // how the page prints its values; grids here use 1-9 and A-G
	Box            solver.Box           `json:"box"`
	Rules          []solver.Rule        `json:"rules"`
	Regions        string               `json:"regions,omitempty"`
	Cages          []solver.Cage        `json:"cages"`
	Clues          []solver.Clue        `json:"clues"`
	Shapes         []solver.Shape       `json:"shapes"`     // how its rules, cages and clues are drawn
	AnswerKey      bool                 `json:"answer_key"` // a printed solution
	Corners        Corners              `json:"corners"`
	Givens         string               `json:"givens"`
	Entries        string               `json:"entries"`
	Notes          []solver.PencilMarks `json:"notes"`    // a player's candidates, in reading order
	ByHand         bool                 `json:"by_hand"`  // nothing is printed, so the handwriting is the givens
	Review         []solver.Cell        `json:"review"`   // cells to confirm, least sure first
	Doubts         []solver.Doubt       `json:"doubts"`   // what is unsure about each of them
	Warnings       []Warning            `json:"warnings"` // those that concern this grid
	Cells          []Cell               `json:"cells"`
	Status         solver.Status        `json:"status"`
	Solution       string               `json:"solution,omitempty"`
	Conflicts      []solver.Conflict    `json:"conflicts"`
	SuggestedRules []solver.Rule        `json:"suggested_rules"`
	Check          *solver.Check        `json:"check,omitempty"`
	Hint           *solver.Hint         `json:"hint,omitempty"`
}

// Spec is the puzzle as it was read, with its entries and notes, for [solver.New].
func (p Puzzle) Spec() solver.Spec {
	return solver.Spec{
		Givens: p.Givens, Entries: p.Entries, Rules: names(p.Rules), Box: p.Box,
		Regions: p.Regions, Cages: p.Cages, Clues: p.Clues, Symbols: p.Symbols, Notes: p.Notes,
	}
}

// Reading says how far the Spec can be trusted. With it, [solver.Puzzle.Judge] gives the scan's own verdict.
func (p Puzzle) Reading() solver.Reading {
	return solver.Reading{Review: p.Review, Doubts: p.Doubts, Warnings: p.Warnings, ByHand: p.ByHand}
}

// Kind is what a cell holds.
type Kind string

// The kinds of cell.
const (
	Empty       Kind = "empty"
	Printed     Kind = "printed"
	Handwritten Kind = "handwritten"
	Notes       Kind = "notes"   // pencilled candidates or crossings-out: no answer
	Covered     Kind = "covered" // the paper can't be seen there
	Outside     Kind = "outside" // a place between a samurai's grids
)

// Cell is the reading of one cell.
type Cell struct {
	Cell         solver.Cell   `json:"cell"`
	Digit        int           `json:"digit"` // 0 for none
	Kind         Kind          `json:"kind"`
	Confidence   float64       `json:"confidence"`
	Tesseract    int           `json:"tesseract"` // Tesseract's own reading, 0 for none
	Alternatives []Alternative `json:"alternatives"`
	Repaired     bool          `json:"repaired"` // the rules, not the pixels, chose this reading
	Corners      Corners       `json:"corners"`

	// Doubt is what to ask about a cell in review: "digit", "kind", "covered", "cage", "region" or "clue".
	Doubt string `json:"doubt,omitempty"`
}

// Alternative is a less likely reading of a cell; digit 0 is "no digit".
type Alternative struct {
	Digit      int     `json:"digit"`
	Confidence float64 `json:"confidence"`
}

// Warning is a flaw of the photo, or something that was not read, with advice.
type Warning = solver.Warning

// Stage is the time that one step of a scan took.
type Stage struct {
	Name string
	Took time.Duration
}

// Picture is a PNG of one stage, for seeing why a photo was read as it was.
type Picture struct {
	Name string // a file name, such as "2-lattice.png"
	PNG  []byte
}
