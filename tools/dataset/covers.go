package main

import (
	"github.com/inkdoku/inkdoku/tools/synth"
)

// spoil puts a blot, a smudge or a highlighter's stroke on a few cells of some pages.
func spoil(r random, p *synth.Puzzle, labels []label) {
	for i, share := 0, r.sometimes(0.04, 0.3); i < pageCells; i++ {
		if p.Marks[i] == 0 && r.chance(share) {
			p.Marks[i] = synth.Highlighter
		}
	}
	if cell := r.IntN(pageCells); r.chance(0.08) {
		p.Marks[cell], labels[cell] = synth.Blotted, unlettered(notes, untidyWeight)
	}
	if cell := r.IntN(pageCells); r.chance(0.15) && labels[cell].OnPage == printed && p.Marks[cell] == 0 {
		p.Marks[cell], labels[cell] = synth.Smudged, unlettered(covered, untidyWeight)
	}
}

// fromOutside places a thumb that holds the page, and so hides no more than a cell or two at its edge or corner.
func fromOutside(r random) (at synth.Point, angle float64) {
	const middle = pageSide / 2.0
	out, along := middle-r.between(0.1, 0.8), pick(r, -4, 4, r.between(-4, 4))+r.between(-0.25, 0.25)
	angle = r.between(-60, 60)
	for range r.IntN(4) {
		out, along, angle = -along, out, angle+90
	}
	return synth.Point{X: middle + out, Y: middle + along}, angle
}

// cover hides part of a page under glare, a finger or a pen.
func cover(r random, scene *synth.Scene, labels []label) {
	c := synth.Cover{At: synth.Point{X: r.between(0.3, 8.7), Y: r.between(0.3, 8.7)}, Angle: r.between(0, 360)}
	if r.chance(0.4) { // on one cell, and then its neighbours show little of it
		c.At = synth.Point{X: float64(r.IntN(pageSide)) + 0.5, Y: float64(r.IntN(pageSide)) + 0.5}.Add(r.scatter(0.08))
	}
	c.Kind = pick(r, synth.Glare, synth.Glare, synth.Finger, synth.Finger, synth.Pen)
	if c.Kind == synth.Finger && r.chance(0.6) || r.chance(0.1) {
		c.At, c.Angle = fromOutside(r)
	}
	switch c.Kind {
	case synth.Glare:
		c.Radius, c.Soft, c.Taper = r.mostly(0.15, 0.4, 1.1), r.mostly(0.08, 0.35, 1.6), r.sometimes(0.4, 2)
		scene.Camera.Dim = max(scene.Camera.Dim, r.between(0, 0.3))
	case synth.Finger:
		c.Radius, c.Soft = r.mostly(0.35, 0.55, 1.2), r.mostly(0.02, 0.05, 0.25)
		c.Colour = r.near(pick[uint32](r, 0xf0c8b0, 0xe0ac90, 0xd9a08a, 0xc68c6a, 0xa8704c, 0x74492f))
	case synth.Pen:
		c.Radius, c.Soft, c.Taper = r.mostly(0.2, 0.36, 0.8), r.mostly(0.02, 0.03, 0.15), r.sometimes(0.55, 2.2)
		c.Colour = r.colour(r.between(20, 215), r.sometimes(0.75, 110))
	}
	scene.Covers = append(scene.Covers, c)
	for cell := range labels {
		// The middle of a cell, where its digit would be, at five places each way.
		hidden, veiled := 0, 0
		for i := range 25 {
			at := synth.Point{X: float64(cell%pageSide) + 0.3 + 0.1*float64(i%5), Y: float64(cell/pageSide) + 0.24 + 0.13*float64(i/5)}
			opacity := c.Opacity(at)
			if opacity > 0.88 {
				hidden++
			}
			if opacity > 0.6 {
				veiled++
			}
		}
		switch {
		case hidden >= 13:
			labels[cell] = unlettered(covered, writingWeight)
		case veiled >= 4:
			labels[cell].allow(covered)
			labels[cell].Weight = max(labels[cell].Weight, printWeight)
		}
	}
}
