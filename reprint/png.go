package reprint

import (
	"io"
	"math"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
)

const pixelsPerPoint = 2

// pngPainter scales lengths itself: under the library's own scaling, lines keep their width and text is blurred.
type pngPainter struct {
	*gg.Context
	pages       []page // those yet to be started
	top, bottom float64
	faces       map[style]font.Face
	err         error
}

func newPNG(paper size, pages []page) painter {
	canvas := gg.NewContext(int(math.Ceil(paper.width*pixelsPerPoint)), int(math.Ceil(stackedHeight(pages)*pixelsPerPoint)))
	canvas.SetColor(white)
	canvas.Clear()
	return &pngPainter{Context: canvas, pages: pages, faces: map[style]font.Face{}}
}

func (p *pngPainter) startPage() {
	p.top, p.bottom, p.pages = p.bottom, p.bottom+p.pages[0].height, p.pages[1:]
}

func (p *pngPainter) pixel(at point) (x, y float64) {
	return at[0] * pixelsPerPoint, (p.top + at[1]) * pixelsPerPoint
}

func (p *pngPainter) paint(look look) {
	if look.fill.A != 0 {
		p.SetColor(look.fill)
		p.FillPreserve()
	}
	if look.stroke.A != 0 {
		p.SetColor(look.stroke)
		p.SetLineWidth(look.width * pixelsPerPoint)
		p.StrokePreserve()
	}
	p.ClearPath()
}

func (p *pngPainter) path(lines [][]point, closed bool, look look) {
	for _, line := range lines {
		p.MoveTo(p.pixel(line[0]))
		for _, to := range line[1:] {
			p.LineTo(p.pixel(to))
		}
		if closed {
			p.ClosePath()
		}
	}
	p.paint(look)
}

func (p *pngPainter) circle(centre point, radius float64, look look) {
	x, y := p.pixel(centre)
	p.DrawCircle(x, y, radius*pixelsPerPoint)
	p.paint(look)
}

func (p *pngPainter) text(t text) {
	if p.faces[t.style] == nil {
		face, err := opentype.NewFace(t.face.font(), &opentype.FaceOptions{Size: t.size, DPI: 72 * pixelsPerPoint})
		if err != nil {
			p.err = err
			return
		}
		p.faces[t.style] = face
	}
	p.SetFontFace(p.faces[t.style])
	p.SetColor(t.colour)
	x, y := p.pixel(t.at)
	p.DrawString(t.face.drawable(t.characters), x, y)
}

func (p *pngPainter) encode(w io.Writer) error {
	if p.err != nil {
		return p.err
	}
	return p.EncodePNG(w)
}
