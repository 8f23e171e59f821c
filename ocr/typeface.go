package ocr

import (
	"image"
	"math"
	"slices"
)

// digitCell is a cell that probably holds a digit.
type digitCell struct {
	index, digit int
	forPrint     float64 // log odds of print against handwriting
	figure
}

// weighTypeface tells print from neat handwriting by the rest of the page. A page has one typeface:
// its digits have one height, place and darkness, and each looks just like the others of its value.
func weighTypeface(cells []Cell, tiles []*image.Gray) {
	const (
		surePrint   = 2.2 // log odds
		trueTwin    = 2
		sureHand    = -8
		minTypeface = 6 // printed cells, to know a typeface by
	)
	var digits, typeface []*digitCell
	for i, c := range cells {
		printed, written := sum(c.Printed), sum(c.Handwritten)
		d := &digitCell{index: i, digit: c.likeliestDigit(), forPrint: math.Log((printed + 1e-12) / (written + 1e-12))}
		if printed+written < 0.5 || d.forPrint < sureHand {
			continue
		}
		d.figure = figureOf(tiles[i])
		if digits = append(digits, d); d.forPrint > surePrint {
			typeface = append(typeface, d)
		}
	}
	if len(typeface) < minTypeface {
		return
	}

	evidence := shapeEvidence(digits, typeface)
	for i, d := range digits {
		d.forPrint += evidence[i]
	}
	for i, more := range twinEvidence(digits, typeface) {
		if more > trueTwin { // wherever it sits in its cell
			evidence[i] = max(evidence[i], 0)
		}
		cells[digits[i].index].shiftToPrint(evidence[i] + more)
	}
}

// shapeEvidence returns for each digit the log odds of print, by how far its shape is from the typeface's usual one.
func shapeEvidence(digits, typeface []*digitCell) []float64 {
	const (
		minSpread   = 0.3 // in a shape's units, for a page with no noise at all
		maxSquare   = 16  // of one deviation: a crease can throw one far out
		usual       = 2.0 // the evidence of a perfect fit
		perSquare   = 0.25
		mostAgainst = -5.0
	)
	squares := make([]float64, len(digits))
	for feature := range features {
		var values []float64
		for _, d := range typeface {
			values = append(values, d.shape[feature])
		}
		middle := median(values)
		for i := range values {
			values[i] = math.Abs(values[i] - middle)
		}
		spread := 1.48*median(values) + minSpread
		for i, d := range digits {
			deviation := (d.shape[feature] - middle) / spread
			squares[i] += min(deviation*deviation, maxSquare)
		}
	}
	for i := range squares {
		squares[i] = max(usual-perSquare*squares[i], mostAgainst)
	}
	return squares
}

// twinEvidence returns for each digit the log odds of print, by how it differs from the printed ones of its value.
// As a multiple of the page's usual difference between twins, print is under 3 and handwriting over 6.
func twinEvidence(digits, typeface []*digitCell) []float64 {
	const (
		undecided = 3.5
		weight    = 6.0 // nats for each factor of e
		most      = 6.0
	)
	differences := make([]float64, len(digits)) // 0 for a digit without a twin
	outranked := make([]bool, len(digits))
	var usual []float64
	for i, d := range digits {
		for _, twin := range typeface {
			if twin == d || twin.digit != d.digit {
				continue
			}
			if difference := 1.005 - correlation(d.figure, twin.figure); differences[i] == 0 || difference < differences[i] {
				differences[i] = difference
			}
			outranked[i] = outranked[i] || twin.forPrint > d.forPrint
		}
		if differences[i] > 0 && slices.Contains(typeface, d) {
			usual = append(usual, differences[i])
		}
	}
	evidence := make([]float64, len(digits))
	// Where even the print has no true twins, it is neat handwriting, or too blurred to compare.
	if len(usual) < 4 || median(usual) > 1-twinCorrelation+0.04 {
		return evidence
	}
	for i, difference := range differences {
		if difference == 0 {
			continue
		}
		evidence[i] = min(max(weight*math.Log(undecided*median(usual)/difference), -most), most)
		// Of two that differ, the more like print is the print.
		if !outranked[i] {
			evidence[i] = max(evidence[i], 0)
		}
	}
	return evidence
}

func (c *Cell) shiftToPrint(logOdds float64) {
	printed, written := sum(c.Printed), sum(c.Handwritten)
	odds := math.Exp(logOdds)
	scale := (printed + written) / (odds*printed + written)
	for i := range c.Printed {
		c.Printed[i] *= odds * scale
		c.Handwritten[i] *= scale
	}
}

func (c *Cell) likeliestDigit() int {
	best := 0
	for i := range c.Printed {
		if c.Printed[i]+c.Handwritten[i] > c.Printed[best]+c.Handwritten[best] {
			best = i
		}
	}
	return best + 1
}

func sum(digits [9]float64) (total float64) {
	for _, p := range digits {
		total += p
	}
	return total
}

// median sorts values, which must not be empty.
func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}
