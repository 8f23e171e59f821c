package reader

import (
	"math"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/internal/reader/internal/page"
)

// Observe reads an upright grid. Where its symbols are not named, it finds out which set a big grid uses.
func (r *Reader) Observe(s *lattice.Sampler, symbols puzzle.Symbols, options Options) (features.Page, error) {
	alphabets := alphabetsFor(symbols, s.Size)
	switch {
	case options.SkipNet && options.SkipTesseract:
		return features.Page{}, errNobodyReads
	case options.SkipNet:
		return r.observeByTesseract(s, alphabets)
	}
	defer r.net.forget()
	outputs, err := r.net.readInked(s)
	if err != nil {
		return features.Page{}, err
	}
	inside := puzzle.Geometry{Size: s.Size}.Cells()
	cells := make([]page.Cell, len(inside))
	for i, measured := range features.Measure(s, inside) {
		output := outputs[inside[i]]
		cells[i] = page.Cell{Cell: measured, Kinds: output.kinds, Glyphs: output.glyphs, Embedding: output.embedding}
	}
	alphabet := likeliestAlphabet(alphabets, cells)
	seen := emptyPage(s.Size, alphabet)
	for i, logits := range r.page.Read(cells, alphabet.beyondDigits()) {
		if cells[i].Glyphs == nil {
			clear(logits.Glyphs) // the page model is not trained to name a symbol that the net has not looked at
		}
		seen.Cells[inside[i]] = features.Reading{
			Kinds:     [features.Kinds]float64(page.Softmax(logits.Kinds)),
			Values:    alphabet.values(logits.Glyphs),
			Embedding: unitLength(cells[i].Embedding),
		}
	}
	if options.SkipTesseract {
		return seen, nil
	}
	err = r.countTesseract(s, alphabet, &seen)
	return seen, err
}

func emptyPage(size int, a alphabet) features.Page {
	p := features.Page{Symbols: a.symbols, Cells: make([]features.Reading, size*size)}
	for i := range p.Cells {
		p.Cells[i].Kinds[features.Empty] = 1
	}
	return p
}

func unitLength(vector []float32) (scaled []float32) {
	length := float32(math.Sqrt(features.Likeness(vector, vector)) + 1e-9)
	for _, value := range vector {
		scaled = append(scaled, value/length)
	}
	return scaled
}

// crops are other views of a cell: how far each is moved right and down, in cells, and its width and height in tiles.
var crops = [...][4]float64{
	{-0.07, 0, 1, 1}, {0.07, 0, 1, 1}, {0, -0.07, 1, 1}, {0, 0.07, 1, 1},
	{0, 0, 0.85, 0.85}, {0, 0, 0.75, 0.75}, {0, 0, 0.85, 1}, {0, 0, 1.12, 1.12},
}

// LookAgain reads the symbol in one cell from other crops of the photo, some of them closer. It averages their
// logits, not their probabilities: one crop that cuts off a stroke would else leave a doubt of its own eighth.
func (r *Reader) LookAgain(s *lattice.Sampler, symbols puzzle.Symbols, cell int) (features.Values, error) {
	defer r.net.forget()
	side, mean := s.TilePatch(cell).Right.X, make([]float32, features.Glyphs)
	for _, crop := range crops {
		patch := lattice.Around(float64(cell%s.Size)+0.5+crop[0], float64(cell/s.Size)+0.5+crop[1], side*crop[2], side*crop[3])
		output, err := r.net.read(s.Even(patch, lattice.TileSide, lattice.TileSide))
		if err != nil {
			return features.Values{}, err
		}
		for i, logit := range output.glyphs {
			mean[i] += logit / float32(len(crops))
		}
	}
	return alphabetOf(symbols, s.Size).values(mean), nil
}
