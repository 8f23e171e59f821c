package models

import _ "embed"

var (
	//go:embed layout.onnx
	layout []byte
	//go:embed sums.onnx
	sums []byte
)

// Marks returns the two nets that read a variant's marks, as ONNX files that must not be changed.
// marks.md is their card, and gives their inputs and outputs.
func Marks() (layoutNet, sumNet []byte) { return layout, sums }
