package ocr

import (
	"image"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// Where the parts of the net's output start; see the model card.
const (
	emptyAt       = 0
	printedAt     = 1
	handwrittenAt = 10
	notesAt       = 19
	turnsAt       = 20
	lookAt        = 24
)

// blankDoubt is the chance that a plainly blank tile holds a digit after all, as under glare.
const blankDoubt = 1e-5

// readByNet returns the grid's reading and its tiles, both upright.
func (r *Reader) readByNet(tiles []*image.Gray) (Grid, []*image.Gray, error) {
	outputs := make([][]float32, len(tiles))
	turns, err := r.turnsByNet(tiles, outputs)
	if err != nil {
		return Grid{}, nil, err
	}
	if turns != 0 {
		tiles = uprightGrid(tiles, turns)
		clear(outputs)
	}
	if err := r.forwardInked(tiles, outputs); err != nil {
		return Grid{}, nil, err
	}
	grid := Grid{Turns: turns, Cells: make([]Cell, len(tiles))}
	for cell, output := range outputs {
		grid.Cells[cell] = cellOf(output)
	}
	if err := r.weighFaint(grid.Cells, tiles); err != nil {
		return Grid{}, nil, err
	}
	markSmudges(grid.Cells, tiles)
	unmaskScript(grid.Cells, tiles)
	weighTypeface(grid.Cells, tiles)
	return grid, tiles, nil
}

// turnsByNet asks a dozen cells at a time which way is up, until one way leads clearly: 6, 8 and 9 cannot tell.
func (r *Reader) turnsByNet(tiles []*image.Gray, outputs [][]float32) (int, error) {
	const (
		clearLead = 12.0 // nats
		doubt     = 0.02 // keeps any one cell from outvoting the rest
	)
	votes := [4]float64{0: 1} // most photos are upright
	for cells := range slices.Chunk(inked(tiles), witnessesOfTurn) {
		if err := r.forward(tiles, cells, outputs); err != nil {
			return 0, err
		}
		for _, cell := range cells {
			marked := 1 - cellOf(outputs[cell]).Empty
			for turns, p := range softmax(outputs[cell][turnsAt:lookAt]) {
				votes[turns] += marked * math.Log(p+doubt)
			}
		}
		if ranked := slices.Sorted(slices.Values(votes[:])); ranked[3]-ranked[2] >= clearLead {
			break
		}
	}
	return slices.Index(votes[:], slices.Max(votes[:])), nil
}

// forwardInked runs the net from the boldest tile down. On a page without handwriting it stops at
// a run of faint tiles that are all empty: the fainter ones after them hold only the paper's grain.
func (r *Reader) forwardInked(tiles []*image.Gray, outputs [][]float32) error {
	const (
		run           = 6
		faintContrast = 45 // in a tile's grey levels: under that of any print
		surely        = 0.99
	)
	written := false
	for cells := range slices.Chunk(inked(tiles), run) {
		if err := r.forward(tiles, cells, outputs); err != nil {
			return err
		}
		empty := 0
		for _, cell := range cells {
			c := cellOf(outputs[cell])
			written = written || sum(c.Handwritten) > 0.5
			if c.Empty > surely {
				empty++
			}
		}
		if !written && empty == run && contrast(tiles[cells[run-1]]) < faintContrast {
			break
		}
	}
	return nil
}

// forward fills in the net's output for those of the cells that have none yet.
func (r *Reader) forward(tiles []*image.Gray, cells []int, outputs [][]float32) error {
	cells = slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return outputs[cell] != nil })
	if len(cells) == 0 {
		return nil
	}
	batch := make([]float32, 0, len(cells)*lattice.TileSide*lattice.TileSide)
	for _, cell := range cells {
		for _, level := range tiles[cell].Pix {
			batch = append(batch, (lattice.Paper-float32(level))*(1.0/(lattice.Paper-lattice.Ink)))
		}
	}
	values, err := r.net.Forward(batch)
	if err != nil {
		return err
	}
	for i, cell := range cells {
		outputs[cell] = values[i*r.net.Outputs():][:r.net.Outputs()]
	}
	return nil
}

func cellOf(output []float32) Cell {
	if output == nil {
		return blankCell(blankDoubt)
	}
	p := softmax(output[:turnsAt])
	return Cell{
		Empty:       p[emptyAt],
		Notes:       p[notesAt],
		Printed:     [9]float64(p[printedAt:handwrittenAt]),
		Handwritten: [9]float64(p[handwrittenAt:notesAt]),
		look:        unit(output[lookAt:]),
	}
}

func blankCell(doubt float64) Cell {
	c := Cell{Empty: 1 - doubt}
	for i := range c.Printed {
		c.Printed[i] = doubt / 9
	}
	return c
}

func softmax(logits []float32) []float64 {
	top, total := slices.Max(logits), 0.0
	p := make([]float64, len(logits))
	for i, logit := range logits {
		p[i] = math.Exp(float64(logit - top))
		total += p[i]
	}
	for i := range p {
		p[i] /= total
	}
	return p
}

func unit(vector []float32) []float32 {
	var squares float64
	for _, value := range vector {
		squares += float64(value * value)
	}
	scaled := make([]float32, len(vector))
	for i, value := range vector {
		scaled[i] = value / float32(math.Sqrt(squares)+1e-9)
	}
	return scaled
}
