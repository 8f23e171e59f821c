package recognise

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// readRegions finds a jigsaw's regions, or which way a grid's boxes lie.
func (r *recogniser) readRegions() {
	if r.Told.Regions != "" {
		return
	}
	// A few lines of a real page are misjudged, but a division that goes against more than this is made up.
	allowed := r.Page.Size / 2
	if r.named(puzzle.Jigsaw) {
		allowed *= 3
	}
	heavy := func(e marks.Edge) float64 { return e.Heavy }
	for _, strength := range []func(marks.Edge) float64{
		heavy,
		func(e marks.Edge) float64 { return e.Tint },
		func(e marks.Edge) float64 { return max(e.Heavy, e.Tint) },
	} {
		regions, ok := marks.Regions(r.Page.Size, borders(r.Page, strength))
		against := misfits(r.Page, regions, strength)
		if !ok || len(against) > allowed {
			continue
		}
		if r.areBoxes(regions) && !r.named(puzzle.Jigsaw) {
			return
		}
		// Where heavy lines mark boxes, colours are decoration or further groups, and no jigsaw.
		if len(misfits(r.Page, r.Puzzle.BoxIndexes(), heavy)) <= min(len(against)+2, allowed) && !r.named(puzzle.Jigsaw) {
			return
		}
		if r.wants(puzzle.Jigsaw, true) {
			r.Puzzle = with(r.Puzzle, []string{puzzle.Jigsaw}, nil)
			r.Puzzle.Regions = marks.Letters(regions)
			for _, edge := range against[:min(len(against), maxSuspects)] {
				r.Suspects = append(r.Suspects, Doubt{edge.A, "region"})
			}
		}
		return
	}
}

// areBoxes reports whether regions are a grid's boxes, lying either way.
func (r *recogniser) areBoxes(regions []int) bool {
	rows, columns := puzzle.UsualBox(r.Page.Size)
	return slices.ContainsFunc([][2]int{{rows, columns}, {columns, rows}}, func(box [2]int) bool {
		return slices.Equal(regions, puzzle.Geometry{Size: r.Page.Size, BoxRows: box[0], BoxColumns: box[1]}.BoxIndexes())
	})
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
