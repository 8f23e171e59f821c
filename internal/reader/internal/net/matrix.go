package net

// #include "kernel.h"
import "C"

import "slices"

// Rows is a matrix, row by row.
type Rows struct {
	Count, Pitch int // of rows; values from the start of one to the next
	Values       []float32
}

// Row returns the values of one row, with any padding after them.
func (r Rows) Row(i int) []float32 { return r.Values[i*r.Pitch:][:r.Pitch] }

// From returns the columns from the given one on, to be multiplied.
func (r Rows) From(column int) Rows { return Rows{r.Count, r.Pitch, r.Values[column:]} }

func (r Rows) transposed() Rows {
	turned := Rows{r.Pitch, r.Count, make([]float32, len(r.Values))}
	for i, value := range r.Values {
		turned.Values[i%r.Pitch*r.Count+i/r.Pitch] = value
	}
	return turned
}

// Dense is a matrix product with a bias. It lends the convolution's kernel to those who are not a chain of layers.
type Dense struct {
	Outputs, Inputs int
	weights, bias   []float32
	starts          []int32
	out             []float32
}

// Set makes row i of weights the weights of output i. Bias may be nil.
func (d *Dense) Set(weights Rows, inputs int, bias []float32) {
	d.resize(weights.Count, inputs, bias)
	for output := range weights.Count {
		packed := d.weights[output/group*inputs*group+output%group:]
		for input, weight := range weights.Values[output*weights.Pitch:][:inputs] {
			packed[input*group] = weight
		}
	}
}

// SetTransposed makes row i of weights the weights of input i.
func (d *Dense) SetTransposed(weights Rows, outputs int) {
	d.resize(outputs, weights.Count, nil)
	for input := range weights.Count {
		for output, weight := range weights.Values[input*weights.Pitch:][:outputs] {
			d.weights[(output/group*weights.Count+input)*group+output%group] = weight
		}
	}
}

func (d *Dense) resize(outputs, inputs int, bias []float32) {
	pitch := (outputs + group - 1) / group * group
	d.Outputs, d.Inputs, d.weights, d.bias = outputs, inputs, resized(d.weights, pitch*inputs), resized(d.bias, pitch)
	clear(d.weights)
	clear(d.bias)
	copy(d.bias, bias)
}

func resized[T any](buffer []T, length int) []T { return slices.Grow(buffer[:0], length)[:length] }

// Apply multiplies each row, and makes negative results 0 if relu is set. The next call reuses the result's memory.
func (d *Dense) Apply(in Rows, relu bool) Rows {
	_ = in.Values[(in.Count-1)*in.Pitch+d.Inputs-1] // the kernel checks no bounds
	d.starts, d.out = resized(d.starts, in.Count), resized(d.out, in.Count*len(d.bias))
	for i := range d.starts {
		d.starts[i] = int32(i * in.Pitch)
	}
	shape := C.ink_conv_shape{pixels: C.int(in.Count), groups: C.int(len(d.bias) / group), rows: 1, run: C.int(d.Inputs)}
	if relu {
		shape.relu = 1
	}
	C.ink_convolve(C.int(vectorWidth), shape, (*C.float)(&in.Values[0]), (*C.int32_t)(&d.starts[0]),
		(*C.float)(&d.weights[0]), (*C.float)(&d.bias[0]), (*C.float)(&d.out[0]))
	return Rows{in.Count, len(d.bias), d.out}
}
