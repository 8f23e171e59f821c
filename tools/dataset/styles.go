package main

import (
	"image/color"

	"github.com/inkdoku/inkdoku/tools/synth"
)

func paper(r random) synth.Paper {
	return synth.Paper{
		Colour: r.colour(r.between(205, 245), r.sometimes(0.6, 18)), ShowThrough: r.sometimes(0.35, pick(r, 0.16, 0.16, 0.36)),
		Wear: r.sometimes(0.2, 1), Specks: int(r.sometimes(0.08, 150)), Text: r.chance(0.03),
	}
}

func (s stock) style(r random) synth.Style {
	style := synth.Style{
		Face:    pick(r, pick(r, pick(r, s.usual, s.print)...)...),
		Height:  r.mostly(0.3, 0.55, 0.82),
		Stretch: r.mostly(0.68, 1, 1.36),
		Offset:  r.scatter(pick(r, 0.01, 0.02, 0.04, 0.06)),
		Ink:     r.colour(r.mostly(5, 25, 110), r.between(0, 8)),
		Spread:  r.sometimes(0.3, 0.012),
		Wear:    r.sometimes(0.3, 0.6),
		Thin:    r.mostly(0.008, 0.02, 0.06),
		Faint:   r.sometimes(0.5, 0.8),
		Tint:    r.colour(r.mostly(115, 190, 215), r.sometimes(0.5, 60)),
	}
	style.Thick = style.Thin + r.mostly(0, 0.04, 0.13)
	style.Borderless = r.chance(0.05)
	if r.chance(0.1) {
		style.Frame = style.Thick + r.between(0.03, 0.16)
	}
	if r.chance(0.07) {
		style.Height, style.Spread, style.Wear = r.between(0.17, 0.32), 0, style.Wear/2
	}
	if r.chance(0.12) {
		style.Ink = r.colour(r.between(55, 125), r.between(30, 90))
	} else if r.chance(0.015) {
		for range 9 {
			style.Palette = append(style.Palette, r.colour(r.between(50, 130), r.between(40, 100)))
		}
	}
	if r.chance(0.25) {
		style.LineColour = r.colour(r.between(10, 170), r.sometimes(0.5, 80))
	}
	if r.chance(0.1) {
		style.Lines = pick(r, synth.Dotted, synth.Dashed, synth.Double)
	}
	if r.chance(0.25) {
		style.Shading = pick(r, synth.ShadedBoxes, synth.ShadedBoxes, synth.ShadedBoxes, synth.ShadedGivens, synth.ShadedGivens,
			synth.ShadedDiagonals, synth.ColouredRegions, synth.GivensOnDiscs)
		if lightness(style.Tint) < lightness(style.Ink)+75 {
			style.Tint = grey(200)
		}
		if r.chance(0.2) {
			style.Halftone = r.between(0.04, 0.085)
		}
	}
	return style
}

// camera frames the grid closely, since only its cells are used. Print is legible in worse photos than handwriting.
func camera(r random, rough bool) synth.Camera {
	const frame = 9.6            // cells
	cell := r.mostly(20, 38, 52) // pixels
	softest := 0.04              // the greatest blur, in cells
	if rough {
		cell, softest = r.mostly(12, 26, 50), 0.075
	}
	c := synth.Camera{
		Width: int(cell * frame), Height: int(cell * frame), Fill: pageSide / frame, Grey: r.chance(0.35),
		Turn: r.between(-1.5, 1.5), Tilt: r.scatter(0.015), Fold: r.sometimes(0.1, 1), Crumple: r.sometimes(0.12, 1.2),
		Cast: r.colour(240, r.sometimes(0.6, pick(r, 20.0, 20, 70))),
		Dim:  r.sometimes(0.6, 0.6), Shadow: r.sometimes(0.4, 0.65), Vignette: r.sometimes(0.4, 0.8),
		Blur: cell * r.mostly(0.002, 0.008, softest), Shake: cell * r.sometimes(0.15, 2.6*softest),
		Noise: r.mostly(0, 1.5, 8), Mottle: r.sometimes(0.6, 0.05), Sharpen: r.sometimes(0.35, 1.6),
	}
	if c.Shadow > 0 && r.chance(0.5) { // a lamp and a window
		c.Shade = r.colour(238, r.between(5, 35))
	}
	return c
}

// faxed turns a page into a dirty black and white scan.
func faxed(r random, p *page) {
	side := 260 + r.IntN(300) // pixels
	p.Camera = synth.Camera{
		Width: side, Height: side, Fill: p.Camera.Fill, Turn: p.Camera.Turn, Grey: true,
		Blur: r.between(0.3, 1), Noise: r.mostly(2, 6, 24), TwoTone: true,
	}
	p.Paper = synth.Paper{Colour: grey(r.between(195, 245)), Specks: int(r.sometimes(0.7, 500))}
	style, hand := &p.Puzzle.Style, p.Hand
	style.Ink, style.Palette, style.Tint, style.Height = grey(20), nil, grey(r.between(185, 215)), max(style.Height, 0.45)
	style.Spread = r.sometimes(0.5, 0.018)
	hand.Colour, hand.Spare, hand.Opacity, hand.Width, hand.Residue = grey(20), grey(20), r.between(0.8, 1), max(hand.Width, r.between(0.04, 0.06)), 0
	hand.Height, hand.Grain = max(hand.Height, 0.55), min(hand.Grain, 0.5)
	for cell, mark := range p.Puzzle.Marks {
		if mark == synth.Faint {
			delete(p.Puzzle.Marks, cell)
		}
	}
}

