package vision

import (
	"context"

	"github.com/inkdoku/inkdoku/vision/internal/imagefile"
)

// File is an open photo, PDF or TIFF, whose pages are decoded one at a time. Goroutines may share it.
type File struct{ file *imagefile.File }

// OpenFile opens a file on disk, of any format that [Open] reads. Of a PDF or TIFF,
// only the page that is asked for comes into memory.
func OpenFile(ctx context.Context, path string) (*File, error) {
	return fileOf(imagefile.OpenFile(ctx, path))
}

// NewFile is [OpenFile] for a file's bytes, which must not change.
func NewFile(ctx context.Context, data []byte) (*File, error) {
	return fileOf(imagefile.NewFile(ctx, data))
}

func fileOf(file *imagefile.File, err error) (*File, error) {
	if err != nil {
		return nil, err
	}
	return &File{file}, nil
}

// Pages returns how many pages the file has: 1, unless it is a PDF or a TIFF.
func (f *File) Pages() int { return f.file.Pages() }

// Page decodes the page that the options name.
func (f *File) Page(ctx context.Context, options Options) (*Photo, error) {
	page, err := f.file.Page(ctx, imagefile.Options{Page: options.Page, JPEGPixels: options.MaxJPEGPixels, OtherPixels: options.MaxPixels})
	if err != nil {
		return nil, err
	}
	if options.KeepColour {
		page.ExpectColour()
	}
	grey, err := page.Grey(searchSides[0])
	if err != nil {
		return nil, err
	}
	return &Photo{page: page, grey: grey}, nil
}

// Close lets go of the file. Close one that is on disk only when its photos are no longer in use.
func (f *File) Close() error { return f.file.Close() }
