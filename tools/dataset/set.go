package main

import (
	"encoding/binary"
	"image"
)

// label has a bit for each class that a tile may be; where its source leaves a doubt, it has several.
type label uint32

const (
	empty label = 1 << 0
	notes label = 1 << 19
)

func printed(digit int) label { return 1 << digit }
func written(digit int) label { return 1 << (9 + digit) }

// appendRecord adds a tile to a set: its pixels, then its label in four bytes, low first. The label 0 adds nothing.
func appendRecord(set []byte, tile *image.Gray, l label) []byte {
	if l == 0 {
		return set
	}
	return binary.LittleEndian.AppendUint32(append(set, tile.Pix...), uint32(l))
}
