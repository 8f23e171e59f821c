package scan

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/scan/internal/reconcile"
)

const (
	maxAlternatives = 3
	minAlternative  = 0.001 // the least confidence that rounds to anything
)

func (s *sheet) describe(reading reconcile.Reading) []Cell {
	size := s.grid.Size()
	cells := make([]Cell, len(reading.Marks))
	for i, mark := range reading.Marks {
		cells[i] = Cell{
			Cell:         reconcile.CellName(size, i),
			Digit:        mark.Digit(),
			Kind:         s.kind(i, mark),
			Confidence:   1,
			Tesseract:    s.cells[i].Tesseract,
			Alternatives: alternatives(&reading.Beliefs[i], mark.Digit()),
			Repaired:     reading.Repaired[i],
			Corners:      cornersOf(s.grid, i%size, i/size, 1),
		}
		if !s.page.Corrected[i] {
			// Only a person's word is certain.
			cells[i].Confidence = min(thousandths(reading.Confidence(i)), 0.999)
		}
	}
	return cells
}

func (s *sheet) kind(cell int, mark reconcile.Mark) Kind {
	switch {
	case mark.IsEntry(), mark.IsGiven() && s.page.ByHand:
		return Handwritten
	case mark.IsGiven():
		return Printed
	case s.page.Marked[cell] && !s.page.Corrected[cell]:
		return Notes
	default:
		return Empty
	}
}

func alternatives(belief *reconcile.Belief, chosen int) []Alternative {
	list := []Alternative{}
	for digit := range 10 {
		if p := belief.Digit(digit); digit != chosen && p >= minAlternative {
			list = append(list, Alternative{Digit: digit, Confidence: thousandths(p)})
		}
	}
	slices.SortStableFunc(list, func(a, b Alternative) int { return cmp.Compare(b.Confidence, a.Confidence) })
	return list[:min(len(list), maxAlternatives)]
}

func thousandths(p float64) float64 { return math.Round(p*1000) / 1000 }
