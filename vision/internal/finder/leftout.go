package finder

import (
	"image"
	"math"
	"slices"
)

// LeftOut returns the patterns that show a sudoku, or a piece of one, beside the grids.
func (f Findings) LeftOut() (left []Pattern) {
	const minHeavy = 4 // crossings: those of one box. A crossword, a table or squared paper has none.
	for _, p := range f.Patterns {
		// A jigsaw has no boxes, but its cells are like those of its neighbours.
		cells := (p.Joined || p.Solid() && (p.Boxed && p.MayBeSudoku() && max(p.Columns, p.Rows) > 6 || f.hasCellsOf(p.CellSide))) && f.outside(p.heavy) >= minHeavy
		boxes := p.Subdivided && p.Columns == 3 && p.Rows == 3 && f.Beside(p)
		if cells || boxes {
			left = append(left, p)
		}
	}
	return left
}

// Beside reports whether most of a pattern lies clear of the grids.
func (f Findings) Beside(p Pattern) bool { return 2*f.outside(p.Crossings) > len(p.Crossings) }

func (f Findings) outside(places []point) (count int) {
	for _, at := range places {
		if !f.covers(at) {
			count++
		}
	}
	return count
}

// covers reports whether a place lies on one of the grids, or within a cell and a half of it.
func (f Findings) covers(at point) bool {
	return slices.ContainsFunc(f.Grids, func(g Grid) bool {
		outline := g.outline()
		centre, n := outline.centre(), float64(g.Size)
		return outline.holds(centre.Towards(at, n/(n+3)))
	})
}

// hasCellsOf reports whether one of the grids has cells of about the given side.
func (f Findings) hasCellsOf(side float64) bool {
	return slices.ContainsFunc(f.Grids, func(g Grid) bool { return max(side, g.CellSide()) < 1.25*min(side, g.CellSide()) })
}

// cellsLeft reports whether enough cells for a grid were never followed, of the size of those that led to one.
func (s *search) cellsLeft() bool {
	const enough = 30
	left := 0
	for _, cell := range s.unfollowed {
		centre, side := cell.centre(), math.Sqrt(cell.area())
		seen := func(p Pattern) bool { return p.like(side) && image.Pt(int(centre.X), int(centre.Y)).In(p.around) }
		if s.hasCellsOf(side) && !s.covers(centre) && !slices.ContainsFunc(s.Patterns, seen) {
			if left++; left == enough {
				return true
			}
		}
	}
	return false
}

// noteTinyGrids keeps the small outlines that are ruled in thirds. No mesh grows in a grid whose cells are a few pixels wide.
func (s *search) noteTinyGrids(seeds []seed, light bool) error {
	const maxSide, maxAspect, minDepth = 12 * minCellSide, 1.3, 0.03
	for _, seed := range seeds {
		side := math.Sqrt(seed.area())
		right, down := seed.sides()
		if !seed.outline || side > maxSide || aspect(right, down) > maxAspect || slices.ContainsFunc(s.tiny, seed.overlaps) {
			continue
		}
		grey, scale, err := s.levelFor(side)
		if err != nil {
			return err
		}
		if (surface{grey, light, s.budget}).thirds(seed.quad[0].Mul(1/scale), [2]point{right.Mul(1 / scale), down.Mul(1 / scale)}, minDepth) == 4 {
			s.tiny = append(s.tiny, seed.quad)
		}
	}
	return nil
}

// TinyGrids counts the outlines beside the grids that a finer picture may show to be grids too.
func (f Findings) TinyGrids() (count int) {
	for _, outline := range f.tiny {
		if !slices.ContainsFunc(f.Grids, func(g Grid) bool { return g.sound() && g.outline().holds(outline.centre()) }) {
			count++
		}
	}
	return count
}
