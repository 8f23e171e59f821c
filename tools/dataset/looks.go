package main

import (
	"image/color"
	"math"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// shade returns a colour of the given lightness, and of a strength from 0 (grey) to about 60, both in grey levels.
func shade(lightness, strength, hue float64) color.RGBA {
	level := func(turn float64) uint8 {
		return uint8(min(max(lightness+strength*math.Cos(hue+turn*2*math.Pi/3), 0), 255))
	}
	return color.RGBA{R: level(0), G: level(1), B: level(2), A: 255}
}

// someShade returns a grey, or with the chance p a colour, of a lightness from darkest to lightest.
func (r random) someShade(p, darkest, lightest float64) color.RGBA {
	strength := 0.0
	if r.chance(p) {
		strength = r.between(20, 80)
	}
	return shade(r.between(darkest, lightest), strength, r.between(0, 2*math.Pi))
}

// inkOr returns no colour, which stands for the puzzle's ink, or with the chance p another.
func (r random) inkOr(p, lightest float64) color.RGBA {
	if r.chance(p) {
		return r.someShade(0.45, 50, lightest)
	}
	return color.RGBA{}
}

// newLook makes up a publisher's look.
func newLook(r random) synth.Look {
	look := synth.Look{
		Cage: newCageLook(r),
		Edge: synth.EdgeLook{
			Colour: pick(r, color.RGBA{}, r.someShade(0.6, 50, 155)), Size: r.mostly(0.14, 0.26, 0.48), Width: r.mostly(0.01, 0.025, 0.06),
			Clear: r.chance(0.35), Hollow: r.chance(0.45), Solid: r.chance(0.12), Bent: r.chance(0.2),
			Ringed: r.chance(0.1), Typeset: r.chance(0.6), Aspect: r.between(0.6, 1.45),
			Filling: pick(r, 0, 0, 0, r.between(0.1, 0.3)), Diamond: r.chance(0.06),
		},
		Figure:   synth.FigureLook{Colour: r.someShade(0.25, 125, 218), Size: r.mostly(0.5, 0.82, 0.96)},
		Corner:   newCornerLook(r),
		Label:    newLabelLook(r),
		Diagonal: synth.Stroke{Colour: r.inkOr(0.65, 195), Width: r.mostly(0.008, 0.02, 0.12)},
	}
	if r.chance(0.25) {
		look.Figure.Colour, look.Figure.Outline = r.someShade(0.2, 20, 150), r.between(0.015, 0.05)
	}
	if r.chance(0.45) {
		look.Diagonal.Dash, look.Diagonal.Gap = r.between(0, 0.2), look.Diagonal.Width+r.between(0.04, 0.12)
	}
	switch {
	case r.chance(0.1):
		look.Halftone = r.between(0.04, 0.08)
	case r.chance(0.15):
		look.Gutter = r.between(0.02, 0.1)
	default:
		look.Tiled = r.sometimes(0.12, 0.07)
	}
	if r.chance(0.25) {
		look.Misprint = r.scatter(0.04)
	}
	return look
}

func newCageLook(r random) synth.CageLook {
	l := synth.CageLook{
		Stroke:  synth.Stroke{Colour: r.inkOr(0.4, 165), Width: r.mostly(0.007, 0.017, 0.05)},
		Inset:   r.mostly(0.03, 0.075, 0.2),
		Aligned: r.chance(0.5), ByColumn: r.chance(0.25), Crossed: r.chance(0.15), Labelled: r.chance(0.2),
		Boxed: r.chance(0.03), Reversed: r.chance(0.03),
		SumColour: r.inkOr(0.25, 130), Height: r.mostly(0.08, 0.16, 0.34), Stretch: r.mostly(0.7, 1, 1.15),
	}
	switch r.IntN(10) {
	case 0, 1: // dots
		l.Width = r.mostly(0.015, 0.025, 0.06)
		l.Gap = l.Width * r.between(1.6, 3.5)
	case 2: // a fine line, or a pale band
		if r.chance(0.5) {
			l.Colour, l.Width = r.someShade(0.4, 130, 195), r.between(0.015, 0.06)
		}
	default:
		l.Dash = r.mostly(0.012, 0.05, 0.22)
		l.Gap = l.Width + l.Dash*r.between(0.2, 1.3)
	}
	if r.chance(0.06) {
		for hue := range 5 {
			l.Colours = append(l.Colours, shade(r.between(90, 160), r.between(40, 90), float64(hue)*2*math.Pi/5))
		}
	}
	if r.chance(0.15) {
		l.Rounding = r.between(0.03, 0.12)
	}
	if r.chance(0.04) {
		l.OnLines, l.Width, l.Dash, l.Gap = true, r.between(0.045, 0.08), r.between(0.02, 0.12), r.between(0.12, 0.18)
	}
	margin := pick(r, r.between(0, 0.1), l.Inset+r.between(-0.03, 0.02), l.Inset+r.between(0.015, 0.06))
	l.Margin = synth.Point{X: margin + r.between(-0.02, 0.03), Y: margin + r.between(-0.025, 0.045)}
	l.Height = min(l.Height, (0.62-l.Margin.X)/1.7/l.Stretch) // two digits leave room for the answer
	if r.chance(0.14) {
		l.Corner = 1 + r.IntN(3)
	}
	return l
}

// palette returns pale colours that can be told apart.
func (r random) palette(count int) []color.RGBA {
	colours := make([]color.RGBA, count)
	hue, strength, lightness := r.between(0, 2*math.Pi), r.mostly(11, 28, 85), r.mostly(140, 205, 226)
	grey, spread := count <= 5 && r.chance(0.1), pick(r, 8.0, 14, 30)
	for i := range colours {
		colours[i] = shade(lightness+r.between(-spread, spread), strength*r.between(0.8, 1.2), hue+2*math.Pi*float64(i)/float64(count))
		if grey {
			colours[i] = shade(240-22*float64(i), 0, 0)
		}
	}
	if !grey && r.chance(0.2) {
		colours[0] = shade(242, 0, 0)
	}
	return colours
}

func newCornerLook(r random) synth.CornerLook {
	l := synth.CornerLook{
		Colour: r.inkOr(0.3, 170), Radius: r.between(0.21, 0.42), Shift: synth.Point{Y: pick(r, 0, r.between(-0.07, 0.04))}, Rim: r.mostly(0.01, 0.02, 0.05), Ringless: r.chance(0.15),
		PerRow: pick(r, 2, 2, 2, 3, 4, 4), ShortRow: r.chance(0.25), Separator: pick(r, "", "", " "),
	}
	if l.Height = l.Radius * r.between(0.45, 0.85); l.PerRow > 2 {
		l.Radius, l.Separator = max(l.Radius, r.between(0.26, 0.42)), ""
	} else if r.chance(0.05) {
		l.Separator = ","
	}
	return l
}

func newLabelLook(r random) synth.LabelLook {
	return synth.LabelLook{
		Colour: r.inkOr(0.3, 140), Height: r.mostly(0.18, 0.36, 0.66), Gap: pick(r, 0, r.mostly(0.04, 0.12, 0.4)),
		Shift: r.scatter(0.025), Back: pick(r, 0, 0, r.between(-0.2, 0.12)), Ringed: r.chance(0.04),
		Arrow: r.mostly(0.15, 0.25, 0.65), Tip: pick(r, r.between(-0.05, 0.06), r.between(0, 0.22)),
		Width: r.mostly(0.012, 0.03, 0.065), Head: r.mostly(0.08, 0.13, 0.26), SolidHead: r.chance(0.35),
	}
}

// newPathLook makes up a look for lines with the given ends.
func newPathLook(r random, from, to marks.End) synth.PathLook {
	l := synth.PathLook{
		Stroke: synth.Stroke{Colour: r.lineColour(0.6), Width: pick(r, r.mostly(0.02, 0.04, 0.12), r.between(0.08, 0.2), r.between(0.1, 0.3), r.mostly(0.2, 0.28, 0.45))},
		Over:   r.chance(0.35), Square: r.chance(0.3), Clear: r.sometimes(0.12, 0.3), Curve: r.sometimes(0.1, 0.35),
		Short: pick(r, 0, 0, r.between(-0.25, 0.25)), Radius: r.mostly(0.27, 0.4, 0.52),
		Head: r.mostly(0.14, 0.26, 0.55), Barb: r.between(0.3, 0.85), SolidHead: r.chance(0.3),
	}
	if r.chance(0.08) {
		l.Shift = r.scatter(0.04)
	}
	switch {
	case from == marks.Bulb:
		l.Colour, l.Width = r.lineColour(0.2), r.mostly(0.06, 0.28, 0.62)
		l.Radius = max(r.mostly(0.2, 0.39, 0.5), l.Width/2+0.08)
		l.Hollow = l.Width > 0.17 && r.chance(0.12)
	case to == marks.Arrowhead:
		l.Colour, l.Width = r.lineColour(0.15), r.mostly(0.014, 0.045, 0.12)
		l.Head, l.Short = max(l.Head, 3*l.Width), pick(r, 0, r.between(-0.3, 0.25))
		l.Rim = l.Width * pick(r, 1, r.between(0.7, 1.6))
	case from != marks.Plain:
		l.Colour, l.Width = r.lineColour(0.25), pick(r, r.mostly(0.014, 0.025, 0.08), r.mostly(0.02, 0.07, 0.25))
		l.Rim = r.mostly(0.014, 0.03, 0.08)
	case r.chance(0.05):
		l.Dash, l.Gap, l.Curve = r.between(0, 0.2), l.Width+r.between(0.03, 0.1), 0
	default:
		l.Hollow = l.Width > 0.17 && r.chance(0.06)
	}
	if r.chance(0.15) {
		l.RimColour = r.someShade(0.2, 20, 150)
	}
	if l.Hollow {
		l.Colour, l.Clear, l.Square = r.someShade(0.15, 20, 160), 0, false
	}
	return l
}

// lineColour returns a grey, mostly pale, or with the chance p a colour up to the most vivid.
func (r random) lineColour(p float64) color.RGBA {
	if r.chance(p) {
		return r.colour(r.mostly(45, 165, 215), r.between(25, 140))
	}
	return grey(pick(r, r.mostly(130, 200, 218), r.mostly(130, 200, 218), r.between(20, 190)))
}
