package overlay

import (
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A glyph is scaled so that a digit is one unit tall, and starts at the origin, halfway up a digit.
type glyph struct {
	outline figure
	advance float64
}

// glyphs holds printable ASCII, and the few other marks that captions use.
var glyphs = sync.OnceValue(func() map[rune]glyph {
	face, err := sfnt.Parse(gomedium.TTF)
	if err != nil {
		panic("overlay: the embedded font is broken: " + err.Error())
	}
	letters := []rune("·’‘“”–—×")
	for r := ' '; r <= '~'; r++ {
		letters = append(letters, r)
	}
	digitHeight := 0.0
	for _, p := range loadGlyph(face, '7').outline[0] {
		digitHeight = math.Max(digitHeight, -p.y)
	}
	all := make(map[rune]glyph, len(letters))
	for _, r := range letters {
		g := loadGlyph(face, r)
		all[r] = glyph{g.outline.placed(point{0, 0.5}, 1/digitHeight), g.advance / digitHeight}
	}
	return all
})

// loadGlyph flattens a letter into straight pieces, in font units. One that the font lacks is blank.
func loadGlyph(face *sfnt.Font, r rune) glyph {
	const curveSteps = 4
	em := fixed.Int26_6(face.UnitsPerEm())
	index, err := face.GlyphIndex(nil, r)
	if err != nil {
		return glyph{}
	}
	segments, err := face.LoadGlyph(nil, index, em, nil)
	if err != nil {
		return glyph{}
	}
	advance, err := face.GlyphAdvance(nil, index, em, font.HintingNone)
	if err != nil {
		return glyph{}
	}

	g := glyph{advance: float64(advance)}
	var pen point
	lineTo := func(p point) {
		last := len(g.outline) - 1
		g.outline[last], pen = append(g.outline[last], p), p
	}
	for _, segment := range segments {
		arg := func(i int) point { return point{float64(segment.Args[i].X), float64(segment.Args[i].Y)} }
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			// Each outline ends where it began, so its first point can be left out.
			g.outline, pen = append(g.outline, nil), arg(0)
		case sfnt.SegmentOpLineTo:
			lineTo(arg(0))
		default: // TrueType has only quadratic curves.
			from := pen
			for step := 1.0; step <= curveSteps; step++ {
				t := step / curveSteps
				lineTo(from.towards(arg(0), t).towards(arg(0).towards(arg(1), t), t))
			}
		}
	}
	return g
}

// textWidth is the width of a line whose digits are height tall.
func textWidth(text string, height float64) float64 {
	width := 0.0
	for _, r := range text {
		width += glyphs()[r].advance
	}
	return width * height
}

// lettering is a line of text about a centre.
func lettering(text string, centre point, height float64) figure {
	var s figure
	pen := centre.minus(point{textWidth(text, height) / 2, 0})
	for _, r := range text {
		g := glyphs()[r]
		s = append(s, g.outline.placed(pen, height)...)
		pen.x += g.advance * height
	}
	return s
}

// fitted is lettering, made smaller if it would be too wide.
func fitted(text string, centre point, height, widest float64) figure {
	return lettering(text, centre, min(height, widest/textWidth(text, 1)))
}
