package reader

import (
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/reader/internal/page"
	"github.com/inkdoku/inkdoku/internal/reader/internal/tesseract"
)

// votersAtOnce is how many cells are asked which way is up before the votes are counted.
const votersAtOnce = 12

// Orient finds from its digits which way up a grid lies.
func (r *Reader) Orient(s *lattice.Sampler, options Options) (features.Orientation, error) {
	return r.OrientBy(s, nil, 0, options)
}

// OrientBy is Orient with only some cells to go by, or all for nil, in a photo whose own top lies some quarter turns clockwise.
func (r *Reader) OrientBy(s *lattice.Sampler, voters []bool, top int, options Options) (features.Orientation, error) {
	switch {
	case options.SkipNet && options.SkipTesseract:
		return features.Orientation{}, errNobodyReads
	case options.SkipNet:
		return r.orientByTesseract(s)
	}
	const (
		clearLead = 12.0 // nats
		doubt     = 0.02 // keeps any one cell from outvoting the rest; one vote is then worth up to 4 nats
		// In nats for each voter. Letters such as b and d are each other's mirror images, and many of them add up to a lead.
		mirrorLead = 0.4
	)
	r.net.forget()
	votes := [ways]float64{4: -2, 5: -2, 6: -2, 7: -2} // few photos are mirrored
	votes[top&3] = 2.5                                 // and most are upright
	asked := slices.DeleteFunc(inked(s), func(c inkedCell) bool { return voters != nil && !voters[c.cell] })
	voted := 0.0
	// A dozen cells are seldom too few, but 6, 8 and 9 cannot tell.
	for cells := range slices.Chunk(asked, votersAtOnce) {
		for _, c := range cells {
			output, err := r.net.read(s.Tiles()[c.cell])
			if err != nil {
				return features.Orientation{}, err
			}
			lettered := output.lettered()
			voted += lettered
			for way, p := range page.Softmax(output.ways) {
				votes[way] += lettered * math.Log(p+doubt)
			}
		}
		ranked := slices.Sorted(slices.Values(votes[:]))
		if ranked[ways-1]-ranked[ways-2] >= clearLead && slices.Max(votes[:4]) == ranked[ways-1] {
			break
		}
	}
	plain, mirrored := slices.Max(votes[:4]), slices.Max(votes[4:])
	return features.Orientation{Turns: slices.Index(votes[:], plain), Mirrored: mirrored-plain >= max(clearLead/2, mirrorLead*voted)}, nil
}

// orientByTesseract reads a dozen cells each way up, and returns the way that reads best.
func (r *Reader) orientByTesseract(s *lattice.Sampler) (features.Orientation, error) {
	var found [4][]*tesseract.Glyph
	for _, c := range inked(s) {
		tile := s.Tiles()[c.cell]
		if len(found[0]) == votersAtOnce || tesseract.Find(tile) == nil && tesseract.Find(lattice.TurnBack(tile)) == nil {
			continue
		}
		for turns := range found {
			found[turns], tile = append(found[turns], tesseract.Find(tile)), lattice.TurnBack(tile)
		}
	}
	scores := [4]float64{0: 0.5} // most photos are upright
	for turns, glyphs := range found {
		readings, err := r.tesseract.Read(glyphs, tesseract.Digits)
		if err != nil {
			return features.Orientation{}, err
		}
		for i, reading := range readings {
			// Digits are taller than wide; on their sides Tesseract still finds something to call them.
			if reading.Text != "" && glyphs[i].Box.Dy() > glyphs[i].Box.Dx() {
				scores[turns] += reading.Confidence
			}
		}
	}
	return features.Orientation{Turns: slices.Index(scores[:], slices.Max(scores[:]))}, nil
}
