package imagefile

import (
	"bytes"
	"encoding/binary"
	"image"
	"iter"
)

// orientation is the EXIF tag of that name, 1 to 8: what to do to the stored
// pixels to show them upright.
type orientation int

const (
	asStored orientation = iota + 1
	mirror
	turnHalf
	flip
	transpose
	turnClockwise
	transverse
	turnAnticlockwise
)

func (o orientation) size(stored image.Point) image.Point {
	if o >= transpose {
		return image.Pt(stored.Y, stored.X)
	}
	return stored
}

const (
	exifPrefix     = "Exif\x00\x00"
	tagOrientation = 274
)

// exifOrientation reads an EXIF block, with or without its prefix. Broken
// metadata is no reason to refuse a photo, so it counts as none.
func exifOrientation(exif []byte) orientation {
	for tag, value := range tiffTags(bytes.TrimPrefix(exif, []byte(exifPrefix))) {
		if tag == tagOrientation && value >= int(asStored) && value <= int(turnAnticlockwise) {
			return orientation(value)
		}
	}
	return asStored
}

// tiffTags yields those tags of the first directory of an EXIF block that hold one whole number.
func tiffTags(data []byte) iter.Seq2[uint16, int] {
	const headerSize, entrySize, typeShort, typeLong = 8, 12, 3, 4
	return func(yield func(uint16, int) bool) {
		if len(data) < headerSize || !hasAt(data, 0, "II") && !hasAt(data, 0, "MM") {
			return
		}
		order := tiffOrder(data)
		directory := skip(data, order.Uint32(data[4:]))
		if len(directory) < 2 {
			return
		}
		entries := directory[2:]
		for range min(int(order.Uint16(directory)), len(entries)/entrySize) {
			tag, kind, count, value := order.Uint16(entries), order.Uint16(entries[2:]), order.Uint32(entries[4:]), entries[8:]
			entries = entries[entrySize:]
			switch {
			case count != 1:
			case kind == typeShort && !yield(tag, int(order.Uint16(value))):
				return
			case kind == typeLong && !yield(tag, int(order.Uint32(value))):
				return
			}
		}
	}
}

func tiffOrder(data []byte) binary.ByteOrder {
	if data[0] == 'I' {
		return binary.LittleEndian
	}
	return binary.BigEndian
}

// skip returns what follows the first n bytes, or nothing if there are fewer.
func skip(data []byte, n uint32) []byte {
	return data[min(uint64(n), uint64(len(data))):]
}
