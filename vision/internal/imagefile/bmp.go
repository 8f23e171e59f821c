package imagefile

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"math/bits"
	"slices"
)

const (
	bmpFileHeadSize = 14
	bmpOS2HeadSize  = 12
	bmpInfoHeadSize = 40

	bmpPlain  = 0
	bmpRLE8   = 1
	bmpRLE4   = 2
	bmpMasked = 3
)

// isBMP wants a known header size too, as many a text starts with "BM".
func isBMP(data []byte) bool {
	return hasAt(data, 0, "BM") && len(data) >= bmpFileHeadSize+4 && slices.Contains(
		[]uint32{bmpOS2HeadSize, bmpInfoHeadSize, 52, 56, 64, 108, 124}, binary.LittleEndian.Uint32(data[bmpFileHeadSize:]))
}

func openBMP(data []byte) (source, error) {
	le, head := binary.LittleEndian, data[bmpFileHeadSize:]
	headSize := le.Uint32(head)
	if len(head) < int(headSize) {
		return source{}, cutShort(formatBMP)
	}
	if headSize == bmpOS2HeadSize {
		return openCVSource(formatBMP, data, image.Pt(int(le.Uint16(head[4:])), int(le.Uint16(head[6:])))), nil
	}
	width, height := int(int32(le.Uint32(head[4:]))), int(int32(le.Uint32(head[8:])))
	depth, compression := le.Uint16(head[14:]), le.Uint32(head[16:])
	size := image.Pt(width, max(height, -height)) // negative: top row first
	switch {
	case compression == bmpPlain && slices.Contains([]uint16{1, 4, 8, 16, 24, 32}, depth):
		return openCVSource(formatBMP, data, size), nil
	case compression == bmpMasked:
		usual, err := withUsualMasks(data, depth)
		return openCVSource(formatBMP, usual, size), err
	case compression != bmpRLE8 && compression != bmpRLE4 || height < 0:
		return source{}, unsupportedKind(formatBMP)
	}

	// OpenCV takes the padding that ImageMagick encodes after each row for another row, and gives a striped half picture.
	return source{stored: size, orientation: asStored, decode: func(int, bool) (*raster, error) {
		img := image.NewPaletted(image.Rectangle{Max: size}, bmpPalette(head[headSize:]))
		if !expandRuns(img, skip(data, le.Uint32(data[10:])), compression == bmpRLE4) {
			return nil, cutShort(formatBMP)
		}
		return flatten(img, size), nil
	}}, nil
}

// withUsualMasks returns a BMP with colour masks in a form that OpenCV knows. It looks for 16-bit masks
// after the header, where only the oldest header has them, and for 32-bit masks only in the later headers.
func withUsualMasks(data []byte, depth uint16) ([]byte, error) {
	const masksAt = bmpFileHeadSize + bmpInfoHeadSize
	le := binary.LittleEndian
	if len(data) < masksAt+12 {
		return nil, cutShort(formatBMP)
	}
	masks := [3]uint32{le.Uint32(data[masksAt:]), le.Uint32(data[masksAt+4:]), le.Uint32(data[masksAt+8:])}
	wholeBytes := !slices.ContainsFunc(masks[:], func(mask uint32) bool { return mask>>bits.TrailingZeros32(mask) != 0xff })
	switch {
	case depth == 32 && masks == [3]uint32{0xff0000, 0xff00, 0xff}:
	case depth == 32 && wholeBytes && le.Uint32(data[bmpFileHeadSize:]) >= bmpInfoHeadSize+16:
	case depth == 16 && (masks == [3]uint32{0xf800, 0x7e0, 0x1f} || masks == [3]uint32{0x7c00, 0x3e0, 0x1f}):
		data = slices.Clone(data)
		le.PutUint32(data[bmpFileHeadSize:], bmpInfoHeadSize)
	default:
		return nil, unsupportedKind(formatBMP)
	}
	return data, nil
}

// bmpPalette has all 256 entries, so that every index is safe.
func bmpPalette(table []byte) color.Palette {
	palette := slices.Repeat(color.Palette{color.Black}, 256)
	for i := range min(len(palette), len(table)/4) {
		palette[i] = color.RGBA{R: table[4*i+2], G: table[4*i+1], B: table[4*i], A: 255}
	}
	return palette
}

// expandRuns paints run-length codes into img, bottom row first, and reports whether they reach its end.
func expandRuns(img *image.Paletted, codes []byte, nibbles bool) bool {
	const endOfRow, endOfImage, jump = 0, 1, 2
	x, y := 0, img.Rect.Dy()-1
	paint := func(count int, packed []byte) {
		for i := range min(count, img.Rect.Dx()-x) {
			if nibbles {
				img.SetColorIndex(x+i, y, packed[i/2]>>(4-i%2*4)&0x0f)
			} else {
				img.SetColorIndex(x+i, y, packed[i])
			}
		}
		x += count
	}
	for y >= 0 && len(codes) >= 2 {
		count, value := int(codes[0]), codes[1]
		codes = codes[2:]
		switch {
		case count > 0:
			paint(count, bytes.Repeat([]byte{value}, count))
		case value == endOfRow:
			x, y = 0, y-1
		case value == endOfImage:
			return true
		case value == jump && len(codes) >= 2:
			x, y, codes = x+int(codes[0]), y-int(codes[1]), codes[2:]
		default: // literal pixels, padded to an even number of bytes
			length := int(value)
			if nibbles {
				length = (length + 1) / 2
			}
			if length += length % 2; length > len(codes) {
				return false
			}
			paint(int(value), codes)
			codes = codes[length:]
		}
	}
	return y < 0
}
