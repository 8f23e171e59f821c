package reader

import (
	"math"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/internal/reader/internal/page"
)

// alphabet is the symbols that a page may show.
type alphabet struct {
	symbols puzzle.Symbols
	glyphs  []int // of each value, from 1
}

// alphabetOf gives a small grid all nine digits, so that a digit too high for it is seen as one.
func alphabetOf(symbols puzzle.Symbols, size int) alphabet {
	a := alphabet{symbols: symbols}
	for value := range max(puzzle.Geometry{Size: size}.Digits(), 9) {
		a.glyphs = append(a.glyphs, features.Glyph(symbols.Text(value+1)))
	}
	return a
}

// alphabetsFor lists what a grid may be printed in, the usual one first.
func alphabetsFor(named puzzle.Symbols, size int) (alphabets []alphabet) {
	candidates := puzzle.AllSymbols
	if named != "" {
		candidates = []puzzle.Symbols{named}
	} else if (puzzle.Geometry{Size: size}).Digits() <= 9 {
		candidates = candidates[:1]
	}
	for _, symbols := range candidates {
		alphabets = append(alphabets, alphabetOf(symbols, size))
	}
	return alphabets
}

// beyondDigits reports whether the alphabet has more than the digits 1 to 9.
func (a alphabet) beyondDigits() bool { return len(a.glyphs) > 9 || a.glyphs[0] != 1 }

// values turns the logits of all glyphs into the probabilities of the page's values.
func (a alphabet) values(glyphs []float32) (values features.Values) {
	own := make([]float32, len(a.glyphs))
	for i, glyph := range a.glyphs {
		own[i] = glyphs[glyph]
	}
	copy(values[:], page.Softmax(own))
	return values
}

// characters lists what Tesseract may read.
func (a alphabet) characters() string {
	var all []byte
	for value := range a.glyphs {
		text := a.symbols.Text(value + 1)
		all = append(all, text+strings.ToLower(text)...)
	}
	slices.Sort(all)
	return string(slices.Compact(all))
}

// likeliestAlphabet returns the one that holds most of what the net saw. Of two that hold it all, the first is the usual one.
func likeliestAlphabet(alphabets []alphabet, outputs []page.Cell) alphabet {
	const (
		stray = 0.01 // the chance of a symbol that is not of the page's alphabet
		habit = 1.0  // nats for each place in the list
	)
	if len(alphabets) == 1 {
		return alphabets[0]
	}
	scores := make([]float64, len(alphabets))
	for i := range scores {
		scores[i] = -habit * float64(i)
	}
	for _, output := range outputs {
		if output.Kinds == nil {
			continue
		}
		lettered, glyphs := cellOutput{kinds: output.Kinds}.lettered(), page.Softmax(output.Glyphs)
		for i, a := range alphabets {
			held := stray
			for _, glyph := range a.glyphs {
				held += glyphs[glyph]
			}
			scores[i] += lettered * math.Log(held)
		}
	}
	return alphabets[slices.Index(scores, slices.Max(scores))]
}
