package vision

import (
	"image"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// Annotated reports, for each cell row by row, whether what it holds was typed or inked onto a PDF, as an annotation
// or in a form's field. A cell in which the page prints a digit is never such, whatever was drawn over it.
// The list is nil if there is no such cell.
func (g *Grid) Annotated() []bool {
	bare := g.photo.page.Bare()
	if bare == nil {
		return nil
	}
	drawn, err := g.photo.page.Grey(longSide(bare.Rect.Size()))
	if err != nil { // a PDF's page is decoded already
		return nil
	}
	with, without := lattice.NewSampler(g.in(drawn), lattice.PictureOf(drawn)), lattice.NewSampler(g.in(bare), lattice.PictureOf(bare))
	annotated := make([]bool, g.Size()*g.Size())
	for cell := range annotated {
		patch := lattice.Around(float64(cell%g.Size())+0.5, float64(cell/g.Size())+0.5, insideCell, insideCell)
		printed := without.Grey(patch, insideSide, insideSide)
		annotated[cell] = differ(with.Grey(patch, insideSide, insideSide), printed) && !holdsDigit(printed)
	}
	if !slices.Contains(annotated, true) {
		return nil
	}
	return annotated
}

// The inside of a cell, clear of its lines.
const (
	insideCell = 0.86 // of its side
	insideSide = 40   // pixels
)

// differ reports whether one picture has a stroke that the other lacks. A field's tint is too faint for one.
func differ(a, b *image.Gray) bool {
	const minContrast, minPixels = 48, 5
	pixels := 0
	for i, level := range a.Pix {
		if max(level, b.Pix[i])-min(level, b.Pix[i]) >= minContrast {
			pixels++
		}
	}
	return pixels >= minPixels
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
