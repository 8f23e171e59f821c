package main

import (
	"bytes"
	"context"
	"image"

	"golang.org/x/image/bmp"

	"github.com/inkdoku/inkdoku/vision"
)

// turned returns a file, and then its picture after each further quarter turn clockwise, without loss.
// A file that is broken has no picture to turn, and stands for itself.
func turned(file []byte, count int) ([][]byte, error) {
	const maxSide = 2400 // pixels; a scan seldom decodes more
	files := [][]byte{file}
	var picture *image.RGBA
	if count > 1 {
		if photo, err := vision.Open(context.Background(), file, vision.Options{KeepColour: true}); err == nil {
			if picture, err = photo.Colour(maxSide); err != nil {
				return nil, err
			}
		}
	}
	for len(files) < count {
		if picture != nil {
			picture = quarterTurn(picture)
			var encoded bytes.Buffer
			if err := bmp.Encode(&encoded, picture); err != nil {
				return nil, err
			}
			file = encoded.Bytes()
		}
		files = append(files, file)
	}
	return files, nil
}

func quarterTurn(from *image.RGBA) *image.RGBA {
	width, height := from.Rect.Dx(), from.Rect.Dy()
	to := image.NewRGBA(image.Rect(0, 0, height, width))
	for y := range height {
		for x := range width {
			*(*[4]uint8)(to.Pix[x*to.Stride+4*(height-1-y):]) = [4]uint8(from.Pix[y*from.Stride+4*x:])
		}
	}
	return to
}
