package imagefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"strings"
)

// PNG and GIF go through Go's own decoders, which honour every kind of
// transparency and notice a file cut short.

const pngSignature = "\x89PNG\r\n\x1a\n"

func openPNG(data []byte) (source, error) {
	src, err := openStandard(formatPNG, data, png.DecodeConfig, png.Decode)
	src.orientation = exifOrientation(pngEXIF(data))
	return src, err
}

func openGIF(data []byte) (source, error) {
	return openStandard(formatGIF, data, gif.DecodeConfig, gif.Decode)
}

func openStandard(name formatName, data []byte,
	readHeader func(io.Reader) (image.Config, error), readPixels func(io.Reader) (image.Image, error),
) (source, error) {
	header, err := readHeader(bytes.NewReader(data))
	if err != nil {
		return source{}, standardError(name, err)
	}
	size := image.Pt(header.Width, header.Height)
	decode := func(int, bool) (*raster, error) {
		img, err := readPixels(bytes.NewReader(data))
		if err != nil {
			return nil, standardError(name, err)
		}
		return flatten(img, size), nil
	}
	return source{stored: size, orientation: asStored, decode: decode}, nil
}

func standardError(name formatName, err error) error {
	// image/gif keeps only the text of the errors that it meets.
	if errors.Is(err, io.ErrUnexpectedEOF) || strings.HasSuffix(err.Error(), io.EOF.Error()) {
		return cutShort(name)
	}
	return damaged(name)
}

// flatten makes img opaque and as large as its canvas, which a GIF's first frame need not fill.
func flatten(img image.Image, canvas image.Point) *raster {
	switch img := img.(type) {
	case *image.Gray:
		return &raster{luma: img}
	case *image.RGBA: // image/png uses it for opaque files only
		return &raster{rgba: img}
	case *image.NRGBA:
		makeOpaque(img.Pix)
		return &raster{rgba: (*image.RGBA)(img)}
	default:
		plain := image.NewNRGBA(image.Rectangle{Max: canvas})
		draw.Draw(plain, plain.Rect, img, image.Point{}, draw.Src)
		return flatten(plain, canvas)
	}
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
