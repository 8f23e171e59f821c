package imagefile

// #cgo pkg-config: libwebp libwebpdemux
// #include <webp/decode.h>
// #include <webp/demux.h>
import "C"

import (
	"image"
	"runtime"
	"unsafe"
)

func isWebP(data []byte) bool { return hasAt(data, 0, "RIFF") && hasAt(data, 8, "WEBP") }

func openWebP(data []byte) (source, error) {
	var features C.WebPBitstreamFeatures
	switch status := C.WebPGetFeatures(cBytes(data), C.size_t(len(data)), &features); {
	case status == C.VP8_STATUS_NOT_ENOUGH_DATA:
		return source{}, cutShort(formatWebP)
	case status != C.VP8_STATUS_OK:
		return source{}, damaged(formatWebP)
	case features.has_animation != 0:
		return source{}, unsupportedKind("animated " + formatWebP)
	}
	size := image.Pt(int(features.width), int(features.height))
	decode := func(int, bool) (*raster, error) {
		rgba := image.NewRGBA(image.Rectangle{Max: size})
		if C.WebPDecodeRGBAInto(cBytes(data), C.size_t(len(data)), cBytes(rgba.Pix), C.size_t(len(rgba.Pix)), C.int(rgba.Stride)) == nil {
			return nil, damaged(formatWebP)
		}
		if features.has_alpha != 0 {
			makeOpaque(rgba.Pix, straight)
		}
		return &raster{rgba: rgba}, nil
	}
	return source{format: formatWebP, stored: size, orientation: webpOrientation(data), decode: decode}, nil
}

func webpOrientation(data []byte) orientation {
	var pinned runtime.Pinner
	pinned.Pin(&data[0])
	defer pinned.Unpin()
	chunks := C.WebPDemux(&C.WebPData{bytes: cBytes(data), size: C.size_t(len(data))})
	defer C.WebPDemuxDelete(chunks)
	var exif C.WebPChunkIterator
	if C.WebPDemuxGetChunk(chunks, &(&[...]C.char{'E', 'X', 'I', 'F'})[0], 1, &exif) == 0 {
		return asStored
	}
	defer C.WebPDemuxReleaseChunkIterator(&exif)
	return exifOrientation(unsafe.Slice((*byte)(exif.chunk.bytes), exif.chunk.size))
}
