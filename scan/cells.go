package scan

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan/internal/reconcile"
	"github.com/inkdoku/inkdoku/solver"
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
			Cell:         solver.Cell(puzzle.Geometry{Size: size}.CellName(i)),
			Digit:        mark.Digit(),
			Kind:         s.kind(i, mark),
			Confidence:   1,
			Tesseract:    s.cells[i].Tesseract,
			Alternatives: alternatives(&reading.Beliefs[i], mark.Digit()),
			Repaired:     reading.Repaired[i],
			Corners:      cornersOf(s.grid, i%size, i/size, 1),
		}
		if !s.page.Corrected[i] && cells[i].Kind != Outside {
			// Only a person's word is certain.
			cells[i].Confidence = min(thousandths(reading.Confidence(i)), 0.999)
		}
	}
	for _, cell := range reading.Review {
		cells[cell].Doubt = s.doubt(cell, reading)
	}
	return cells
}

// doubt says what to ask about a cell in review.
func (s *sheet) doubt(cell int, reading reconcile.Reading) string {
	mark := reading.Marks[cell]
	ofDigit := reading.Beliefs[cell].Digit(mark.Digit())
	switch otherKind := ofDigit - reading.Confidence(cell); {
	case slices.Contains(s.page.Covered, cell):
		return "covered"
	case otherKind > 1-ofDigit:
		return "kind"
	default:
		return "digit"
	}
}

func (s *sheet) kind(cell int, mark reconcile.Mark) Kind {
	switch {
	case !puzzle.Geometry{Size: s.grid.Size()}.Inside(cell):
		return Outside
	case mark.IsEntry(), mark.IsGiven() && s.page.ByHand:
		return Handwritten
	case mark.IsGiven():
		return Printed
	case s.page.Corrected[cell]:
		return Empty
	case slices.Contains(s.page.Covered, cell):
		return Covered
	case s.page.Marked[cell]:
		return Notes
	default:
		return Empty
	}
}

func alternatives(belief *reconcile.Belief, chosen int) []Alternative {
	list := []Alternative{}
	for digit := range features.MaxValue + 1 {
		if p := belief.Digit(digit); digit != chosen && p >= minAlternative {
			list = append(list, Alternative{Digit: digit, Confidence: thousandths(p)})
		}
	}
	slices.SortStableFunc(list, func(a, b Alternative) int { return cmp.Compare(b.Confidence, a.Confidence) })
	return list[:min(len(list), maxAlternatives)]
}

func thousandths(p float64) float64 { return math.Round(p*1000) / 1000 }
