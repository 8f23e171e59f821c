// Package net runs a small convolutional net, read from an ONNX file, on square
// grey pictures. It knows only the operators that the digit net uses, and runs
// them about twice as fast as OpenCV's dnn module, which is built for large pictures.
package net

import (
	"fmt"
	"slices"
)

// Net is a loaded net, for one goroutine at a time. It holds no native memory.
type Net struct {
	input, output *featureMap
	steps         []func()
}

// Load reads a net from [N,1,side,side] to [N,K].
func Load(onnx []byte, side int) (*Net, error) { return LoadPlanes(onnx, side, 1) }

// LoadPlanes reads a net from [N,planes,side,side]. Forward then takes each pixel's planes side by side.
func LoadPlanes(onnx []byte, side, planes int) (*Net, error) {
	g, err := parseONNX(onnx)
	if err != nil {
		return nil, fmt.Errorf("net: not an ONNX net: %w", err)
	}
	n := &Net{input: &featureMap{side: side, channels: planes, pitch: planes, values: make([]float32, side*side*planes)}}
	if n.steps, n.output, err = g.plan(n.input); err != nil {
		return nil, fmt.Errorf("net: %w", err)
	}
	return n, nil
}

// Outputs is K, the number of values for each picture.
func (n *Net) Outputs() int { return n.output.channels * n.output.side * n.output.side }

// Forward takes any number of pictures, one after another, and returns K values
// for each. A picture's values do not depend on the others.
func (n *Net) Forward(pictures []float32) ([]float32, error) {
	area := len(n.input.values)
	if len(pictures)%area != 0 {
		return nil, fmt.Errorf("net: %d values are no whole number of pictures of %d", len(pictures), area)
	}
	results := make([]float32, 0, len(pictures)/area*n.Outputs())
	for picture := range slices.Chunk(pictures, area) {
		copy(n.input.values, picture)
		for _, step := range n.steps {
			step()
		}
		for channel := range n.output.channels {
			for i := channel; i < len(n.output.values); i += n.output.pitch {
				results = append(results, n.output.values[i])
			}
		}
	}
	return results, nil
}
