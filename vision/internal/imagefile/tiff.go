package imagefile

// #cgo pkg-config: libtiff-4
// #include "tiffpage.h"
import "C"

import (
	"context"
	"image"
	"math"
	"slices"
	"sync"
	"unsafe"
)

var quietTIFF = sync.OnceFunc(func() { C.ink_tiff_quiet() })

func openTIFF(_ context.Context, data []byte, number int) (source, error) {
	quietTIFF()
	var page C.ink_tiff_page
	status := C.ink_tiff_find(cBytes(data), C.size_t(len(data)), C.int(min(max(number, 0), math.MaxInt32)), &page)
	if err := statusError(formatTIFF, status); err != nil {
		return source{}, err
	}
	if number < 1 || number > int(page.pages) {
		return source{}, noPage(number, int(page.pages))
	}
	size, turn := image.Pt(int(page.width), int(page.height)), orientation(page.orientation)
	src := source{stored: size, orientation: turn, decode: func(int, bool) (*raster, error) { return decodeTIFF(data, page, size) }}
	if page.floats != 0 {
		// libtiff makes no pixels of floats. OpenCV does, for the first page, and turns them whatever it is told.
		first := slices.Clone(data)
		tiffOrder(first).PutUint32(first[4:], uint32(page.directory))
		src = openCVSource(formatTIFF, first, turn.size(size))
		src.memory = len(first) + int(page.samples)*rgbaBytes(size)
	}
	src.pages = int(page.pages)
	src.memory += rgbaBytes(size) + min(int(page.block_bytes), math.MaxInt/2)
	return src, nil
}

func decodeTIFF(data []byte, page C.ink_tiff_page, size image.Point) (*raster, error) {
	r := &raster{rgba: image.NewRGBA(image.Rectangle{Max: size})}
	pixels := (*C.uint32_t)(unsafe.Pointer(&r.rgba.Pix[0])) // red is the low byte, which comes first on amd64 and arm64
	if err := statusError(formatTIFF, C.ink_tiff_decode(cBytes(data), C.size_t(len(data)), &page, pixels)); err != nil {
		return nil, err
	}
	makeOpaque(r.rgba.Pix, page.premultiplied != 0)
	if page.grey == 0 {
		return r, nil
	}
	luma, err := r.grey(size, asStored)
	return &raster{luma: luma}, err
}
