package synth

import (
	"cmp"
	"image/color"
	"math"
)

// Cover is something between the camera and the paper.
type Cover struct {
	Kind   CoverKind
	At     Point      // the middle of the glare, or of the rounded end of a finger or a pen
	Radius float64    // in cells: half the width
	Angle  float64    // degrees clockwise from the right, in which a finger or a pen leaves the page
	Colour color.RGBA // skin or dark blue unless set
	Taper  float64    // how many cells a pen's point reaches beyond At
	Soft   float64    // how far its edge is out of focus, or glare fades out, in cells
}

// CoverKind is what a Cover is.
type CoverKind int

// The kinds of Cover.
const (
	Glare CoverKind = iota
	Finger
	Pen
)

// across returns where p lies along the cover's axis, and its distance from the edge, which is negative inside.
func (c Cover) across(p Point) (local Point, outside float64) {
	local = rotate(p.Sub(c.At), -c.Angle*math.Pi/180)
	switch {
	case c.Kind == Glare:
		return local, pt(local.X/(1+c.Taper), local.Y).Len() - c.Radius
	case local.X >= 0:
		return local, math.Abs(local.Y) - c.Radius
	case c.Taper > 0:
		return local, math.Abs(local.Y) - c.Radius*(1+local.X/c.Taper)
	}
	return local, local.Len() - c.Radius
}

// Opacity returns how much of the paper at p the cover hides, from 0 to 1.
func (c Cover) Opacity(p Point) float64 {
	_, outside := c.across(p)
	if c.Kind == Glare {
		fade := max(outside, 0) / cmp.Or(c.Soft, 0.6)
		return math.Exp(-fade * (1 + fade))
	}
	return smoothstep(0.5 - outside/cmp.Or(c.Soft, 0.03))
}

// drawCover lays a finger or a pen on the sheet, rounded by its shading, over its shadow. Glare is the camera's.
func (c *canvas) drawCover(cover Cover) {
	colour := cmp.Or(cover.Colour, map[CoverKind]color.RGBA{Finger: RGB(0xd9a487), Pen: RGB(0x1c2560)}[cover.Kind])
	levels, detail := c.levels(colour), c.levels(RGB(uint32(c.rng.IntN(0x100))*0x010101))
	shadow := cover
	shadow.At, shadow.Soft = cover.At.Add(scatter(c.rng, 0.25)), between(c.rng, 0.2, 0.9)
	gloom, round, shine := between(c.rng, 0, 0.45), between(c.rng, 0, 0.45), between(c.rng, -0.6, 0.6)
	plain, pitch := c.rng.IntN(3) == 0, between(c.rng, 0.5, 3)
	for at := range c.planes[0] {
		p := c.origin.Add(pt(float64(at%c.width), float64(at/c.width)).Mul(1 / c.scale))
		local, outside := cover.across(p)
		if outside > 1.5 {
			continue
		}
		depth, marking := unit(-outside/cover.Radius), 0.0
		light := 1 - round*(1-depth)*(1-depth)
		switch off := local.Y/cover.Radius - shine; {
		case plain:
		case cover.Kind == Finger: // a nail, and the creases of the joints
			light *= 1 + 0.16*smoothstep((0.62-pt(local.X/1.3, local.Y).Len()/cover.Radius)*9) -
				0.2*smoothstep(1-math.Abs(math.Mod(local.X+off*off*0.2, pitch+1)-pitch-0.5)*14)
		case local.X < 0 || math.Mod(local.X, 2*pitch) > 1.8*pitch: // a point and bands of metal
			marking = 0.8
		default:
			light *= 1 + 0.7*math.Exp(-off*off*40)
		}
		opacity, shade := float32(cover.Opacity(p)), float32(1-gloom*shadow.Opacity(p))
		for i, plane := range c.planes {
			surface := (levels[i] + (detail[i]-levels[i])*float32(marking)) * float32(light)
			plane[at] = plane[at]*shade*(1-opacity) + surface*opacity
		}
	}
}
