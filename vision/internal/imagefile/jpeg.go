package imagefile

// #cgo pkg-config: libjpeg
// #include "jpeg.h"
import "C"

import (
	"encoding/binary"
	"image"
)

// jpegMaxHalvings is libjpeg's 1/8. Its scales between the halves have no SIMD
// code, and cost more than the next larger half.
const jpegMaxHalvings = 3

func openJPEG(data []byte) (source, error) {
	layout, err := measureJPEG(data, 0)
	if err != nil {
		return source{}, err
	}
	src := source{
		format:      formatJPEG,
		stored:      image.Pt(int(layout.width), int(layout.height)),
		orientation: exifOrientation(jpegEXIF(data)),
		maxHalvings: jpegMaxHalvings,
		memory:      int(layout.held_bytes),
		decode:      func(halvings int, colour bool) (*raster, error) { return decodeJPEG(data, halvings, colour) },
	}
	for err == nil && src.minHalvings < jpegMaxHalvings && rasterBytes(layout) > min(jpegPlanesMemory, decodeMemory-src.memory) {
		src.minHalvings++
		layout, err = measureJPEG(data, src.minHalvings)
	}
	return src, err
}

func rasterBytes(layout C.ink_jpeg_layout) (bytes int) {
	if layout.planes == 0 {
		return (4 + 1) * int(layout.width) * int(layout.height) // with the luma made from it
	}
	for i := range layout.planes {
		bytes += int(layout.plane_width[i]) * int(layout.plane_height[i])
	}
	return bytes
}

func measureJPEG(data []byte, halvings int) (C.ink_jpeg_layout, error) {
	var layout C.ink_jpeg_layout
	status := C.ink_jpeg_measure(cBytes(data), C.size_t(len(data)), 1<<halvings, &layout)
	return layout, statusError(formatJPEG, status)
}

func decodeJPEG(data []byte, halvings int, colour bool) (*raster, error) {
	layout, err := measureJPEG(data, halvings)
	if err != nil {
		return nil, err
	}
	if layout.planes == 0 {
		rgba := image.NewRGBA(image.Rect(0, 0, int(layout.width), int(layout.height)))
		status := C.ink_jpeg_decode_rgba(cBytes(data), C.size_t(len(data)), 1<<halvings, cBytes(rgba.Pix))
		return &raster{rgba: rgba}, statusError(formatJPEG, status)
	}

	plane := func(i int) *image.Gray {
		return image.NewGray(image.Rect(0, 0, int(layout.plane_width[i]), int(layout.plane_height[i])))
	}
	r := &raster{luma: plane(0), colourSkipped: layout.planes > 1 && !colour}
	var cb, cr *C.uchar
	if layout.planes > 1 && colour {
		r.cb, r.cr = plane(1), plane(2)
		cb, cr = cBytes(r.cb.Pix), cBytes(r.cr.Pix)
	}
	status := C.ink_jpeg_decode_planes(cBytes(data), C.size_t(len(data)), 1<<halvings, cBytes(r.luma.Pix), cb, cr)
	return r, statusError(formatJPEG, status)
}

// jpegEXIF finds the EXIF block among the segments before the pixels, wherever it stands.
func jpegEXIF(data []byte) []byte {
	const app1, startOfScan = 0xe1, 0xda
	rest := skip(data, 2)
	for len(rest) >= 4 {
		marker := rest[1]
		if rest[0] != 0xff || marker == 0xff || marker == 0 { // padding, which libjpeg passes over too
			rest = rest[1:]
			continue
		}
		length := int(binary.BigEndian.Uint16(rest[2:]))
		if marker == startOfScan || length < 2 || 2+length > len(rest) {
			break
		}
		if body := rest[4 : 2+length]; marker == app1 && hasAt(body, 0, exifPrefix) {
			return body
		}
		rest = rest[2+length:]
	}
	return nil
}
