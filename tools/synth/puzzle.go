package synth

import (
	"cmp"
	"image"
	"image/color"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Puzzle is a grid and all that is printed and written in it. Grids are strings, row by row, with '.' for
// nothing, values above 9 as A to G, and '#' outside a samurai; maps are keyed by the index in such a string.
type Puzzle struct {
	Givens  string         // printed
	Entries string         // handwritten
	Typed   string         // a player's digits in an app
	Ghosts  string         // written and rubbed out
	Regions string         // a jigsaw: one character for each region
	Notes   map[int]string // candidates, such as "27", in the same hand
	Words   map[int]string // printed where a digit would be, as in a calendar or a word puzzle
	Marks   map[int]Mark
	Style   Style

	BoxRows int    // the height of a box; unless set, the greatest that is no more than its width
	Symbols string // how values are shown: "1-G" unless set, "1-16", "0-F" or "A-P"; small letters give small letters

	Shapes  []puzzle.Shape // rules and clues as the model draws them; see Printed
	Variant *Variant       // or as some publisher would
}

// Mark is something further that happened to a cell.
type Mark int

// The marks.
const (
	Scribbled          Mark = iota + 1 // scribbled over, so that its entry no longer counts
	Blotted                            // hidden under a blot of ink
	Circled                            // its entry is ringed
	Overwritten                        // its entry is written heavily over another digit
	Corrected                          // a struck-out digit stands beside its entry
	Highlighted                        // tinted, as by an app
	Selected                           // filled with a strong colour, its given in the paper's colour
	Stray                              // a dot or a slip of the pen
	ErasedNotes                        // its notes are rubbed out
	PrintedNotes                       // its notes are an app's small digits
	Blocked                            // filled in, as in a crossword
	Pictured                           // holds a few shapes
	BesideNotes                        // its entry is squeezed in beside up to four leftover notes
	HeavilyOverwritten                 // its entry is written over another digit in a much thicker line
	Faint                              // its entry is written lightly
	SparePen                           // its entry is in the hand's second pen
	Slip                               // a long stray stroke crosses it
	Smudged                            // a drop of water has blurred it beyond reading
	Highlighter                        // gone over with a marker
	Underlined                         // its entry has a line under it
)

// Style is how a puzzle is printed.
type Style struct {
	Face    *Face      // Medium unless set
	Height  float64    // of the digits, in cells; 0.55 unless set
	Stretch float64    // a factor on their width
	Offset  Point      // of the digits from the middle of their cells
	Ink     color.RGBA // of the digits; near black unless set
	Spread  float64    // how far the ink has run, in cells; 0.01 is soft newsprint
	Wear    float64    // how patchy the ink is, from 0 to 1

	Soft    float64      // how far all the print is blurred before anything is written, in cells
	Palette []color.RGBA // where set, the ink of each value in turn, as in a child's puzzle

	TypedInk   color.RGBA // Ink unless set
	TypedFace  *Face      // Face unless set
	NoteHeight float64    // of an app's notes, in cells; 0.19 unless set
	NotesInRow bool       // an app's notes stand in centred rows, and not as on a keypad

	Lines       Lines
	LineColour  color.RGBA // Ink unless set
	Thin, Thick float64    // line widths, in cells; 0.022 and 0.07 unless set
	Faint       float64    // how much lighter the thin lines are, from 0 to 1
	Frame       float64    // the width of the outer line; Thick unless set
	Borderless  bool

	Shading  Shading
	Tint     color.RGBA // of shaded cells; grey unless set
	Halftone float64    // the pitch of the shading's dots, in cells; 0 is solid
}

// Shading says which cells are tinted.
type Shading int

// The kinds of shading.
const (
	Unshaded        Shading = iota
	ShadedBoxes             // every other box
	ShadedGivens            // the cells with a printed digit
	ShadedDiagonals         // as in a diagonal puzzle
	ColouredRegions         // each region in its own colour, with no thick lines between them
	GivensOnDiscs           // a tinted disc behind each printed digit
)

var (
	newsInk       = RGB(0x1e1d20)
	offWhite      = RGB(0xf1eee6)
	regionColours = []uint32{0xf4a9a0, 0xa8d5f2, 0xf7e38a, 0xb5e0a0, 0xd4b3e8, 0xf8c58a, 0x92dccf, 0xf6f3ea, 0xb9bcc4}
)

func (p Puzzle) shaded(cell int) bool {
	n := p.size()
	switch p.Style.Shading {
	case ShadedBoxes:
		row, column, _ := p.box(cell)
		return (row+column)%2 == 1
	case ShadedGivens:
		return digitAt(p.Givens, cell) != 0
	case ShadedDiagonals:
		return cell/n == cell%n || cell/n+cell%n == n-1
	default:
		return false
	}
}

// drawPuzzle draws p with its top left at corner, and cells of the given side.
func (c *canvas) drawPuzzle(p Puzzle, hand *Hand, corner Point, cell float64) {
	// Within the puzzle, lengths are in its own cells.
	origin, scale, glyphs := c.origin, c.scale, c.glyphs
	c.origin, c.scale, c.glyphs = origin.Sub(corner).Mul(1/cell), scale*cell, map[glyphKey]typeGlyph{}
	defer func() { c.origin, c.scale, c.glyphs = origin, scale, glyphs }()

	n := p.size()
	cornerOf := func(i int) Point { return pt(float64(i%n), float64(i/n)) }
	for i := range n * n {
		if p.inside(i) {
			c.drawBackground(p, i, cornerOf(i))
		}
	}
	if p.Variant != nil {
		c.drawUnderLines(p)
	}
	c.drawShapes(p, true)
	c.drawLines(p, hand)
	c.drawShapes(p, false)
	if p.Variant != nil {
		c.drawOverLines(p)
	}
	for i := range n * n {
		c.drawPrint(p, i, cornerOf(i))
	}
	if p.Style.Soft > 0 {
		c.blurWithin(image.Rect(0, 0, c.width, c.height), p.Style.Soft*c.scale)
	}
	for i := range n * n {
		pen{c, hand}.fillIn(p, i, cornerOf(i))
	}
}

func (c *canvas) drawBackground(p Puzzle, cell int, corner Point) {
	end, tint := corner.Add(pt(1, 1)), cmp.Or(p.Style.Tint, RGB(0xc4c2bd))
	switch {
	case p.Marks[cell] == Blocked:
		c.fill(corner, end, cmp.Or(p.Style.Ink, newsInk), 1)
	case p.Marks[cell] == Pictured:
		for range 1 + c.rng.IntN(5) {
			from := corner.Towards(end, 0.5).Add(scatter(c.rng, 0.08))
			c.segment(from, from.Add(scatter(c.rng, 0.06)), between(c.rng, 0.25, 0.75), 1)
			c.paint(RGB(uint32(c.rng.IntN(1<<24))&0xbfbfbf), 1, 0.2)
		}
	case p.Marks[cell] == Selected:
		c.fill(corner, end, RGB(0x2f62c9), between(c.rng, 0.7, 1))
	case p.Marks[cell] == Highlighted:
		c.fill(corner, end, RGB(0x5b9be6), 0.35)
	case p.Marks[cell] == Highlighter:
		for i := range 3 {
			y := 0.25 + 0.25*float64(i)
			c.segment(corner.Add(pt(0.22, y)).Add(scatter(c.rng, 0.04)), corner.Add(pt(0.78, y)).Add(scatter(c.rng, 0.04)), 0.36, 1)
		}
		c.paint(RGB([]uint32{0xe6e02a, 0xe6e02a, 0xf07ab4, 0x7ade62, 0xf5a640}[c.rng.IntN(5)]), between(c.rng, 0.4, 0.9), 0.1)
	case p.Style.Shading == ColouredRegions:
		c.fill(corner, end, RGB(regionColours[p.Region(cell)%len(regionColours)]), 1)
	case p.Style.Shading == GivensOnDiscs && digitAt(p.Givens, cell) != 0:
		middle := corner.Towards(end, 0.5)
		c.segment(middle, middle, 0.86, 1)
		c.paint(tint, 1, 0)
	case p.shaded(cell) && p.Style.Halftone > 0:
		dots := int(1 / p.Style.Halftone)
		for i := range dots * dots {
			dot := corner.Add(pt(float64(i%dots)+0.25+float64(i/dots%2)/2, float64(i/dots)+0.5).Mul(1 / float64(dots)))
			c.segment(dot, dot, 0.55/float64(dots), 1)
		}
		c.paint(cmp.Or(p.Style.Ink, newsInk), 0.8, 0.3)
	case p.shaded(cell):
		c.fill(corner, end, tint, 1)
	}
}

func (c *canvas) drawPrint(p Puzzle, cell int, corner Point) {
	style := p.Style
	digits := lettering{cmp.Or(style.Face, Medium()), cmp.Or(style.Height, 0.55), cmp.Or(style.Stretch, 1)}
	ink := cmp.Or(style.Ink, newsInk)
	if p.Marks[cell] == Selected {
		ink = RGB(0xffffff)
	}
	if digit := digitAt(p.Givens, cell); digit != 0 {
		centre := corner.Add(pt(0.5, 0.5)).Add(style.Offset)
		c.symbol(digits, centre, p.Symbol(digit))
		if len(style.Palette) > 0 {
			ink = style.Palette[digit%len(style.Palette)]
		}
		if style.Spread > 0 {
			for range 3 {
				c.symbol(digits, centre.Add(scatter(c.rng, style.Spread)), p.Symbol(digit))
			}
		}
		c.paint(ink, 1-style.Wear*between(c.rng, 0, 0.4), style.Wear)
	}
	if word := p.Words[cell]; word != "" {
		if width := c.textWidth(digits, word); width > 0.85 {
			digits.height *= 0.85 / width
		}
		c.centredText(digits, corner.Add(pt(0.5, 0.5)).Add(style.Offset), word)
		c.paint(ink, 1, style.Wear)
	}
	if digit := digitAt(p.Typed, cell); digit != 0 {
		typed := lettering{cmp.Or(style.TypedFace, digits.face), digits.height, digits.stretch}
		c.symbol(typed, corner.Add(pt(0.5, 0.5)).Add(style.Offset), p.Symbol(digit))
		c.paint(cmp.Or(style.TypedInk, ink), 1, 0)
	}
	if p.Marks[cell] == PrintedNotes {
		digits.height = cmp.Or(style.NoteHeight, 0.19)
		c.printNotes(p, p.Notes[cell], digits, corner)
		c.paint(ink, 0.75, 0)
	}
}

// printNotes covers an app's candidates: as on a keypad, or in centred rows that fill the cell.
func (c *canvas) printNotes(p Puzzle, notes string, l lettering, corner Point) {
	pitch := l.height * 0.85 * float64(len(p.Symbol(16))) // "16" is twice as wide as "G"
	rows := (len(notes)-1)/max(int(0.9/pitch), 2) + 1
	perRow := (len(notes)-1)/rows + 1
	for i := range notes {
		value := digitAt(notes, i)
		at := keypadPlace(value)
		switch row := i / perRow; {
		case p.Style.NotesInRow:
			along := float64(i%perRow) - float64(min(perRow, len(notes)-row*perRow)-1)/2
			at = pt(0.5+along*pitch, 0.5+(float64(row)-float64(rows-1)/2)*min(l.height*1.4, 0.9/float64(rows)))
		case p.Symbols != "":
			at = pt(0.17+0.22*float64((value-1)%4), 0.17+0.22*float64((value-1)/4))
		}
		c.centredText(l, corner.Add(at), p.Symbol(value))
	}
}

// symbol covers a cell's symbol, narrowed if it would not fit.
func (c *canvas) symbol(l lettering, centre Point, symbol string) {
	l.stretch *= min(1, 0.86/c.textWidth(l, symbol))
	c.centredText(l, centre, symbol)
}

// keypadPlace returns where in a cell a candidate stands when they are laid out three by three.
func keypadPlace(digit int) Point {
	return pt(0.21+0.29*float64((digit-1)%3), 0.21+0.29*float64((digit-1)/3))
}
