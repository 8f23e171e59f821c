package imagefile

// #cgo pkg-config: libjpeg
// #include "jpeg.h"
import "C"

import (
	"encoding/binary"
	"image"
	"unsafe"
)

// jpegMaxHalvings is libjpeg's 1/8. Its scales between the halves have no SIMD
// code, and cost more than the next larger half.
const jpegMaxHalvings = 3

func openJPEG(data []byte) (source, error) {
	layout, err := measureJPEG(data, 0)
	if err != nil {
		return source{}, err
	}
	return source{
		stored:      image.Pt(int(layout.width), int(layout.height)),
		orientation: exifOrientation(jpegEXIF(data)),
		maxHalvings: jpegMaxHalvings,
		decode:      func(halvings int, colour bool) (*raster, error) { return decodeJPEG(data, halvings, colour) },
	}, nil
}

func measureJPEG(data []byte, halvings int) (C.ink_jpeg_layout, error) {
	var layout C.ink_jpeg_layout
	status := C.ink_jpeg_measure(cBytes(data), C.size_t(len(data)), 1<<halvings, &layout)
	return layout, jpegError(status)
}

func decodeJPEG(data []byte, halvings int, colour bool) (*raster, error) {
	layout, err := measureJPEG(data, halvings)
	if err != nil {
		return nil, err
	}
	if layout.planes == 0 {
		rgba := image.NewRGBA(image.Rect(0, 0, int(layout.width), int(layout.height)))
		status := C.ink_jpeg_decode_rgba(cBytes(data), C.size_t(len(data)), 1<<halvings, cBytes(rgba.Pix))
		return &raster{rgba: rgba}, jpegError(status)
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
	if r.colourSkipped {
		data = withoutChromaScans(data)
	}
	status := C.ink_jpeg_decode_planes(cBytes(data), C.size_t(len(data)), 1<<halvings, cBytes(r.luma.Pix), cb, cr)
	return r, jpegError(status)
}

func jpegError(status C.ink_jpeg_status) error {
	switch status {
	case C.INK_JPEG_OK:
		return nil
	case C.INK_JPEG_CUT_SHORT:
		return cutShort(formatJPEG)
	case C.INK_JPEG_UNSUPPORTED:
		return unsupportedKind(formatJPEG)
	case C.INK_JPEG_TOO_COSTLY:
		return refuse(ErrTooLarge,
			"The JPEG is past a limit: 65500 pixels a side or, if progressive, 64 scans and 640 MiB to decode. Send a smaller one.")
	default:
		return damaged(formatJPEG)
	}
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

func cBytes(b []byte) *C.uchar { return (*C.uchar)(unsafe.SliceData(b)) }
