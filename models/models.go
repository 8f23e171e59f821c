// Package models holds the trained models. README.md is their card, and train/ rebuilds them.
package models

import _ "embed"

// An embed.FS would copy each file as it is read, which a lone scan would wait for.
var (
	//go:embed cell.onnx
	cell []byte
	//go:embed page.weights
	page []byte
	//go:embed drawing.onnx
	drawing []byte
	//go:embed numbers.onnx
	numbers []byte
	//go:embed notes.onnx
	notes []byte
)

// Files returns the weights, under the names that the cards give. They must not be changed.
// Their inputs and outputs may change with any release.
func Files() map[string][]byte {
	return map[string][]byte{"cell.onnx": cell, "page.weights": page, "drawing.onnx": drawing, "numbers.onnx": numbers, "notes.onnx": notes}
}
