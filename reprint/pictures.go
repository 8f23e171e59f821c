package reprint

import (
	"bytes"
	"io"
	"strconv"

	"codeberg.org/go-pdf/fpdf"
)

const longestCaption = 1000

// Picture is a photo with words above it, such as a marked sheet with its file's name and its verdict.
type Picture struct {
	Caption string
	JPEG    []byte // nil for a page with only the caption
}

// Pictures writes a PDF with an A4 page for each picture. The JPEGs go into it unchanged. It writes nothing unless all went well.
func Pictures(w io.Writer, pictures []Picture) error {
	paper := papers["a4"]
	out := startPDF(paper, len(pictures) > 1)
	for i, picture := range pictures {
		out.startPage()
		room := size{paper.width - 2*margin, paper.height - 2*margin}
		caption := fitted(oneLine(picture.Caption, longestCaption), style{regular, 13, ink}, size{room.width, room.height / 5})
		for _, line := range caption.from(point{margin, margin}) {
			out.text(line)
		}
		if picture.JPEG == nil {
			continue
		}
		name, jpeg := strconv.Itoa(i), fpdf.ImageOptions{ImageType: "jpg"}
		info := out.RegisterImageOptionsReader(name, jpeg, bytes.NewReader(picture.JPEG))
		if out.Err() {
			break
		}
		above := caption.height() + caption.style.size
		scale := min(room.width/info.Width(), (room.height-above)/info.Height())
		out.ImageOptions(name, (paper.width-scale*info.Width())/2, margin+above, scale*info.Width(), scale*info.Height(), false, jpeg, 0, "")
	}
	return writeWhole(w, out)
}
