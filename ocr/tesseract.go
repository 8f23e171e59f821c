package ocr

import (
	"image"
	"slices"

	"github.com/inkdoku/inkdoku/ocr/internal/tesseract"
)

// How many times likelier a digit becomes when Tesseract reads it, among the digits of its kind.
// Fitted on the training photos that the net is not trained on.
const (
	printedVote     = 4.5
	handwrittenVote = 2.0
)

// addTesseract has Tesseract read every cell that may hold a digit, and counts its vote.
func (r *Reader) addTesseract(cells []Cell, tiles []*image.Gray) error {
	const mayHoldDigit = 0.1
	glyphs := make([]*tesseract.Glyph, len(cells))
	for i, c := range cells {
		if 1-c.Empty-c.Notes >= mayHoldDigit {
			glyphs[i] = tesseract.Find(tiles[i])
		}
	}
	readings, err := r.tesseract.Read(glyphs)
	if err != nil {
		return err
	}
	for i, reading := range readings {
		if c := &cells[i]; reading.Digit != 0 {
			c.Tesseract = reading.Digit
			favour(&c.Printed, reading.Digit, printedVote)
			favour(&c.Handwritten, reading.Digit, handwrittenVote)
		}
	}
	return nil
}

// favour keeps the probabilities' sum: Tesseract cannot tell print from handwriting or notes.
func favour(digits *[9]float64, digit int, odds float64) {
	before := sum(*digits)
	if before == 0 {
		return
	}
	after := before + (odds-1)*digits[digit-1]
	digits[digit-1] *= odds
	for i := range digits {
		digits[i] *= before / after
	}
}

func (r *Reader) readByTesseract(tiles []*image.Gray) (Grid, error) {
	turns, err := r.turnsByTesseract(tiles)
	if err != nil {
		return Grid{}, err
	}
	glyphs := make([]*tesseract.Glyph, len(tiles))
	for i, tile := range uprightGrid(tiles, turns) {
		glyphs[i] = tesseract.Find(tile)
	}
	readings, err := r.tesseract.Read(glyphs)
	if err != nil {
		return Grid{}, err
	}
	if err := r.confirm(readings, glyphs); err != nil {
		return Grid{}, err
	}
	grid := Grid{Turns: turns, Cells: make([]Cell, len(tiles))}
	for i, reading := range readings {
		grid.Cells[i] = cellOfVote(glyphs[i] != nil, reading)
	}
	return grid, nil
}

// firmVote is the confidence from which Tesseract is seldom wrong.
const firmVote = 0.9

// confirm reads the weak votes again, set larger. Two readings that agree are firm; else the surer one stands.
func (r *Reader) confirm(readings []tesseract.Reading, glyphs []*tesseract.Glyph) error {
	weak := make([]*tesseract.Glyph, len(glyphs))
	for i, reading := range readings {
		if reading.Digit != 0 && reading.Confidence < firmVote {
			weak[i] = glyphs[i]
		}
	}
	again, err := r.tesseract.ReadLarge(weak)
	for i, second := range again {
		switch first := &readings[i]; {
		case second.Digit != 0 && second.Digit == first.Digit:
			first.Confidence = firmVote
		case second.Confidence > first.Confidence:
			first.Digit = second.Digit
		}
	}
	return err
}

// turnsByTesseract reads a dozen cells each way up, and returns the way that reads best.
func (r *Reader) turnsByTesseract(tiles []*image.Gray) (int, error) {
	cells := slices.DeleteFunc(inked(tiles), func(cell int) bool {
		return tesseract.Find(tiles[cell]) == nil && tesseract.Find(uprightTile(tiles[cell], 1)) == nil
	})
	cells = cells[:min(len(cells), witnessesOfTurn)]
	scores := [4]float64{0: 0.5} // most photos are upright
	for turns := range scores {
		var glyphs []*tesseract.Glyph
		for _, cell := range cells {
			glyphs = append(glyphs, tesseract.Find(uprightTile(tiles[cell], turns)))
		}
		readings, err := r.tesseract.Read(glyphs)
		if err != nil {
			return 0, err
		}
		for i, reading := range readings {
			// Digits are taller than wide; on their sides Tesseract still finds something to call them.
			if reading.Digit != 0 && glyphs[i].Box.Dy() > glyphs[i].Box.Dx() {
				scores[turns] += reading.Confidence
			}
		}
	}
	return slices.Index(scores[:], slices.Max(scores[:])), nil
}

// cellOfVote turns Tesseract's lone vote into probabilities, by how often such votes are wrong.
func cellOfVote(hasGlyph bool, reading tesseract.Reading) Cell {
	const (
		missedGlyph    = 0.002 // a cell in which none is found holds a digit
		unreadGlyph    = 0.6   // a glyph that Tesseract cannot read is a digit
		firmError      = 0.006
		lookAlikeError = 0.005
		weakError      = 0.1
	)
	switch {
	case !hasGlyph:
		return blankCell(missedGlyph)
	case reading.Digit == 0:
		return blankCell(unreadGlyph)
	}
	wrong := weakError
	if reading.Confidence >= firmVote {
		wrong = firmError
	}
	c := Cell{Empty: wrong / 9, Tesseract: reading.Digit}
	for i := range c.Printed {
		c.Printed[i] = wrong / 9
	}
	// Nearly all its errors are these, in blur, and it makes them with confidence.
	for _, digit := range map[int][]int{6: {8, 5, 4}, 8: {6, 4}}[reading.Digit] {
		c.Printed[digit-1] += lookAlikeError
		wrong += lookAlikeError
	}
	c.Printed[reading.Digit-1] = 1 - wrong
	return c
}
