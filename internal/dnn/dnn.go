// Package dnn runs an ONNX net on square grey pictures with OpenCV's dnn
// module. gocv's own wrapper needs a newer OpenCV than Debian's.
package dnn

// #cgo pkg-config: opencv4
// #cgo CXXFLAGS: -std=c++14
// #include <stdlib.h>
// #include "shim.h"
import "C"

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unsafe"
)

// Net is a loaded net, for one goroutine at a time.
type Net struct {
	native  *C.ink_net
	side    int
	outputs int
}

// Load reads a net from [N,1,side,side] to [N,K], and runs it once.
// It limits OpenCV to one thread, for the whole process.
func Load(onnx []byte, side int) (*Net, error) {
	if len(onnx) == 0 || side <= 0 {
		return nil, errors.New("dnn: no model, or no input size")
	}
	n := &Net{side: side}
	var native *C.ink_net
	if err := asError(C.ink_net_load((*C.char)(unsafe.Pointer(&onnx[0])), C.size_t(len(onnx)), &native)); err != nil {
		return nil, err
	}
	n.native = native
	output, err := n.forwardOne(make([]float32, side*side))
	if err != nil {
		n.Close()
		return nil, err
	}
	n.outputs = len(output)
	return n, nil
}

// Outputs is K, the number of values for each picture.
func (n *Net) Outputs() int { return n.outputs }

// Forward takes any number of pictures, one after another, and returns K values for each.
func (n *Net) Forward(pictures []float32) ([]float32, error) {
	area := n.side * n.side
	if n.native == nil {
		return nil, errors.New("dnn: the net is closed")
	}
	if len(pictures)%area != 0 {
		return nil, fmt.Errorf("dnn: %d values are no whole number of %dx%d pictures", len(pictures), n.side, n.side)
	}
	results := make([]float32, 0, len(pictures)/area*n.outputs)
	// One at a time is as fast as any batch. It also spares OpenCV from planning the net
	// anew for each batch size, and keeps a picture's result independent of its company.
	for picture := range slices.Chunk(pictures, area) {
		output, err := n.forwardOne(picture)
		if err != nil {
			return nil, err
		}
		results = append(results, output...)
	}
	return results, nil
}

// forwardOne returns native memory, which the next call overwrites.
func (n *Net) forwardOne(picture []float32) ([]float32, error) {
	var output *C.float
	var count C.size_t
	if err := asError(C.ink_net_forward(n.native, (*C.float)(&picture[0]), C.int(n.side), &output, &count)); err != nil {
		return nil, err
	}
	return unsafe.Slice((*float32)(output), count), nil
}

// Close frees the net. Closing twice is harmless.
func (n *Net) Close() {
	C.ink_net_free(n.native)
	n.native = nil
}

func asError(message *C.char) error {
	if message == nil {
		return nil
	}
	defer C.free(unsafe.Pointer(message))
	return fmt.Errorf("dnn: %s", strings.TrimSpace(C.GoString(message)))
}
