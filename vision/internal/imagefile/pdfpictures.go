package imagefile

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// pdfPicture is a picture on a PDF's page, as pdfimages lists it.
type pdfPicture struct {
	kind, colours, encoding   string
	width, height, components int
}

// picturesOn lists a page's pictures. Those of the next pages are listed with them, which takes hardly longer.
func (d *pdfDocument) picturesOn(ctx context.Context, number int) ([]pdfPicture, error) {
	if !d.pictured {
		return nil, nil
	}
	// Only scans are listed ahead: a page of drawings may be slow.
	const ahead = 63
	return d.pictures.of(number, func(known map[int][]pdfPicture) int {
		if slices.ContainsFunc(slices.Collect(maps.Values(known)), isScanned) {
			return min(number+ahead, d.count)
		}
		return number
	}, func(first, last int) (map[int][]pdfPicture, error) { return d.list(ctx, first, last) })
}

func (d *pdfDocument) list(ctx context.Context, first, last int) (map[int][]pdfPicture, error) {
	table, err := runPoppler(ctx, d.file, "pdfimages", onPages(first, last, "-list", pdfPath)...)
	if err != nil {
		return nil, err
	}
	pictures := map[int][]pdfPicture{}
	for page := first; page <= last; page++ {
		pictures[page] = nil
	}
	for row := range strings.Lines(string(table)) {
		var p pdfPicture
		var page, index, bits int
		if _, err := fmt.Sscan(row, &page, &index, &p.kind, &p.width, &p.height, &p.colours, &p.components, &bits, &p.encoding); err == nil {
			pictures[page] = append(pictures[page], p)
		}
	}
	return pictures, nil
}

func isScanned(page []pdfPicture) bool { return len(page) == 1 && page[0].isScan() }

// isScan reports whether a picture may be read as the JPEG that it is. A coarse one is enlarged by drawing it.
func (p pdfPicture) isScan() bool {
	const minSide = 1000 // pixels
	return p.kind == "image" && p.encoding == "jpeg" && max(p.width, p.height) >= minSide && slices.Contains([]string{"gray", "rgb", "icc"}, p.colours)
}

// heldBytes is the most that Poppler's decoders hold of a picture: all of a JPEG 2000, or of a JPEG if it is progressive.
// Other pictures are drawn row by row.
func (p pdfPicture) heldBytes() float64 {
	bytesPerSample := map[string]float64{"jpx": 4, "jpeg": 2}[p.encoding]
	return bytesPerSample * float64(p.width) * float64(p.height) * float64(p.components)
}

func (p pdfPicture) cannotFit() bool { return p.encoding == "jpx" && p.heldBytes() > decodeMemory }
func (p pdfPicture) mayNotFit() bool { return p.heldBytes() > decodeMemory/3 }
