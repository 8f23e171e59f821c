package reader

import (
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/reader/internal/page"
)

// Where the parts of the sum net's output start; see its card.
const (
	noSumAt    = 5 // after the tens
	unitsAt    = 6
	sumTurnsAt = 16
	mirrorWay  = 4 // after the turns
)

// ReadSums reads the sums that Look found on a page, and which way up they are.
func (r *Reader) ReadSums(grid marks.Cutter, layout *marks.Page) (err error) {
	const (
		worthReading = 0.005 // the least chance of a sum
		turnDoubt    = 0.02  // keeps any one sum from outvoting the rest
	)
	if r.marks.sums == nil {
		if r.marks.sums, err = loadNet(r.weights, "sums.onnx", marks.SumSide, 1); err != nil {
			return err
		}
	}
	corner := usualCorner(layout.Cells)
	votes := [...]float64{0: 1, mirrorWay: -6} // most photos are upright, and few are mirrored
	layout.Sums = make([]marks.Sum, len(layout.Cells))
	for cell, seen := range layout.Cells {
		logits := make([]float64, r.marks.sums.Outputs())
		there := seen.HasSum()
		if there > worthReading {
			if logits, err = r.readSum(grid, cell, corner); err != nil {
				return err
			}
			// Both nets say whether there is a sum, each from its own view, and their log odds are averaged.
			none := page.Softmax(logits[:unitsAt])[noSumAt]
			there = sigmoid((math.Log(there/(1-there)) + math.Log((1-none)/none)) / 2)
			for turn, p := range page.Softmax(logits[sumTurnsAt:]) {
				votes[turn] += seen.HasSum() * math.Log(p+turnDoubt)
			}
		}
		tens, units := page.Softmax(logits[:noSumAt]), page.Softmax(logits[unitsAt:sumTurnsAt])
		for value := range layout.Sums[cell] {
			layout.Sums[cell][value] = there * tens[value/10] * units[value%10]
		}
		layout.Sums[cell][0] = 1 - there
	}
	way := slices.Index(votes[:], slices.Max(votes[:]))
	layout.Turns, layout.Mirrored = way%mirrorWay, way == mirrorWay
	return nil
}

// readSum returns the sum net's logits for a cell's corner.
func (r *Reader) readSum(grid marks.Cutter, cell, corner int) ([]float64, error) {
	picture := grid.Sum(cell, corner)
	input := make([]float32, len(picture.Pix))
	for i, level := range picture.Pix {
		input[i] = markInput(level)
	}
	output, err := r.marks.sums.Forward(input)
	logits := make([]float64, len(output))
	for i, value := range output {
		logits[i] = float64(value)
	}
	return logits, err
}

// usualCorner returns the corner that a page's sums stand in: publishers keep to one.
func usualCorner(cells []marks.Cell) int {
	var totals [4]float64
	for _, cell := range cells {
		for corner, p := range cell.Corner {
			totals[corner] += p
		}
	}
	return slices.Index(totals[:], slices.Max(totals[:]))
}
