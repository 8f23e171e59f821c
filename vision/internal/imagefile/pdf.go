package imagefile

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"regexp"
	"slices"
	"strconv"

	"gocv.io/x/gocv"
)

// pdfSide is the long side of a page, in pixels: 200 dpi on A4, at which
// the cells of a puzzle one newspaper column wide still get 40 pixels.
const pdfSide = 2400

// isPDF allows junk before the signature, as viewers do.
func isPDF(data []byte) bool {
	return bytes.Contains(data[:min(len(data), headBytes)], []byte("%PDF-"))
}

// pageCount is greedy, as a title that pdfinfo prints earlier may hold the same words.
var pageCount = regexp.MustCompile(`(?s)^.*(?m:^)Pages: +(\d+)\n`)

// pdfDocument is parsed only by Poppler's programs, whose time and memory are bounded.
type pdfDocument struct {
	file    *os.File
	spooled bool  // the file is a copy of bytes in memory
	size    int64 // in bytes
	count   int
	pdfHints

	pictures lookAhead[[]pdfPicture]
	scripts  lookAhead[[]byte]
}

func openPDF(ctx context.Context, in input) (document, error) {
	hints, err := hintsOf(ctx, in)
	if err != nil {
		return nil, err
	}
	d := &pdfDocument{file: in.file, spooled: in.file == nil, size: in.size, pdfHints: hints}
	if d.spooled {
		if d.file, err = namelessFile(); err != nil {
			return nil, err
		}
		_, err = d.file.Write(in.data)
	}
	if err == nil {
		err = d.countPages(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

func (d *pdfDocument) countPages(ctx context.Context) error {
	info, err := runPoppler(ctx, d.file, "pdfinfo", pdfPath)
	if err != nil {
		return err
	}
	if match := pageCount.FindSubmatch(info); match != nil {
		d.count, _ = strconv.Atoi(string(match[1]))
	}
	if d.count == 0 {
		return damaged(formatPDF)
	}
	return nil
}

func (d *pdfDocument) Close() error {
	if d.spooled {
		return d.file.Close()
	}
	return nil
}

func (d *pdfDocument) pages() int { return d.count }

func (d *pdfDocument) page(ctx context.Context, number int) (source, error) {
	pictures, err := d.picturesOn(ctx, number)
	if err != nil {
		return source{}, err
	}
	if isScanned(pictures) && !d.annotated {
		if src, ok := d.scannedPage(ctx, number); ok {
			return src, nil
		}
	}
	if slices.ContainsFunc(pictures, pdfPicture.cannotFit) {
		return source{}, errPageTooBig
	}
	collect(decodeMemory) // Poppler's memory comes on top of this process's
	drawn, luma, err := d.draw(ctx, number)
	if err != nil {
		return source{}, err
	}
	// Short of memory for a picture, Poppler may leave it out without a word.
	if slices.ContainsFunc(pictures, pdfPicture.mayNotFit) && isBlank(luma) {
		return source{}, errPageTooBig
	}
	src := source{
		format: formatPDF, stored: luma.Rect.Size(), orientation: asStored,
		decode: func(int, bool) (*raster, error) { return &raster{rgba: drawn, luma: luma}, nil },
	}
	if d.annotated {
		_, bare, err := d.draw(ctx, number, "-hide-annotations")
		if err != nil {
			return source{}, err
		}
		if bare.Rect == luma.Rect && !bytes.Equal(bare.Pix, luma.Pix) {
			src.bare = bare
		}
	}
	return src, nil
}

// isBlank allows for a caption, or a page's number.
func isBlank(page *image.Gray) bool {
	const white = 250
	inked := 0
	for _, level := range page.Pix {
		if level < white {
			inked++
		}
	}
	return inked < len(page.Pix)/200
}

// onPages returns the options with which Poppler's programs keep to some pages.
func onPages(first, last int, more ...string) []string {
	return append([]string{"-f", strconv.Itoa(first), "-l", strconv.Itoa(last)}, more...)
}

func (d *pdfDocument) draw(ctx context.Context, number int, options ...string) (*image.RGBA, *image.Gray, error) {
	args := onPages(number, number, "-singlefile", "-cropbox", "-scale-to", strconv.Itoa(pdfSide))
	ppm, err := runPoppler(ctx, d.file, "pdftoppm", slices.Concat(args, options, []string{pdfPath})...)
	if err != nil {
		return nil, nil, err
	}
	var size image.Point
	rest := bytes.NewBuffer(ppm)
	if _, err := fmt.Fscanf(rest, "P6\n%d %d\n255\n", &size.X, &size.Y); err != nil || rest.Len() != 3*size.X*size.Y || rest.Len() == 0 {
		return nil, nil, damaged(formatPDF)
	}
	var w workbench
	rgb := w.view(rest.Bytes(), size, gocv.MatTypeCV8UC3)
	rgba, luma := image.NewRGBA(image.Rectangle{Max: size}), image.NewGray(image.Rectangle{Max: size})
	w.convert(rgb, w.viewRGBA(rgba), gocv.ColorBGRToBGRA)
	w.convert(rgb, w.viewGrey(luma), gocv.ColorRGBToGray)
	return rgba, luma, w.close()
}
