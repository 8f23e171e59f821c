package net

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// operators are the ONNX operators that a net may use.
var operators = map[string]func(*layer) (*featureMap, error){
	"Conv":               (*layer).conv,
	"Gemm":               (*layer).dense,
	"MatMul":             (*layer).dense,
	"BatchNormalization": (*layer).normalise,
	"Relu":               (*layer).relu,
	"Add":                (*layer).add,
	"Flatten":            (*layer).flatten,
	"Concat":             (*layer).concat,
}

var errShape = errors.New("its inputs or attributes are not of a supported shape")

// layer is a node on its way to becoming a step of the net.
type layer struct {
	node
	maps    []*featureMap // its inputs that are computed; at least one
	weights []tensor      // and those that are stored
	sole    bool          // nothing else reads maps[0]
	run     func()        // set by the operator, unless there is nothing to do
}

// plan turns the graph into steps that fill the output from the input.
func (g graph) plan(input *featureMap) (steps []func(), output *featureMap, err error) {
	readers := map[string]int{g.output: 1}
	for _, n := range g.nodes {
		for _, name := range n.inputs {
			readers[name]++
		}
	}
	maps := map[string]*featureMap{g.input: input}
	for _, n := range g.nodes {
		l := layer{node: n}
		for _, name := range n.inputs {
			if weights, stored := g.weights[name]; stored {
				l.weights = append(l.weights, weights)
			} else {
				l.maps = append(l.maps, maps[name])
			}
		}
		operator := operators[n.operator]
		if operator == nil || len(l.maps) == 0 || slices.Contains(l.maps, nil) {
			return nil, nil, fmt.Errorf("the operator %q that makes %q is not supported", n.operator, n.output)
		}
		l.sole = readers[n.inputs[0]] == 1
		if maps[n.output], err = operator(&l); err != nil {
			return nil, nil, fmt.Errorf("the %s that makes %q: %w", n.operator, n.output, err)
		}
		if l.run != nil {
			steps = append(steps, l.run)
		}
	}
	if maps[g.output] == nil {
		return nil, nil, fmt.Errorf("nothing makes the output %q", g.output)
	}
	return steps, maps[g.output], nil
}

// attribute returns a number that is the same along every axis, or else NaN, which equals nothing.
func (l *layer) attribute(name string, fallback float64) float64 {
	values, given := l.attributes[name]
	switch {
	case !given:
		return fallback
	case len(values) == 0 || slices.Min(values) != slices.Max(values):
		return math.NaN()
	}
	return values[0]
}

// bias is the second stored input, which is optional.
func (l *layer) bias() []float32 {
	if len(l.weights) < 2 {
		return nil
	}
	return l.weights[1].values
}

func (l *layer) conv() (*featureMap, error) {
	in, stride, pad := l.maps[0], l.attribute("strides", 1), l.attribute("pads", 0)
	plain := stride >= 1 && pad >= 0 && l.attribute("dilations", 1) == 1 && l.attribute("group", 1) == 1 && l.attribute("auto_pad", 0) == 0
	if !plain || len(l.weights) == 0 || len(l.weights[0].dims) != 4 {
		return nil, errShape
	}
	filters := l.weights[0]
	channels, side := filters.dims[0], filters.dims[2]
	if filters.dims[1] != in.channels || filters.dims[3] != side || side > in.side+2*int(pad) {
		return nil, errShape
	}
	c := newConvolution(in, window{side: side, stride: int(stride), pad: int(pad)}, Rows{channels, in.channels * side * side, filters.values}, l.bias())
	l.run = c.run
	return c.out, nil
}

func (l *layer) dense() (*featureMap, error) {
	plain := l.attribute("alpha", 1) == 1 && l.attribute("beta", 1) == 1 && l.attribute("transA", 0) == 0
	if !plain || len(l.weights) == 0 || len(l.weights[0].dims) != 2 {
		return nil, errShape
	}
	in, matrix := l.maps[0], l.weights[0]
	filters := Rows{matrix.dims[0], matrix.dims[1], matrix.values}
	if l.attribute("transB", 0) != 1 {
		filters = filters.transposed()
	}
	if filters.Pitch != in.channels*in.side*in.side {
		return nil, errShape
	}
	c := newConvolution(in, window{side: in.side, stride: 1}, filters, l.bias())
	l.run = c.run
	return c.out, nil
}

func (l *layer) normalise() (*featureMap, error) {
	if len(l.weights) != 4 || slices.ContainsFunc(l.weights, func(t tensor) bool { return len(t.values) != l.maps[0].channels }) {
		return nil, errShape
	}
	scale, shift, mean, variance := slices.Clone(l.weights[0].values), l.weights[1].values, l.weights[2].values, l.weights[3].values
	for c := range scale {
		scale[c] /= float32(math.Sqrt(float64(variance[c]) + l.attribute("epsilon", 1e-5)))
	}
	return l.eachValue(func(c int, v float32) float32 { return (v-mean[c])*scale[c] + shift[c] }), nil
}

func (l *layer) relu() (*featureMap, error) {
	if in := l.maps[0]; in.source != nil && l.sole {
		in.source.endWithReLU()
		return in, nil
	}
	return l.eachValue(func(_ int, v float32) float32 { return max(v, 0) }), nil
}

func (l *layer) add() (*featureMap, error) {
	if len(l.maps) != 2 || l.maps[0].side != l.maps[1].side || l.maps[0].channels != l.maps[1].channels || l.maps[0].pitch != l.maps[1].pitch {
		return nil, errShape
	}
	a, b := l.maps[0], l.maps[1]
	out := &featureMap{side: a.side, channels: a.channels, pitch: a.pitch, values: make([]float32, len(a.values))}
	l.run = func() {
		second, sums := b.values[:len(a.values)], out.values[:len(a.values)]
		for i, v := range a.values {
			sums[i] = v + second[i]
		}
	}
	return out, nil
}

func (l *layer) eachValue(f func(channel int, value float32) float32) *featureMap {
	in := l.maps[0]
	out := newFeatureMap(in.side, in.channels)
	l.run = func() {
		for pixel := range in.side * in.side {
			for c, v := range in.values[pixel*in.pitch:][:in.channels] {
				out.values[pixel*out.pitch+c] = f(c, v)
			}
		}
	}
	return out
}

// flatten moves nothing: those who read a map as a vector know ONNX's order.
func (l *layer) flatten() (*featureMap, error) {
	if l.attribute("axis", 1) != 1 {
		return nil, errShape
	}
	view := *l.maps[0]
	view.source = nil
	return &view, nil
}

func (l *layer) concat() (*featureMap, error) {
	channels := 0
	for _, in := range l.maps {
		if in.side != 1 || len(l.weights) > 0 || l.attribute("axis", 0) != 1 {
			return nil, errShape
		}
		channels += in.channels
	}
	out := newFeatureMap(1, channels)
	l.run = func() {
		rest := out.values
		for _, in := range l.maps {
			rest = rest[copy(rest, in.values[:in.channels]):]
		}
	}
	return out, nil
}
