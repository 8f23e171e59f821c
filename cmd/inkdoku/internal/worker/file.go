package worker

import (
	"bytes"
	"context"
	"io"
	"os"

	"github.com/inkdoku/inkdoku/scan"
)

// File is a photo or a book whose pages are scanned one by one. Workers are handed its
// descriptor, so no page costs a copy of it. Goroutines may share it.
type File struct {
	pool *Pool
	file *os.File
}

// Open makes a File of bytes in hand, which it copies once.
func (pool *Pool) Open(content []byte) (*File, error) {
	file, err := Spool(bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	return pool.Use(file), nil
}

// Use makes a File of a regular file that is open, and which the File will close.
func (pool *Pool) Use(file *os.File) *File { return &File{pool, file} }

// Scan scans the page that the options name, as [Pool.Scan] does.
func (f *File) Scan(ctx context.Context, options scan.Options) (*scan.Result, error) {
	answer, err := f.pool.ask(ctx, request{Options: options, file: f.file})
	return answer.result(), err
}

// Close lets go of the file.
func (f *File) Close() error { return f.file.Close() }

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
