package imagefile

import (
	"bytes"
	"context"
)

// formatName is what people call a format.
type formatName string

const (
	formatJPEG formatName = "JPEG"
	formatPNG  formatName = "PNG"
	formatWebP formatName = "WebP"
	formatHEIC formatName = "HEIC"
	formatAVIF formatName = "AVIF"
	formatTIFF formatName = "TIFF"
	formatBMP  formatName = "BMP"
	formatGIF  formatName = "GIF"
	formatPDF  formatName = "PDF"
)

type format struct {
	matches func(head []byte) bool
	open    opener
}

type opener func(context.Context, input) (document, error)

// headBytes is how much of a file tells its format.
const headBytes = 1024

// formats is an allow-list: the native libraries would decode many more.
var formats = []format{
	{startsWith("\xff\xd8\xff"), onePage(openJPEG)},
	{startsWith(pngSignature), onePage(openPNG)},
	{isWebP, onePage(openWebP)},
	{hasBrand("avif", "avis"), onePage(openHEIF(formatAVIF))},
	{hasBrand("heic", "heix", "heim", "heis", "hevc", "hevx", "mif1"), onePage(openHEIF(formatHEIC))},
	{startsWith("II*\x00", "MM\x00*", "II+\x00", "MM\x00+"), openTIFF},
	{isBMP, onePage(openBMP)},
	{startsWith("GIF87a", "GIF89a"), onePage(openGIF)},
	{isPDF, openPDF},
}

func sniff(data []byte) (format, error) {
	if len(data) == 0 {
		return format{}, refuse(ErrCorrupt, "The file is empty. Send a photo of the puzzle.")
	}
	for _, f := range formats {
		if f.matches(data) {
			return f, nil
		}
	}
	return format{}, refuse(ErrUnsupported,
		"The file is not a picture that can be read. Send a JPEG, PNG, WebP, HEIC, AVIF, TIFF, BMP, GIF or PDF.")
}

func startsWith(prefixes ...string) func([]byte) bool {
	return func(data []byte) bool {
		for _, prefix := range prefixes {
			if hasAt(data, 0, prefix) {
				return true
			}
		}
		return false
	}
}

func hasAt(data []byte, offset int, text string) bool {
	return offset <= len(data) && bytes.HasPrefix(data[offset:], []byte(text))
}