// screen is a screenshot, or a photo of a screen, perhaps of a game under way.
func (s stock) screen(r random, plan plan, variant bool) page {
	plan.screen, plan.filled, plan.noted = true, pick(r, 0, 0, 1, r.between(0.02, 0.3), r.between(0.1, 1)), pick(r, r.sometimes(0.4, 1), r.sometimes(0.4, 1), r.sometimes(0.4, 1), 1)
	p := page{Scene: synth.Scene{Seed: r.Uint64(), Hand: synth.NewHand(0, 0)}, symbols: plan.symbols, quality: pick(r, 0, 0, 50+r.IntN(45))}
	p.Puzzle, p.labels = plan.fill(r)
	p.Puzzle.Style, p.Camera = s.style(r), camera(r, false)
	p.Paper.Colour = r.colour(r.mostly(222, 255, 255), r.sometimes(0.3, 15))
	style := &p.Puzzle.Style
	style.Spread, style.Wear, style.Halftone, style.Palette = 0, 0, 0, nil
	if len(s.pixel) > 0 && r.chance(0.1) {
		style.Face = pick(r, pick(r, s.pixel...)...)
	}
	style.Ink = r.colour(r.mostly(0, 10, 75), r.sometimes(0.3, 25))
	style.NoteHeight, style.NotesInRow = min(r.between(0.13, 0.24), 0.55*style.Height), r.chance(0.4)
	if r.chance(0.15) {
		style.Lines, style.Thin, style.LineColour, style.Faint = pick(r, synth.Solid, synth.Rounded), r.between(0.04, 0.11), r.colour(r.between(110, 200), r.between(0, 40)), 0
		style.Thick = style.Thin + r.between(0, 0.08)
	}
	if c := p.Camera; r.chance(0.7) {
		p.Camera = synth.Camera{Width: c.Width, Height: c.Height, Fill: c.Fill}
	} else {
		p.Camera.Moire, p.Camera.Grey = r.sometimes(0.7, 0.22), false
	}
	typedInk := r.near(pick[uint32](r, 0x1560d0, 0x1560d0, 0x325aaf, 0x0000e0, 0x3080e8, 0x108030, 0xd02828, 0x7030b0, 0x808080, 0xc07018))
	if dark := !variant && r.chance(0.22); dark {
		p.Paper.Colour, style.Ink, style.Tint = r.colour(r.between(0, 55), r.sometimes(0.5, 15)), grey(r.between(180, 255)), grey(r.between(65, 90))
		style.LineColour, style.Shading = grey(r.between(80, 200)), synth.Unshaded
		typedInk = r.colour(r.between(145, 190), r.between(40, 80))
	}
	p.vary(r, variant)
	if plan.filled > 0 {
		s.setTypingApart(r, style, typedInk, p.Paper.Colour, variant)
	}
	if r.chance(0.45) && (style.TypedInk != color.RGBA{} || plan.filled == 0) {
		highlight(r, &p)
	}
	p.keepLegible()
	return p
}

// setTypingApart shows a player's digits as apps do: in another colour, or without the givens' shading, or both.
func (s stock) setTypingApart(r random, style *synth.Style, ink, paper color.RGBA, variant bool) {
	style.TypedInk = ink
	if !variant && r.chance(0.45) {
		style.Shading = pick(r, synth.ShadedGivens, synth.ShadedGivens, synth.ShadedGivens, synth.GivensOnDiscs)
		if lightness(style.Ink) < 128 {
			style.Tint = r.colour(lightness(paper)-r.mostly(12, 25, 70), r.sometimes(0.4, 40))
		}
		if r.chance(0.6) {
			style.TypedInk = color.RGBA{}
		}
	}
	if r.chance(0.15) {
		style.TypedFace = pick(r, pick(r, s.usual...)...)
	}
}

// highlight selects a cell, as an app does, with its row, column and box or with the digits like it.
func highlight(r random, p *page) {
	chosen, houses, alike := r.IntN(pageCells), r.chance(0.6), r.chance(0.5)
	row, column := chosen/pageSide, chosen%pageSide
	for i, l := range p.labels {
		inHouse := i/pageSide == row || i%pageSide == column || i/pageSide/3 == row/3 && i%pageSide/3 == column/3
		if p.Puzzle.Marks[i] == 0 && (i == chosen || houses && inHouse || alike && l.Glyph != noGlyph && l.Glyph == p.labels[chosen].Glyph) {
			p.Puzzle.Marks[i], p.labels[i].Weight = synth.Highlighted, max(l.Weight, 3*plainWeight)
			if l.OnPage != typed && (i == chosen || !inHouse) && r.chance(0.6) {
				p.Puzzle.Marks[i], p.labels[i].Weight = synth.Selected, untidyWeight
			}
		}
	}
}
