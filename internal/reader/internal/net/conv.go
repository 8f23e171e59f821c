package net

// #cgo CXXFLAGS: -std=gnu++17 -O2
// #include "kernel.h"
import "C"

import "math"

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
	window
	windows []int32 // where each output's window starts in the padded input
	bias    []float32
	shape   C.ink_conv_shape
	run     func()
}

// window is the square that a convolution slides over its input.
type window struct{ side, stride, pad int }

// weigher gives an output channel's weights, by their index in [channel][row][column] order.
type weigher func(output, index int) float32

func newConvolution(in *featureMap, channels int, w window, weight weigher, bias []float32) *convolution {
	out := newFeatureMap((in.side+2*w.pad-w.side)/w.stride+1, channels)
	c := &convolution{in: in, out: out, window: w, bias: make([]float32, out.pitch)}
	out.source = c
	copy(c.bias, bias)
	if vectorWidth >= 8 && in.pitch%group == 0 { // a picture's own few planes are left as floats
		c.run = c.inIntegers(weight)
	} else {
		c.run = c.inFloats(weight)
	}
	return c
}

func (c *convolution) endWithReLU() { c.shape.relu = 1 }

func (c *convolution) inFloats(weight weigher) func() {
	padded, weights, inside := layOut(c, 1, weight)
	row := c.in.side * c.in.pitch
	return func() {
		for y := range c.in.side {
			copy(inside[y*int(c.shape.row_pitch):], c.in.values[y*row:][:row])
		}
		C.ink_convolve(C.int(vectorWidth), c.shape, (*C.float)(&padded[0]), (*C.int32_t)(&c.windows[0]),
			(*C.float)(&weights[0]), (*C.float)(&c.bias[0]), (*C.float)(&c.out.values[0]))
	}
}

// inIntegers is twice as fast, and off by about a thousandth: less than training's own arithmetic is.
func (c *convolution) inIntegers(weight weigher) func() {
	count, scales := c.in.channels*c.side*c.side, make([]float32, c.out.pitch)
	for output := range c.out.channels {
		var sum, largest float32
		for i := range count {
			size := max(weight(output, i), -weight(output, i))
			sum, largest = sum+size, max(largest, size)
		}
		// The finest step at which no weight and no sum overflows, even if every weight is rounded up.
		scales[output] = max(largest/math.MaxInt16, sum/float32(math.MaxInt32/C.INK_LEVELS-count), 1e-30)
	}
	padded, weights, inside := layOut(c, 2, func(output, i int) int16 {
		return int16(math.Round(float64(weight(output, i) / scales[output])))
	})
	return func() {
		level := C.ink_round((*C.float)(&c.in.values[0]), C.int(c.in.side), C.int(c.in.side*c.in.pitch),
			(*C.int16_t)(&inside[0]), 2*c.shape.row_pitch)
		C.ink_convolve_pairs(C.int(vectorWidth), c.shape, (*C.int16_t)(&padded[0]), level, (*C.int32_t)(&c.windows[0]),
			(*C.int16_t)(&weights[0]), (*C.float)(&scales[0]), (*C.float)(&c.bias[0]), (*C.float)(&c.out.values[0]))
	}
}

// layOut shapes c for the kernel, with perWord values to a word. It returns room for the input
// within a border of zeros, the weights in the kernel's order, and where in that room the input starts.
func layOut[T any](c *convolution, perWord int, weight func(output, index int) T) (padded, weights, inside []T) {
	side, words, taps := c.in.side+2*c.pad, c.in.pitch/perWord, c.side*c.side
	for y := range c.out.side {
		for x := range c.out.side {
			c.windows = append(c.windows, int32((y*side+x)*c.stride*words))
		}
	}
	c.shape = C.ink_conv_shape{
		pixels: C.int(len(c.windows)), groups: C.int(c.out.pitch / group),
		rows: C.int(c.side), run: C.int(c.side * words), row_pitch: C.int(side * words),
	}
	padded, weights = make([]T, side*side*c.in.pitch), make([]T, c.out.pitch*taps*c.in.pitch)
	for output := range c.out.channels {
		for input := range c.in.channels {
			for tap := range taps {
				word := ((output/group*taps+tap)*words+input/perWord)*group + output%group
				weights[word*perWord+input%perWord] = weight(output, input*taps+tap)
			}
		}
	}
	return padded, weights, padded[c.pad*(side+1)*c.in.pitch:]
}
