package recognise

import (
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// readRegions finds a jigsaw's regions, or which way a grid's boxes lie.
func (r *recogniser) readRegions(ctx context.Context) {
	if r.Told.Regions != "" {
		return
	}
	// A few lines of a real page are misjudged, but a division that goes against more than this is made up.
	allowed, named := r.Page.Size/2, r.named(puzzle.Jigsaw)
	if named {
		allowed *= 3
	}
	boxed := !named && r.readBoxes(allowed)
	for _, strength := range []func(marks.Edge) float64{
		heavy,
		func(e marks.Edge) float64 { return e.Tint },
		func(e marks.Edge) float64 { return max(e.Heavy, e.Tint) },
	} {
		regions, ok := marks.Regions(r.Page.Size, borders(r.Page, strength))
		against := misfits(r.Page, regions, strength)
		if !ok || len(against) > allowed || !named && slices.Equal(regions, r.Puzzle.BoxIndexes()) {
			continue
		}
		// Where heavy lines mark boxes, other regions are decoration or further groups, unless only they solve the puzzle.
		jigsaw := puzzle.Geometry{Size: r.Page.Size, Regions: marks.Letters(regions)}
		if boxed && (!IsProper(ctx, jigsaw, r.Givens) || IsProper(ctx, r.Puzzle.Geometry, r.Givens)) {
			continue
		}
		if r.wants(puzzle.Jigsaw, true) {
			r.Puzzle = with(r.Puzzle, []string{puzzle.Jigsaw}, nil)
			r.Puzzle.Regions = jigsaw.Regions
			for _, edge := range against[:min(len(against), maxSuspects)] {
				r.Suspects = append(r.Suspects, Doubt{edge.A, "region"})
			}
		}
		return
	}
	if stray := r.strayHeavyLines(); len(stray) >= r.Page.Size && !HasCages(r.Page) && !IsProper(ctx, r.Puzzle.Geometry, r.Givens) {
		r.leaveUnread(stray, "region")
	}
}

func heavy(e marks.Edge) float64 { return e.Heavy }

// readBoxes reports whether the heavy lines are those of boxes, and lays the puzzle's boxes the same way.
func (r *recogniser) readBoxes(allowed int) bool {
	turned := r.Puzzle.Geometry
	turned.BoxColumns, turned.BoxRows = r.Puzzle.Box()
	for _, g := range []puzzle.Geometry{r.Puzzle.Geometry, turned} {
		if len(misfits(r.Page, g.BoxIndexes(), heavy)) <= allowed {
			if !r.BoxTold {
				r.Puzzle.Geometry = g
			}
			return true
		}
	}
	return false
}

// strayHeavyLines returns a cell for each heavy line within a box.
func (r *recogniser) strayHeavyLines() (cells []int) {
	for _, e := range misfits(r.Page, r.Puzzle.BoxIndexes(), heavy) {
		if e.Heavy > plainly {
			cells = append(cells, e.A)
		}
	}
	return cells
}

func borders(page marks.Page, strength func(marks.Edge) float64) []marks.Border {
	list := make([]marks.Border, len(page.Edges))
	for i, e := range page.Edges {
		list[i] = marks.Border{A: e.A, B: e.B, Strength: strength(e)}
	}
	return list
}

// misfits returns the edges that look otherwise than they would if they parted the groups.
func misfits(page marks.Page, groups []int, strength func(marks.Edge) float64) []marks.Edge {
	return slices.DeleteFunc(slices.Clone(page.Edges), func(e marks.Edge) bool { return groups[e.A] != groups[e.B] == (strength(e) > 0.5) })
}
