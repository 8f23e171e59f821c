package dnn

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"
)

// field encodes a length-delimited protobuf field.
func field(number byte, parts ...string) string {
	body := strings.Join(parts, "")
	return string(binary.AppendUvarint([]byte{number<<3 | 2}, uint64(len(body)))) + body
}

func number(field, value byte) string { return string([]byte{field << 3, value}) }

// tinyNet is an ONNX file that convolves a 2x2 picture into its sum and its top left pixel doubled.
func tinyNet(t *testing.T) []byte {
	t.Helper()
	const float = 1
	weights, err := binary.Append(nil, binary.LittleEndian, []float32{1, 1, 1, 1, 2, 0, 0, 0})
	if err != nil {
		t.Fatal(err)
	}
	dim := func(n byte) string { return field(1, number(1, n)) }
	kernelShape := field(5, field(1, "kernel_shape"), number(8, 2), number(8, 2))
	graph := field(1, field(1, "x"), field(1, "w"), field(2, "y"), field(4, "Conv"), kernelShape) +
		field(5, number(1, 2), number(1, 1), number(1, 2), number(1, 2), number(2, float), field(8, "w"), field(9, string(weights))) +
		field(11, field(1, "x"), field(2, field(1, number(1, float), field(2, dim(1), dim(1), dim(2), dim(2))))) +
		field(12, field(1, "y"), field(2, field(1, number(1, float), field(2, dim(1), dim(2), dim(1), dim(1)))))
	return []byte(number(1, 6) + field(8, number(2, 11)) + field(7, graph))
}

func TestForwardGivesEachPictureItsOwnOutputs(t *testing.T) {
	net, err := Load(tinyNet(t), 2)
	if err != nil {
		t.Fatal(err)
	}
	defer net.Close()
	if net.Outputs() != 2 {
		t.Errorf("Outputs() = %d, want 2", net.Outputs())
	}
	pictures := []float32{1, 2, 3, 4, 5, 0, 0, -1, 0, 0, 0, 7}
	want := []float32{10, 2, 4, 10, 7, 0}
	for _, count := range []int{3, 1, 0, 2} {
		got, err := net.Forward(pictures[:4*count])
		if err != nil || !slices.Equal(got, want[:2*count]) {
			t.Errorf("%d pictures: got %v, %v; want %v", count, got, err, want[:2*count])
		}
	}
}

func TestMisuseIsAnErrorAndNoCrash(t *testing.T) {
	for name, onnx := range map[string][]byte{"empty": nil, "text": []byte("no net at all"), "cut short": tinyNet(t)[:40]} {
		if _, err := Load(onnx, 2); err == nil {
			t.Errorf("a model that is %s loaded", name)
		}
	}
	net, err := Load(tinyNet(t), 2)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := net.Forward(make([]float32, 5)); err == nil {
		t.Error("a picture and a bit went through")
	}
	net.Close()
	net.Close()
	if _, err := net.Forward(make([]float32, 4)); err == nil {
		t.Error("a closed net ran")
	}
}
