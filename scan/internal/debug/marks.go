package debug

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/sketch"
)

// board is the flat picture that the drawing net saw, to be drawn on.
type board struct {
	sketch.Canvas
	size int
}

// Marks draws what was seen on the flat grid and its margin: in blue, or in red where it is doubtful.
// Lines are green, each with the number of its look and the names of its ends.
func Marks(grid marks.Cutter, page marks.Page) image.Image {
	b := board{sketch.Of(grid.Flatten(-1, page.Size+2).Luma), page.Size}
	for i, level := range b.Pix {
		b.Pix[i] = uint8(min(int(level)+110, 255)) // paler, so that what is drawn on it stands out
	}
	for _, e := range page.Edges {
		a, c := b.middle(e.A), b.middle(e.B)
		at, along := a.Towards(c, 0.5), lattice.Point{X: c.Y - a.Y, Y: c.X - a.X}.Mul(0.4)
		if e.Cage > 0.5 {
			b.Outline([]lattice.Point{at.Sub(along), at.Add(along)}, tone(e.Cage))
		}
		b.class(at, e.Sign[:], "", "o", "*", "|", "X", "^", ">", "v", "<")
	}
	for cell, seen := range page.Cells {
		b.drawCell(cell, seen, page)
	}
	for _, tracing := range page.Tracings[:min(len(page.Tracings), 1)] {
		for _, line := range tracing.Lines {
			b.drawLine(line)
		}
	}
	for _, corner := range page.Corners {
		if len(corner.Guesses) > 0 {
			at := b.middle(corner.Cell).Towards(b.middle(corner.Cell+b.size+1), 0.8)
			b.write(at, spelt(corner.Guesses[0]), corner.Chance*corner.Guesses[0].Chance)
		}
	}
	for _, label := range page.Margin {
		if at, aim := b.place(label.Column, label.Row), label.Aims[0]; len(label.Guesses) > 0 {
			b.write(at.Add(lattice.Point{Y: 18}), spelt(label.Guesses[0]), label.Chance*label.Guesses[0].Chance)
			b.Outline([]lattice.Point{at.Towards(b.middle(aim.Cells[0]), 0.5), b.middle(aim.Cells[0])}, tone(aim.Chance))
		}
	}
	return b.RGBA
}

func (b board) drawCell(cell int, seen marks.Cell, page marks.Page) {
	at := b.middle(cell)
	b.class(at, seen.Figure[:], "", "circle", "square", "delta")
	b.class(at, []float64{1 - seen.Black - seen.Split, seen.Black, seen.Split}, "", "black", "split")
	for i, name := range []string{`\`, "/"} {
		b.class(at, []float64{1 - seen.Diagonal[i], seen.Diagonal[i]}, "", name)
	}
	if slices.Contains(page.Stray, cell) {
		b.write(at.Add(lattice.Point{Y: 14}), "stray", 0)
	}
	if page.Sums != nil {
		chance := slices.Max(page.Sums[cell][:])
		if sum := slices.Index(page.Sums[cell][:], chance); sum > 0 {
			b.write(at.Add(lattice.Point{X: 10, Y: -12}), fmt.Sprint(sum), chance)
		}
	}
}

func (b board) drawLine(line marks.Line) {
	cells := slices.Concat(line.Pill, line.Cells)
	if line.Closed {
		cells = append(cells, cells[0])
	}
	for i, cell := range cells[1:] {
		b.Outline([]lattice.Point{b.middle(cells[i]), b.middle(cell)}, sketch.Green)
	}
	names := [...]string{marks.Bulb: "bulb", marks.Circled: "ring", marks.Pill: "pill", marks.Diamond: "gem", marks.Arrowhead: "head"}
	b.write(b.middle(cells[0]), fmt.Sprint(names[line.From], line.Look), line.Sure)
	b.write(b.middle(cells[len(cells)-1]), names[line.To], line.Sure)
}

func (b board) place(column, row int) lattice.Point {
	const first = marks.Margin + 1.5*marks.CellSide
	return lattice.Point{X: first + float64(column*marks.CellSide), Y: first + float64(row*marks.CellSide)}
}

func (b board) middle(cell int) lattice.Point { return b.place(cell%b.size, cell/b.size) }

// class writes the name of the likeliest class.
func (b board) class(at lattice.Point, chances []float64, names ...string) {
	b.write(at, names[slices.Index(chances, slices.Max(chances))], slices.Max(chances))
}

func (b board) write(at lattice.Point, text string, chance float64) {
	b.Text(text, image.Pt(int(at.X)-7*len(text)/2, int(at.Y)+4), tone(chance))
}

func tone(chance float64) color.RGBA {
	if chance < 0.9 {
		return sketch.Red
	}
	return sketch.Blue
}

func spelt(g marks.Guess) string {
	return strings.NewReplacer("[", "", "]", "", " ", "").Replace(fmt.Sprint(g.Digits))
}
