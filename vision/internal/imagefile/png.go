package imagefile

// #cgo pkg-config: libpng
// #include "pngfile.h"
import "C"

import (
	"encoding/binary"
	"image"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

func openPNG(data []byte) (source, error) {
	const rowBytesPerPixel = 2 * 8 // libpng holds two rows, of up to 16-bit RGBA
	read := func(pixels, luma, cb, cr []byte) error {
		return statusError(formatPNG, C.ink_png_read(cBytes(data), C.size_t(len(data)), new(C.ink_png_layout), cBytes(pixels), cBytes(luma), cBytes(cb), cBytes(cr)))
	}
	var layout C.ink_png_layout
	if err := statusError(formatPNG, C.ink_png_read(cBytes(data), C.size_t(len(data)), &layout, nil, nil, nil, nil)); err != nil {
		return source{}, err
	}
	bounds := image.Rect(0, 0, int(layout.width), int(layout.height))
	grey, planar := layout.grey != 0, layout.plain_colour != 0 && suitsPlanes(bounds.Max)
	decode := func(int, bool) (*raster, error) {
		switch {
		case grey:
			luma := image.NewGray(bounds)
			return &raster{luma: luma}, read(luma.Pix, nil, nil, nil)
		case planar:
			r := newPlanes(bounds.Max)
			return r, read(make([]byte, 3*bounds.Dx()), r.luma.Pix, r.cb.Pix, r.cr.Pix)
		}
		rgba := image.NewRGBA(bounds)
		err := read(rgba.Pix, nil, nil, nil)
		if err == nil {
			makeOpaque(rgba.Pix, straight)
		}
		return &raster{rgba: rgba}, err
	}
	return source{
		format: formatPNG, stored: bounds.Max, orientation: exifOrientation(pngEXIF(data)), decode: decode,
		memory: rgbaBytes(bounds.Max) + rowBytesPerPixel*bounds.Dx(),
	}, nil
}

func pngEXIF(data []byte) []byte {
	const headSize, checksumSize = 8, 4
	for rest := skip(data, uint32(len(pngSignature))); len(rest) >= headSize; {
		body := rest[headSize:]
		after := skip(body, binary.BigEndian.Uint32(rest))
		if hasAt(rest, 4, "eXIf") {
			return body[:len(body)-len(after)]
		}
		rest = skip(after, checksumSize)
	}
	return nil
}
