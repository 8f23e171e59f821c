package ocr

import (
	"image"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// rereadFaint looks again, with the contrast raised, at the cells that seem empty on a page written in
// pencil. One cell cannot tell a faint answer from the ghost of an erased one, so what shows gets a
// small share only: enough for a finished sheet and its solution to make an answer of it.
func (r *Reader) rereadFaint(cells []Cell, tiles []*image.Gray) error {
	const (
		minWritten = 10  // cells, to know the pencil by
		minDepth   = 0.2 // of the pencil's usual one: anything fainter is paper
		firmDepth  = 90  // grey levels, to which a trace is raised
		share      = 0.05
	)
	var depths []float64
	for i, c := range cells {
		if sum(c.Handwritten) > 0.5 {
			depths = append(depths, inkDepth(tiles[i]))
		}
	}
	if len(depths) < minWritten {
		return nil
	}
	var faint []int
	raised := make([]*image.Gray, len(tiles))
	for i, c := range cells {
		if depth := inkDepth(tiles[i]); c.Empty > 0.5 && depth >= minDepth*median(depths) && depth < firmDepth {
			faint, raised[i] = append(faint, i), raise(tiles[i], firmDepth/depth)
		}
	}
	outputs := make([][]float32, len(tiles))
	if err := r.forward(raised, faint, outputs); err != nil {
		return err
	}
	for _, i := range faint {
		c := &cells[i]
		for digit, p := range cellOf(outputs[i]).Handwritten {
			c.Handwritten[digit] += share * p * c.Empty
		}
		c.Empty = 1 - c.Notes - sum(c.Printed) - sum(c.Handwritten)
	}
	return nil
}

func raise(tile *image.Gray, gain float64) *image.Gray {
	raised := image.NewGray(tileBounds)
	for i, level := range tile.Pix {
		raised.Pix[i] = uint8(min(max(lattice.Paper+gain*(float64(level)-lattice.Paper), 0), 255))
	}
	return raised
}
