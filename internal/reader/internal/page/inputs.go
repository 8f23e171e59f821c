package page

import (
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/reader/internal/net"
)

// leastLog bounds the logarithm of the cell net's probabilities, so that the page may overturn any reading.
const leastLog = -8

// cellKinds are the kinds that the cell net knows.
const cellKinds = int(features.Typed)

// likeness compares the marks of every two cells: 0 where they are unrelated, and about 5 for two printings of a digit.
func (m *Model) likeness(cells []Cell) net.Rows {
	const area = features.ThumbnailSide * features.ThumbnailSide
	marks := net.Rows{Count: len(cells), Pitch: area, Values: make([]float32, len(cells)*area)}
	for i := range cells {
		if cells[i].Kinds == nil {
			continue
		}
		var sum, squares float64
		for _, ink := range cells[i].Thumbnail {
			sum, squares = sum+float64(ink), squares+float64(ink)*float64(ink)
		}
		row, scale := marks.Row(i), 1/math.Sqrt(squares-sum*sum/area+1)
		for k, ink := range cells[i].Thumbnail {
			row[k] = float32((float64(ink) - sum/area) * scale)
		}
	}
	m.marks.Set(marks, area, nil)
	alike := m.marks.Apply(marks, true)
	const ceiling = 1.002
	unrelated := float32(-math.Log(ceiling))
	for i := range cells {
		row := alike.Row(i)
		for k, correlation := range row[:i] {
			if row[k] = unrelated; correlation > 0 {
				row[k] = float32(-math.Log(ceiling - float64(min(correlation, 1))))
			}
			alike.Row(k)[i] = row[k]
		}
		row[i] = unrelated
	}
	return alike
}

// inputsOf returns what the model is told of each cell, and the logits that it is to amend.
func inputsOf(cells []Cell, likeness net.Rows, big bool, count int) (net.Rows, [][logits]float32) {
	chances, alone := make([][cellKinds]float32, len(cells)), make([][logits]float32, len(cells))
	var totals [cellKinds]float32
	var usual [cellKinds][features.InkMeasures]float32 // the sum of each kind's measures
	for i := range cells {
		odds := []float64{features.Empty: 1, cellKinds - 1: 0}
		if cells[i].Kinds != nil {
			odds = Softmax(cells[i].Kinds)
		}
		for kind, p := range odds {
			chances[i][kind], alone[i][kind] = float32(p), float32(max(math.Log(p), leastLog))
			totals[kind] += float32(p)
			for k, measure := range cells[i].Ink {
				usual[kind][k] += float32(p) * measure
			}
		}
		alone[i][features.Typed] = alone[i][features.Printed]
		copy(alone[i][features.Kinds:], cells[i].Glyphs)
	}

	inPrint, inWriting := namesakes(cells, chances, likeness, features.Printed), namesakes(cells, chances, likeness, features.Handwritten)
	var usualLikeness float32
	for i := range cells {
		usualLikeness += inPrint[i].likeness * chances[i][features.Printed] / (totals[features.Printed] + 0.1)
	}

	inputs := net.Rows{Count: len(cells), Pitch: count, Values: make([]float32, len(cells)*count)}
	const afterEmbedding = 4*cellKinds + 3*features.InkMeasures + features.PaperMeasures + 3 + 5
	for i := range cells {
		c, seen := &cells[i], flag(cells[i].Kinds != nil)
		copy(inputs.Row(i), c.Embedding)
		row := inputs.Row(i)[:count-afterEmbedding]
		row = append(row, chances[i][:]...)
		for _, log := range alone[i][:cellKinds] {
			row = append(row, 1-log*2/leastLog)
		}
		row = append(row, chances[len(cells)-1-i][:]...) // the cell opposite, which setters pair with this one
		for _, total := range totals {
			row = append(row, total/float32(len(cells)))
		}
		for _, measure := range c.Ink {
			row = append(row, measure*seen)
		}
		for _, kind := range []features.Kind{features.Printed, features.Handwritten} {
			for k, measure := range c.Ink {
				row = append(row, 2*(measure-usual[kind][k]/(totals[kind]+0.1))*(1-chances[i][features.Empty]))
			}
		}
		row = append(row, c.Paper[:]...)
		row = append(row, slices.Max(likeness.Row(i)[:len(cells)])/2, seen, flag(big))
		printed, written := inPrint[i], inWriting[i]
		_ = append(row, printed.some, printed.likeness, written.some, written.likeness, 2*printed.some*(printed.likeness-usualLikeness))
	}
	return inputs, alone
}

// namesake says whether a page has a cell's symbol elsewhere, from 0 to 1, and how like the cell those are.
// A digit that the page prints elsewhere, and otherwise, is handwriting however neat.
type namesake struct{ some, likeness float32 }

func namesakes(cells []Cell, chances [][cellKinds]float32, likeness net.Rows, kind features.Kind) []namesake {
	var byGlyph [features.Glyphs][]int
	for i := range cells {
		if glyphs := cells[i].Glyphs; glyphs != nil {
			glyph := slices.Index(glyphs, slices.Max(glyphs))
			byGlyph[glyph] = append(byGlyph[glyph], i)
		}
	}
	found := make([]namesake, len(cells))
	for _, group := range byGlyph {
		for _, i := range group {
			var total, alike float32
			for _, other := range group {
				if other != i {
					total, alike = total+chances[other][kind], alike+chances[other][kind]*likeness.Row(i)[other]
				}
			}
			found[i] = namesake{total / (total + 1), alike / (total + 0.1) / 2}
		}
	}
	return found
}

func flag(set bool) float32 {
	if set {
		return 1
	}
	return 0
}

// Softmax turns logits into probabilities.
func Softmax[F float32 | float64](logits []F) []float64 {
	top, total := slices.Max(logits), 0.0
	p := make([]float64, len(logits))
	for i, logit := range logits {
		p[i] = math.Exp(float64(logit - top))
		total += p[i]
	}
	for i := range p {
		p[i] /= total
	}
	return p
}
