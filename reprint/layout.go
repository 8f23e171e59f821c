package reprint

import (
	"image/color"
	"io"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Lengths on a page are in points, from its top left corner.
type (
	point = puzzle.Point
	size  struct{ width, height float64 }
)

var papers = map[string]size{"a4": {595.28, 841.89}, "letter": {612, 792}}

const (
	margin      = 52.0
	gutter      = 30.0 // between panels
	largestCell = 80.0 // a 4x4 does not fill a page
	headingSize = 20.0 // of the word above the solutions
)

// painter is a file being drawn. Lines have round ends and joins.
type painter interface {
	startPage()
	path(lines [][]point, closed bool, look look)
	circle(centre point, radius float64, look look)
	text(t text)
	encode(w io.Writer) error
}

// look is how a path or a circle is painted. A colour that is left out is not painted.
type look struct {
	fill, stroke color.RGBA
	width        float64
}

// page is a page that has been laid out.
type page struct {
	texts  []text
	grids  []placedGrid
	height float64 // down to a margin below its last panel
}

func (p page) draw(out painter) {
	out.startPage()
	for _, grid := range p.grids {
		grid.draw(out)
	}
	for _, t := range p.texts {
		out.text(t)
	}
}

// stackedHeight is the height of a picture that shows the pages one below another.
func stackedHeight(pages []page) (height float64) {
	for _, p := range pages {
		height += p.height
	}
	return height
}

// layOut sets panels on pages, in reading order, under a heading if there is one.
func layOut(panels []panel, paper size, perPage int, heading string) (pages []page) {
	columns := 1
	switch {
	case perPage > 6:
		columns = 3
	case perPage > 2:
		columns = 2
	}
	rows, top := pagesFor(perPage, columns), margin
	if heading != "" {
		top += 1.7 * headingSize
	}
	frame := frame{
		(paper.width - 2*margin - gutter*float64(columns-1)) / float64(columns),
		(paper.height - top - margin - gutter*float64(rows-1)) / float64(rows),
	}
	for some := range slices.Chunk(panels, perPage) {
		// A page's panels are all of one width, and so line up.
		width := frame.width
		for _, panel := range some {
			width = min(width, largestCell*float64(panel.model.Size))
			for frame.compose(panel, width).height > frame.height {
				width *= 0.99
			}
		}
		var p page
		left := margin + (frame.width-width)/2
		if heading != "" {
			p.texts = append(p.texts, text{heading, point{left, margin + capHeight*headingSize}, style{bold, headingSize, ink}})
		}
		for i, panel := range some {
			p.place(frame.compose(panel, width), point{left + float64(i%columns)*(frame.width+gutter), top + float64(i/columns)*(frame.height+gutter)})
		}
		pages = append(pages, p)
	}
	return pages
}

// frame is the room that a page has for each panel.
type frame size

// composed is a panel at one width: its heading at the top, then its grid, then its words.
type composed struct {
	grid     placedGrid // from the panel's top left corner
	words    paragraph
	wordsTop float64
	body     float64 // the size of the words' type
	size
}

// headingRoom is the height above a grid, in sizes of the words' type.
const headingRoom = 2.9

func (f frame) compose(panel panel, width float64) composed {
	// Type grows more slowly than the frame, so that it can be read on a crowded page.
	c := composed{body: 5 + min(f.width, f.height)/80}
	grid, taken := fitGrid(panel, width)
	grid.origin = point{grid.origin[0] + (width-taken.width)/2, grid.origin[1] + headingRoom*c.body}
	c.grid, c.wordsTop = grid, (headingRoom+1)*c.body+taken.height
	c.words = fitted(panel.words, style{regular, c.body, ink}, size{width, f.height / 5})
	c.size = size{width, c.wordsTop + c.words.height()}
	return c
}

func (p *page) place(c composed, corner point) {
	c.grid.origin = point{corner[0] + c.grid.origin[0], corner[1] + c.grid.origin[1]}
	p.grids = append(p.grids, c.grid)
	p.placeHeading(c.grid.panel, corner, size{c.width, (headingRoom - 0.8) * c.body}, 1.45*c.body)
	p.texts = append(p.texts, c.words.from(point{corner[0], corner[1] + c.wordsTop})...)
	p.height = max(p.height, corner[1]+c.height+margin)
}

// placeHeading sets a number and a title side by side, on the foot of a box.
func (p *page) placeHeading(panel panel, corner point, box size, typeSize float64) {
	set := func(words string, face *typeface, left, width float64) paragraph {
		par := fitted(words, style{face, typeSize, ink}, size{width, box.height})
		p.texts = append(p.texts, par.from(point{left, corner[1] + box.height - par.height()})...)
		return par
	}
	indent := 0.0
	if panel.number != "" {
		indent = set(panel.number, bold, corner[0], box.width/2).width() + 0.7*typeSize
	}
	set(panel.title, regular, corner[0]+indent, box.width-indent)
}
