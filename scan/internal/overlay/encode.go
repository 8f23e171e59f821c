package overlay

// #cgo pkg-config: libjpeg
// #include <stddef.h>
// size_t ink_jpeg_encode(const unsigned char *rgba, int width, int height, int stride, int quality, unsigned char *out, size_t capacity);
import "C"

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"unsafe"
)

// jpegQuality keeps the edges of drawn digits clean at a third of the bytes of quality 95.
const jpegQuality = 85

// EncodeJPEG returns img as a JPEG file without metadata. Alpha is ignored.
func EncodeJPEG(img *image.RGBA) ([]byte, error) {
	const headerRoom, blockSide = 2048, 16
	size := img.Rect.Size()
	padded := (size.X + blockSide) * (size.Y + blockSide)
	// Photos fit the first buffer, and noise the second.
	for _, capacity := range []int{padded / 2, padded * 4} {
		out := make([]byte, headerRoom+capacity)
		n := C.ink_jpeg_encode(cBytes(img.Pix), C.int(size.X), C.int(size.Y), C.int(img.Stride), jpegQuality,
			cBytes(out), C.size_t(len(out)))
		if n > 0 {
			return out[:n:n], nil
		}
	}
	return nil, fmt.Errorf("overlay: cannot encode %d x %d pixels as JPEG", size.X, size.Y)
}

// EncodePNG returns img as a PNG file without metadata.
func EncodePNG(img image.Image) ([]byte, error) {
	// Growing by doubling would hold a large file twice. Pages that are never written cost nothing.
	const headerRoom = 64 << 10
	var out bytes.Buffer
	out.Grow(headerRoom + (3*img.Bounds().Dx()+2)*img.Bounds().Dy())
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&out, img); err != nil {
		return nil, fmt.Errorf("overlay: %w", err)
	}
	return out.Bytes(), nil
}

func cBytes(b []byte) *C.uchar { return (*C.uchar)(unsafe.SliceData(b)) }
