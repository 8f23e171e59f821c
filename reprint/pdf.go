package reprint

import (
	"bytes"
	"image/color"
	"io"
	"strconv"

	"codeberg.org/go-pdf/fpdf"
)

type pdfPainter struct {
	*fpdf.Fpdf
	paper    size
	numbered bool // its pages are
	embedded map[*typeface]bool
	style    style // of the last text
}

func newPDF(paper size, pages []page) painter { return startPDF(paper, len(pages) > 1) }

func startPDF(paper size, numbered bool) *pdfPainter {
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: paper.width, Ht: paper.height}})
	pdf.SetCreator("Inkdoku", false)
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetLineCapStyle("round")
	pdf.SetLineJoinStyle("round")
	return &pdfPainter{Fpdf: pdf, paper: paper, numbered: numbered, embedded: map[*typeface]bool{}}
}

func (p *pdfPainter) startPage() {
	p.AddPage()
	if p.numbered {
		number, s := strconv.Itoa(p.PageNo()), style{regular, 8.5, color.RGBA{110, 110, 110, 255}}
		p.text(text{number, point{(p.paper.width - s.width(number)) / 2, p.paper.height - margin/2}, s})
	}
}

// use takes up a look, and gives the library's name for the way to paint with it.
func (p *pdfPainter) use(look look) (painting string) {
	if c := look.fill; c.A != 0 {
		p.SetFillColor(int(c.R), int(c.G), int(c.B))
		painting += "F"
	}
	if c := look.stroke; c.A != 0 {
		p.SetDrawColor(int(c.R), int(c.G), int(c.B))
		p.SetLineWidth(look.width)
		painting += "D"
	}
	return painting
}

func (p *pdfPainter) path(lines [][]point, closed bool, look look) {
	painting := p.use(look)
	for _, line := range lines {
		p.MoveTo(line[0][0], line[0][1])
		for _, to := range line[1:] {
			p.LineTo(to[0], to[1])
		}
		if closed {
			p.ClosePath()
		}
	}
	p.DrawPath(painting)
}

func (p *pdfPainter) circle(centre point, radius float64, look look) {
	p.Circle(centre[0], centre[1], radius, p.use(look))
}

func (p *pdfPainter) text(t text) {
	if !p.embedded[t.face] {
		p.AddUTF8FontFromBytes(t.face.weight, "", bytes.Clone(t.face.file)) // the library writes in what it is given
		p.embedded[t.face] = true
	}
	if t.style != p.style {
		p.SetFont(t.face.weight, "", t.size)
		p.style = t.style
	}
	p.SetTextColor(int(t.colour.R), int(t.colour.G), int(t.colour.B))
	p.Text(t.at[0], t.at[1], t.face.drawable(t.characters))
}

func (p *pdfPainter) encode(w io.Writer) error { return p.Output(w) }
