// Package models holds the reader's trained models. README.md is their card, and train/ rebuilds them.
package models

import _ "embed"

var (
	//go:embed cell.onnx
	cell string
	//go:embed page.weights
	page string
	//go:embed digits.onnx
	digits string
)

// Cell returns the cell net as an ONNX file. Its inputs and outputs, which README.md gives, may change with any release.
func Cell() []byte { return []byte(cell) }

// Page returns the weights of the page model, which go with those of [Cell].
func Page() []byte { return []byte(page) }

// Digits returns the first release's digit net as an ONNX file, opset 11. The reader no longer uses it.
//
// Its input is a batch of 48x48 tiles, [N,1,48,48], each pixel given as (192-level)/160. Its output, [N,88], holds
// for each tile 20 calibrated class logits (empty, printed 1-9, handwritten 1-9, notes), 4 logits for the quarter
// turns clockwise by which its content is off upright, and a 64-number embedding.
func Digits() []byte { return []byte(digits) }
