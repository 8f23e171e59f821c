package overlay

import (
	"math"
	"strconv"
)

// drawVariant marks the rules that have a place on the grid. The others, such
// as anti-knight, are named in the caption and show in the lines between clashes.
func (s *sheet) drawVariant() {
	for _, rule := range s.Rules {
		switch rule {
		case "diagonal":
			s.drawDiagonals()
		case "windoku":
			s.drawWindows()
		case "jigsaw":
			s.drawRegions()
		case "killer":
			s.drawCages()
		}
	}
}

// line paints a long line a cell at a time, which spares the pixels beside a slanting one.
func (s *sheet) line(from, to point, width float64, ink rgb, opacity float64) {
	span := to.minus(from)
	pieces := math.Max(math.Round(math.Max(math.Abs(span.x), math.Abs(span.y))), 1)
	for piece := 0.0; piece < pieces; piece++ {
		s.fill(bar(from.towards(to, piece/pieces), from.towards(to, (piece+1)/pieces), width), ink, opacity)
	}
}

func (s *sheet) drawDiagonals() {
	const inset = 0.06
	far := float64(s.Size) - inset
	s.line(point{inset, inset}, point{far, far}, 0.09, s.palette.variant, 0.3)
	s.line(point{far, inset}, point{inset, far}, 0.09, s.palette.variant, 0.3)
}

// drawWindows shades windoku's extra boxes, which lie one cell from the edge and from each other.
func (s *sheet) drawWindows() {
	rows, columns := s.Box.Rows, s.Box.Columns
	for top := 1; top+rows < s.Size; top += rows + 1 {
		for left := 1; left+columns < s.Size; left += columns + 1 {
			extent := point{float64(columns), float64(rows)}
			centre := cell{top, left}.corner().plus(extent.times(0.5))
			s.fill(roundedBox(centre, extent.x-0.06, extent.y-0.06, 0.12), s.palette.variant, 0.15)
		}
	}
}

func (s *sheet) drawRegions() {
	for _, c := range s.cells() {
		far := c.corner().plus(point{1, 1})
		for _, next := range [2]cell{{c.row, c.column + 1}, {c.row + 1, c.column}} {
			if s.contains(next) && s.digit(s.Regions, next) != s.digit(s.Regions, c) {
				s.fill(stroke(0.06, next.corner(), far), s.palette.variant, 1)
			}
		}
	}
}

func (s *sheet) drawCages() {
	const reach = 0.41 // from a cell's centre to its cage's dashes
	for _, cage := range s.Cages {
		cells := s.locate(cage.Cells...)
		if len(cells) == 0 {
			continue
		}
		inside, first := map[cell]bool{}, cells[0]
		for _, c := range cells {
			inside[c] = true
			if s.index(c) < s.index(first) {
				first = c
			}
		}
		for _, c := range cells {
			joins := func(step point) bool { return inside[cell{c.row + int(step.y), c.column + int(step.x)}] }
			for _, out := range [4]point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
				if joins(out) {
					continue
				}
				end := func(along point) point {
					length := reach
					if joins(along) {
						length = 0.5
					}
					return c.centre().plus(out.times(reach)).plus(along.times(length))
				}
				s.fill(dashes(end(out.turned()), end(out.turned().times(-1)), 0.024, 5), s.palette.variant, 0.8)
			}
		}
		// The page has its own sums: ours matter only to someone looking for a mistyped one.
		if s.Mode == Reading || s.Solution == "" {
			sum := strconv.Itoa(cage.Sum)
			at := first.corner().plus(point{0.22, 0.84})
			s.fill(roundedBox(at, textWidth(sum, 0.16)+0.08, 0.24, 0.05), s.palette.variant, 1)
			s.fill(lettering(sum, at, 0.16), s.palette.backing, 1)
		}
	}
}
