package overlay

import (
	"image"
	"image/color"
	"image/draw"
	"math"
)

// placeCaption takes the largest plate that fits below the grid and its clues, or else above them where
// headings are, without leaving the photo or covering another puzzle.
func (s *sheet) placeCaption(words caption, all []*sheet) (p plate, ok bool) {
	n := float64(s.Size)
	low, high := s.extent()
	for _, side := range [2]struct{ edge, outwards float64 }{{high.y, 1}, {low.y, -1}} {
		for _, scale := range [3]float64{1, 0.8, 0.65} {
			p = layOut(words.title, words.detail, usualLetter*n*scale, n)
			p.centre = point{n / 2, side.edge + side.outwards*(p.height/2+p.letter*0.7)}
			if s.hasRoom(p, all) {
				return p, true
			}
		}
	}
	return p, false
}

// extent is the corners of the grid together with the clues in its margin.
func (g *Grid) extent() (low, high point) {
	high = point{float64(g.Size), float64(g.Size)}
	for _, shape := range g.Drawing {
		reach := max(shape.Radius, shape.Height)
		for _, p := range pointsOf(shape.Points) {
			if !g.holds(p) {
				low, high = point{min(low.x, p.x-reach), min(low.y, p.y-reach)}, point{max(high.x, p.x+reach), max(high.y, p.y+reach)}
			}
		}
	}
	return low, high
}

// holds reports whether a point lies within the grid's border, or on it.
func (g *Grid) holds(p point) bool { return min(p.x, p.y) >= 0 && max(p.x, p.y) <= float64(g.Size) }

func (s *sheet) hasRoom(p plate, all []*sheet) bool {
	margin := p.letter * 0.4
	for _, edge := range roundedBox(p.centre, p.width+margin, p.height+margin, p.letter)[0] {
		at := s.mesh.project(edge)
		if at.x < 0 || at.y < 0 || !image.Pt(int(at.x), int(at.y)).In(s.canvas.Rect) {
			return false
		}
		for _, other := range all {
			if other != s && other.mesh.covers(at) {
				return false
			}
		}
	}
	return true
}

// slimPlate lies on the last line between rows, where it hides no digit.
func (s *sheet) slimPlate(title string) plate {
	n := float64(s.Size)
	p := layOut(title, "", min(0.16, usualLetter*n), n)
	p.centre = point{n / 2, n - 1}
	return p
}

// captionBeneath gives a picture with a strip added at its foot, which holds the caption.
func (s *sheet) captionBeneath(picture *image.RGBA, words caption) *image.RGBA {
	const margin = 0.03 // of the strip's width
	width, top := picture.Rect.Dx(), picture.Rect.Dy()
	unit := float64(min(width, top)) / (1 + 2*margin)
	p := layOut(words.title, words.detail, usualLetter, 1)
	p.centre = point{0.5, margin + p.height/2}

	longer := image.NewRGBA(image.Rect(0, 0, width, top+int(math.Ceil((p.height+2*margin)*unit))))
	paper := medianColour(s.papers)
	draw.Draw(longer, longer.Rect, image.NewUniform(color.RGBA{paper.r, paper.g, paper.b, 255}), image.Point{}, draw.Src)
	draw.Draw(longer, image.Rect(0, 0, width, top), picture, picture.Rect.Min, draw.Src)
	strip := sheet{palette: s.palette, brush: brush{canvas: longer, mesh: newMesh(1, func(u, v float64) (x, y float64) {
		return float64(width)/2 + (u-0.5)*unit, float64(top) + v*unit
	})}}
	strip.drawCaption(words, p)
	return longer
}
