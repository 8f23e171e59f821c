package reader

import (
	"cmp"
	"image"
	"slices"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/internal/reader/internal/net"
	"github.com/inkdoku/inkdoku/internal/reader/internal/page"
)

// ways is the number of ways that a tile may lie: four turns, and the same of its mirror image.
const ways = 8

// cellOutput is the cell net's answer for a tile; see the model card.
type cellOutput struct{ kinds, glyphs, ways, embedding []float32 }

func (o cellOutput) chance(kind features.Kind) float64 { return page.Softmax(o.kinds)[kind] }

// lettered returns the probability that the tile holds a symbol.
func (o cellOutput) lettered() float64 {
	return o.chance(features.Printed) + o.chance(features.Handwritten)
}

// cellNet remembers the tiles of the grid in hand, so that orienting and reading it share their work.
type cellNet struct {
	*net.Net
	known map[*image.Gray]cellOutput
	input [lattice.TileSide * lattice.TileSide]float32
}

// inkOf turns a tile's grey level into a net's input: 0 for the paper, and 1 for the darkest ink.
func inkOf(level uint8) float32 {
	return (lattice.Paper - float32(level)) * (1.0 / (lattice.Paper - lattice.Ink))
}

func (n *cellNet) forget() { clear(n.known) }

func (n *cellNet) read(tile *image.Gray) (cellOutput, error) {
	if output, ok := n.known[tile]; ok {
		return output, nil
	}
	for i, level := range tile.Pix[:len(n.input)] {
		n.input[i] = inkOf(level)
	}
	values, err := n.Forward(n.input[:])
	if err != nil {
		return cellOutput{}, err
	}
	const glyphsAt, waysAt = int(features.Typed), int(features.Typed) + features.Glyphs
	n.known[tile] = cellOutput{values[:glyphsAt], values[glyphsAt:waysAt], values[waysAt : waysAt+ways], values[waysAt+ways:]}
	return n.known[tile], nil
}

// readInked runs the net from the boldest tile down. On a page without handwriting it stops at
// a run of faint tiles that are all empty: the fainter ones after them hold only the paper's grain.
func (n *cellNet) readInked(s *lattice.Sampler) (map[int]cellOutput, error) {
	const (
		run           = 6
		faintContrast = 45 // in a tile's grey levels: under that of any print
		surely        = 0.98
	)
	outputs, written, empties := map[int]cellOutput{}, false, 0
	for _, c := range inked(s) {
		if !written && empties >= run && c.contrast < faintContrast {
			break
		}
		output, err := n.read(s.Tiles()[c.cell])
		if err != nil {
			return nil, err
		}
		outputs[c.cell], written = output, written || output.chance(features.Handwritten) > 0.5
		if empties++; output.chance(features.Empty) < surely {
			empties = 0
		}
	}
	return outputs, nil
}

type inkedCell struct{ cell, contrast int }

// inked lists the cells that are not plainly blank, the boldest first.
func inked(s *lattice.Sampler) (cells []inkedCell) {
	for _, cell := range (puzzle.Geometry{Size: s.Size}).Cells() {
		if contrast := features.Contrast(s.Tiles()[cell]); contrast >= features.BlankContrast {
			cells = append(cells, inkedCell{cell, contrast})
		}
	}
	slices.SortStableFunc(cells, func(a, b inkedCell) int { return cmp.Compare(b.contrast, a.contrast) })
	return cells
}
