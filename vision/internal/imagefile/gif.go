package imagefile

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"strings"
)

func openGIF(data []byte) (source, error) {
	header, err := gif.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return source{}, gifError(err)
	}
	size := image.Pt(header.Width, header.Height)
	decode := func(int, bool) (*raster, error) {
		img, err := gif.Decode(bytes.NewReader(data))
		if err != nil {
			return nil, gifError(err)
		}
		return flatten(img, size), nil
	}
	return source{format: formatGIF, stored: size, orientation: asStored, decode: decode}, nil
}

func gifError(err error) error {
	// image/gif keeps only the text of the errors that it meets.
	if strings.HasSuffix(err.Error(), io.EOF.Error()) {
		return cutShort(formatGIF)
	}
	return damaged(formatGIF)
}

// flatten makes img opaque and as large as its canvas, which a GIF's first frame need not fill.
func flatten(img image.Image, canvas image.Point) *raster {
	rgba := image.NewRGBA(image.Rectangle{Max: canvas})
	draw.Draw(rgba, rgba.Rect, img, image.Point{}, draw.Src)
	makeOpaque(rgba.Pix, premultiplied)
	return &raster{rgba: rgba}
}
