package imagefile

// #cgo pkg-config: libpng
// #include <stddef.h>
// #include "status.h"
// ink_status ink_png_read(const unsigned char *data, size_t size, int *width, int *height, int *grey, unsigned char *pixels);
import "C"

import (
	"encoding/binary"
	"image"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

func openPNG(data []byte) (source, error) {
	const rowBytesPerPixel = 2 * 8 // libpng holds two rows, of up to 16-bit RGBA
	var width, height, grey C.int
	read := func(pixels []byte) error {
		return statusError(formatPNG, C.ink_png_read(cBytes(data), C.size_t(len(data)), &width, &height, &grey, cBytes(pixels)))
	}
	if err := read(nil); err != nil {
		return source{}, err
	}
	bounds := image.Rect(0, 0, int(width), int(height))
	decode := func(int, bool) (*raster, error) {
		if grey != 0 {
			luma := image.NewGray(bounds)
			return &raster{luma: luma}, read(luma.Pix)
		}
		rgba := image.NewRGBA(bounds)
		err := read(rgba.Pix)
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
