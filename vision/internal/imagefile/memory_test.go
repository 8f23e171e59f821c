package imagefile

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/prometheus/procfs"
)

// blankJPEG is a valid 4:2:0 file of any size, made without its pixels: each block is a zero bit or two.
func blankJPEG(size image.Point, progressive bool) []byte {
	be := binary.BigEndian
	segment := func(marker byte, body ...byte) []byte {
		return append(be.AppendUint16([]byte{0xff, marker}, uint16(2+len(body))), body...)
	}
	frame, lastCoefficient, bitsPerBlock := byte(0xc0), byte(63), 2
	if progressive {
		frame, lastCoefficient, bitsPerBlock = 0xc2, 0, 1
	}
	oneCode := append([]byte{1}, make([]byte, 16)...)
	blocks := 6 * ((size.X + 15) / 16) * ((size.Y + 15) / 16)
	return slices.Concat([]byte{0xff, 0xd8},
		segment(0xdb, append([]byte{0}, bytes.Repeat([]byte{1}, 64)...)...),
		segment(frame, 8, byte(size.Y>>8), byte(size.Y), byte(size.X>>8), byte(size.X), 3, 1, 0x22, 0, 2, 0x11, 0, 3, 0x11, 0),
		segment(0xc4, slices.Concat([]byte{0x00}, oneCode, []byte{0x10}, oneCode)...),
		segment(0xda, 3, 1, 0, 2, 0, 3, 0, 0, lastCoefficient, 0),
		make([]byte, (blocks*bitsPerBlock+7)/8), []byte{0xff, 0xd9})
}

// blankPNG is 16-bit RGBA, the deepest kind.
func blankPNG(size image.Point) []byte {
	var pixels bytes.Buffer
	deflate, row := must(zlib.NewWriterLevel(&pixels, zlib.BestSpeed)), append([]byte{0}, bytes.Repeat([]byte{0xff, 0}, 4*size.X)...)
	for range size.Y {
		must(deflate.Write(row))
	}
	must(0, deflate.Close())
	header := append(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(size.X)), uint32(size.Y)), 16, 6, 0, 0, 0)
	return slices.Concat([]byte(pngSignature), pngChunk("IHDR", header), pngChunk("IDAT", pixels.Bytes()), pngChunk("IEND", nil))
}

// Each file is read in a process of its own, whose peak takes in what the C libraries allocate.
func TestTheLargestFilesStayWithinTheirMemory(t *testing.T) {
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("the race detector's own memory would be counted")
	}
	const child = "IMAGEFILE_TEST_CHILD"
	if runtime.GOOS != "linux" {
		t.Skip("the peak is read from /proc")
	}
	turned := func(data []byte) []byte {
		return withAPP1(data, exifPrefix, exifBlock(binary.BigEndian, turnClockwise))
	}
	for name, file := range map[string]func() []byte{
		"207MP-JPEG":        func() []byte { return turned(blankJPEG(image.Pt(14400, 14400), false)) },
		"207MP-progressive": func() []byte { return turned(blankJPEG(image.Pt(14400, 14400), true)) },
		"64MP-16-bit-PNG":   func() []byte { return blankPNG(image.Pt(8000, 8000)) },
	} {
		t.Run(name, func(t *testing.T) {
			if os.Getenv(child) == "" {
				cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run="+t.Name())
				cmd.Env = append(os.Environ(), child+"=1", "MALLOC_ARENA_MAX=1")
				out, err := cmd.CombinedOutput()
				if t.Logf("%s", out); err != nil || !bytes.Contains(out, []byte("MiB")) {
					t.Error("the child failed:", err)
				}
				return
			}
			data := file()
			before := must(must(procfs.Self()).NewStatus()).VmRSS
			f := must(Open(t.Context(), data, Options{}))
			f.ExpectColour()
			must(f.Grey(640))
			must(f.Grey(4000))
			if got := must(f.Colour(8192)).Rect.Size(); got != fit(f.Size(), 8192) {
				t.Errorf("the canvas is %v", got)
			}
			const greys = 80 << 20 // the pictures that the finder keeps, and the libraries' code
			taken := must(must(procfs.Self()).NewStatus()).VmHWM - before
			if t.Logf("took %d MiB", taken>>20); taken > decodeMemory+greys {
				t.Fail()
			}
		})
	}
}

func TestAFileThatWouldTakeMoreIsRefusedByOpen(t *testing.T) {
	fullChroma := bytes.Replace(blankJPEG(image.Pt(14400, 14400), true), []byte{1, 0x22, 0}, []byte{1, 0x11, 0}, 1)
	floats := magick(t, "tiff", strings.Fields("-type truecolor -depth 32 -define quantum:format=floating-point -compress zip")...)
	for _, tag := range []string{"\x00\x01\x03\x00\x01\x00", "\x01\x01\x03\x00\x01\x00", "\x16\x01\x03\x00\x01\x00"} {
		binary.LittleEndian.PutUint16(floats[bytes.LastIndex(floats, []byte(tag))+8:], 8000)
	}
	heic := heifEnc(t, "in.png", magick(t, "png24"), "-q", "80")
	copy(heic[bytes.Index(heic, []byte("ispe"))+8:], "\x00\x00\x40\x00\x00\x00\x40\x00")
	for _, data := range [][]byte{fullChroma, floats, withCrop(heic, cardSize)} {
		_, err := Open(t.Context(), data, Options{})
		requireRefusal(t, err, ErrTooLarge, "the limit is 640 MiB")
	}
}
