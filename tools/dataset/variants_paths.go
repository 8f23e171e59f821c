package main

import (
	"image"
	"image/color"
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/tools/synth"
)

var gridBounds = image.Rect(0, 0, pageSide, pageSide)

func placeOf(cell int) image.Point { return image.Pt(cell%pageSide, cell/pageSide) }

func cellAt(place image.Point) int { return place.Y*pageSide + place.X }

func (d designer) onPath(cell int) bool {
	at := placeOf(cell)
	return slices.ContainsFunc(d.Paths, func(p synth.Path) bool { return slices.Contains(p.Cells, at) || inPill(p, at) })
}

func inPill(p synth.Path, at image.Point) bool {
	return p.From == marks.Pill && at.In(image.Rectangle{Min: p.Pill[0], Max: p.Pill[1].Add(image.Pt(1, 1))})
}

// filled reports whether a cell holds a figure, or a bulb or ring of some path.
func (d designer) filled(at image.Point) bool {
	return at.In(gridBounds) && d.Figures[cellAt(at)] != 0 || slices.ContainsFunc(d.Paths, func(p synth.Path) bool {
		return p.From != marks.Plain && p.Cells[0] == at || inPill(p, at) ||
			p.To != marks.Plain && p.To != marks.Arrowhead && p.Cells[len(p.Cells)-1] == at
	})
}

func linked(cells []image.Point, a, b image.Point) bool {
	for i := 1; i < len(cells); i++ {
		if cells[i-1] == a && cells[i] == b || cells[i-1] == b && cells[i] == a {
			return true
		}
	}
	return false
}

// gait is how one setter's lines wander.
type gait struct {
	steps           []image.Point
	bends, crossing float64 // the chances of turning at a cell, and of entering one that has a line
	bounds          image.Rectangle
}

// walk extends a path by up to the given number of cells.
func (d designer) walk(path synth.Path, length int, g gait) []image.Point {
	cells, step := path.Cells, pick(d.random, g.steps...)
	for try := 0; len(cells) <= length && try < 4*length; try++ {
		at := cells[len(cells)-1]
		next := at.Add(step)
		taken := slices.Contains(cells, next) || next.In(gridBounds) && d.onPath(cellAt(next))
		drawn := linked(cells, at, next) || slices.ContainsFunc(d.Paths, func(p synth.Path) bool { return linked(p.Cells, at, next) })
		free := next.In(g.bounds) && (at.In(gridBounds) || next.In(gridBounds)) && !drawn && !inPill(path, next) &&
			(path.From == marks.Plain || next != cells[0]) && (!d.filled(next) || d.chance(g.crossing/8)) && (!taken || d.chance(g.crossing))
		if free {
			cells = append(cells, next)
		}
		if !free || d.chance(g.bends) {
			step = pick(d.random, g.steps...)
		}
	}
	if !cells[len(cells)-1].In(gridBounds) {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// paths adds lines of one kind and look. They may cross, branch, close, and share their bulbs and rings.
func (d designer) paths() {
	ends := pick(d.random, [][2]marks.End{
		{marks.Bulb}, {marks.Bulb}, {marks.Bulb}, {}, {}, {}, {}, {marks.Circled, marks.Circled}, {marks.Circled, marks.Circled},
		{marks.Circled, marks.Arrowhead}, {marks.Circled, marks.Arrowhead}, {marks.Circled, marks.Arrowhead}, {marks.Pill, marks.Arrowhead},
	}...)
	if d.chance(0.025) {
		ends = [2]marks.End{marks.Diamond, marks.Diamond}
	}
	look, first := newPathLook(d.random, ends[0], ends[1]), len(d.Paths)
	look.Filling = pick(d.random, color.RGBA{}, grey(250), grey(d.mostly(195, 240, 250)))
	g := gait{pick(d.random, marks.Steps[:], marks.Steps[:], marks.Steps[:], marks.Sides, marks.Corners), d.between(0.15, 0.8), pick(d.random, 0, 0.15, 0.6), gridBounds}
	if d.chance(0.12) {
		g.bounds = gridBounds.Inset(-1)
	}
	longest, sharing := pick(d.random, 2, 4, 4, 6, 8, 14), pick(d.random, 0, 0.15, 0.4)
	for range 3 + d.IntN(4+40/longest) {
		path := synth.Path{Cells: []image.Point{placeOf(d.IntN(pageCells))}, From: ends[0], To: ends[1], Look: look}
		switch start := path.Cells[0]; {
		case len(d.Paths) > first && d.chance(sharing):
			other := pick(d.random, d.Paths[first:]...)
			path.Cells[0], path.From, path.Pill = other.Cells[0], other.From, other.Pill
			if len(other.Cells) > 2 && d.chance(0.5) { // a branch
				path.Cells[0], path.From = other.Cells[1+d.IntN(len(other.Cells)-2)], marks.Plain
			}
		case first > 0 && path.From == marks.Circled && d.chance(sharing/2): // a ring that another kind of line starts in too
			if other := pick(d.random, d.Paths[:first]...); other.From != marks.Pill && other.From != marks.Diamond {
				path.Cells[0], path.Look.Filling = other.Cells[0], grey(250)
			} else {
				continue
			}
		case d.onPath(cellAt(start)) || d.filled(start):
			continue
		case path.From == marks.Pill:
			end := start.Add(pick(d.random, image.Pt(1, 0), image.Pt(0, 1)))
			if end.In(gridBounds) && !d.onPath(cellAt(end)) && !d.filled(end) && d.chance(0.7) {
				path.Pill, path.Cells[0] = [2]image.Point{start, end}, pick(d.random, start, end)
			} else {
				path.From = marks.Circled
			}
		}
		path.Cells = d.walk(path, 1+d.IntN(longest), g)
		last := len(path.Cells) - 1
		ringed := path.To != marks.Plain && path.To != marks.Arrowhead
		if last < 1 || !path.Cells[0].In(gridBounds) || path.To != marks.Plain && d.filled(path.Cells[last]) || ringed && d.onPath(cellAt(path.Cells[last])) {
			continue
		}
		if gap := path.Cells[0].Sub(path.Cells[last]); ends[0] == marks.Plain && last > 2 && slices.Contains(marks.Steps[:], gap) && d.chance(0.5) {
			path.Cells = append(path.Cells, path.Cells[0])
		}
		d.Paths = append(d.Paths, path)
	}
}
