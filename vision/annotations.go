package vision

import (
	"image"
	"slices"

	"golang.org/x/image/draw"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// Annotated reports, for each cell row by row, whether what it holds was typed or inked onto a PDF, as an annotation
// or in a form's field. A cell in which the page prints a digit is never such, whatever was drawn over it.
// The list is nil if there is no such cell.
func (g *Grid) Annotated() []bool {
	if g.photo.page.Bare() == nil {
		return nil
	}
	annotated := make([]bool, g.Size()*g.Size())
	for cell, ink := range g.annotations() {
		annotated[cell] = !ink.Empty()
	}
	if !slices.Contains(annotated, true) {
		return nil
	}
	return annotated
}

// The inside of a cell, clear of its lines.
const (
	insideCell = 0.86 // of its side
	insideSide = 40   // pixels, when it is flattened
)

// annotations returns the pixels around what was added to each cell that has no printed digit.
func (g *Grid) annotations() []image.Rectangle {
	bare := g.photo.page.Bare()
	sampler := lattice.NewSampler(g.in(bare), lattice.PictureOf(bare))
	inks := make([]image.Rectangle, g.Size()*g.Size())
	for cell := range inks {
		inside := lattice.Around(float64(cell%g.Size())+0.5, float64(cell/g.Size())+0.5, insideCell, insideCell)
		ink := difference(g.source, bare, pixelsOf(sampler.Lattice, inside))
		if min(ink.Dx(), ink.Dy()) > 1 && !holdsDigit(sampler.Grey(inside, insideSide, insideSide)) {
			inks[cell] = ink
		}
	}
	return inks
}

// pixelsOf returns those between two opposite corners of a patch. A PDF's grid stands straight.
func pixelsOf(l lattice.Lattice, patch lattice.Patch) image.Rectangle {
	far := patch.Origin.Add(patch.Right).Add(patch.Down)
	from, to := l.At(patch.Origin.X, patch.Origin.Y), l.At(far.X, far.Y)
	return image.Rect(int(from.X), int(from.Y), int(to.X), int(to.Y))
}

// difference returns the bounds of the strokes in an area that only one of two pictures has. A field's tint is too faint for one.
func difference(a, b *image.Gray, area image.Rectangle) (bounds image.Rectangle) {
	const minContrast = 48
	area = area.Intersect(a.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if p, q := a.GrayAt(x, y).Y, b.GrayAt(x, y).Y; max(p, q)-min(p, q) >= minContrast {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

// enlargeAnswers redraws the answers that were typed small, as a PDF viewer has them unless it is told otherwise,
// at the size and in the place of an ordinary digit. Several digits in a cell are notes, and stay as they are;
// so does one that is much smaller than the player's others.
func (g *Grid) enlargeAnswers() {
	const small, ordinary = 0.42, 0.55 // heights, in cells
	inks, l := g.annotations(), g.in(g.source)
	var heights []int
	for cell, ink := range inks {
		if g.isOneSymbol(ink) {
			heights = append(heights, ink.Dy())
		} else {
			inks[cell] = image.Rectangle{}
		}
	}
	slices.Sort(heights)
	for cell, ink := range inks {
		if ink.Empty() || float64(ink.Dy()) >= small*l.CellSide() || 4*ink.Dy() < 3*heights[len(heights)*7/8] {
			continue
		}
		ink = ink.Inset(-2).Intersect(g.source.Rect)
		typed := image.NewGray(ink)
		draw.Draw(typed, ink, g.source, ink.Min, draw.Src)
		draw.Draw(g.source, ink, image.NewUniform(typed.At(ink.Min.X, ink.Min.Y)), image.Point{}, draw.Src)
		scale := min(ordinary/float64(ink.Dy()-4), insideCell/float64(max(ink.Dx(), ink.Dy())))
		place := lattice.Around(float64(cell%g.Size())+0.5, float64(cell/g.Size())+0.5, scale*float64(ink.Dx()), scale*float64(ink.Dy()))
		draw.CatmullRom.Scale(g.source, pixelsOf(l, place), typed, ink, draw.Src, nil)
	}
}

// isOneSymbol reports whether added ink is a single line of text, and as narrow as a digit, or as two in a large grid.
func (g *Grid) isOneSymbol(ink image.Rectangle) bool {
	digits := 1
	if g.Size() == 12 || g.Size() == 16 {
		digits = 2
	}
	for y := ink.Min.Y; y < ink.Max.Y; y++ {
		if difference(g.source, g.photo.page.Bare(), image.Rect(ink.Min.X, y, ink.Max.X, y+2)).Empty() {
			return false
		}
	}
	return !ink.Empty() && 20*ink.Dx() <= 19*digits*ink.Dy()
}

// holdsDigit reports whether ink stands by itself in the middle of a cell. A variant's line leaves the cell,
// its bulb or ring is wider than a digit, and a cage's sum is in a corner.
func holdsDigit(inside *image.Gray) bool {
	const minContrast = 80
	levels := slices.Sorted(slices.Values(inside.Pix))
	paper := levels[len(levels)/2]
	ink := make([]bool, len(inside.Pix))
	for i, level := range inside.Pix {
		ink[i] = max(level, paper)-min(level, paper) >= minContrast
	}
	// take clears the stroke that passes through a pixel, and returns its bounds.
	var take func(p image.Point) image.Rectangle
	take = func(p image.Point) image.Rectangle {
		if !p.In(inside.Rect) || !ink[p.Y*insideSide+p.X] {
			return image.Rectangle{}
		}
		ink[p.Y*insideSide+p.X] = false
		bounds := image.Rect(p.X, p.Y, p.X+1, p.Y+1)
		for i := range 9 {
			bounds = bounds.Union(take(p.Add(image.Pt(i%3-1, i/3-1))))
		}
		return bounds
	}
	middle := inside.Rect.Inset(insideSide * 2 / 5)
	for i := range ink {
		stroke := take(image.Pt(i%insideSide, i/insideSide))
		if stroke.Overlaps(middle) && stroke.In(inside.Rect.Inset(1)) && stroke.Dy() > insideSide/4 && 20*stroke.Dx() < 19*stroke.Dy() {
			return true
		}
	}
	return false
}

// annotatedCopy returns the one copy of a PDF's page, at full size, on which its grids enlarge their answers.
func (p *Photo) annotatedCopy() (*image.Gray, error) {
	if p.annotated == nil {
		drawn, err := p.page.Grey(longSide(p.Size()))
		if err != nil {
			return nil, err
		}
		p.annotated = &image.Gray{Pix: slices.Clone(drawn.Pix), Stride: drawn.Stride, Rect: drawn.Rect}
	}
	return p.annotated, nil
}
