package imagefile

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
)

func read(ctx context.Context, data []byte) (*Page, error) {
	f, err := Open(ctx, data, Options{})
	if err == nil {
		_, err = f.Grey(1 << 20)
	}
	return f, err
}

// requireShowsCard checks every way of getting at a file's pixels.
func requireShowsCard(t *testing.T, data []byte, size image.Point, model color.Model) {
	t.Helper()
	f, err := read(t.Context(), data)
	if err != nil {
		t.Fatal(err)
	}
	if f.Size() != size {
		t.Fatalf("size %v, want %v", f.Size(), size)
	}
	for _, side := range []int{30, size.X} {
		requireCard(t, must(f.Grey(side)), color.GrayModel)
		requireCard(t, must(f.Colour(side)), model)
	}
	grey := must(f.Grey(30))
	cb, cr, err := f.Chroma(30)
	switch {
	case err != nil:
		t.Fatal(err)
	case cb != nil:
		requireCard(t, &image.YCbCr{Y: grey.Pix, Cb: cb.Pix, Cr: cr.Pix, YStride: grey.Stride, CStride: cb.Stride, Rect: cb.Rect}, model)
	case model != color.GrayModel:
		t.Error("a coloured file has no chroma")
	}
}

func requireRefusal(t *testing.T, err, reason error, words string) {
	t.Helper()
	if !errors.Is(err, reason) || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want %v with the words %q", err, reason, words)
	}
}

// clearWhite makes the white patch clear black, which turns black where alpha is dropped.
const clearWhite = " -transparent white -background black -alpha background"

func TestEveryKindOfFileShowsThePictureUnlessCutShort(t *testing.T) {
	for _, recipe := range []string{
		"jpeg", "jpeg -interlace plane", "jpeg -colorspace cmyk", "jpeg -colorspace gray",
		"jpeg -sampling-factor 1x1", "jpeg -sampling-factor 2x1", "jpeg -sampling-factor 1x2", "jpeg -sampling-factor 4x1",
		"png24", "png8", "png48", "png24 -interlace plane", "png -colorspace gray -define png:bit-depth=16",
		"png32" + clearWhite, "png64" + clearWhite, "png8" + clearWhite,
		"webp", "webp -define webp:lossless=true", "webp" + clearWhite,
		"tiff -compress none", "tiff -compress lzw -define tiff:endian=msb", "tiff -type truecolor -compress jpeg",
		"tiff -type truecolor -depth 16", "tiff -colorspace gray", "tiff -colorspace cmyk", "tiff -type truecoloralpha" + clearWhite,
		"bmp -type truecolor", "bmp2 -colorspace gray", "bmp3 -type palette -compress rle", "bmp3 -type palette -compress none", "bmp" + clearWhite,
		"png -colorspace gray -define png:color-type=4" + clearWhite, "png48 -interlace plane", "png -strip -grayscale Rec601Luma -colorspace gray -depth 4",
		"tiff -grayscale Rec601Luma -colorspace gray -depth 4", "tiff -type palette -depth 4", "tiff64", "tiff -define tiff:tile-geometry=64x64",
		"tiff -type truecolor -interlace plane", "tiff -type truecolor -depth 32 -define quantum:format=floating-point -compress zip",
		"tiff -type truecoloralpha -define tiff:alpha=associated" + clearWhite,
		"tiff" + clearWhite + " -colorspace gray -type grayscalealpha -depth 8",
		"tiff" + clearWhite + " -colorspace gray -type grayscalealpha -depth 16 -define tiff:tile-geometry=64x64",
		"tiff -grayscale Rec601Luma -colorspace gray -depth 16 -define tiff:tile-geometry=64x64",
		"tiff64 -type truecolor -depth 32 -define quantum:format=floating-point -compress zip -define tiff:tile-geometry=64x64",
		"bmp -type truecoloralpha -define bmp:subtype=ARGB4444",
		"bmp -type truecolor -define bmp:subtype=RGB565", "bmp -type truecolor -define bmp:subtype=RGB555",
		"gif", "gif -interlace line", "gif" + clearWhite,
	} {
		t.Run(recipe, func(t *testing.T) {
			words, model := strings.Fields(recipe), color.RGBAModel
			if slices.Contains(words, "gray") {
				model = color.GrayModel
			}
			data := magick(t, words[0], words[1:]...)
			requireShowsCard(t, data, cardSize, model)
			_, err := read(t.Context(), data[:len(data)*2/3])
			requireRefusal(t, err, ErrCorrupt, "again")
		})
	}
}

func TestWhiteInkOnNothingStillShows(t *testing.T) {
	drawing := image.NewNRGBA(image.Rect(0, 0, 2, 1))
	drawing.Set(0, 0, color.White)
	if grey := must(must(read(t.Context(), must(encodePNG(drawing)))).Grey(2)); !bytes.Equal(grey.Pix, []byte{255, 0}) {
		t.Errorf("got %v, want white on black", grey.Pix)
	}
}

