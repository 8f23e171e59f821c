package overlay

import (
	"slices"
)

// A printStyle is how the page sets its digits, so that ours can match.
type printStyle struct {
	measured bool
	height   float64 // in cells
	drop     float64 // of a digit's middle below the cell's, in cells
}

// Digit heights, in cells. Outside the range, the measurement is more likely wrong than the print odd.
const (
	usualHeight    = 0.56
	shortestHeight = 0.36
	tallestHeight  = 0.76
)

// measurePapers finds the colour behind each cell. Ink covers less than half of
// a cell, so the median of a few samples is paper.
func (s *sheet) measurePapers() []rgb {
	const across, margin = 6, 0.14
	papers := make([]rgb, 0, s.Size*s.Size)
	var samples [across * across]rgb
	for cell := range s.Area() {
		first := s.corner(cell).plus(point{margin, margin})
		for i := range samples {
			within := point{float64(i % across), float64(i / across)}.times((1 - 2*margin) / (across - 1))
			samples[i] = s.pixel(first.plus(within))
		}
		papers = append(papers, medianColour(samples[:]))
	}
	return papers
}

// measurePrint takes the median over a sample of the givens.
func (s *sheet) measurePrint() printStyle {
	const enough = 15
	givens := slices.DeleteFunc(s.Cells(), func(cell int) bool { return s.Givens[cell] == 0 })
	var heights, drops []float64
	for i := 0; i < len(givens); i += max(len(givens)/enough, 1) {
		if digit := s.measureDigit(givens[i]); digit.measured {
			heights, drops = append(heights, digit.height), append(drops, digit.drop)
		}
	}
	if len(heights) == 0 {
		return printStyle{height: usualHeight}
	}
	height := min(max(median(heights), shortestHeight), tallestHeight)
	room := (0.9 - height) / 2
	return printStyle{
		measured: true,
		height:   height,
		drop:     min(max(median(drops), -room), room),
	}
}

// measureDigit finds the run of inked rows through the middle of a cell.
func (s *sheet) measureDigit(cell int) printStyle {
	const (
		rows, columns = 50, 16
		left, width   = 0.28, 0.44 // the band that every digit crosses, clear of the grid's lines
		faintestInk   = 12         // in brightness
		inkedShare    = 0.4        // of the darkest row's contrast
	)
	paper, corner := s.papers[cell].brightness(), s.corner(cell)
	var contrast [rows]int
	for row := range contrast {
		for column := range columns {
			at := point{left + width*float64(column)/(columns-1), (float64(row) + 0.5) / rows}
			difference := s.pixel(corner.plus(at)).brightness() - paper
			contrast[row] = max(contrast[row], abs(difference))
		}
	}
	middle := contrast[rows/3 : 2*rows/3]
	peak := slices.Max(middle)
	if peak < faintestInk {
		return printStyle{}
	}
	inked := func(row int) bool { return row >= 0 && row < rows && float64(contrast[row]) > inkedShare*float64(peak) }
	top := rows/3 + slices.Index(middle, peak)
	bottom := top
	// One faint row does not end a digit: hairlines fade in a blurred photo.
	for inked(top-1) || inked(top-2) {
		top--
	}
	for inked(bottom+1) || inked(bottom+2) {
		bottom++
	}
	return printStyle{
		measured: top > 0 && bottom < rows-1, // or else it ran into a line of the grid
		height:   float64(bottom-top) / rows,
		drop:     float64(top+bottom+1)/2/rows - 0.5,
	}
}

// isBlank reports whether a square is bare paper.
func (s *sheet) isBlank(centre point, side float64) bool {
	const steps, faintestInk = 20, 30 // above the grain of newsprint, in brightness
	darkest, brightest := 255, 0
	for i := range steps * steps {
		within := point{float64(i % steps), float64(i / steps)}.times(side / (steps - 1))
		b := s.pixel(centre.minus(point{side / 2, side / 2}).plus(within)).brightness()
		darkest, brightest = min(darkest, b), max(brightest, b)
	}
	return brightest-darkest < faintestInk
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}
