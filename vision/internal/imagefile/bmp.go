package imagefile

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"slices"
)

const (
	bmpFileHeadSize = 14
	bmpOS2HeadSize  = 12
	bmpInfoHeadSize = 40

	bmpRLE8 = 1
	bmpRLE4 = 2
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
	compression := le.Uint32(head[16:])
	if compression != bmpRLE8 && compression != bmpRLE4 {
		return openCVSource(formatBMP, data, image.Pt(width, max(height, -height))), nil // negative: top row first
	}

	// OpenCV takes the padding that ImageMagick encodes after each row for another row, and gives a striped half picture.
	size := image.Pt(width, height)
	return source{stored: size, orientation: asStored, decode: func(int, bool) (*raster, error) {
		img := image.NewPaletted(image.Rectangle{Max: size}, bmpPalette(head[headSize:]))
		if !expandRuns(img, skip(data, le.Uint32(data[10:])), compression == bmpRLE4) {
			return nil, cutShort(formatBMP)
		}
		return flatten(img, size), nil
	}}, nil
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
