package imagefile

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

// The tests' files are written by other programs than those that read them.

// The test card has six patches, so that any turn, mirror or swap of channels shows.
var patches = [2][3]color.RGBA{
	{{200, 30, 30, 255}, {30, 170, 50, 255}, {40, 50, 200, 255}},
	{{20, 20, 20, 255}, {230, 210, 60, 255}, {255, 255, 255, 255}},
}

var cardSize = image.Pt(150, 102)

func card(size image.Point) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			img.SetRGBA(x, y, patches[2*y/size.Y][3*x/size.X])
		}
	}
	return img
}

// requireCard compares the middle of each patch, allowing for lossy formats.
func requireCard(t *testing.T, img image.Image, model color.Model) {
	t.Helper()
	const tolerance = 20 << 8
	size := img.Bounds().Size()
	for row := range patches {
		for column, patch := range patches[row] {
			got, want := img.At(size.X*(2*column+1)/6, size.Y*(2*row+1)/4), model.Convert(patch)
			r, g, b, a := got.RGBA()
			wr, wg, wb, _ := want.RGBA()
			if max(r, wr)-min(r, wr) > tolerance || max(g, wg)-min(g, wg) > tolerance || max(b, wb)-min(b, wb) > tolerance || a != 0xffff {
				t.Fatalf("patch %d,%d is %v, want %v", row, column, got, want)
			}
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func cardJPEG(size image.Point) []byte {
	var out bytes.Buffer
	if err := jpeg.Encode(&out, card(size), nil); err != nil {
		panic(err)
	}
	return out.Bytes()
}

func needTool(t testing.TB, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skipf("%s is not installed; make test installs it", program)
	}
}

func runTool(t testing.TB, input []byte, program string, args ...string) []byte {
	t.Helper()
	needTool(t, program)
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), t.Output()
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %v: %v", program, args, err)
	}
	return out
}

// magick has ImageMagick write the card.
func magick(t testing.TB, format string, options ...string) []byte {
	t.Helper()
	return runTool(t, must(encodePNG(card(cardSize))), "convert", slices.Concat([]string{"png:-"}, options, []string{format + ":-"})...)
}

func heifEnc(t testing.TB, name string, input []byte, options ...string) []byte {
	t.Helper()
	in, out := filepath.Join(t.TempDir(), name), filepath.Join(t.TempDir(), "out")
	if err := os.WriteFile(in, input, 0o600); err != nil {
		t.Fatal(err)
	}
	runTool(t, nil, "heif-enc", append(options, "-o", out, in)...)
	return must(os.ReadFile(out))
}

func exifBlock(order binary.AppendByteOrder, o orientation) []byte {
	block := []byte("MM")
	if order == binary.LittleEndian {
		block = []byte("II")
	}
	block = order.AppendUint32(order.AppendUint16(block, 42), 8)
	for _, word := range []uint16{1, tagOrientation, 3} {
		block = order.AppendUint16(block, word)
	}
	return append(order.AppendUint16(order.AppendUint32(block, 1), uint16(o)), 0, 0, 0, 0, 0, 0)
}

// withAPP1 puts a segment first in a JPEG.
func withAPP1(file []byte, prefix string, body []byte) []byte {
	head := binary.BigEndian.AppendUint16([]byte{0xff, 0xe1}, uint16(2+len(prefix)+len(body)))
	return slices.Concat(file[:2], head, []byte(prefix), body, file[2:])
}

const pngHeaderEnd = 33

func pngChunk(kind string, body []byte) []byte {
	chunk := slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(body))), []byte(kind), body)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

func withPNGEXIF(file, exif []byte) []byte {
	return slices.Concat(file[:pngHeaderEnd], pngChunk("eXIf", exif), file[pngHeaderEnd:])
}

// withWebPEXIF wraps a simple WebP of the given size in the extended format.
func withWebPEXIF(file []byte, size image.Point, exif []byte) []byte {
	le := binary.LittleEndian
	chunk := func(kind string, body []byte) []byte {
		return append(le.AppendUint32([]byte(kind), uint32(len(body))), body...)
	}
	canvas := slices.Concat([]byte{0x08, 0, 0, 0}, le.AppendUint32(nil, uint32(size.X-1))[:3], le.AppendUint32(nil, uint32(size.Y-1))[:3])
	return chunk("RIFF", slices.Concat([]byte("WEBP"), chunk("VP8X", canvas), file[12:], chunk("EXIF", exif)))
}

// cardPDF draws the card on the first of two pages, whose size is in points.
func cardPDF(width, height int) []byte {
	drawing := fmt.Sprintf("%d 0 0 %d 0 0 cm\n", width/3, height/2)
	for row := range patches {
		for column, c := range patches[row] {
			drawing += fmt.Sprintf("%.3f %.3f %.3f rg %d %d 1 1 re f\n", float64(c.R)/255, float64(c.G)/255, float64(c.B)/255, column, 1-row)
		}
	}
	return pdfOf(
		"<< /Type /Catalog /Pages 2 0 R >>",
		fmt.Sprintf("<< /Type /Pages /Kids [3 0 R 4 0 R] /Count 2 /MediaBox [0 0 %d %d] >>", width, height),
		"<< /Type /Page /Parent 2 0 R /Contents 5 0 R >>",
		"<< /Type /Page /Parent 2 0 R >>",
		pdfStream("", drawing),
	)
}

func pdfStream(keys, data string) string {
	return fmt.Sprintf("<< %s /Length %d >>\nstream\n%s\nendstream", keys, len(data), data)
}

// pdfOf numbers objects from 1. The first is the catalogue.
func pdfOf(objects ...string) []byte {
	file, table := []byte("%PDF-1.4\n"), fmt.Sprintf("xref\n0 %d\n0000000000 65535 f \n", len(objects)+1)
	for i, object := range objects {
		table += fmt.Sprintf("%010d 00000 n \n", len(file))
		file = fmt.Appendf(file, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Appendf(file, "%strailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n", table, len(objects)+1, len(file))
}

func encodeJPEG(img image.Image) ([]byte, error) {
	var file bytes.Buffer
	err := jpeg.Encode(&file, img, &jpeg.Options{Quality: 85})
	return file.Bytes(), err
}

func encodePNG(img image.Image) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, img)
	return file.Bytes(), err
}
