package infer

import (
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// readRegions finds a jigsaw's regions, or which way a grid's boxes lie.
func (v *variant) readRegions(ctx context.Context) {
	if v.told.Regions != "" {
		return
	}
	// A few lines of a real page are misjudged, but a division that goes against more than this is made up.
	allowed, named := v.page.Size/2, v.named(puzzle.Jigsaw)
	if named {
		allowed *= 3
	}
	boxed := !named && v.readBoxes(allowed)
	for _, strength := range partings {
		regions, ok := marks.Regions(v.page.Size, borders(v.page, strength))
		against := misfits(v.page, regions, strength)
		if !ok || len(against) > allowed || !named && slices.Equal(regions, v.BoxIndexes()) {
			continue
		}
		// Where heavy lines mark boxes, other regions are decoration or further groups, unless only they solve the puzzle.
		jigsaw := puzzle.Geometry{Size: v.page.Size, Regions: marks.Letters(regions)}
		if boxed && (!housesOf(jigsaw).isProper(ctx, v.givens) || housesOf(v.Geometry).isProper(ctx, v.givens)) {
			continue
		}
		if v.wants(puzzle.Jigsaw, true) {
			v.rules, v.Regions = append(slices.Clone(v.rules), puzzle.Jigsaw), jigsaw.Regions
			for _, edge := range against[:min(len(against), maxSuspectMarks)] {
				v.suspects = append(v.suspects, Doubt{Cell: edge.A, About: solver.AboutRegion})
			}
		}
		return
	}
	if stray := v.strayHeavyLines(); len(stray) >= v.page.Size && !hasCages(v.page) && !housesOf(v.Geometry).isProper(ctx, v.givens) {
		v.leaveVague(stray, solver.AboutRegion)
	}
}

func heavy(e marks.Edge) float64 { return e.Heavy }

// partings are the ways in which print parts regions: by heavy lines, by colours, or by both.
var partings = []func(marks.Edge) float64{
	heavy,
	func(e marks.Edge) float64 { return e.Tint },
	func(e marks.Edge) float64 { return max(e.Heavy, e.Tint) },
}

// readBoxes reports whether the heavy lines are those of boxes, and lays the puzzle's boxes the same way.
func (v *variant) readBoxes(allowed int) bool {
	turned := v.Geometry
	turned.BoxColumns, turned.BoxRows = v.Box()
	for _, g := range []puzzle.Geometry{v.Geometry, turned} {
		if len(misfits(v.page, g.BoxIndexes(), heavy)) <= allowed {
			if !v.boxTold {
				v.Geometry = g
			}
			return true
		}
	}
	return false
}

// strayHeavyLines returns a cell for each heavy line within a box, but for the frames of shaded windows.
func (v *variant) strayHeavyLines() (cells []int) {
	for _, e := range misfits(v.page, v.BoxIndexes(), heavy) {
		if e.Heavy > plainly && (e.Tint < 0.5 || !v.isTinted(v.windows())) {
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