func TestHEICAndAVIF(t *testing.T) {
	for name, options := range map[string][]string{"HEIC": {"-q", "80"}, "AVIF": {"-q", "80", "--avif"}} {
		t.Run(name, func(t *testing.T) {
			data := heifEnc(t, "in.png", magick(t, "png32", strings.Fields(clearWhite)...), options...)
			requireShowsCard(t, data, cardSize, color.RGBAModel)
			for _, length := range []int{40, len(data) - 10} {
				_, err := read(t.Context(), data[:length])
				requireRefusal(t, err, ErrCorrupt, name+" file is cut short")
			}
			_, err := Open(t.Context(), data, Options{OtherPixels: 10_000})
			requireRefusal(t, err, ErrTooLarge, "0.01 megapixels")
		})
	}
}

func TestLargePicturesAreKeptAsPlanes(t *testing.T) {
	size := image.Pt(2*workingSide+2, 66)
	png := magick(t, "png24", "-sample", fmt.Sprintf("%dx%d!", size.X, size.Y))
	for name, c := range map[string]struct {
		data []byte
		size image.Point
	}{
		"PNG":     {png, size},
		"odd PNG": {magick(t, "png48", "-sample", "3201x65!"), image.Pt(3201, 65)},
		"HEIC":    {heifEnc(t, "in.png", png, "-q", "80"), size},
		"AVIF":    {heifEnc(t, "in.png", png, "-q", "80", "--avif"), size},
	} {
		t.Run(name, func(t *testing.T) {
			page := must(read(t.Context(), c.data))
			if page.Size() != c.size || page.decoded[0].rgba != nil {
				t.Errorf("it is %v, and RGBA: %v", page.Size(), page.decoded[0].rgba != nil)
			}
			requireCard(t, must(page.Grey(800)), color.GrayModel)
			requireCard(t, must(page.Colour(9999)), color.RGBAModel)
		})
	}
}

func TestHEICIsTurnedOnceThoughEXIFRepeatsTheTurn(t *testing.T) {
	sideways := withAPP1(magick(t, "jpeg", "-rotate", "-90", "-extent", "102x150"), exifPrefix, exifBlock(binary.BigEndian, turnClockwise))
	data := heifEnc(t, "in.jpg", sideways, "-q", "80")
	if !bytes.Contains(data, []byte("irot")) { // older encoders write no rotation, so a needless property becomes one
		data = bytes.Replace(data, []byte("pixi\x00"), []byte("irot\x03"), 1)
	}
	requireShowsCard(t, data, cardSize, color.RGBAModel)
}

func TestHEICWhoseMetadataBelongsToAnUnknownImage(t *testing.T) {
	data := heifEnc(t, "in.jpg", withAPP1(cardJPEG(cardSize), exifPrefix, exifBlock(binary.BigEndian, asStored)), "-q", "80")
	reference := findBox(findBox(findBox(data, "meta")[fullBoxHeadSize:], "iref")[fullBoxHeadSize:], "cdsc")
	reference[len(reference)-1] = 99 // as iOS 18 points to its HDR rendition
	sent := slices.Clone(data)
	requireShowsCard(t, data, cardSize, color.RGBAModel)
	if !bytes.Equal(data, sent) {
		t.Error("the caller's bytes were changed")
	}
}

func TestAllEightOrientations(t *testing.T) {
	// What a camera stores for each tag, and ImageMagick's name for the tag.
	for i, stored := range []string{
		"TopLeft", "TopRight -flop", "BottomRight -rotate 180", "BottomLeft -flip",
		"LeftTop -transpose", "RightTop -rotate -90", "RightBottom -transverse", "LeftBottom -rotate 90",
	} {
		words, o := strings.Fields(stored), orientation(i+1)
		options := slices.Concat(words[1:], []string{"+repage"})
		big, little := exifBlock(binary.BigEndian, o), exifBlock(binary.LittleEndian, o)
		photo := magick(t, "jpeg", options...)
		for name, data := range map[string][]byte{
			"JPEG":           withAPP1(photo, exifPrefix, little),
			"JPEG XMP first": withAPP1(withAPP1(photo, exifPrefix, big), "http://ns.adobe.com/xap/1.0/\x00", []byte("<x:xmpmeta/>")),
			"PNG":            withPNGEXIF(magick(t, "png24", options...), big),
			"WebP":           withWebPEXIF(magick(t, "webp", options...), o.size(cardSize), little),
			"TIFF":           magick(t, "tiff", append(options, "-orient", words[0])...),
		} {
			t.Run(fmt.Sprint(name, " ", o), func(t *testing.T) { requireShowsCard(t, data, cardSize, color.RGBAModel) })
		}
	}
}

