package imagefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
)

func TestValidFilesThatNoLibraryReadsAreNotCalledDamaged(t *testing.T) {
	for _, recipe := range []string{
		"tiff -colorspace cmyk -depth 16", "tiff -type truecolor -depth 4", "tiff -type truecolor -depth 12", "tiff -type truecolor -depth 32",
		"tiff -type truecolor -depth 64 -define quantum:format=floating-point -compress zip",
	} {
		t.Run(recipe, func(t *testing.T) {
			words := strings.Fields(recipe)
			_, err := read(t.Context(), magick(t, words[0], words[1:]...))
			requireRefusal(t, err, ErrUnsupported, "This kind of")
		})
	}
}

func TestBMPChannelsFollowTheirMasks(t *testing.T) {
	const masksAt = 54
	le := binary.LittleEndian
	for _, shifts := range [][4]int{{0, 8, 16, 24}, {24, 16, 8, 0}} { // of red, green, blue and alpha
		data := magick(t, "bmp", "-type", "truecoloralpha")
		for i, shift := range shifts {
			le.PutUint32(data[masksAt+4*i:], 0xff<<shift)
		}
		for p := range slices.Chunk(data[le.Uint32(data[10:]):], 4) {
			p[shifts[2]/8], p[shifts[1]/8], p[shifts[0]/8], p[shifts[3]/8] = p[0], p[1], p[2], p[3]
		}
		requireShowsCard(t, data, cardSize, color.RGBAModel)
	}
}

func TestOnlyThePixelsOfAPNGNeedTheirChecksum(t *testing.T) {
	data, text := magick(t, "png24"), pngChunk("tEXt", []byte("Title\x00Sudoku"))
	text[len(text)-1]++
	end := bytes.LastIndex(data, []byte("IEND")) - 4
	requireShowsCard(t, slices.Concat(data[:pngHeaderEnd], text, data[pngHeaderEnd:end], text, data[end:]), cardSize, color.RGBAModel)

	at := bytes.Index(data, []byte("IDAT"))
	data[at+4+int(binary.BigEndian.Uint32(data[at-4:]))]++
	_, err := read(t.Context(), data)
	requireRefusal(t, err, ErrCorrupt, "damaged")
}

func TestACroppedHEICOrAVIF(t *testing.T) {
	framed := magick(t, "png24", strings.Fields("-gravity center -background gray -extent 800x600")...)
	for _, options := range [][]string{{"-q", "80"}, {"-q", "80", "--avif"}} {
		requireShowsCard(t, withCrop(heifEnc(t, "in.png", framed, options...), cardSize), cardSize, color.RGBAModel)
	}
}

// Older libheifs cannot do all of these to a deep picture.
func TestATenBitHEICIsReadOrUnsupported(t *testing.T) {
	encode := func(options string) []byte {
		return heifEnc(t, "in.png", magick(t, "png48", strings.Fields(options)...), "-q", "80", "-b", "10")
	}
	with := func(property string, data []byte) []byte {
		return bytes.Replace(data, []byte("pixi\x00"), []byte(property), 1)
	}
	requireShowsCard(t, encode(""), cardSize, color.RGBAModel)
	for name, data := range map[string][]byte{
		"cropped":  withCrop(encode("-gravity center -extent 402x302"), cardSize),
		"turned":   with("irot\x03", encode("-rotate -90")),
		"mirrored": with("imir\x01", encode("-flop")),
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := read(t.Context(), data); errors.Is(err, ErrUnsupported) {
				t.Log(err)
			} else {
				requireShowsCard(t, data, cardSize, color.RGBAModel)
			}
		})
	}
}

// withCrop gives the one picture of a HEIF file a centred crop, in place of its needless pixi property.
func withCrop(file []byte, size image.Point) []byte {
	be := binary.BigEndian
	at := bytes.Index(file, []byte("pixi")) - 4
	end := at + int(be.Uint32(file[at:]))
	clap := []byte("\x00\x00\x00\x28clap")
	for _, numerator := range []int{size.X, size.Y, 0, 0} {
		clap = be.AppendUint32(be.AppendUint32(clap, uint32(numerator)), 1)
	}
	// The boxes around it grow, and the pixels move.
	for kind, field := range map[string]int{"meta": -4, "iprp": -4, "ipco": -4, "iloc": 16} {
		number := file[bytes.Index(file, []byte(kind))+field:]
		be.PutUint32(number, be.Uint32(number)+uint32(len(clap)-(end-at)))
	}
	return slices.Concat(file[:at], clap, file[end:])
}
