package ocr_test

import (
	"image"
	"testing"

	"github.com/inkdoku/inkdoku/ocr"
)

// ruled is a grid of so many cells of ten pixels.
type ruled int

func (r ruled) Size() int                    { return int(r) }
func (ruled) At(u, v float64) (x, y float64) { return 10 * u, 10 * v }

func TestUnusableInputIsAnError(t *testing.T) {
	reader, err := ocr.NewReader()
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	picture := image.NewGray(image.Rect(0, 0, 90, 90))
	if cells, err := reader.Read(picture, ruled(9)); err != nil || len(cells) != 81 || cells[0].Digit != 0 {
		t.Errorf("a blank picture gave %v, %v", cells, err)
	}
	for _, size := range []ruled{-1, 0, 17} {
		if _, err := reader.Read(picture, size); err == nil {
			t.Errorf("size %d: no error", size)
		}
	}
	if _, err := reader.Read(&image.Gray{}, ruled(9)); err == nil {
		t.Error("an empty picture: no error")
	}
}
