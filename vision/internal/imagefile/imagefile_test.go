package imagefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"math/rand/v2"
	"testing"
)

func noise(size image.Point) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: size})
	must(rand.NewChaCha8([32]byte{}).Read(img.Pix))
	return img
}

func TestSizes(t *testing.T) {
	data := withAPP1(must(encodeJPEG(card(image.Pt(6601, 301)))), exifPrefix, exifBlock(binary.BigEndian, turnClockwise))
	f := must(Open(t.Context(), data, Options{}))
	for atLeast, want := range map[int]image.Point{
		0: {1, 1}, 400: {19, 413}, 826: {38, 826}, 827: {76, 1651}, 3000: {151, 3301}, 9999: {301, 6601},
	} {
		if got := must(f.Grey(atLeast)).Rect.Size(); got != want {
			t.Errorf("Grey(%d) is %v, want %v", atLeast, got, want)
		}
	}
	for side, want := range map[int]image.Point{1: {1, 1}, 1600: {73, 1600}, 4000: {182, 4000}, 9999: {301, 6601}} {
		if got := must(f.Colour(side)).Rect.Size(); got != want {
			t.Errorf("Colour(%d) is %v, want %v", side, got, want)
		}
	}
}

func TestHalvingAnOddSideKeepsEveryHairline(t *testing.T) {
	stripes := image.NewGray(image.Rect(0, 0, 2033, 9))
	for i := range stripes.Pix {
		stripes.Pix[i] = uint8(i % stripes.Stride % 2 * 200)
	}
	grey := must(must(Open(t.Context(), must(encodePNG(stripes)), Options{})).Grey(1000))
	if want := bytes.Repeat(append(bytes.Repeat([]byte{100}, 1016), 0), 5); !bytes.Equal(grey.Pix, want) {
		t.Errorf("the first row is %v", grey.Pix[:grey.Stride])
	}
}

func TestColourNeverChangesGrey(t *testing.T) {
	data := must(encodeJPEG(noise(image.Pt(3333, 201))))
	for _, atLeast := range []int{800, 1600, 3000} {
		want := must(must(Open(t.Context(), data, Options{})).Grey(atLeast))
		for _, side := range []int{100, 1600, 4000} {
			f := must(Open(t.Context(), data, Options{}))
			f.ExpectColour()
			clear(must(f.Colour(side)).Pix)
			if !bytes.Equal(must(f.Grey(atLeast)).Pix, want.Pix) {
				t.Errorf("Grey(%d) differs after Colour(%d)", atLeast, side)
			}
		}
	}
}

func TestOneDecodingServesAWholeScan(t *testing.T) {
	f := must(Open(t.Context(), must(encodeJPEG(card(image.Pt(3264, 200)))), Options{}))
	decode, count := f.decode, 0
	f.decode = func(halvings int, colour bool) (*raster, error) {
		count++
		return decode(halvings, colour)
	}
	f.ExpectColour()
	requireCard(t, must(f.Grey(800)), color.GrayModel)
	requireCard(t, must(f.Grey(1600)), color.GrayModel)
	requireCard(t, must(f.Colour(1600)), color.RGBAModel)
	if count != 1 {
		t.Errorf("decoded %d times", count)
	}
}

func TestColourIsTheCallersOwn(t *testing.T) {
	f := must(Open(t.Context(), must(encodePNG(card(cardSize))), Options{}))
	clear(must(f.Colour(9999)).Pix)
	requireCard(t, must(f.Colour(9999)), color.RGBAModel)
}

// FuzzOpen covers the header parsers, and the decoders behind them for small pictures.
func FuzzOpen(f *testing.F) {
	exif := exifBlock(binary.BigEndian, turnClockwise)
	f.Add(withAPP1(cardJPEG(image.Pt(17, 9)), exifPrefix, exif))
	f.Add(withPNGEXIF(must(encodePNG(card(image.Pt(6, 4)))), exif))
	f.Add(withWebPEXIF(magick(f, "webp", "-resize", "6x4!"), image.Pt(6, 4), exif))
	f.Add(magick(f, "bmp3", "-resize", "6x4!", "-type", "palette", "-compress", "rle"))
	for _, format := range []string{"tiff", "bmp", "gif"} {
		f.Add(magick(f, format, "-resize", "6x4!"))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if isPDF(data) {
			t.Skip("Poppler parses these, in a process of its own")
		}
		file, err := Open(t.Context(), data, Options{JPEGPixels: 1 << 16, OtherPixels: 1 << 16})
		if err == nil {
			var img *image.RGBA
			if img, err = file.Colour(1 << 16); err == nil && img.Rect.Size() != file.Size() {
				t.Errorf("the header says %v, and the pixels %v", file.Size(), img.Rect.Size())
			}
		}
		if _, refused := errors.AsType[*refusal](err); err != nil && !refused {
			t.Errorf("%v is no refusal", err)
		}
	})
}

func FuzzEXIF(f *testing.F) {
	f.Add(exifBlock(binary.LittleEndian, flip))
	f.Add(withAPP1([]byte("\xff\xd8\xff\xda"), exifPrefix, exifBlock(binary.BigEndian, mirror)))
	f.Add(append([]byte(pngSignature), pngChunk("eXIf", exifBlock(binary.BigEndian, transverse))...))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, block := range [][]byte{data, jpegEXIF(data), pngEXIF(data)} {
			if o := exifOrientation(block); o < asStored || o > turnAnticlockwise {
				t.Errorf("orientation %d", o)
			}
		}
	})
}

func FuzzHEIFBoxes(f *testing.F) {
	f.Add([]byte("\x00\x00\x00\x10ftypheic\x00\x00\x00\x00\x00\x00\x00\x00meta\x00\x00\x00\x00\x00\x00\x00\x14iref\x00\x00\x00\x00\x00\x00\x00\x08auxl"))
	f.Add([]byte("\x00\x00\x00\x01mdat\xff\xff\xff\xff\xff\xff\xff\xff"))
	f.Fuzz(func(t *testing.T, data []byte) {
		mended, isHEIC := withoutCompanions(data), hasBrand("heic")
		if len(mended) != len(data) || topBoxesAreWhole(mended) != topBoxesAreWhole(data) || isHEIC(mended) != isHEIC(data) {
			t.Error("renaming references changed the file's outline")
		}
	})
}
