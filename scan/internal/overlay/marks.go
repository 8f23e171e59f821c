package overlay

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/solver"
)

// Sizes, in cells.
const (
	markWidth   = 0.065
	ringRadius  = 0.43
	badgeRadius = 0.18
	haloWidth   = 0.028
)

// Where a cell's badges sit, from its centre.
var (
	topRight = point{0.33, -0.33}
	topLeft  = point{-0.3, -0.29}
)

// write sets a digit in a cell at the size of the page's own print.
func (s *sheet) write(c cell, digit string, ink rgb) {
	letter := lettering(digit, c.centre().plus(point{0, s.print.drop}), s.print.height)
	ink = shaded(ink, s.paper(c))
	if opacity := haloOpacity(ink, s.paper(c)); opacity > 0.1 {
		s.fill(letter.grown(haloWidth), s.palette.backing, opacity)
	}
	s.fill(letter, ink, 1)
}

// erase fades what is pencilled in a cell into the paper, in two coats for a soft edge.
func (s *sheet) erase(c cell) {
	s.fill(roundedBox(c.centre(), 0.9, 0.9, 0.14), s.paper(c), 0.5)
	s.fill(roundedBox(c.centre(), 0.82, 0.82, 0.16), s.paper(c), 0.72)
}

// drawCorrections writes in what a person said a cell holds: in full where the
// paper is blank, and otherwise as a label that leaves the paper to compare with.
func (s *sheet) drawCorrections() {
	for _, c := range s.locate(s.Corrected...) {
		digit := cmp.Or(s.digit(s.Givens, c), s.digit(s.Entries, c))
		switch {
		case digit == "":
		case s.isBlank(c):
			s.write(c, digit, s.palette.neutral)
		case s.Mode != Reading: // which labels every cell
			s.badge(c.centre().plus(topLeft), s.palette.neutral, textSign(digit))
		}
	}
}

func (s *sheet) tint(c cell, ink rgb, opacity float64) {
	s.fill(roundedBox(c.centre(), 0.92, 0.92, 0.12), ink, opacity)
}

// outlined paints a mark on a halo, which parts it from print of its own colour.
func (s *sheet) outlined(mark shape, ink rgb) {
	s.fill(mark.grown(haloWidth*0.7), s.palette.backing, 0.75)
	s.fill(mark, ink, 1)
}

// badge is a small disc that bears a sign.
func (s *sheet) badge(at point, ink rgb, sign shape) {
	s.outlined(disc(at, badgeRadius), ink)
	s.fill(sign.placed(at, badgeRadius*1.15), s.palette.backing, 1)
}

// The signs are about one unit tall, around the origin.
func crossSign() shape {
	return slices.Concat(stroke(0.22, point{-0.33, -0.33}, point{0.33, 0.33}), stroke(0.22, point{-0.33, 0.33}, point{0.33, -0.33}))
}
func tickSign() shape {
	return stroke(0.22, point{-0.42, 0.04}, point{-0.13, 0.34}, point{0.43, -0.32})
}
func textSign(text string) shape { return lettering(text, point{}, 1).grown(0.025) }

// markWrong rings a cell, once.
func (s *sheet) markWrong(c cell) {
	if slices.Contains(s.ringed, c) {
		return
	}
	s.ringed = append(s.ringed, c)
	s.fill(disc(c.centre(), ringRadius), s.palette.wrong, 0.1)
	s.outlined(ring(c.centre(), ringRadius, markWidth), s.palette.wrong)
	s.badge(c.centre().plus(topRight), s.palette.wrong, crossSign())
}

// markDoubts puts square brackets and a question mark on the cells in review.
func (s *sheet) markDoubts() {
	const reach, arm = 0.42, 0.24
	for _, c := range s.locate(s.Review...) {
		if !slices.Contains(s.ringed, c) { // brackets round a ring would be clutter
			s.tint(c, s.palette.doubt, 0.14)
			for _, side := range [3]point{{-1, -1}, {-1, 1}, {1, 1}} {
				corner := c.centre().plus(side.times(reach))
				s.outlined(stroke(markWidth, corner.minus(point{side.x * arm, 0}), corner, corner.minus(point{0, side.y * arm})), s.palette.doubt)
			}
		}
		s.badge(c.centre().plus(topRight), s.palette.doubt, textSign("?"))
	}
}

// markConflicts rings the givens that clash, and joins each pair.
func (s *sheet) markConflicts() {
	// Beyond a handful, the lines would hide the grid.
	const mostLinks = 8
	for _, conflict := range s.Conflicts {
		if cells := s.locate(conflict.Cells...); len(cells) == 2 && len(s.Conflicts) <= mostLinks {
			s.link(cells[0], cells[1], conflict)
		}
	}
	for _, conflict := range s.Conflicts {
		for _, c := range s.locate(conflict.Cells...) {
			s.markWrong(c)
		}
	}
}

// link joins two rings with a dashed line, which for a knight's move has the knight's corner.
func (s *sheet) link(a, b cell, conflict solver.Conflict) {
	from, to := a.centre(), b.centre()
	turn := from.towards(to, 0.5)
	if conflict.Rule == "anti-knight" {
		turn = point{from.x, to.y}
	}
	for _, end := range [2]point{from, to} {
		start := end.plus(turn.minus(end).unit().times(ringRadius))
		count := int(math.Round(turn.minus(start).length() * 4))
		for _, dash := range dashes(start, turn, markWidth*0.8, count) {
			s.fill(shape{dash}, s.palette.wrong, 0.8)
		}
	}
}
