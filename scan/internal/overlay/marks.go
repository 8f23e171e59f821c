package overlay

import (
	"cmp"
	"math"
	"slices"
)

// Sizes, in cells.
const (
	markWidth    = 0.065
	ringRadius   = 0.43
	badgeRadius  = 0.18
	haloWidth    = 0.028
	widestSymbol = 0.74 // "16" is made smaller to fit
)

// Where a cell's badges sit, from its centre.
var (
	topRight    = point{0.33, -0.33}
	topLeft     = point{-0.3, -0.29}
	bottomRight = point{0.3, 0.29}
)

// write sets a digit in a cell at the size of the page's own print.
func (s *sheet) write(cell int, digit string, ink rgb) {
	letter := fitted(digit, s.centre(cell).plus(point{0, s.print.drop}), s.print.height, widestSymbol)
	ink = shaded(ink, s.papers[cell])
	if opacity := haloOpacity(ink, s.papers[cell]); opacity > 0.1 {
		s.fill(letter.grown(haloWidth), s.palette.backing, opacity)
	}
	s.fill(letter, ink, 1)
}

// erase fades what is pencilled in a cell into the paper, in two coats for a soft edge.
func (s *sheet) erase(cell int) {
	s.fill(roundedBox(s.centre(cell), 0.9, 0.9, 0.14), s.papers[cell], 0.5)
	s.fill(roundedBox(s.centre(cell), 0.82, 0.82, 0.16), s.papers[cell], 0.72)
}

// writeCorrections writes in what a person said that blank cells hold, and returns the corrected cells that have ink.
func (s *sheet) writeCorrections() (overInk []int) {
	for _, cell := range s.Corrected {
		switch {
		case s.held(cell) == "":
		case s.isBlank(s.centre(cell), 0.64):
			s.write(cell, s.held(cell), s.palette.neutral)
		default:
			overInk = append(overInk, cell)
		}
	}
	return overInk
}

// labelCorrections leaves the paper to compare with. It comes last, so that no ring hides a label.
func (s *sheet) labelCorrections(cells []int) {
	for _, cell := range cells {
		s.badge(s.centre(cell).plus(topLeft), s.palette.neutral, textSign(s.held(cell)))
	}
}

func (s *sheet) held(cell int) string {
	return cmp.Or(s.symbol(s.Givens, cell), s.symbol(s.Entries, cell))
}

func (s *sheet) tint(cell int, ink rgb, opacity float64) {
	s.fill(roundedBox(s.centre(cell), 0.92, 0.92, 0.12), ink, opacity)
}

// outlined paints a mark on a halo, which parts it from print of its own colour.
func (s *sheet) outlined(mark figure, ink rgb) {
	s.fill(mark.grown(haloWidth*0.7), s.palette.backing, 0.75)
	s.fill(mark, ink, 1)
}

// badge is a small disc that bears a sign.
func (s *sheet) badge(at point, ink rgb, sign figure) {
	s.outlined(disc(at, badgeRadius), ink)
	s.fill(sign.placed(at, badgeRadius*1.15), s.palette.backing, 1)
}

// The signs are about one unit tall, around the origin.
func crossSign() figure {
	return slices.Concat(stroke(0.22, point{-0.33, -0.33}, point{0.33, 0.33}), stroke(0.22, point{-0.33, 0.33}, point{0.33, -0.33}))
}
func tickSign() figure {
	return stroke(0.22, point{-0.42, 0.04}, point{-0.13, 0.34}, point{0.43, -0.32})
}
func textSign(text string) figure { return fitted(text, point{}, 1, 1.3).grown(0.025) }

// markWrong rings a cell, once.
func (s *sheet) markWrong(cell int) {
	if slices.Contains(s.ringed, cell) {
		return
	}
	s.ringed = append(s.ringed, cell)
	s.fill(disc(s.centre(cell), ringRadius), s.palette.wrong, 0.1)
	s.outlined(ring(s.centre(cell), ringRadius, markWidth), s.palette.wrong)
	s.badge(s.centre(cell).plus(topRight), s.palette.wrong, crossSign())
}

// markDoubts puts square brackets and a question mark on the cells in review.
func (s *sheet) markDoubts() {
	const reach, arm = 0.42, 0.24
	for _, cell := range s.Review {
		if !slices.Contains(s.ringed, cell) { // brackets round a ring would be clutter
			s.tint(cell, s.palette.doubt, 0.14)
			for _, side := range [3]point{{-1, -1}, {-1, 1}, {1, 1}} {
				corner := s.centre(cell).plus(side.times(reach))
				s.outlined(stroke(markWidth, corner.minus(point{side.x * arm, 0}), corner, corner.minus(point{0, side.y * arm})), s.palette.doubt)
			}
		}
		s.badge(s.centre(cell).plus(topRight), s.palette.doubt, textSign("?"))
	}
}

// markClashes rings the givens that break a rule, and joins each pair.
func (s *sheet) markClashes() {
	// Beyond a handful, the lines would hide the grid.
	const mostLinks = 8
	for _, clash := range s.Clashes {
		if len(clash.Cells) == 2 && len(s.Clashes) <= mostLinks {
			s.link(s.centre(clash.Cells[0]), s.centre(clash.Cells[1]), clash.Rule)
		}
	}
	for _, clash := range s.Clashes {
		if len(clash.Cells) > len(clash.Culprits) {
			s.surround(clash.Cells, 0.05, markWidth*0.6, s.palette.wrong)
		}
		for _, cell := range clash.Culprits {
			s.markWrong(cell)
		}
	}
}

// link joins two rings with a dashed line, which for a knight's move has the knight's corner.
func (s *sheet) link(from, to point, rule string) {
	turn := from.towards(to, 0.5)
	if rule == "anti-knight" {
		turn = point{from.x, to.y}
	}
	for _, end := range [2]point{from, to} {
		start := end.plus(turn.minus(end).unit().times(ringRadius))
		count := int(math.Round(turn.minus(start).length() * 4))
		for _, dash := range dashes(start, turn, markWidth*0.8, count) {
			s.fill(figure{dash}, s.palette.wrong, 0.8)
		}
	}
}
