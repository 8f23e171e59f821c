package scan

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/scan/internal/infer"
	"github.com/inkdoku/inkdoku/solver"
)

const (
	maxAlternatives = 3
	minAlternative  = 0.001 // the least confidence that rounds to anything
)

var kinds = [...]Kind{features.Empty: Empty, features.Printed: Printed, features.Handwritten: Handwritten, features.Notes: Notes, features.Covered: Covered}

func (s *sheet) describeCells() []Cell {
	cells := make([]Cell, len(s.reading.Cells))
	for i, read := range s.reading.Cells {
		row, column := s.Geometry.Place(i)
		cells[i] = Cell{
			Cell:         solver.Cell(s.Geometry.CellName(i)),
			Digit:        read.Digit,
			Kind:         kinds[read.Kind],
			Confidence:   min(thousandths(read.Confidence), 0.999), // only a person's word is certain
			Tesseract:    s.Cells[i].Tesseract,
			Alternatives: alternatives(&read.Belief, read.Digit),
			Repaired:     read.Repaired,
			Corners:      cornersOf(s.grid, column, row, 1),
		}
		if read.Certain {
			cells[i].Confidence = 1
		}
		if !s.Geometry.Inside(i) {
			cells[i].Kind, cells[i].Confidence = Outside, 1
		}
	}
	return cells
}

func alternatives(belief *infer.Belief, chosen int) []Alternative {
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
