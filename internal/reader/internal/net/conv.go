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

// newConvolution takes a row of weights for each output channel, in [channel][row][column] order.
func newConvolution(in *featureMap, w window, filters Rows, bias []float32) *convolution {
	out := newFeatureMap((in.side+2*w.pad-w.side)/w.stride+1, filters.Count)
	c := &convolution{in: in, out: out, window: w, bias: make([]float32, out.pitch)}
	out.source = c
	copy(c.bias, bias)
	if vectorWidth >= 8 && in.pitch%group == 0 { // a picture's own few planes are left as floats
		c.run = c.inIntegers(filters)
	} else {
		c.run = c.inFloats(filters)
	}
	return c
}

func (c *convolution) endWithReLU() { c.shape.relu = 1 }

func (c *convolution) inFloats(filters Rows) func() {
	padded, weights, inside := layOut(c, 1, filters.Row)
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
func (c *convolution) inIntegers(filters Rows) func() {
	scales, rounded := make([]float32, c.out.pitch), make([]int16, filters.Pitch)
	padded, weights, inside := layOut(c, 2, func(output int) []int16 {
		scales[output] = roundFilter(filters.Row(output), rounded)
		return rounded
	})
	return func() {
		level := C.ink_round((*C.float)(&c.in.values[0]), C.int(c.in.side), C.int(c.in.side*c.in.pitch),
			(*C.int16_t)(&inside[0]), 2*c.shape.row_pitch)
		C.ink_convolve_pairs(C.int(vectorWidth), c.shape, (*C.int16_t)(&padded[0]), level, (*C.int32_t)(&c.windows[0]),
			(*C.int16_t)(&weights[0]), (*C.float)(&scales[0]), (*C.float)(&c.bias[0]), (*C.float)(&c.out.values[0]))
	}
}

// roundFilter takes the finest step at which no weight and no sum overflows, even if every weight is rounded up.
func roundFilter(filter []float32, rounded []int16) (step float32) {
	const sign = 1 << 31
	var sum float32
	var largest uint32 // sizes are ordered as their bits are, which compare faster
	for _, weight := range filter {
		size := math.Float32bits(weight) &^ sign
		sum, largest = sum+math.Float32frombits(size), max(largest, size)
	}
	step = max(math.Float32frombits(largest)/math.MaxInt16, sum/float32(math.MaxInt32/C.INK_LEVELS-len(filter)), 1e-30)
	for i, weight := range filter {
		rounded[i] = int16(int32(float64(weight/step)+(1<<15+0.5)) - 1<<15) // a conversion rounds a positive number down
	}
	return step
}

// layOut shapes c for the kernel, with perWord values to a word. It returns room for the input
// within a border of zeros, the weights in the kernel's order, and where in that room the input starts.
func layOut[T any](c *convolution, perWord int, filter func(output int) []T) (padded, weights, inside []T) {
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
		own, packed := filter(output), weights[(output/group*taps*words*group+output%group)*perWord:]
		for input := range c.in.channels {
			at := input/perWord*group*perWord + input%perWord
			for tap, weight := range own[input*taps:][:taps] {
				packed[at+tap*words*group*perWord] = weight
			}
		}
	}
	return padded, weights, padded[c.pad*(side+1)*c.in.pitch:]
}
