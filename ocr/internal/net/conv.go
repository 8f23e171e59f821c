package net

// #cgo CXXFLAGS: -std=gnu++17 -O2
// #include "kernel.h"
import "C"

const group = C.INK_GROUP

// vectorWidth picks the kernel for this CPU.
var vectorWidth = int(C.ink_widest_vector())

// featureMap is a square of pixels, each holding its channels side by side.
type featureMap struct {
	side, channels int
	pitch          int // values per pixel: channels, and zeros up to a whole group
	values         []float32
	source         *convolution // that fills it, if one does
}

func newFeatureMap(side, channels int) *featureMap {
	pitch := (channels + group - 1) / group * group
	return &featureMap{side: side, channels: channels, pitch: pitch, values: make([]float32, side*side*pitch)}
}

// convolution also serves as a dense layer, whose window is its whole input.
type convolution struct {
	in, out *featureMap
	pad     int
	padded  []float32 // in, within a border of zeros
	windows []int32
	weights []float32
	bias    []float32
	shape   C.ink_conv_shape
}

// window is the square that a convolution slides over its input.
type window struct{ side, stride, pad int }

// newConvolution asks weight for each output channel's weights, by their index in [channel][row][column] order.
func newConvolution(in *featureMap, channels int, w window, weight func(output, index int) float32, bias []float32) *convolution {
	paddedSide := in.side + 2*w.pad
	out := newFeatureMap((paddedSide-w.side)/w.stride+1, channels)
	c := &convolution{in: in, out: out, pad: w.pad, padded: in.values, bias: make([]float32, out.pitch)}
	out.source = c
	copy(c.bias, bias)
	if w.pad > 0 {
		c.padded = make([]float32, paddedSide*paddedSide*in.pitch)
	}
	for y := range out.side {
		for x := range out.side {
			c.windows = append(c.windows, int32((y*paddedSide+x)*w.stride*in.pitch))
		}
	}

	taps := w.side * w.side
	c.weights = make([]float32, out.pitch*taps*in.pitch)
	for output := range channels {
		for input := range in.channels {
			for tap := range taps {
				c.weights[((output/group*taps+tap)*in.pitch+input)*group+output%group] = weight(output, input*taps+tap)
			}
		}
	}
	c.shape = C.ink_conv_shape{
		pixels: C.int(len(c.windows)), groups: C.int(out.pitch / group),
		rows: C.int(w.side), run: C.int(w.side * in.pitch), row_pitch: C.int(paddedSide * in.pitch),
	}
	return c
}

func (c *convolution) endWithReLU() { c.shape.relu = 1 }

func (c *convolution) run() {
	if c.pad > 0 {
		row := c.in.side * c.in.pitch
		for y := range c.in.side {
			copy(c.padded[(y+c.pad)*int(c.shape.row_pitch)+c.pad*c.in.pitch:], c.in.values[y*row:][:row])
		}
	}
	C.ink_convolve(C.int(vectorWidth), c.shape, (*C.float)(&c.padded[0]), (*C.int32_t)(&c.windows[0]),
		(*C.float)(&c.weights[0]), (*C.float)(&c.bias[0]), (*C.float)(&c.out.values[0]))
}
