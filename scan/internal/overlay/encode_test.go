package overlay

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	_ "image/jpeg"
	"math/rand/v2"
	"testing"
)

func TestEncodedFilesHoldThePictureAlone(t *testing.T) {
	whole := image.NewRGBA(image.Rect(0, 0, 40, 40))
	part := whole.SubImage(image.Rect(30, 24, 40, 40)).(*image.RGBA)
	draw.Draw(part, part.Rect, image.NewUniform(color.RGBA{250, 10, 10, 255}), image.Point{}, draw.Src)
	for name, encode := range map[string]func() ([]byte, error){
		"jpeg": func() ([]byte, error) { return EncodeJPEG(part) },
		"png":  func() ([]byte, error) { return EncodePNG(part) },
	} {
		file, err := encode()
		if err != nil {
			t.Fatal(err)
		}
		picture, format, err := image.Decode(bytes.NewReader(file))
		if err != nil || format != name || picture.Bounds().Size() != part.Rect.Size() {
			t.Fatalf("%s decodes as %s: %v", name, format, err)
		}
		if r, g, _, _ := picture.At(9, 15).RGBA(); r < 0xf000 || g > 0x1400 {
			t.Errorf("%s: red became %x, %x", name, r, g)
		}
		if bytes.Contains(bytes.ToLower(file), []byte("exif")) {
			t.Errorf("the %s has EXIF", name)
		}
	}
}

func TestNoiseIsEncodedAndNothingIsNot(t *testing.T) {
	noise := image.NewRGBA(image.Rect(0, 0, 300, 200))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	if _, err := EncodeJPEG(noise); err != nil {
		t.Error(err)
	}
	if _, err := EncodeJPEG(&image.RGBA{}); err == nil {
		t.Error("an empty picture was encoded")
	}
}
