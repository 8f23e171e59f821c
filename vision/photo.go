// Package vision finds sudoku grids in a photo, flattens their cells, and maps them back onto the photo.
// It does not read digits.
package vision

import (
	"context"
	"image"

	"github.com/inkdoku/inkdoku/vision/internal/finder"
	"github.com/inkdoku/inkdoku/vision/internal/imagefile"
)

// The reasons for refusing a file. An error that wraps one has a message fit to show to the file's sender.
var (
	ErrCorrupt     = imagefile.ErrCorrupt
	ErrUnsupported = imagefile.ErrUnsupported
	ErrTooLarge    = imagefile.ErrTooLarge
	ErrNoPage      = imagefile.ErrNoPage // the file has no such page; the message says how many it has
)

// Options say how to open a photo. A zero field takes its default.
type Options struct {
	MaxJPEGPixels int  // default 210 million: a JPEG shrinks while it decodes
	MaxPixels     int  // of every other format; default 64 million
	KeepColour    bool // spares a second decoding where colour will be wanted, and makes Open a little dearer
	Page          int  // of a PDF or TIFF, from 1; default the first
}

// Photo is one picture, or one page of a PDF or TIFF, upright as a viewer shows it. It needs no closing,
// and is for one goroutine at a time.
type Photo struct {
	page      *imagefile.Page
	grey      *image.Gray     // the picture last searched
	findings  finder.Findings // in grey
	annotated *image.Gray     // see annotatedCopy
}

// Open decodes a JPEG, PNG, WebP, HEIC, AVIF, TIFF, BMP, GIF or PDF file, told apart
// by their bytes. The Photo keeps data, to decode it in more detail if need be, so data must not change.
// To read several pages of one file, use a [File].
func Open(ctx context.Context, data []byte, options Options) (*Photo, error) {
	file, err := NewFile(ctx, data)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return file.Page(ctx, options)
}

// Size returns the photo's full size in pixels.
func (p *Photo) Size() image.Point { return p.page.Size() }

// Pages returns how many pages the file has: 1, unless it is a PDF or a TIFF. A TIFF's thumbnails are no pages.
func (p *Photo) Pages() int { return p.page.Pages() }

// Grey returns the photo's brightness, with a long side of at least so many pixels, as far as the file has them.
// The picture may be shared between calls, and must not be changed.
func (p *Photo) Grey(side int) (*image.Gray, error) { return p.page.Grey(min(side, finestSide)) }

// Colour returns a copy of the photo to draw on, shrunk if its long side is over side pixels.
func (p *Photo) Colour(side int) (*image.RGBA, error) { return p.page.Colour(side) }

func longSide(size image.Point) int { return max(size.X, size.Y) }
