package net

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"unsafe"

	"google.golang.org/protobuf/encoding/protowire"
)

// The field numbers of onnx.proto that a small net needs.
const (
	modelGraph = 7

	graphNode        = 1
	graphInitializer = 5
	graphInput       = 11
	graphOutput      = 12
	valueName        = 1

	nodeInput     = 1
	nodeOutput    = 2
	nodeOperator  = 4
	nodeAttribute = 5

	attributeName  = 1
	attributeFloat = 2
	attributeInt   = 3
	attributeInts  = 8

	tensorDims = 1
	tensorType = 2
	tensorName = 8
	tensorData = 9

	typeFloat = 1
)

type graph struct {
	input, output string
	nodes         []node // each after those that feed it
	weights       map[string]tensor
}

type node struct {
	operator   string
	inputs     []string
	output     string
	attributes map[string][]float64
}

type tensor struct {
	dims   []int
	values []float32 // in the file, so not to be changed
}

func parseONNX(file []byte) (graph, error) {
	var d decoder
	top := d.message(d.message(file).last(modelGraph))
	g := graph{
		output:  string(d.message(top.last(graphOutput)).last(valueName)),
		weights: map[string]tensor{},
	}
	if inputs := top.bytes[graphInput]; len(inputs) > 0 {
		g.input = string(d.message(inputs[0]).last(valueName))
	}
	for _, encoded := range top.bytes[graphInitializer] {
		m := d.message(encoded)
		g.weights[string(m.last(tensorName))] = d.tensor(m)
	}
	for _, encoded := range top.bytes[graphNode] {
		g.nodes = append(g.nodes, d.node(d.message(encoded)))
	}
	if d.err == nil && len(g.nodes) == 0 {
		d.err = errors.New("it has no layers")
	}
	return g, d.err
}

// decoder reads protobuf messages, and remembers a failure until the end.
type decoder struct{ err error }

// message holds the values of each field, in order.
type message struct {
	bytes   map[protowire.Number][][]byte
	numbers map[protowire.Number][]float64
}

func (m message) last(field protowire.Number) []byte {
	if all := m.bytes[field]; len(all) > 0 {
		return all[len(all)-1]
	}
	return nil
}

func (d *decoder) message(data []byte) message {
	m := message{map[protowire.Number][][]byte{}, map[protowire.Number][]float64{}}
	for len(data) > 0 {
		field, kind, length := protowire.ConsumeField(data)
		if length < 0 {
			d.err = protowire.ParseError(length)
			break
		}
		_, _, tagLength := protowire.ConsumeTag(data)
		value := data[tagLength:length]
		data = data[length:]
		switch kind {
		case protowire.BytesType:
			body, _ := protowire.ConsumeBytes(value)
			m.bytes[field] = append(m.bytes[field], body)
		case protowire.VarintType:
			n, _ := protowire.ConsumeVarint(value)
			m.numbers[field] = append(m.numbers[field], float64(int64(n)))
		case protowire.Fixed32Type:
			m.numbers[field] = append(m.numbers[field], float64(floatAt(value)))
		}
	}
	return m
}

func (d *decoder) tensor(m message) tensor {
	var t tensor
	count, data := 1.0, m.last(tensorData)
	for _, dim := range m.numbers[tensorDims] {
		t.dims, count = append(t.dims, int(dim)), count*max(dim, 0)
	}
	if kind := m.numbers[tensorType]; len(kind) != 1 || kind[0] != typeFloat || count == 0 || 4*count != float64(len(data)) {
		d.err = fmt.Errorf("%q is not a tensor of raw float32s", m.last(tensorName))
		return t
	}
	// The processors that this runs on store floats as ONNX does, so megabytes need no copying.
	t.values = unsafe.Slice((*float32)(unsafe.Pointer(&data[0])), len(data)/4)
	return t
}

func (d *decoder) node(m message) node {
	n := node{operator: string(m.last(nodeOperator)), output: string(m.last(nodeOutput)), attributes: map[string][]float64{}}
	for _, input := range m.bytes[nodeInput] {
		n.inputs = append(n.inputs, string(input))
	}
	for _, encoded := range m.bytes[nodeAttribute] {
		attribute := d.message(encoded)
		name := string(attribute.last(attributeName))
		for _, field := range []protowire.Number{attributeFloat, attributeInt, attributeInts} {
			n.attributes[name] = append(n.attributes[name], attribute.numbers[field]...)
		}
	}
	return n
}

func floatAt(data []byte) float32 { return math.Float32frombits(binary.LittleEndian.Uint32(data)) }
