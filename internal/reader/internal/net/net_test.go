package net

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// Package page compares the whole cell net with PyTorch's outputs.

// field encodes a length-delimited protobuf field.
func field(number byte, parts ...string) string {
	body := strings.Join(parts, "")
	return string(binary.AppendUvarint([]byte{number<<3 | 2}, uint64(len(body)))) + body
}

func number(field byte, value int) string {
	return string(binary.AppendUvarint([]byte{field << 3}, uint64(value)))
}

func encodeTensor(name string, values []float32, dims ...int) string {
	var raw []byte
	for _, v := range values {
		raw = binary.LittleEndian.AppendUint32(raw, math.Float32bits(v))
	}
	body := field(tensorName, name) + number(tensorType, typeFloat) + field(tensorData, string(raw))
	for _, dim := range dims {
		body += number(tensorDims, dim)
	}
	return field(graphInitializer, body)
}

func encodeNode(output, operator, inputs string, attributes map[string]int) string {
	body := field(nodeOutput, output) + field(nodeOperator, operator)
	for input := range strings.FieldsSeq(inputs) {
		body += field(nodeInput, input)
	}
	for name, value := range attributes {
		body += field(nodeAttribute, field(attributeName, name), number(attributeInts, value))
	}
	return field(graphNode, body)
}

// encodeNet makes an ONNX file from "x" to "y".
func encodeNet(parts ...string) []byte {
	return []byte(field(modelGraph, field(graphInput, field(valueName, "x")), field(graphOutput, field(valueName, "y")), strings.Join(parts, "")))
}

// plainConvolution is the definition, on [channel][row][column] values.
func plainConvolution(in []float32, side int, w window, filters, bias []float32) (out []float32, outSide int) {
	inputs := len(in) / (side * side)
	outSide = (side+2*w.pad-w.side)/w.stride + 1
	for output, start := range bias {
		for pixel := range outSide * outSide {
			sum := start
			for i, weight := range filters[output*inputs*w.side*w.side:][:inputs*w.side*w.side] {
				x, y := pixel%outSide*w.stride+i%w.side-w.pad, pixel/outSide*w.stride+i/w.side%w.side-w.pad
				if x >= 0 && y >= 0 && x < side && y < side {
					sum += weight * in[(i/(w.side*w.side)*side+y)*side+x]
				}
			}
			out = append(out, sum)
		}
	}
	return out, outSide
}

func TestEveryKernelFollowsTheDefinition(t *testing.T) {
	widest := vectorWidth
	t.Cleanup(func() { vectorWidth = widest })
	r := rand.New(rand.NewPCG(7, 7))
	for range 40 {
		side, middle, last := 7+r.IntN(8), 1+r.IntN(40), 1+r.IntN(90)
		first, second := window{1 + r.IntN(5), 1 + r.IntN(2), r.IntN(3)}, window{1 + r.IntN(2), 1 + r.IntN(2), r.IntN(2)}
		w1, b1 := randomValues(r, middle*first.side*first.side), randomValues(r, middle)
		w2, b2 := randomValues(r, last*middle*second.side*second.side), randomValues(r, last)
		onnx := encodeNet(
			encodeTensor("w1", w1, middle, 1, first.side, first.side), encodeTensor("b1", b1, middle),
			encodeTensor("w2", w2, last, middle, second.side, second.side), encodeTensor("b2", b2, last),
			encodeNode("a", "Conv", "x w1 b1", map[string]int{"strides": first.stride, "pads": first.pad}),
			encodeNode("b", "Relu", "a", nil),
			encodeNode("y", "Conv", "b w2 b2", map[string]int{"strides": second.stride, "pads": second.pad}),
		)

		pictures := randomValues(r, 2*side*side)
		var want []float32
		for picture := range slices.Chunk(pictures, side*side) {
			hidden, hiddenSide := plainConvolution(picture, side, first, w1, b1)
			for i, v := range hidden {
				hidden[i] = max(v, 0)
			}
			out, _ := plainConvolution(hidden, hiddenSide, second, w2, b2)
			want = append(want, out...)
		}
		for vectorWidth = widest; vectorWidth >= 4; vectorWidth /= 2 {
			net, err := Load(onnx, side)
			if err != nil {
				t.Fatal(err)
			}
			tolerance := 1e-4
			if vectorWidth >= 8 { // in integers
				tolerance = float64(max(slices.Max(want), -slices.Min(want))) / 1000
			}
			got, err := net.Forward(pictures)
			if err != nil || !slices.EqualFunc(got, want, func(a, b float32) bool { return math.Abs(float64(a-b)) < tolerance }) {
				t.Fatalf("vectors of %d, side %d, %v to %d, %v to %d: wrong values, error %v", vectorWidth, side, first, middle, second, last, err)
			}
		}
	}
}

func TestTheLargestSumDoesNotOverflow(t *testing.T) {
	const side, channels = 5, 96
	ones := func(count int) []float32 { return slices.Repeat([]float32{1}, count) }
	net, err := Load(encodeNet(
		encodeTensor("w1", ones(channels), channels, 1, 1, 1), encodeTensor("w2", ones(channels*side*side), 1, channels, side, side),
		encodeNode("a", "Conv", "x w1", nil), encodeNode("y", "Conv", "a w2", nil),
	), side)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := net.Forward(ones(side * side)); err != nil || math.Abs(float64(got[0])/(channels*side*side)-1) > 0.003 {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestReLULeavesItsInputForOtherReaders(t *testing.T) {
	net, err := Load(encodeNet(
		encodeTensor("w", []float32{1, -1, 1, -1, 1, -1, 1, -1}, 4, 2),
		encodeNode("flat", "Flatten", "x", nil),
		encodeNode("sums", "MatMul", "flat w", nil),
		encodeNode("positive", "Relu", "sums", nil),
		encodeNode("y", "Concat", "positive sums", map[string]int{"axis": 1}),
	), 2)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := net.Forward([]float32{1, 2, 3, 4}); err != nil || !slices.Equal(got, []float32{10, 0, 10, -10}) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := net.Forward(make([]float32, 5)); err == nil {
		t.Error("a picture and a bit went through")
	}
}

func TestWhatCannotBeRunIsRefusedByLoad(t *testing.T) {
	weights := encodeTensor("w", make([]float32, 4), 1, 1, 2, 2)
	for words, onnx := range map[string][]byte{
		"no layers":            nil,
		"not an ONNX net":      encodeNet(encodeTensor("w", make([]float32, 9), 1, 1, 3, 3))[:40],
		`"Softmax"`:            encodeNet(encodeNode("y", "Softmax", "x", nil)),
		`Conv that makes "y"`:  encodeNet(weights, encodeNode("y", "Conv", "x w", map[string]int{"dilations": 2})),
		`"w" is not a tensor`:  encodeNet(encodeTensor("w", make([]float32, 3), 2, 2), encodeNode("y", "MatMul", "x w", nil)),
		`makes the output "y"`: encodeNet(encodeNode("z", "Relu", "x", nil)),
	} {
		if _, err := Load(onnx, 4); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want an error with %s", err, words)
		}
	}
}
