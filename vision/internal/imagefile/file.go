// Package imagefile turns an uploaded file into upright pixels, decoding no more of it than is asked for.
//
// An error that wraps ErrCorrupt, ErrUnsupported, ErrTooLarge or ErrNoPage has a message fit to show to the sender.
package imagefile

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
)

// File is an open file of one page or more. Goroutines may share it.
type File struct {
	document
	opened *os.File // by OpenFile
}

// document is a file of one format. It is an io.Closer too if it holds more than memory.
type document interface {
	pages() int
	// page reads the header of a page that the file has, counted from 1.
	page(ctx context.Context, number int) (source, error)
}

// input is a file's bytes: in memory, or else on disk.
type input struct {
	data []byte
	file *os.File
	size int64
}

// section returns a reader of the bytes from an offset on.
func (in input) section(offset, length int64) io.Reader {
	if in.file == nil {
		return io.NewSectionReader(bytes.NewReader(in.data), offset, length)
	}
	return io.NewSectionReader(in.file, offset, length)
}

// bytes returns up to length bytes from an offset on. They must not be changed.
func (in input) bytes(offset, length int64) ([]byte, error) {
	length = min(length, in.size-offset)
	if in.file == nil {
		return in.data[offset:][:length], nil
	}
	part := make([]byte, length)
	_, err := io.ReadFull(in.section(offset, length), part)
	return part, err
}

// NewFile recognises data by its first bytes. The File and its pages keep data, which must not change.
func NewFile(ctx context.Context, data []byte) (*File, error) {
	return newFile(ctx, input{data: data, size: int64(len(data))})
}

// OpenFile is NewFile for a file on disk. Of a PDF or a TIFF, only the page that is asked for comes into memory.
func OpenFile(ctx context.Context, path string) (*File, error) {
	opened, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	var file *File
	info, err := opened.Stat()
	if err == nil && !info.Mode().IsRegular() {
		err = fmt.Errorf("%s is not a regular file", path)
	}
	if err == nil {
		file, err = newFile(ctx, input{file: opened, size: info.Size()})
	}
	if err != nil {
		_ = opened.Close() // it was only read
	}
	return file, err
}

func newFile(ctx context.Context, in input) (*File, error) {
	head, err := in.bytes(0, headBytes)
	if err != nil {
		return nil, err
	}
	format, err := sniff(head)
	if err != nil {
		return nil, err
	}
	doc, err := format.open(ctx, in)
	if err != nil {
		return nil, err
	}
	return &File{doc, in.file}, nil
}

// Pages is how many pages the file has.
func (f *File) Pages() int { return f.pages() }

// Page judges a page's size from its header. Only a PDF's is drawn here, until ctx ends;
// other pixels wait for Grey or Colour, so a file on disk must stay open for those.
func (f *File) Page(ctx context.Context, options Options) (*Page, error) {
	number := cmp.Or(options.Page, 1)
	if number < 1 || number > f.pages() {
		return nil, noPage(number, f.pages())
	}
	src, err := f.page(ctx, number)
	if err != nil {
		return nil, err
	}
	return newPage(src, f.pages(), options)
}

// Close lets go of the file.
func (f *File) Close() (err error) {
	if closer, ok := f.document.(io.Closer); ok {
		err = closer.Close()
	}
	if f.opened != nil {
		err = errors.Join(err, f.opened.Close())
	}
	return err
}

// Open returns one page of data, which it keeps.
func Open(ctx context.Context, data []byte, options Options) (*Page, error) {
	file, err := NewFile(ctx, data)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return file.Page(ctx, options)
}

// picture is a document of one page.
type picture source

func (picture) pages() int                                  { return 1 }
func (p picture) page(context.Context, int) (source, error) { return source(p), nil }

func onePage(open func([]byte) (source, error)) opener {
	return func(_ context.Context, in input) (document, error) {
		data, err := in.bytes(0, in.size)
		if err != nil {
			return nil, err
		}
		src, err := open(data)
		return picture(src), err
	}
}
