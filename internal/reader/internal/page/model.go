// Package page runs the page model, in which every cell of a grid looks at the others and amends the cell net's
// reading of itself. models/train/page_model.py defines it, and a test holds the two together.
package page

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/reader/internal/net"
)

const (
	headWidth = 16
	logits    = features.Kinds + features.Glyphs
)

// Model is a loaded page model, for one goroutine at a time.
type Model struct {
	enter, narrow, amend *net.Dense
	blocks               []block
	marks, keys, values  net.Dense // hold one page's own numbers
}

type block struct{ ask, merge, widen, narrow *net.Dense }

// Load reads the model's dense layers, each stored as its numbers of outputs and inputs, its weights and its biases.
func Load(file []byte) (*Model, error) {
	var layers []*net.Dense
	for rest := bytes.NewReader(file); rest.Len() > 0; {
		var shape struct{ Outputs, Inputs uint32 }
		if err := binary.Read(rest, binary.LittleEndian, &shape); err != nil {
			return nil, err
		}
		outputs, inputs := int(shape.Outputs), int(shape.Inputs)
		values := make([]float32, outputs*(inputs+1))
		if err := binary.Read(rest, binary.LittleEndian, values); err != nil {
			return nil, err
		}
		layer := &net.Dense{}
		layer.Set(net.Rows{Count: outputs, Pitch: inputs, Values: values}, inputs, values[outputs*inputs:])
		layers = append(layers, layer)
	}
	if len(layers)%4 != 3 || layers[len(layers)-1].Outputs != logits {
		return nil, errors.New("its layers are not those of a page model")
	}
	m := &Model{enter: layers[0], narrow: layers[1], amend: layers[len(layers)-1]}
	for b := range slices.Chunk(layers[2:len(layers)-1], 4) {
		m.blocks = append(m.blocks, block{b[0], b[1], b[2], b[3]})
	}
	return m, nil
}

// Cell is all that is known of a cell by itself.
type Cell struct {
	features.Cell
	Kinds, Glyphs, Embedding []float32 // the cell net's outputs; nil for a cell too blank to be worth asking about
}

// Logits are the model's answer for a cell.
type Logits struct{ Kinds, Glyphs []float32 }

// Read takes the cells of a grid, row by row. Big says that its symbols go beyond the digits 1 to 9.
// The next call reuses the result's memory.
func (m *Model) Read(cells []Cell, big bool) []Logits {
	likeness := m.likeness(cells)
	inputs, alone := inputsOf(cells, likeness, big, m.enter.Inputs)
	x := m.narrow.Apply(m.enter.Apply(inputs, true), false)
	scratch := net.Rows{Count: x.Count, Pitch: x.Pitch + logits, Values: make([]float32, x.Count*(x.Pitch+logits))}
	for _, b := range m.blocks {
		m.attend(b.ask.Apply(normalise(scratch, x), false), likeness, scratch, x.Pitch)
		add(x, b.merge.Apply(scratch, false))
		add(x, b.narrow.Apply(b.widen.Apply(normalise(scratch, x), true), false))
	}
	normalise(scratch, x)
	for i := range cells {
		copy(scratch.Row(i)[x.Pitch:], alone[i][:])
	}
	out, read := m.amend.Apply(scratch, false), make([]Logits, len(cells))
	for i := range read {
		read[i] = Logits{out.Row(i)[:features.Kinds], out.Row(i)[features.Kinds:logits]}
	}
	return read
}

// attend leaves in mixed, for each cell, a mean of all cells' values. Each row that is asked holds
// a cell's queries, keys and values, and then how much each head favours its look-alikes.
func (m *Model) attend(asked, likeness, mixed net.Rows, width int) {
	for head := range width / headWidth {
		at := head * headWidth
		m.keys.Set(asked.From(width+at), headWidth, nil)
		m.values.SetTransposed(asked.From(2*width+at), headWidth)
		scores := m.keys.Apply(asked.From(at), false)
		totals := make([]float32, scores.Count)
		for i := range scores.Count {
			row, alike, favour := scores.Row(i)[:scores.Count], likeness.Row(i), asked.Row(i)[3*width+head]
			top := float32(math.Inf(-1))
			for k, score := range row {
				if row[k] = score/4 + favour*alike[k]; row[k] > top { // 4 is the root of headWidth
					top = row[k]
				}
			}
			var total float32
			for k, score := range row {
				row[k] = exp(score - top)
				total += row[k]
			}
			totals[i] = total
		}
		means := m.values.Apply(scores, false)
		for i, total := range totals {
			for k, value := range means.Row(i) {
				mixed.Row(i)[at+k] = value / total
			}
		}
	}
}

// exp is within a ten-thousandth for x up to 0, and several times as quick as math.Exp, which would be half of the model's time.
func exp(x float32) float32 {
	if x < -20 {
		return 0
	}
	power := x*math.Log2E + 127 // of two, biased as in a float
	whole := int32(power)
	part := power - float32(whole)
	return math.Float32frombits(uint32(whole)<<23) * (1 + part*(0.695976+part*(0.224940+part*0.079083)))
}

// normalise scales each row of x to a mean square of 1, into the start of the same row of out.
func normalise(out, x net.Rows) net.Rows {
	for i := range x.Count {
		row, scaled := x.Row(i), out.Row(i)
		var squares float32
		for _, value := range row {
			squares += value * value
		}
		scale := float32(1 / math.Sqrt(float64(squares)/float64(len(row))+1e-5))
		for k, value := range row {
			scaled[k] = value * scale
		}
	}
	return out
}

func add(x, y net.Rows) {
	for i, value := range y.Values {
		x.Values[i] += value
	}
}
