package reader

import (
	"io/fs"
	"math"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/internal/reader/internal/net"
	"github.com/inkdoku/inkdoku/internal/reader/internal/page"
)

// glanceCells is the side of the square that a glance takes in.
const glanceCells = 4

// markLevels is the number of a picture's levels to one unit of a mark net's input.
const markLevels = 64

// Where the parts of the layout net's output for a cell start; see its card.
const (
	sideCageAt = iota
	sideHeavyAt
	sideTintAt
	sideSignAt
	perSide = sideSignAt + int(marks.Signs)

	cagedAt    = 4 * perSide
	shadedAt   = cagedAt + 1
	lineAt     = cagedAt + 2
	diagonalAt = cagedAt + 3
	figureAt   = cagedAt + 5
	cornerAt   = figureAt + int(marks.Figures)
	perCell    = cornerAt + 5
)

// markNets see what a grid shows besides its digits, and know no rules. Each is loaded on first use.
type markNets struct {
	glance, whole layoutNet // a net is laid out for one size, so the last whole one is kept
	sums          *net.Net
}

type layoutNet struct {
	*net.Net
	cells int
	input []float32
}

// Glance looks at a few cells in the middle of a grid, in a fifth of the time that Look takes.
func (r *Reader) Glance(grid marks.Cutter) (marks.Page, error) {
	return r.marks.glance.read(r.weights, grid, (grid.Size()-glanceCells+1)/2, glanceCells)
}

// Look looks at a whole grid. It finds where sums stand, and leaves them to ReadSums.
func (r *Reader) Look(grid marks.Cutter) (marks.Page, error) {
	return r.marks.whole.read(r.weights, grid, 0, grid.Size())
}

func (n *layoutNet) read(weights fs.FS, grid marks.Cutter, first, cells int) (marks.Page, error) {
	side := marks.FlatSide(cells)
	if n.cells != cells {
		loaded, err := loadNet(weights, "layout.onnx", side, 3)
		if err != nil {
			return marks.Page{}, err
		}
		*n = layoutNet{loaded, cells, make([]float32, 3*side*side)}
	}
	interleave(n.input, grid.Flatten(first, cells))
	output, err := n.Forward(n.input)
	if err != nil {
		return marks.Page{}, err
	}
	logits := make([][perCell]float64, cells*cells)
	for i, value := range output {
		logits[i%len(logits)][i/len(logits)] = float64(value)
	}
	return pageOf(logits, cells), nil
}

func markInput(level uint8) float32 { return (float32(level) - marks.Even) * (1.0 / markLevels) }

func interleave(input []float32, flat lattice.Picture) {
	side := flat.Luma.Rect.Dx()
	for y := range side {
		row, coarse := input[3*y*side:], y/marks.ChromaStep*flat.Cb.Stride
		for x, level := range flat.Luma.Pix[y*side:][:side] {
			at := coarse + x/marks.ChromaStep
			row[3*x], row[3*x+1], row[3*x+2] = markInput(level), markInput(flat.Cb.Pix[at]), markInput(flat.Cr.Pix[at])
		}
	}
}

func pageOf(logits [][perCell]float64, size int) marks.Page {
	seen := marks.Page{Size: size}
	for _, own := range logits {
		seen.Cells = append(seen.Cells, marks.Cell{
			Caged: sigmoid(own[cagedAt]), Shaded: sigmoid(own[shadedAt]), Line: sigmoid(own[lineAt]),
			Diagonal: [2]float64{sigmoid(own[diagonalAt]), sigmoid(own[diagonalAt+1])},
			Figure:   [marks.Figures]float64(page.Softmax(own[figureAt:cornerAt])),
			Corner:   [4]float64(page.Softmax(own[cornerAt:])[1:]),
		})
	}
	for _, pair := range (puzzle.Geometry{Size: size}).Neighbours() {
		a, b, side, facing := pair[0], pair[1], int(marks.Bottom), int(marks.Top)
		if b == a+1 {
			side, facing = int(marks.Right), int(marks.Left)
		}
		var mean [perSide]float64 // of the views from the two cells
		for i := range mean {
			mean[i] = (logits[a][side*perSide+i] + logits[b][facing*perSide+i]) / 2
		}
		seen.Edges = append(seen.Edges, marks.Edge{
			A: a, B: b, Cage: sigmoid(mean[sideCageAt]), Heavy: sigmoid(mean[sideHeavyAt]), Tint: sigmoid(mean[sideTintAt]),
			Sign: [marks.Signs]float64(page.Softmax(mean[sideSignAt:])),
		})
	}
	return seen
}

func sigmoid(logit float64) float64 { return 1 / (1 + math.Exp(-logit)) }
