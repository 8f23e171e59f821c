package synth

import (
	"errors"
	"image"
	"image/draw"
	"math"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Face is a typeface.
type Face struct {
	font   *sfnt.Font
	height float64 // of its 8, in outline units
	middle float64 // how far the middle of its 8 lies below the baseline
}

// The faces that need no outside data.
var (
	Regular = builtIn(goregular.TTF)
	Medium  = builtIn(gomedium.TTF)
	Bold    = builtIn(gobold.TTF)
	Slab    = builtIn(gomono.TTF)
)

// outlineSize is the size at which outlines are loaded before they are scaled.
const outlineSize = fixed.Int26_6(256 << 6)

func builtIn(file []byte) func() *Face {
	return sync.OnceValue(func() *Face {
		face, err := ParseFace(file)
		must(err)
		return face
	})
}

// ParseFace reads a TrueType or OpenType file that has the digits 1 to 9.
func ParseFace(file []byte) (*Face, error) {
	parsed, err := sfnt.Parse(file)
	if err != nil {
		return nil, err
	}
	face := &Face{font: parsed}
	for digit := '1'; digit <= '9'; digit++ {
		if outline, _ := face.outline(digit); len(outline) == 0 {
			return nil, errors.New("the face lacks digits")
		}
	}
	eight, _ := face.outline('8')
	box := eight.Bounds()
	face.height, face.middle = float64(box.Max.Y-box.Min.Y), float64(box.Max.Y+box.Min.Y)/2
	return face, nil
}

func (f *Face) outline(r rune) (outline sfnt.Segments, advance float64) {
	index, err := f.font.GlyphIndex(nil, r)
	if err != nil || index == 0 {
		return nil, 0
	}
	width, err := f.font.GlyphAdvance(nil, index, outlineSize, font.HintingNone)
	if err != nil {
		return nil, 0
	}
	if outline, err = f.font.LoadGlyph(nil, index, outlineSize, nil); err != nil {
		return nil, 0
	}
	return outline, float64(width)
}

// Digit returns a picture of a digit's ink whose 8 would be the given number of pixels high.
func (f *Face) Digit(digit int, height float64) *image.Alpha {
	return f.rasterise(rune('0'+digit), height, 1).ink
}

// typeGlyph is a rasterised letter. Its ink's origin is the pen position, at half the height of an 8.
type typeGlyph struct {
	ink     *image.Alpha
	advance float64
}

// rasterise draws r with an 8 of the given height in pixels; a negative stretch mirrors it.
func (f *Face) rasterise(r rune, height, stretch float64) typeGlyph {
	outline, advance := f.outline(r)
	k := height / f.height
	place := func(p fixed.Point26_6) Point { return pt(float64(p.X)*k*stretch, (float64(p.Y)-f.middle)*k) }
	a, b := place(outline.Bounds().Min), place(outline.Bounds().Max)
	box := image.Rect(int(a.X), int(a.Y), int(b.X), int(b.Y)).Inset(-2)
	shape := vector.NewRasterizer(box.Dx(), box.Dy())
	shape.DrawOp = draw.Src
	for _, segment := range outline {
		var x, y [3]float32
		for i, arg := range segment.Args {
			p := place(arg)
			x[i], y[i] = float32(p.X)-float32(box.Min.X), float32(p.Y)-float32(box.Min.Y)
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			shape.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			shape.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			shape.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			shape.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	ink := image.NewAlpha(box)
	shape.Draw(ink, box, image.Opaque, image.Point{})
	return typeGlyph{ink, advance * k * stretch}
}

// lettering is a face at a size: the height of its 8 in cells, and a factor on its width.
type lettering struct {
	face            *Face
	height, stretch float64
}

type glyphKey struct {
	lettering
	letter rune
}

func (c *canvas) glyph(l lettering, r rune) typeGlyph {
	key := glyphKey{l, r}
	glyph, ok := c.glyphs[key]
	if !ok {
		glyph = l.face.rasterise(r, l.height*c.scale, l.stretch)
		c.glyphs[key] = glyph
	}
	return glyph
}

// text covers a line that starts at the given point, which is level with the middle of its capitals.
func (c *canvas) text(l lettering, start Point, text string) {
	pen := c.pixel(start)
	for _, r := range text {
		glyph := c.glyph(l, r)
		at := image.Pt(int(math.Round(pen.X)), int(math.Round(pen.Y)))
		box := glyph.ink.Rect.Add(at).Intersect(image.Rect(0, 0, c.width, c.height))
		c.dirty = c.dirty.Union(box)
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x, level := range glyph.ink.Pix[glyph.ink.PixOffset(box.Min.X-at.X, y-at.Y):][:box.Dx()] {
				c.cover(box.Min.X+x, y, float64(level)/255)
			}
		}
		pen.X += glyph.advance
	}
}

func (c *canvas) textWidth(l lettering, text string) float64 {
	width := 0.0
	for _, r := range text {
		width += c.glyph(l, r).advance
	}
	return width / c.scale
}

func (c *canvas) centredText(l lettering, centre Point, text string) {
	c.text(l, centre.Sub(pt(c.textWidth(l, text)/2, 0)), text)
}

// fitted returns a lettering that is small enough for a text to be no wider than given.
func (c *canvas) fitted(l lettering, text string, width float64) lettering {
	if share := width / c.textWidth(l, text); share < 1 {
		l.height, l.stretch = l.height*math.Sqrt(share), l.stretch*math.Sqrt(share)
	}
	return l
}

// Has reports whether a face can print a text.
func (f *Face) Has(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { _, advance := f.outline(r); return advance == 0 })
}
