package main

import (
	"bytes"
	"context"
	"image"
	"slices"

	"golang.org/x/image/bmp"

	"github.com/inkdoku/inkdoku/vision"
)

// turned returns a file, and then its picture after each further quarter turn clockwise, without loss.
// A file that is broken has no picture to turn, and stands for itself.
func turned(file []byte) ([][]byte, error) {
	const maxSide = 2400 // pixels; a scan seldom decodes more
	files := slices.Repeat([][]byte{file}, 4)
	photo, err := vision.Open(context.Background(), file, vision.Options{KeepColour: true})
	if err != nil {
		return files, nil //nolint:nilerr // the scan reports it
	}
	picture, err := photo.Colour(maxSide)
	for turns := 1; turns < len(files) && err == nil; turns++ {
		var encoded bytes.Buffer
		picture = quarterTurn(picture)
		err = bmp.Encode(&encoded, picture)
		files[turns] = encoded.Bytes()
	}
	return files, err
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
