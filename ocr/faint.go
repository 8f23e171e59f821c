package ocr

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// weighFaint judges faint marks by the usual depth of the page's handwriting. One cell cannot tell
// a faint answer from the ghost of an erased one, so both stay open for the solution to decide.
func (r *Reader) weighFaint(cells []Cell, tiles []*image.Gray) error {
	const (
		minWritten = 10   // cells, to know the pencil by
		faintShare = 0.65 // of its usual depth; about one answer in a hundred is fainter

		// The chance that a faint digit is a ghost rises as it fades.
		minGhost, ghostPerShare, maxGhost = 0.15, 2.0, 0.8
	)
	var written []int
	for i, c := range cells {
		if sum(c.Handwritten) > 0.5 {
			written = append(written, i)
		}
	}
	if len(written) < minWritten {
		return nil
	}
	depths := make([]float64, len(tiles))
	for i, tile := range tiles {
		depths[i] = inkDepth(tile)
	}
	slices.SortFunc(written, func(a, b int) int { return cmp.Compare(depths[a], depths[b]) })
	usual := depths[written[len(written)/4]] // not the median, for a sheet begun in pen and finished in pencil
	for i, c := range cells {
		if share := depths[i] / usual; share < faintShare && sum(c.Handwritten) > 0.01 {
			cells[i].doubtFaintDigit(min(minGhost+ghostPerShare*(faintShare-share), maxGhost))
		}
	}
	return r.rereadEmpty(cells, tiles, depths, usual)
}

// doubtFaintDigit allows that a digit is a ghost, or that some of its strokes did not show.
func (c *Cell) doubtFaintDigit(ghost float64) {
	written := sum(c.Handwritten)
	for digit, p := range c.Handwritten {
		c.Handwritten[digit] = math.Sqrt(p)
	}
	scale := (1 - ghost) * written / sum(c.Handwritten)
	for digit := range c.Handwritten {
		c.Handwritten[digit] *= scale
	}
	c.Empty += ghost * written
}

// rereadEmpty looks again, with the contrast raised, at the cells that seem empty. What shows gets
// a small share only: enough for a finished sheet and its solution to make an answer of it.
func (r *Reader) rereadEmpty(cells []Cell, tiles []*image.Gray, depths []float64, usualDepth float64) error {
	const (
		minDepth  = 0.2 // of the usual one: anything fainter is paper
		firmDepth = 90  // grey levels, to which a trace is raised
		share     = 0.05
	)
	var faint []int
	raised := make([]*image.Gray, len(tiles))
	for i, c := range cells {
		if depth := depths[i]; c.Empty > 0.5 && depth >= minDepth*usualDepth && depth < firmDepth {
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
