package main

import (
	"math"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// page is a made-up scene, with the truth about its cells.
type page struct {
	synth.Scene
	labels  []label
	symbols puzzle.Symbols // empty for a small grid
	quality int            // as a JPEG; 0 for a lossless file
}

// page makes up a page of any sort, each about as often as it takes to learn it.
func (s stock) page(r random) page {
	var symbols puzzle.Symbols
	if r.chance(0.13) {
		symbols = pick(r, puzzle.AllSymbols...)
	}
	givens, variant := r.mostly(0.19, 0.33, 0.6), r.chance(0.2)
	if variant {
		givens = pick(r, 0, 0.03, 0.1, 0.2, givens, givens, 1)
	}
	var p page
	switch roll := r.Float64(); {
	case roll < 0.025:
		p = s.sheet(r, randomPlan(r, r.between(0, 0.3), ""), false)
		addForeign(r, &p.Puzzle, p.labels)
		return p
	case roll < 0.05:
		return s.colourful(r)
	case roll < 0.165:
		return s.screen(r, randomPlan(r, givens, symbols), variant)
	case roll < 0.27:
		p = s.copied(r, symbols)
	case roll < 0.43 || symbols != "" && roll < 0.65:
		p = s.sheet(r, randomPlan(r, pick(r, givens, givens, givens, givens, 0.7, 1), symbols), variant)
	default:
		plan := randomPlan(r, givens, symbols)
		plan.filled, plan.noted = pick(r, 1, 1, 1, 0.96, r.between(0.1, 0.9), r.between(0.1, 0.9), r.between(0.02, 0.12)), r.sometimes(0.6, 1)
		p = s.sheet(r, plan, variant)
	}
	if !p.Camera.TwoTone && r.chance(0.22) {
		cover(r, &p.Scene, p.labels)
	}
	return p
}

// sheet prints a plan on paper, has one hand fill it in, and photographs it.
func (s stock) sheet(r random, plan plan, variant bool) page {
	p := page{Scene: synth.Scene{Seed: r.Uint64(), Paper: paper(r), Hand: s.hand(r)}, symbols: plan.symbols}
	p.Puzzle, p.labels = plan.fill(r)
	p.Puzzle.Style, p.Camera = s.style(r), camera(r, plan.filled == 0 || r.chance(0.08))
	if r.chance(0.12) {
		imitate(r, p.Hand, p.Puzzle.Style)
	}
	p.quality = pick(r, 0, 0, 0, 0, 30+r.IntN(60), 30+r.IntN(60), 50+r.IntN(45), 50+r.IntN(45), 7+r.IntN(25))
	switch {
	case len(s.script) > 0 && plan.symbols == "" && r.chance(0.008) || len(s.script) > 0 && plan.filled == 0 && r.chance(0.06):
		p.Puzzle.Style.Face = pick(r, pick(r, s.script...)...)
		for i, l := range p.labels {
			if l.Alone == printed {
				p.labels[i].Alone |= handwritten
			}
		}
	case r.chance(0.04) || plan.filled > 0 && r.chance(0.15): // soft, grey print, which a pen outdoes
		p.Puzzle.Style.Soft = p.Puzzle.Style.Height * r.between(0.025, 0.085)
		p.Camera.Blur, p.Camera.Shake = p.Camera.Blur/2, 0
	case r.chance(0.08):
		faxed(r, &p)
	case plan.filled == 0 && r.chance(0.4): // glossy print, as pale as pencil where it shines
		p.Camera.Sheen = r.between(0.5, 0.85)
		p.Camera.Blur, p.Camera.Shake, p.Camera.Noise = p.Camera.Blur/2, p.Camera.Shake/2, p.Camera.Noise/2
	case r.chance(0.1):
		p.Camera.Sheen = r.between(0.2, 0.55)
	}
	p.vary(r, variant)
	spoil(r, &p.Puzzle, p.labels)
	p.keepLegible()
	return p
}

// vary adds a variant's marks, or else sometimes printed diagonals.
func (p *page) vary(r random, variant bool) {
	switch {
	case variant:
		p.Puzzle.Style.Shading = synth.Unshaded
		p.Puzzle.Style.Ink = grey(min(lightness(p.Puzzle.Style.Ink), 60))
		newDesigner(r, &p.Puzzle).vary()
	case r.chance(0.06):
		stroke := synth.Stroke{Width: r.mostly(0.01, 0.025, 0.07), Colour: grey(r.mostly(10, 40, 160))}
		p.Puzzle.Variant = &synth.Variant{Diagonals: [2]bool{true, true}, Look: synth.Look{Diagonal: stroke}}
		for i := range pageSide {
			for _, cell := range [2]int{i*pageSide + i, i*pageSide + pageSide - 1 - i} {
				p.labels[cell].Weight *= 2
			}
		}
	}
	if p.Puzzle.Variant != nil || p.Paper.ShowThrough > 0.08 {
		for i, l := range p.labels {
			p.labels[i].Weight = max(l.Weight, 3*plainWeight)
		}
	}
}

// colourful is a variant with tinted cells and much print, whose darker tints must not pass for an app's shaded givens.
func (s stock) colourful(r random) page {
	for {
		draw := pick(r, s.screen, s.screen, s.sheet)
		if p := draw(r, randomPlan(r, pick(r, 1, 1, r.between(0.3, 0.9)), ""), true); len(p.Puzzle.Variant.Tints) > pageCells/3 {
			return p
		}
	}
}

// copied is a puzzle that was copied out by hand, and perhaps finished.
func (s stock) copied(r random, symbols puzzle.Symbols) page {
	plan := randomPlan(r, r.between(0.22, 0.55), symbols)
	plan.copied, plan.filled, plan.noted = true, pick(r, 1, 0.001, 0.001, 0.001, r.between(0, 0.8)), r.sometimes(0.1, 0.3)
	p := s.sheet(r, plan, false)
	if r.chance(0.55) && !p.Camera.TwoTone {
		p.Puzzle.Style.Lines, p.Puzzle.Style.Shading, p.Puzzle.Style.Soft = synth.HandDrawn, synth.Unshaded, 0
		p.Paper.ShowThrough, p.Hand.Offset = p.Paper.ShowThrough/4, r.scatter(0.06)
		if r.chance(0.5) {
			p.Paper.Squared = pick(r, 0.5, 1, r.between(0.3, 1.1))
		}
	}
	return p
}

// keepLegible backs off where a faint hand, small digits and a poor camera have met. A label that nobody could
// read from its tile would teach the net to see digits in blank paper.
func (p *page) keepLegible() {
	c, hand, style := &p.Camera, p.Hand, p.Puzzle.Style
	cell := c.Fill * float64(c.Width) / pageSide // pixels
	written := strings.Trim(p.Puzzle.Entries, ".") != ""
	least := 7.5 / style.Height // for digits of so many pixels
	if p.symbols != "" {
		least *= 1.15
	}
	if written {
		least = max(least, 11/hand.Height)
	}
	if cell < least {
		cell, c.Width, c.Height = least, int(least*pageSide/c.Fill), int(least*pageSide/c.Fill)
	}
	// The standard deviation of all blur, with the pixels' own, in cells.
	blur := func() float64 { return math.Sqrt(c.Blur*c.Blur+c.Shake*c.Shake/12+0.2) / cell }
	limit := 0.135*style.Height - style.Soft
	if p.symbols != "" {
		limit *= 0.75
	}
	if cell < 26 { // noise and JPEG blocks are then as large as the strokes
		c.Noise, c.Mottle, c.Sharpen = c.Noise/2, c.Mottle/2, c.Sharpen/2
	}
	if p.quality > 0 && p.quality < 35 {
		c.Dim, c.Shadow, c.Vignette = c.Dim/3, c.Shadow/2, c.Vignette/2
		p.quality = max(p.quality, int(60*least/cell)-15)
	}
	if written {
		limit = min(limit, 0.075*hand.Height)
	}
	for blur() > limit && c.Blur+c.Shake > 0.1 {
		c.Blur, c.Shake = 0.9*c.Blur, 0.9*c.Shake
	}
	// A stroke's depth and the noise, as shares of the paper's brightness.
	depth := func() float64 {
		return hand.Opacity * (1 - lightness(hand.Colour)/230) * hand.Width / math.Hypot(hand.Width, 2.5*blur())
	}
	noise := func() float64 { return c.Noise/(230*(1-c.Dim)*(1-c.Shadow)) + c.Mottle/2 + p.Paper.ShowThrough/4 }
	for written && depth() < 0.06+2.6*noise() {
		hand.Opacity, hand.Width = min(hand.Opacity*1.02, 1), hand.Width*1.02
		c.Noise, c.Mottle, p.Paper.ShowThrough = 0.8*c.Noise, 0.8*c.Mottle, 0.8*p.Paper.ShowThrough
	}
	if depth() > 0.2+3*noise() {
		return
	}
	// The finest marks may not show.
	if written && p.quality > 0 {
		p.quality = max(p.quality, 30)
	}
	for i, l := range p.labels {
		if l.OnPage == notes && p.Puzzle.Notes[i] != "" && (len(p.Puzzle.Notes[i]) == 1 || depth() < 0.15) {
			p.labels[i].allow(empty)
		}
		if p.Puzzle.Marks[i] == synth.Faint && depth() < 0.12+4*noise() {
			delete(p.Puzzle.Marks, i)
		}
	}
}
