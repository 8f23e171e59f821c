package synth

import (
	"cmp"
	"image/color"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Printed returns the sheet of a checked puzzle, with its rules and clues as the model draws them.
func Printed(p puzzle.Puzzle) Puzzle {
	givens := []byte(p.Givens.String())
	for cell := range givens {
		if !p.Inside(cell) {
			givens[cell] = puzzle.Outside
		}
	}
	return Puzzle{
		Givens: string(givens), Entries: p.Entries.String(), Regions: p.Regions,
		BoxRows: p.BoxRows, Symbols: string(p.Symbols), Shapes: p.Shapes(),
	}
}

var tones = map[puzzle.Tone]color.RGBA{
	puzzle.Paper: offWhite, puzzle.Grey: RGB(0xb4b4b4), puzzle.Shade: RGB(0xd2d2d2), puzzle.Green: RGB(0x7cd47c),
	puzzle.Purple: RGB(0xd48ce0), puzzle.Blue: RGB(0x6cbcf0), puzzle.Orange: RGB(0xf4b070), puzzle.Teal: RGB(0x6cccc4),
}

// drawShapes draws those that lie under the grid's lines, or else those over them.
func (c *canvas) drawShapes(p Puzzle, under bool) {
	for _, shape := range p.Shapes {
		if shape.Under == under {
			c.drawShape(shape, p.Style)
		}
	}
}

func (c *canvas) drawShape(shape puzzle.Shape, style Style) {
	paint := func(tone puzzle.Tone) { c.paint(cmp.Or(tones[tone], style.Ink, newsInk), 1, 0) }
	var points []Point
	for _, p := range shape.Points {
		points = append(points, pt(p[0], p[1]))
	}
	switch shape.Kind {
	case puzzle.Label:
		letters := lettering{cmp.Or(style.Face, Medium()), shape.Height, 1}
		if half := pt(c.textWidth(letters, shape.Text), shape.Height).Mul(0.6); shape.Fill != "" {
			c.rectangle(points[0].Sub(half), points[0].Add(half))
			paint(shape.Fill)
		}
		c.centredText(letters, points[0], shape.Text)
		paint(shape.Stroke)
		return
	case puzzle.Circle:
		points = regular(points[0], shape.Radius, 24, 0)
	default:
	}
	if shape.Fill != "" {
		c.convex(points)
		paint(shape.Fill)
	}
	if shape.Kind != puzzle.Line {
		points = append(points, points[0])
	}
	if stroke := (Stroke{Width: shape.Width}); shape.Stroke != "" {
		if shape.Dashed {
			stroke.Dash, stroke.Gap = 0.07, 0.07
		}
		c.polyline(points, stroke, false)
		paint(shape.Stroke)
	}
}
