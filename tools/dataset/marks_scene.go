package main

import (
	"bytes"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func (s markStock) face(r random) *synth.Face {
	return pick(r, pick(r, pick(r, s.usual, s.usual, s.other)...)...)
}

// scene makes up a page, to which design adds the marks. Its digits and sums are random: the nets must not learn the rules.
func (s markStock) scene(r random, design func(designer)) synth.Scene {
	screen := r.chance(0.35)
	scene := synth.Scene{Seed: r.Uint64(), Hand: markHand(r), Paper: synth.Paper{Colour: r.colour(r.mostly(225, 255, 255), 3)}}
	plain := markPuzzle(r, screen)
	plain.Style = s.style(r, screen)
	for scene.Puzzle.Variant == nil || isHeldOut(scene.Puzzle.Variant) != s.heldOut {
		scene.Puzzle = plain
		design(newDesigner(r, &scene.Puzzle))
	}
	v := scene.Puzzle.Variant
	v.Look.Cage.Face, v.Look.Corner.Face, v.Look.Label.Face = s.face(r), s.face(r), s.face(r)
	for i, cage := range v.Cages {
		if r.chance(0.8) { // few people write their notes over a sum
			delete(scene.Puzzle.Notes, v.Look.Cage.SumCell(cage, pageSide))
		}
		if !v.Look.Cage.Face.Has(cage.Sign) {
			v.Cages[i].Sign = ""
		}
	}
	if !screen {
		if v.Look.Cage.Width > 0 { // newsprint fattens dashes, and closes their gaps
			v.Look.Cage.Width += scene.Puzzle.Style.Spread
		}
		scene.Paper = synth.Paper{
			Colour: r.colour(r.between(222, 248), 9), ShowThrough: r.sometimes(0.35, 0.2),
			Wear: r.sometimes(0.15, 0.8), Specks: int(r.sometimes(0.1, 120)),
		}
	}
	clued := 0.0 // the part of the margin that clues take up, in cells
	if len(v.Labels) > 0 || slices.ContainsFunc(v.Paths, leavesGrid) {
		clued = 1
	}
	for _, side := range marks.Sides {
		if r.chance(0.3) || side.X == 0 && r.chance(0.4) {
			s.surround(r, &scene, side, clued+r.mostly(0.03, 0.15, 1.2-clued))
		}
	}
	scene.Camera = markCamera(r, v, screen, pick(r, 1.6, 1.6, r.between(clued, 1.5), r.between(clued-0.02, clued+0.3)))
	keepLinesVisible(&scene)
	return scene
}

func leavesGrid(p synth.Path) bool {
	return slices.ContainsFunc(p.Cells, func(at image.Point) bool { return !at.In(gridBounds) })
}

// designSheet makes most pages variants, and some plain ones in odd rulings.
func designSheet(d designer) {
	switch roll := d.Float64(); {
	case roll < 0.06:
		d.Style.Lines = pick(d.random, synth.Solid, synth.Solid, synth.Dotted, synth.Dashed, synth.Double, synth.HandDrawn)
	case roll < 0.08:
		d.hollow()
		return
	case roll < 0.1:
		d.Style.Shading = pick(d.random, synth.Unshaded, synth.GivensOnDiscs)
		d.decorate()
		d.Marks[d.IntN(pageCells)] = synth.Selected
	default:
		d.vary()
	}
	if d.chance(0.25) && !slices.ContainsFunc(d.Paths, leavesGrid) {
		d.labels(pick(d.random, marks.Sides, marks.Sides, marks.Sides[:2], []image.Point{marks.Sides[0], marks.Sides[3]}))
	}
}

// designNumbers crowds a page with small numbers.
func designNumbers(d designer) {
	pick(d.random, d.killer, d.corners)()
	if d.chance(0.6) {
		d.labels(marks.Sides)
	}
	if d.chance(0.2) {
		pick(d.random, d.paths, d.diagonals, d.dots)()
	}
}

// keepLinesVisible darkens and widens lines until they stand out from the tints and the noise. A label that nobody
// could see would teach the net to find lines on blank paper.
func keepLinesVisible(scene *synth.Scene) {
	c, v := scene.Camera, scene.Puzzle.Variant
	blur := math.Sqrt(c.Blur*c.Blur+c.Shake*c.Shake/12+0.3) * pageSide / (c.Fill * float64(c.Width)) // cells
	noise := c.Noise/((1-c.Dim)*(1-c.Shadow)) + 150*c.Mottle + 40*scene.Paper.ShowThrough            // levels
	grounds := slices.AppendSeq([]color.RGBA{scene.Paper.Colour}, maps.Values(v.Tints))
	for i := range v.Paths {
		look := &v.Paths[i].Look
		faint := func(ground color.RGBA) bool {
			width := look.Width
			if look.Hollow {
				width = 0.025
			} else if look.Rim > 0 {
				width = min(width, look.Rim)
			}
			depth := math.Abs(lightness(ground) - lightness(look.Colour))
			if !c.Grey && width > 0.1 { // colour is seen more coarsely
				_, cb, cr := color.RGBToYCbCr(ground.R, ground.G, ground.B)
				_, ownCb, ownCr := color.RGBToYCbCr(look.Colour.R, look.Colour.G, look.Colour.B)
				depth = max(depth, math.Hypot(float64(cb)-float64(ownCb), float64(cr)-float64(ownCr)))
			}
			return depth*(1-look.Clear)*width/math.Hypot(width, 2.5*blur) < 14+1.6*noise
		}
		for lightness(look.Colour) > 30 && slices.ContainsFunc(grounds, faint) {
			darker := func(level uint8) uint8 { return uint8(0.95 * float64(level)) }
			look.Colour = color.RGBA{R: darker(look.Colour.R), G: darker(look.Colour.G), B: darker(look.Colour.B), A: 255}
		}
	}
}

func markHand(r random) *synth.Hand {
	h := synth.NewHand(r.Uint64(), r.Float64())
	h.Width, h.Height, h.Sprawl = r.mostly(0.025, 0.025, 0.09), r.between(0.45, 0.88), r.sometimes(0.3, 0.25)
	if r.chance(0.4) {
		return h.Pencil(r.between(0.35, 0.95))
	}
	h.Colour = pick(r, h.Colour, r.colour(40, 15), r.colour(70, 70))
	return h
}

// markPuzzle returns a puzzle that is blank, begun or finished.
func markPuzzle(r random, screen bool) synth.Puzzle {
	givens, entries := bytes.Repeat([]byte{'.'}, pageCells), bytes.Repeat([]byte{'.'}, pageCells)
	p := synth.Puzzle{Notes: map[int]string{}, Marks: map[int]synth.Mark{}}
	given, written, noted := pick(r, 0, 0, 0.05, 0.25, 0.35, 0.45), pick(r, 0, 0, 0.3, 0.7, 1), pick(r, 0, 0, 0, 0.3, 0.8)
	if screen {
		given, written = max(given, written), 0
	}
	untidy := r.sometimes(0.4, 0.25)
	for cell := range givens {
		switch digit := byte('1' + r.IntN(9)); {
		case r.chance(given):
			givens[cell] = digit
		case r.chance(written):
			entries[cell] = digit
			if r.chance(untidy) {
				p.Marks[cell] = pick(r, synth.Scribbled, synth.Circled, synth.Overwritten, synth.Corrected, synth.Stray, synth.Slip)
			}
		case r.chance(noted):
			digits := []byte("123456789")
			r.Shuffle(len(digits), func(i, j int) { digits[i], digits[j] = digits[j], digits[i] })
			p.Notes[cell] = string(slices.Sorted(slices.Values(digits[:1+r.IntN(4)])))
			if screen {
				p.Marks[cell] = synth.PrintedNotes
			}
		}
	}
	if r.chance(0.05) { // as in a big grid
		p.Symbols = pick(r, "1-16", "1-16", "A-P")
		for cell, digit := range givens {
			if digit != '.' && r.chance(0.45) {
				givens[cell] = byte('A' + r.IntN(7))
			}
		}
	}
	p.Givens, p.Entries = string(givens), string(entries)
	return p
}

func (s markStock) style(r random, screen bool) synth.Style {
	style := synth.Style{
		Face: s.face(r), Height: r.between(0.35, 0.72), Stretch: r.between(0.85, 1.15), Offset: r.scatter(0.025),
		Ink: r.colour(r.mostly(5, 5, 90), r.sometimes(0.2, 60)), Thin: r.mostly(0.006, 0.006, 0.05), Faint: r.sometimes(0.45, 0.93),
		Borderless: r.chance(0.04),
	}
	style.Thick = style.Thin*max(1.6-1.5*style.Faint, 1) + r.mostly(0.006, 0.006, 0.09)
	if r.chance(0.2) {
		style.LineColour = r.colour(r.between(20, 130), r.sometimes(0.5, 70))
	}
	if r.chance(0.15) { // a careless layout
		room := 0.5 - style.Height/2
		style.Offset = synth.Point{X: r.between(-0.12, 0.12), Y: room * r.between(-1, 0.7)}
	}
	if r.chance(0.05) {
		style.Lines = pick(r, synth.Dotted, synth.Dashed)
	}
	if !screen {
		style.Spread, style.Wear = r.sometimes(0.3, 0.01), r.sometimes(0.3, 0.5)
	}
	return style
}

// markCamera frames the grid with a margin in cells, and is as harsh as leaves the smallest marks legible.
func markCamera(r random, v *synth.Variant, screen bool, margin float64) synth.Camera {
	const (
		smallestSum = 5.0  // pixels high
		sumBlur     = 0.15 // the greatest blur, as a share of a sum's height
		signBlur    = 0.12 // likewise, of a sign's size
	)
	cell, softest := r.mostly(21, 30, 64), 0.04 // pixels; cells
	legible := func(height float64) {
		cell, softest = max(cell, smallestSum/height*r.between(1, 1.3)), min(softest, sumBlur*height, 0.033)
	}
	if len(v.Paths)+len(v.Edges)+len(v.Figures)+len(v.Ornaments) == 0 && r.chance(0.2) {
		cell = r.between(14, 22) // as in a big grid
	}
	if len(v.Cages) > 0 {
		cell = r.between(22, 70)
		legible(v.Look.Cage.Height)
	}
	if len(v.Corners) > 0 {
		legible(min(v.Look.Corner.Height, 0.55*v.Look.Corner.Radius) * 0.9)
	}
	if len(v.Labels) > 0 {
		legible(min(v.Look.Label.Height, 0.22))
	}
	if len(v.Edges) > 0 {
		softest = min(softest, signBlur*v.Look.Edge.Size)
	}
	frame := pageSide + 2*margin // cells
	c := synth.Camera{Width: int(cell * frame), Height: int(cell * frame), Fill: pageSide / frame}
	c.Grey = r.chance(0.4) && len(v.Tints) == 0 || onlyGreys(v.Tints) && r.chance(0.5)
	room := math.Sqrt(max(cell*softest*cell*softest-0.3, 0.1)) // for blur, in pixels, beyond the pixels' own
	if screen {
		c.Blur, c.Sharpen = r.sometimes(0.3, room), r.sometimes(0.4, 1.2)
		return c
	}
	if margin > 1.3 || len(v.Labels) == 0 && margin > 0.3 {
		c.Turn, c.Tilt, c.Fold, c.Crumple = r.between(-2, 2), r.scatter(0.02), r.sometimes(0.12, 1), r.sometimes(0.12, 1.1)
	}
	c.Dim, c.Shadow, c.Vignette = r.sometimes(0.7, 0.55), r.sometimes(0.4, 0.55), r.sometimes(0.5, 0.8)
	c.Blur, c.Shake = r.between(0.2, 1)*room, r.sometimes(0.15, 2.4*room)
	c.Noise, c.Mottle, c.Sharpen = r.mostly(0, 0, 7), r.sometimes(0.6, 0.04), r.sometimes(0.35, 1.5)
	c.Moire = r.sometimes(0.05, 0.15)
	return c
}

func onlyGreys(tints map[int]color.RGBA) bool {
	for _, tint := range tints {
		if tint.R != tint.G || tint.G != tint.B {
			return false
		}
	}
	return true
}
