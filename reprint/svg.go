package reprint

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/color"
	"io"
)

type svgPainter struct {
	bytes.Buffer
	pages []page // those yet to be started
	top   float64
}

func newSVG(paper size, pages []page) painter {
	p := &svgPainter{pages: pages}
	fmt.Fprintf(p, `<svg xmlns="http://www.w3.org/2000/svg" width="%.2fpt" height="%.2fpt" viewBox="0 0 %.2[1]f %.2[2]f"`, paper.width, stackedHeight(pages))
	p.WriteString(` font-family="Liberation Sans, Arial, Helvetica, sans-serif" stroke-linecap="round" stroke-linejoin="round">` + "\n")
	p.WriteString(`<rect width="100%" height="100%" fill="#ffffff"/>` + "\n")
	return p
}

func (p *svgPainter) startPage() {
	if p.top > 0 {
		p.WriteString("</g>\n")
	}
	fmt.Fprintf(p, `<g transform="translate(0 %.2f)">`+"\n", p.top)
	p.top, p.pages = p.top+p.pages[0].height, p.pages[1:]
}

func svgColour(c color.RGBA) string {
	if c.A == 0 {
		return "none"
	}
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}

// endShape gives the open element its look, and closes it.
func (p *svgPainter) endShape(look look) {
	fmt.Fprintf(p, ` fill="%s" stroke="%s" stroke-width="%.2f"/>`+"\n", svgColour(look.fill), svgColour(look.stroke), look.width)
}

func (p *svgPainter) path(lines [][]point, closed bool, look look) {
	p.WriteString(`<path d="`)
	for _, line := range lines {
		p.WriteByte('M')
		for _, at := range line {
			fmt.Fprintf(p, "%.2f,%.2f ", at[0], at[1])
		}
		if closed {
			p.WriteByte('Z')
		}
	}
	p.WriteByte('"')
	p.endShape(look)
}

func (p *svgPainter) circle(centre point, radius float64, look look) {
	fmt.Fprintf(p, `<circle cx="%.2f" cy="%.2f" r="%.2f"`, centre[0], centre[1], radius)
	p.endShape(look)
}

func (p *svgPainter) text(t text) {
	fmt.Fprintf(p, `<text x="%.2f" y="%.2f" font-size="%.2f" font-weight="%s" fill="%s">`, t.at[0], t.at[1], t.size, t.face.weight, svgColour(t.colour))
	_ = xml.EscapeText(p, []byte(t.characters)) // writing to a buffer cannot fail
	p.WriteString("</text>\n")
}

func (p *svgPainter) encode(w io.Writer) error {
	p.WriteString("</g>\n</svg>\n")
	_, err := p.WriteTo(w)
	return err
}