func TestJPEGsThatPhonesWrite(t *testing.T) {
	plain, progressive := cardJPEG(cardSize), magick(t, "jpeg", "-interlace", "plane")
	for name, data := range map[string][]byte{
		"video appended":             slices.Concat(plain, []byte("\x00\x00\x00\x18ftypmp42"), make([]byte, 999)),
		"gain map appended":          slices.Concat(plain, cardJPEG(image.Pt(16, 16))),
		"no end marker":              plain[:len(plain)-2],
		"progressive, no end marker": progressive[:len(progressive)-2],
		"broken EXIF":                withAPP1(plain, exifPrefix, []byte("II*\x00\xff\xff\xff\xff")),
		"orientation out of range":   withAPP1(plain, exifPrefix, exifBlock(binary.BigEndian, 9)),
	} {
		t.Run(name, func(t *testing.T) { requireShowsCard(t, data, cardSize, color.RGBAModel) })
	}
}

func TestAJPEGCutAnywhereIsCorrupt(t *testing.T) {
	for _, data := range [][]byte{cardJPEG(cardSize), magick(t, "jpeg", "-interlace", "plane")} {
		for length := 3; length < len(data)-2; length++ {
			if _, err := read(t.Context(), data[:length]); !errors.Is(err, ErrCorrupt) {
				t.Fatalf("%d of %d bytes: got %v", length, len(data), err)
			}
		}
	}
}

func TestPDF(t *testing.T) {
	needTool(t, "pdftoppm")
	for _, points := range []int{300, 14400} { // a page of five metres costs no more than a small one
		requireShowsCard(t, cardPDF(points, points*2/3), image.Pt(pdfSide, pdfSide*2/3), color.RGBAModel)
	}

	data := cardPDF(300, 200)
	_, err := read(t.Context(), data[:len(data)/2])
	requireRefusal(t, err, ErrCorrupt, "cut short")
	_, err = read(t.Context(), []byte("%PDF-1.7\nnothing\n%%EOF"))
	requireRefusal(t, err, ErrCorrupt, "damaged")

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := read(cancelled, data); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}

	t.Setenv("PATH", t.TempDir())
	_, err = read(t.Context(), data)
	requireRefusal(t, err, ErrUnsupported, "is not installed")
}

func TestOtherFilesAreRefused(t *testing.T) {
	_, err := read(t.Context(), nil)
	requireRefusal(t, err, ErrCorrupt, "empty")
	for _, data := range []string{
		"<!doctype html>", "<svg/>", "BMW drivers read this text first", "P5 1 1 255\n\x00",
		"\x00\x00\x00\x10ftypmp42\x00\x00\x00\x00", "RIFF\x04\x00\x00\x00WAVE", strings.Repeat("\x00", 128) + "DICM",
	} {
		_, err := read(t.Context(), []byte(data))
		requireRefusal(t, err, ErrUnsupported, "Send a JPEG")
	}
}

func TestATinyFileThatClaimsHugeDimensionsIsRefusedByOpen(t *testing.T) {
	patched := func(data []byte, after string, offset int, with string) []byte {
		copy(data[bytes.Index(data, []byte(after))+offset:], with)
		return data
	}
	for name, data := range map[string][]byte{
		"JPEG is 210": patched(cardJPEG(cardSize), "\xff\xc0", 5, "\x4e\x20\x4e\x20"),
		"PNG is 64":   slices.Concat([]byte(pngSignature), pngChunk("IHDR", []byte("\x00\x01\x00\x00\x00\x01\x00\x00\x08\x02\x00\x00\x00")), pngChunk("IDAT", nil)),
		"GIF is 64":   patched(magick(t, "gif"), "GIF", 6, "\xff\xff\xff\xff"),
		"BMP is 64":   patched(magick(t, "bmp"), "BM", 18, "\x20\x4e\x00\x00\x20\x4e\x00\x00"),
		"WebP is 64":  patched(magick(t, "webp"), "VP8 ", 14, "\xff\x3f\xff\x3f"),
		"TIFF is 64":  patched(patched(magick(t, "tiff"), "\x00\x01\x03\x00\x01\x00", 8, "\xff\xff"), "\x01\x01\x03\x00\x01\x00", 8, "\x00\x10"),
	} {
		_, err := Open(t.Context(), data, Options{})
		requireRefusal(t, err, ErrTooLarge, "limit for "+name+" megapixels")
	}
}

func TestThePixelLimitIsInclusive(t *testing.T) {
	data, pixels := cardJPEG(cardSize), cardSize.X*cardSize.Y
	if _, err := Open(t.Context(), data, Options{JPEGPixels: pixels, OtherPixels: 1}); err != nil {
		t.Error(err)
	}
	_, err := Open(t.Context(), data, Options{JPEGPixels: pixels - 1})
	requireRefusal(t, err, ErrTooLarge, "150 x 102")
}
