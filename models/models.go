// Package models holds the trained digit net. README.md is its model card, and train/ rebuilds it.
package models

import _ "embed"

//go:embed digits.onnx
var digits string

// Digits returns the digit net as an ONNX file, opset 11.
//
// Its input is a batch of 48x48 tiles, [N,1,48,48], each pixel given as (192-level)/160. Its output, [N,88], holds
// for each tile 20 calibrated class logits (empty, printed 1-9, handwritten 1-9, notes), 4 logits for the quarter
// turns clockwise by which its content is off upright, and a 64-number embedding.
func Digits() []byte { return []byte(digits) }
