// Package solver validates, solves, checks and explains sudokus under variant rules.
//
// Build a [Puzzle] with [New], from a [Spec] that you write or that [Read] finds in a file. Then ask
// it for its [Puzzle.Conflicts], to [Puzzle.Solve] or [Puzzle.Explain] itself, or to [Puzzle.Check] a
// person's entries. Whatever searches takes a context, whose deadline is the only bound on its time.
//
// Grids are strings, row by row, with '.' for an empty cell and 1-9 then A-G for digits. A samurai
// has '#' at the places outside its five grids.
package solver

import "github.com/inkdoku/inkdoku/internal/puzzle"

// Cell names a cell as a person holds the puzzle upright, counting from 1: "r4c7".
type Cell string

// Rule is the canonical name of a variant rule, such as "anti-knight".
type Rule string

// Box is the shape of a grid's boxes, in cells.
type Box struct {
	Rows    int `json:"rows"`
	Columns int `json:"columns"`
}

// Cage is a killer cage: its digits differ and add up to Sum.
type Cage struct {
	Sum   int    `json:"sum"`
	Cells []Cell `json:"cells"`
}

// Clue is a mark that constrains some cells, such as a dot or a line. [Rules] lists the kinds.
type Clue struct {
	Kind   string `json:"kind"`
	Cells  []Cell `json:"cells"`
	Value  *int   `json:"value,omitempty"`  // the number beside it, if its kind takes one
	Digits []int  `json:"digits,omitempty"` // likewise, the digits in it
}

// Shape is a piece of the drawing of a rule or clue: a "line", "outline", "circle" or "label" through
// its Points, which are {x, y} in cells from the grid's top left corner.
type Shape = puzzle.Shape

// Status says how many solutions the givens have.
type Status string

// The statuses of a puzzle.
const (
	Solved     Status = "solved"     // exactly one solution
	Multiple   Status = "multiple"   // more than one
	Unsolvable Status = "unsolvable" // none, though no givens clash
	Invalid    Status = "invalid"    // givens clash
	Undecided  Status = "undecided"  // the deadline passed first
)

// Conflict is a pair of cells that break a rule, or a cage or clue that cannot be met.
type Conflict struct {
	Rule  string `json:"rule"`  // a Rule, or "row", "column", "box" or "region"
	Digit int    `json:"digit"` // 0 unless a digit repeats
	Cells []Cell `json:"cells"`
}

// Warning tells of something that was not read, or that may be misread.
type Warning struct {
	Code   string `json:"code"`
	Detail string `json:"detail"` // says what to do, and is fit to show
}

// Verdict is the outcome of checking a person's entries.
type Verdict string

// The verdicts of a check.
const (
	Correct      Verdict = "correct"        // full and right
	CorrectSoFar Verdict = "correct-so-far" // right, with cells still empty
	Mistakes     Verdict = "mistakes"       // at least one entry is surely wrong
	Unsure       Verdict = "unsure"         // it hangs on cells that a person should confirm, or on a rule that was not read
	Uncheckable  Verdict = "uncheckable"    // the givens have no known solution
)

// Mistake is a wrong entry.
type Mistake struct {
	Cell     Cell `json:"cell"`
	Written  int  `json:"written"`
	Expected int  `json:"expected"` // 0 where the givens do not determine it
}

// Check is the answer to "are my entries right?".
type Check struct {
	Verdict   Verdict    `json:"verdict"`
	Mistakes  []Mistake  `json:"mistakes"`
	Conflicts []Conflict `json:"conflicts"` // among givens and entries together

	// RuledOut lists the cells whose notes lack the true digit, where every empty cell has notes. It leaves the verdict alone.
	RuledOut []Cell `json:"ruled_out"`
}

// Candidate is a digit in a cell, placed or ruled out by a Step.
type Candidate struct {
	Cell  Cell `json:"cell"`
	Digit int  `json:"digit"`
}

// Step is one deduction, as a person would make it.
type Step struct {
	Technique    string        `json:"technique"`
	Text         string        `json:"text"`
	Placements   []Candidate   `json:"placements"`
	Eliminations []Candidate   `json:"eliminations"`
	Cells        []Cell        `json:"cells"`      // the cells that justify it
	Houses       []House       `json:"houses"`     // where to look
	Candidates   []PencilMarks `json:"candidates"` // of the empty cells that it rests on or changes, before it

	// In a hint, Title and Caption word the step for a picture of it, and name no cell as "r4c7".
	Title   string `json:"title,omitempty"`
	Caption string `json:"caption,omitempty"`
	Digits  []int  `json:"-"` // those that it is about, whose candidates the picture shows

	Key  bool       `json:"key,omitempty"`  // of a hint's steps, the one that the player is missing
	Link *ChainLink `json:"link,omitempty"` // if it is a link of a chain
}

// House is a place to look: a "row", "column", "box" or "region", a rule's own house such as a
// "diagonal", a "cage", or a clue, by its kind.
type House struct {
	Kind  string `json:"kind"`
	Index int    `json:"index"` // from 1; of a cage or clue, its place in the puzzle's list
	Cells []Cell `json:"cells"`
}

// PencilMarks are the digits that a cell can still hold.
type PencilMarks struct {
	Cell   Cell  `json:"cell"`
	Digits []int `json:"digits"`
}

// Hint holds the steps that one placement rests on, or else the wrong entries.
type Hint struct {
	Steps    []Step    `json:"steps"`
	Mistakes []Mistake `json:"mistakes"`
	RuledOut []Cell    `json:"ruled_out"` // as in a [Check]
}
