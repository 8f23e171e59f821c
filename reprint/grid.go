package reprint

import (
	"image/color"
	"math"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Lengths in a grid, in cells.
const (
	thinLine    = 0.018
	thickLine   = 0.07
	border      = 0.06 // how far the outer line reaches beyond the cells
	digitHeight = 0.47
)

var (
	ink       = color.RGBA{0, 0, 0, 255}
	lightInk  = color.RGBA{70, 70, 70, 255} // keeps thin lines apart from thick ones on a coarse screen
	white     = color.RGBA{255, 255, 255, 255}
	playerInk = color.RGBA{25, 80, 200, 255}

	tones = map[puzzle.Tone]color.RGBA{
		puzzle.Orange: {255, 190, 125, 255}, puzzle.Teal: {115, 215, 200, 255},
		puzzle.Ink:    ink,
		puzzle.Paper:  white,
		puzzle.Grey:   {200, 200, 200, 255},
		puzzle.Shade:  {226, 226, 226, 255},
		puzzle.Green:  {130, 224, 130, 255},
		puzzle.Purple: {226, 160, 240, 255},
		puzzle.Blue:   {130, 205, 250, 255},
	}
)

// placedGrid is a panel's grid at its place on a page.
type placedGrid struct {
	panel
	origin point // of r1c1's top left corner
	cell   float64
}

// fitGrid makes a grid, with the clues around it, as large as a square allows. Its origin is counted from the square's corner.
func fitGrid(p panel, square float64) (grid placedGrid, taken size) {
	side := float64(p.model.Size)
	least, most := point{0, 0}, point{side, side}
	for _, shape := range p.shapes {
		reach := shape.Radius + 0.8*shape.Height
		for _, at := range shape.Points {
			for axis, v := range at {
				if v < 0 || v > side {
					least[axis], most[axis] = min(least[axis], v-reach), max(most[axis], v+reach)
				}
			}
		}
	}
	across, down := most[0]-least[0], most[1]-least[1]
	cell := square / max(across, down)
	return placedGrid{p, point{-least[0] * cell, -least[1] * cell}, cell}, size{across * cell, down * cell}
}

func (g placedGrid) onPage(points ...point) []point {
	placed := make([]point, len(points))
	for i, p := range points {
		placed[i] = point{g.origin[0] + p[0]*g.cell, g.origin[1] + p[1]*g.cell}
	}
	return placed
}

func (g placedGrid) draw(out painter) {
	// An inked square under a white one gives the outer line its sharp corners.
	g.fillGrids(out, border, ink)
	g.fillGrids(out, 0, white)
	g.drawShapes(out, true)
	g.drawLines(out)
	g.drawShapes(out, false)
	g.drawDigits(out)
}

func (g placedGrid) fillGrids(out painter, beyond float64, fill color.RGBA) {
	half := float64(g.model.Digits()) / 2
	for _, grid := range g.model.Grids() {
		g.fillRectangle(out, point{float64(grid.Left) + half, float64(grid.Top) + half}, half+beyond, half+beyond, fill)
	}
}

func (g placedGrid) fillRectangle(out painter, centre point, halfWidth, halfHeight float64, fill color.RGBA) {
	left, right, top, bottom := centre[0]-halfWidth, centre[0]+halfWidth, centre[1]-halfHeight, centre[1]+halfHeight
	out.path([][]point{g.onPage(point{left, top}, point{right, top}, point{right, bottom}, point{left, bottom})}, true, look{fill: fill})
}

func (g placedGrid) drawLines(out painter) {
	var thin, thick [][]point
	side := float64(g.model.Digits())
	for _, grid := range g.model.Grids() {
		left, top := float64(grid.Left), float64(grid.Top)
		for i := 1.0; i < side; i++ {
			thin = append(thin, g.onPage(point{left + i, top}, point{left + i, top + side}), g.onPage(point{left, top + i}, point{left + side, top + i}))
		}
	}
	for _, box := range g.model.Boxes() {
		for _, loop := range g.model.Outlines(box.Cells, 0) {
			thick = append(thick, g.onPage(loop...))
		}
	}
	out.path(thin, false, look{stroke: lightInk, width: thinLine * g.cell})
	out.path(thick, true, look{stroke: ink, width: thickLine * g.cell})
}

func (g placedGrid) drawShapes(out painter, under bool) {
	for _, shape := range g.shapes {
		if shape.Under != under {
			continue
		}
		paint := look{fill: tones[shape.Fill], stroke: strokeColour(shape), width: shape.Width * g.cell}
		switch points := g.onPage(shape.Points...); {
		case shape.Kind == puzzle.Circle:
			out.circle(points[0], shape.Radius*g.cell, paint)
		case shape.Kind == puzzle.Label:
			g.drawLabel(out, shape)
		case shape.Dashed:
			out.path(dashes(points, shape.Kind == puzzle.Outline, g.cell/7), false, look{stroke: paint.stroke, width: paint.width * 0.8})
		default:
			out.path([][]point{points}, shape.Kind == puzzle.Outline, paint)
		}
	}
}

// strokeColour darkens a fine line, which would fade in a tone that suits a broad one.
func strokeColour(shape puzzle.Shape) color.RGBA {
	const fine, share = 0.1, 0.68
	c := tones[shape.Stroke]
	if shape.Width >= fine || shape.Stroke == puzzle.Paper {
		return c
	}
	return color.RGBA{uint8(float64(c.R) * share), uint8(float64(c.G) * share), uint8(float64(c.B) * share), c.A}
}

// dashes cuts a line so that a dash turns each corner, which a dash pattern cannot promise.
func dashes(points []point, closed bool, period float64) (all [][]point) {
	const half = 0.24 // of a dash, in periods
	if closed {
		points = append(points, points[0])
	}
	for i, to := range points[1:] {
		from := points[i]
		count := max(1, math.Round(math.Hypot(to[0]-from[0], to[1]-from[1])/period))
		at := func(periods float64) point {
			share := min(max(periods/count, 0), 1)
			return point{from[0] + (to[0]-from[0])*share, from[1] + (to[1]-from[1])*share}
		}
		for n := 0.0; n <= count; n++ {
			all = append(all, []point{at(n - half), at(n + half)})
		}
	}
	return all
}

func (g placedGrid) drawLabel(out painter, label puzzle.Shape) {
	const padding = 0.03
	if label.Fill != "" {
		width := regular.width(label.Text) * label.Height / capHeight
		g.fillRectangle(out, label.Points[0], width/2+padding/2, label.Height/2+padding, tones[label.Fill])
	}
	g.write(out, label.Text, label.Points[0], label.Height, regular, tones[label.Stroke])
}

// write centres some characters on a place in the grid. The height is that of a digit.
func (g placedGrid) write(out painter, characters string, centre point, height float64, face *typeface, colour color.RGBA) {
	s, at := style{face, height * g.cell / capHeight, colour}, g.onPage(centre)[0]
	out.text(text{characters, point{at[0] - s.width(characters)/2, at[1] + height*g.cell/2}, s})
}

func (g placedGrid) drawDigits(out painter) {
	height, givens := digitHeight, regular
	if len(g.model.Symbols.Text(g.model.Digits())) > 1 {
		height *= 0.88
	}
	if g.solution != nil {
		givens = bold
	}
	for _, cell := range g.model.Cells() {
		write := func(digit uint8, face *typeface, colour color.RGBA) {
			g.write(out, g.model.Symbols.Text(int(digit)), g.model.Centre(cell), height, face, colour)
		}
		switch {
		case g.model.Givens[cell] != 0:
			write(g.model.Givens[cell], givens, ink)
		case g.solution != nil:
			write(g.solution[cell], regular, ink)
		case len(g.model.Entries) > 0 && g.model.Entries[cell] != 0:
			write(g.model.Entries[cell], regular, playerInk)
		default:
			g.drawNotes(out, cell)
		}
	}
}

// drawNotes sets a cell's notes as on a keypad.
func (g placedGrid) drawNotes(out painter, cell int) {
	rows, columns := puzzle.UsualBox(g.model.Size)
	centre, step := g.model.Centre(cell), 0.8/float64(columns)
	for digit := range g.model.Notes.At(cell).All() {
		across, down := float64((digit-1)%columns)-float64(columns-1)/2, float64((digit-1)/columns)-float64(rows-1)/2
		g.write(out, g.model.Symbols.Text(digit), point{centre[0] + across*step, centre[1] + down*step}, min(0.55*step, 0.17), regular, playerInk)
	}
}
