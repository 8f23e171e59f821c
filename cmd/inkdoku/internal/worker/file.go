package worker

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"

	"github.com/inkdoku/inkdoku/scan"
)

// File is a photo or a book whose pages are scanned one by one. Workers are handed its
// descriptor, so no page costs a copy of it. Goroutines may share it.
type File struct {
	pool   *Pool
	file   *os.File
	isCopy bool
}

// Open makes a File of bytes in hand, which it copies once.
func (pool *Pool) Open(content []byte) (*File, error) {
	file, err := Spool(bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	return &File{pool: pool, file: file, isCopy: true}, nil
}

// Use makes a File of a regular file that is open, and which the File will close.
func (pool *Pool) Use(file *os.File) *File { return &File{pool: pool, file: file} }

// Scan scans the page that the options name, as [Pool.Scan] does.
func (f *File) Scan(ctx context.Context, options scan.Options) (*scan.Result, error) {
	answer, err := f.pool.ask(ctx, request{Options: options, file: f.file})
	return answer.result(), err
}

// Close lets go of the file. A copy is emptied first, since a worker keeps its descriptor for a moment longer.
func (f *File) Close() (err error) {
	if f.isCopy {
		err = f.file.Truncate(0)
	}
	return errors.Join(err, f.file.Close())
}

// Spool copies a stream to a regular file that has no name, and so is gone once it is closed.
func Spool(stream io.Reader) (*os.File, error) {
	file, err := namelessFile()
	if err != nil {
		return nil, err
	}
	if _, err := io.Copy(file, stream); err != nil {
		_ = file.Close()
		return nil, err
	}
	return file, nil
}
