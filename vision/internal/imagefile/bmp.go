package imagefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"slices"

	"github.com/jsummers/gobmp"
)

// isBMP wants a known header size too, as many a text starts with "BM".
func isBMP(data []byte) bool {
	const headSizeAt = 14
	return hasAt(data, 0, "BM") && len(data) >= headSizeAt+4 &&
		slices.Contains([]uint32{12, 40, 52, 56, 64, 108, 124}, binary.LittleEndian.Uint32(data[headSizeAt:]))
}

// openBMP uses gobmp, since Go's own decoder knows neither run lengths, nor 16 bits, nor masks.
func openBMP(data []byte) (source, error) {
	header, err := gobmp.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return source{}, bmpError(err)
	}
	size := image.Pt(header.Width, header.Height)
	decode := func(int, bool) (*raster, error) {
		img, err := gobmp.Decode(io.MultiReader(bytes.NewReader(data), pastTheEnd{}))
		if err != nil {
			return nil, bmpError(err)
		}
		direct, ok := img.(*image.NRGBA)
		if !ok {
			return flatten(img, size), nil
		}
		if isClear(direct.Pix) { // the fourth byte is mere padding in many a BMP
			for i := 3; i < len(direct.Pix); i += 4 {
				direct.Pix[i] = 255
			}
		}
		makeOpaque(direct.Pix, straight)
		return &raster{rgba: (*image.RGBA)(direct)}, nil
	}
	return source{format: formatBMP, stored: size, orientation: asStored, decode: decode}, nil
}

// pastTheEnd fails every read. gobmp takes a plain end of the file for the end of a run-length picture.
type pastTheEnd struct{}

func (pastTheEnd) Read([]byte) (int, error) { return 0, io.ErrUnexpectedEOF }

func isClear(rgba []byte) bool {
	for i := 3; i < len(rgba); i += 4 {
		if rgba[i] != 0 {
			return false
		}
	}
	return true
}

func bmpError(err error) error {
	switch {
	case errors.As(err, new(gobmp.UnsupportedError)):
		return unsupportedKind(formatBMP)
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return cutShort(formatBMP)
	default:
		return damaged(formatBMP)
	}
}
