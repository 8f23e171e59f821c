package reader

import (
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/internal/reader/internal/tesseract"
)

// How many times likelier a value becomes when Tesseract reads it. It cannot tell print from handwriting or notes.
const (
	printedVote     = 4.5
	handwrittenVote = 2.0
)

// countTesseract has Tesseract read every cell that may hold a symbol, and counts its vote.
func (r *Reader) countTesseract(s *lattice.Sampler, a alphabet, seen *features.Page) error {
	const mayHoldSymbol = 0.1
	cells := seen.Cells
	found := a.findGlyphs(s, func(cell int) bool { return cells[cell].Lettered() >= mayHoldSymbol })
	for cell, glyphs := range found {
		for _, glyph := range glyphs {
			glyph.Once = cells[cell].Kinds[features.Handwritten] > 0.5 // its vote is not worth a larger line
		}
	}
	votes, err := a.vote(found, r.tesseract.Skim)
	seen.Lower = inLowerCase(votes)
	for cell, v := range votes {
		c := &cells[cell]
		if c.Tesseract = v.value; v.value == 0 {
			continue
		}
		odds := printedVote + (handwrittenVote-printedVote)*c.Kinds[features.Handwritten]/c.Lettered()
		total := 1 + (odds-1)*c.Values[v.value-1]
		c.Values[v.value-1] *= odds
		for i := range c.Values {
			c.Values[i] /= total
		}
	}
	return err
}

// vote is Tesseract's reading of a cell: a value, or 0 for none.
type vote struct {
	value      int
	text       string
	confidence float64
}

// inLowerCase goes by the letters whose two cases differ in shape, since every glyph is set at one height.
func inLowerCase(votes []vote) bool {
	const telling = "abdefghn"
	lead := 0
	for _, v := range votes {
		if strings.ContainsAny(v.text, telling) {
			lead++
		} else if strings.ContainsAny(v.text, strings.ToUpper(telling)) {
			lead--
		}
	}
	return lead > 0
}

// findGlyphs returns the characters in each cell that is wanted: none, one, or in 1-16 perhaps two.
func (a alphabet) findGlyphs(s *lattice.Sampler, wanted func(cell int) bool) [][]*tesseract.Glyph {
	found := make([][]*tesseract.Glyph, s.Size*s.Size)
	for _, cell := range (puzzle.Geometry{Size: s.Size}).Cells() {
		if !wanted(cell) {
			continue
		}
		if a.symbols == puzzle.OneToSixteen && a.beyondDigits() {
			found[cell] = tesseract.FindPair(s.Tiles()[cell])
		}
		if found[cell] != nil {
			continue
		}
		if glyph := tesseract.Find(s.Tiles()[cell]); glyph != nil {
			found[cell] = []*tesseract.Glyph{glyph}
		}
	}
	return found
}

// vote has all the glyphs read in one line, and returns what each cell's spell.
func (a alphabet) vote(found [][]*tesseract.Glyph, read func([]*tesseract.Glyph, string) ([]tesseract.Reading, error)) ([]vote, error) {
	readings, err := read(slices.Concat(found...), a.characters())
	if err != nil {
		return nil, err
	}
	votes := make([]vote, len(found))
	for cell, glyphs := range found {
		text, confidence := "", 1.0
		for _, reading := range readings[:len(glyphs)] {
			text, confidence = text+reading.Text, min(confidence, reading.Confidence)
		}
		if value := a.symbols.Digit(text); value > 0 && value <= len(a.glyphs) && len(text) == len(glyphs) {
			votes[cell] = vote{value, text, confidence}
		}
		readings = readings[len(glyphs):]
	}
	return votes, nil
}
