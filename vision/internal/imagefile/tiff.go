package imagefile

// #cgo pkg-config: libtiff-4
// #include "tiffpage.h"
import "C"

import (
	"context"
	"image"
	"math"
	"sync"
	"unsafe"
)

var quietTIFF = sync.OnceFunc(func() { C.ink_tiff_quiet() })

// maxTIFFPages is more than older libtiffs can count.
const maxTIFFPages = 1 << 16

type tiffDocument struct {
	input
	directories []C.uint64_t // the place of each page in the file
}

func openTIFF(_ context.Context, in input) (document, error) {
	quietTIFF()
	const leastPageBytes = 64
	directories := make([]C.uint64_t, min(in.size/leastPageBytes+2, maxTIFFPages))
	pages := C.ink_tiff_list(cBytes(in.data), C.int(in.file.Fd()), C.size_t(in.size), &directories[0], C.int(len(directories)))
	if pages == 0 {
		return nil, damaged(formatTIFF)
	}
	return tiffDocument{in, directories[:pages]}, nil
}

func (d tiffDocument) pages() int { return len(d.directories) }

func (d tiffDocument) page(_ context.Context, number int) (source, error) {
	page := C.ink_tiff_page{directory: d.directories[number-1]}
	if err := statusError(formatTIFF, C.ink_tiff_describe(cBytes(d.data), C.int(d.file.Fd()), C.size_t(d.size), &page)); err != nil {
		return source{}, err
	}
	size := image.Pt(int(page.width), int(page.height))
	return source{
		format: formatTIFF, stored: size, orientation: orientation(page.orientation),
		memory: rgbaBytes(size) + min(int(page.block_bytes), math.MaxInt/2),
		decode: func(int, bool) (*raster, error) { return d.decode(page, size) },
	}, nil
}

func (d tiffDocument) decode(page C.ink_tiff_page, size image.Point) (*raster, error) {
	r := &raster{rgba: image.NewRGBA(image.Rectangle{Max: size})}
	pixels := (*C.uint32_t)(unsafe.Pointer(&r.rgba.Pix[0])) // red is the low byte, which comes first on amd64 and arm64
	if err := statusError(formatTIFF, C.ink_tiff_decode(cBytes(d.data), C.int(d.file.Fd()), C.size_t(d.size), &page, pixels)); err != nil {
		return nil, err
	}
	makeOpaque(r.rgba.Pix, page.premultiplied != 0)
	if page.grey == 0 {
		return r, nil
	}
	luma, err := r.grey(size, asStored)
	return &raster{luma: luma}, err
}
