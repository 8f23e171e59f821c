package imagefile

// #cgo pkg-config: libheif
// #include <libheif/heif.h>
// #include "planes.h"
import "C"

import (
	"image"
	"math"
	"runtime"
	"sync"
	"unsafe"
)

// initHEIF registers libheif's decoders, which is not safe to do from two threads.
var initHEIF = sync.OnceFunc(func() { C.heif_init(nil) })

// What libheif was measured to take, at 8 bits and at more.
const heifBytesPerPixel, deepHEIFBytesPerPixel = 9, 13

// openHEIF opens HEIC and AVIF, which share a container. libheif applies the
// container's rotation; the EXIF tag repeats it, and must not be applied again.
func openHEIF(name formatName) func([]byte) (source, error) {
	return func(data []byte) (source, error) {
		if !topBoxesAreWhole(data) {
			return source{}, cutShort(name)
		}
		var size, frame image.Point // the frame is what is decoded, before any crop or turn
		var deep bool
		measure := func(_ *C.struct_heif_context, handle *C.struct_heif_image_handle) error {
			size = image.Pt(int(C.heif_image_handle_get_width(handle)), int(C.heif_image_handle_get_height(handle)))
			frame = image.Pt(int(C.heif_image_handle_get_ispe_width(handle)), int(C.heif_image_handle_get_ispe_height(handle)))
			deep = C.heif_image_handle_get_luma_bits_per_pixel(handle) > 8
			return nil
		}
		err := withPrimaryImage(name, data, measure)
		if err != nil {
			data = withoutCompanions(data)
			err = withPrimaryImage(name, data, measure)
		}
		decode := func(int, bool) (*raster, error) { return decodeHEIF(name, data, larger(size, frame)) }
		perPixel := heifBytesPerPixel
		if deep {
			perPixel = deepHEIFBytesPerPixel
		}
		memory := int(min(float64(frame.X)*float64(frame.Y)*float64(perPixel), math.MaxInt/2))
		return source{format: name, stored: size, orientation: asStored, memory: memory, decode: decode}, err
	}
}

func withPrimaryImage(name formatName, data []byte, use func(*C.struct_heif_context, *C.struct_heif_image_handle) error) error {
	initHEIF()
	var pinned runtime.Pinner
	pinned.Pin(&data[0])
	defer pinned.Unpin()

	file := C.heif_context_alloc()
	defer C.heif_context_free(file)
	if err := heifError(name, C.heif_context_read_from_memory_without_copy(file, unsafe.Pointer(&data[0]), C.size_t(len(data)), nil)); err != nil {
		return err
	}
	var handle *C.struct_heif_image_handle
	if err := heifError(name, C.heif_context_get_primary_image_handle(file, &handle)); err != nil {
		return err
	}
	defer C.heif_image_handle_release(handle)
	return use(file, handle)
}

func decodeHEIF(name formatName, data []byte, frame image.Point) (r *raster, err error) {
	err = withPrimaryImage(name, data, func(file *C.struct_heif_context, handle *C.struct_heif_image_handle) error {
		C.heif_context_set_max_decoding_threads(file, 0) // a scan takes one core
		// A grid of tiles has a size of its own, which must not outgrow the one that was judged.
		C.heif_context_set_maximum_image_size_limit(file, C.int(2*longSide(frame)))
		options := C.heif_decoding_options_alloc()
		defer C.heif_decoding_options_free(options)
		options.convert_hdr_to_8bit = 1

		// Older libheifs make planes of RGB whatever they are asked for, so those cost the least.
		planar := suitsPlanes(frame) && C.heif_image_handle_has_alpha_channel(handle) == 0 && C.heif_image_handle_get_luma_bits_per_pixel(handle) == 8
		var chroma C.enum_heif_chroma = C.heif_chroma_interleaved_RGBA
		if planar {
			chroma = C.heif_chroma_444
		}
		var img *C.struct_heif_image
		if err := heifError(name, C.heif_decode_image(handle, &img, C.heif_colorspace_RGB, chroma, options)); err != nil {
			return err
		}
		defer C.heif_image_release(img)
		if planar {
			r = heifPlanes(img)
		} else if r = heifRGBA(img); r != nil {
			makeOpaque(r.rgba.Pix, C.heif_image_handle_is_premultiplied_alpha(handle) != 0)
		}
		if r == nil {
			return damaged(name)
		}
		return nil
	})
	return r, err
}

// heifChannel returns a view of one channel in libheif's memory; an empty one if it has not so many bits to a pixel.
func heifChannel(img *C.struct_heif_image, channel C.enum_heif_channel, bits C.int) (pix []byte, stride int, size image.Point) {
	var step C.int
	first := C.heif_image_get_plane_readonly(img, channel, &step)
	size = image.Pt(int(C.heif_image_get_width(img, channel)), int(C.heif_image_get_height(img, channel)))
	if first == nil || size.X <= 0 || size.Y <= 0 || C.heif_image_get_bits_per_pixel(img, channel) != bits {
		return nil, 0, image.Point{}
	}
	return unsafe.Slice((*byte)(first), int(step)*size.Y), int(step), size
}

func heifRGBA(img *C.struct_heif_image) *raster {
	pix, stride, size := heifChannel(img, C.heif_channel_interleaved, 32)
	if pix == nil {
		return nil
	}
	rgba := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		copy(rgba.Pix[y*rgba.Stride:][:rgba.Stride], pix[y*stride:])
	}
	return &raster{rgba: rgba}
}

func heifPlanes(img *C.struct_heif_image) *raster {
	red, redStride, size := heifChannel(img, C.heif_channel_R, 8)
	green, greenStride, greenSize := heifChannel(img, C.heif_channel_G, 8)
	blue, blueStride, blueSize := heifChannel(img, C.heif_channel_B, 8)
	if red == nil || greenSize != size || blueSize != size {
		return nil
	}
	r := newPlanes(size)
	for y := range size.Y {
		C.ink_put_row(cBytes(red[y*redStride:]), cBytes(green[y*greenStride:]), cBytes(blue[y*blueStride:]), 1,
			C.size_t(size.X), C.size_t(y), cBytes(r.luma.Pix), cBytes(r.cb.Pix), cBytes(r.cr.Pix))
	}
	return r
}

func heifError(name formatName, err C.struct_heif_error) error {
	switch {
	case err.code == C.heif_error_Ok:
		return nil
	case err.subcode == C.heif_suberror_End_of_data:
		return cutShort(name)
	case err.subcode == C.heif_suberror_Security_limit_exceeded:
		return refuse(ErrTooLarge, "The %s file is past the decoder's limits on size. Send a smaller one.", name)
	case err.code == C.heif_error_Unsupported_filetype, err.code == C.heif_error_Unsupported_feature,
		// These are what libheif says of a film without a still, and of a codec that it has not heard of.
		err.subcode == C.heif_suberror_No_meta_box, err.subcode == C.heif_suberror_Nonexisting_item_referenced:
		return unsupportedKind(name)
	default:
		return damaged(name)
	}
}
