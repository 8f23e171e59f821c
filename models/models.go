// Package models holds the trained models. README.md is their card, and train/ rebuilds them.
package models

import "embed"

// Files holds the weights, under the names that the cards give. Their inputs and outputs may change with any release.
//
//go:embed *.onnx *.weights
var Files embed.FS
