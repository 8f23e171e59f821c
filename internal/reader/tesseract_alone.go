package reader

import (
	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/reader/internal/tesseract"
)

// firmVote is the confidence from which Tesseract is seldom wrong.
const firmVote = 0.9

// observeByTesseract reads a grid without the models, in whichever alphabet Tesseract reads best.
func (r *Reader) observeByTesseract(s *lattice.Sampler, alphabets []alphabet) (best features.Page, err error) {
	bestScore := -1.0
	for _, a := range alphabets {
		found := a.findGlyphs(s, func(int) bool { return true })
		votes, err := r.confirmedVotes(a, found)
		if err != nil {
			return best, err
		}
		seen, score := emptyPage(s.Size, a), 0.0
		seen.Lower = inLowerCase(votes)
		for cell, v := range votes {
			seen.Cells[cell], score = a.readingOf(v, found[cell] != nil), score+v.confidence
		}
		if score > bestScore {
			best, bestScore = seen, score
		}
	}
	return best, nil
}

// confirmedVotes reads the weak votes again, set larger. Two readings that agree are firm; else the surer one stands.
func (r *Reader) confirmedVotes(a alphabet, found [][]*tesseract.Glyph) ([]vote, error) {
	votes, err := a.vote(found, r.tesseract.Read)
	if err != nil {
		return nil, err
	}
	weak := make([][]*tesseract.Glyph, len(found))
	for cell, v := range votes {
		if v.value != 0 && v.confidence < firmVote {
			weak[cell] = found[cell]
		}
	}
	again, err := a.vote(weak, r.tesseract.ReadLarge)
	for cell, second := range again {
		switch first := &votes[cell]; {
		case second.value != 0 && second.value == first.value:
			first.confidence = firmVote
		case second.confidence > first.confidence:
			first.value = second.value
		}
	}
	return votes, err
}

// readingOf turns Tesseract's lone vote into probabilities, by how often such votes are wrong.
func (a alphabet) readingOf(v vote, hasGlyph bool) features.Reading {
	const (
		missedGlyph    = 0.002 // a cell in which none is found holds a symbol
		unreadGlyph    = 0.6   // a glyph that Tesseract cannot read is one
		firmError      = 0.006
		lookAlikeError = 0.005
		weakError      = 0.1
	)
	count := float64(len(a.glyphs))
	printed, wrong := 1-weakError/count, weakError
	switch {
	case !hasGlyph:
		printed, wrong = missedGlyph, 1
	case v.value == 0:
		printed, wrong = unreadGlyph, 1
	case v.confidence >= firmVote:
		printed, wrong = 1-firmError/count, firmError
	}
	reading := features.Reading{Tesseract: v.value}
	reading.Kinds[features.Empty], reading.Kinds[features.Printed] = 1-printed, printed
	for i := range a.glyphs {
		reading.Values[i] = wrong / count
	}
	if v.value == 0 {
		return reading
	}
	// Nearly all its errors are these, in blur, and it makes them with confidence.
	for _, digit := range map[string]string{"6": "854", "8": "64"}[a.symbols.Text(v.value)] {
		reading.Values[a.symbols.Digit(string(digit))-1] += lookAlikeError
		wrong += lookAlikeError
	}
	reading.Values[v.value-1] += 1 - wrong
	return reading
}
