package reader

import (
	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/reader/internal/net"
)

const (
	glanceCells = 4 // the side of the square that a glance takes in

	drawingPlanes = marks.Fold*marks.Fold + 2 // a square of brightness, and its colour
	numberPlanes  = 2                         // brightness, and the kind of spot
)

// markNets see what a grid shows besides its digits, and know no rules. Each is loaded on first use.
type markNets struct {
	glance, whole drawingNet // a net is laid out for one size, so the last whole one is kept
	numbers       *net.Net
}

type drawingNet struct {
	*net.Net
	input []float32
}

// Glance looks at a few cells in the middle of a grid, in a sixth of the time that Look takes.
func (r *Reader) Glance(grid marks.Cutter) (marks.Page, error) {
	logits, err := r.marks.glance.run(r.weights, grid.Flatten((grid.Size()-glanceCells+1)/2, glanceCells))
	if err != nil {
		return marks.Page{}, err
	}
	return marks.Answers{Size: glanceCells, Logits: logits}.Glimpse(), nil
}

// Look looks at a whole grid and its margin. It finds where numbers stand, and leaves them to ReadSums.
func (r *Reader) Look(grid marks.Cutter) (marks.Page, error) {
	flat := grid.Flatten(-1, grid.Size()+2)
	logits, err := r.marks.whole.run(r.weights, flat)
	if err != nil {
		return marks.Page{}, err
	}
	return marks.Answers{Size: grid.Size(), Framed: true, Logits: logits}.Page(flat), nil
}

func (n *drawingNet) run(weights map[string][]byte, flat lattice.Picture) ([]float32, error) {
	side := flat.Cb.Rect.Dx()
	if len(n.input) != side*side*drawingPlanes {
		loaded, err := loadNet(weights, "drawing.onnx", side, drawingPlanes)
		if err != nil {
			return nil, err
		}
		*n = drawingNet{loaded, make([]float32, side*side*drawingPlanes)}
	}
	for i := range side * side {
		planes, square := n.input[i*drawingPlanes:][:drawingPlanes], flat.Luma.Pix[flat.Luma.PixOffset(i%side*marks.Fold, i/side*marks.Fold):]
		for row := range marks.Fold {
			for column, level := range square[row*flat.Luma.Stride:][:marks.Fold] {
				planes[row*marks.Fold+column] = markInput(level)
			}
		}
		planes[drawingPlanes-2], planes[drawingPlanes-1] = markInput(flat.Cb.Pix[i]), markInput(flat.Cr.Pix[i])
	}
	return n.Forward(n.input)
}

func markInput(level uint8) float32 { return (float32(level) - marks.Even) * (1.0 / marks.Levels) }

// ReadSums reads all the numbers that Look found on a page, and which way up they are.
func (r *Reader) ReadSums(grid marks.Cutter, page *marks.Page) (err error) {
	if r.marks.numbers == nil {
		if r.marks.numbers, err = loadNet(r.weights, "numbers.onnx", marks.NumberSide, numberPlanes); err != nil {
			return err
		}
	}
	input := make([]float32, marks.NumberSide*marks.NumberSide*numberPlanes)
	page.ReadNumbers(func(spot marks.Spot) marks.Number {
		for i, level := range grid.Number(spot).Pix {
			input[numberPlanes*i], input[numberPlanes*i+1] = markInput(level), float32(spot.Kind-1)
		}
		output, _ := r.marks.numbers.Forward(input) // it fails only on an input of another size
		return marks.NumberOf(output)
	})
	return nil
}
