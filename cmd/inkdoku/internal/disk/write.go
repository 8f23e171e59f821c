package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"

	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
)

// maxOutputBytes is more than any output. A larger file is not read to see whether it is one.
const maxOutputBytes = 1 << 30

// ErrTaken says that a file is in the way of an output.
var ErrTaken = errors.New("it is not what Inkdoku wrote earlier for this input; choose another name, or replace it with --force")

// Output writes the pictures that are made from one input.
type Output struct {
	Source func() (Digest, error) // of the input; it is asked only when there is need
	Force  bool                   // any regular file may be replaced
}

// Check reports why Write would refuse a path.
func (o Output) Check(path string) error { return notWritten(path, o.check(path)) }

func (o Output) check(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("it is not a regular file")
	case o.Force || info.Size() == 0:
		return nil
	case info.Size() > maxOutputBytes:
		return ErrTaken
	}
	source, sourceErr := o.Source()
	earlier, err := os.ReadFile(path)
	if errors.Join(sourceErr, err) != nil || !hasStamp(earlier, source) {
		return ErrTaken
	}
	return nil
}

// Write puts a JPEG, PNG, PDF or SVG in a file, whole or not at all. It replaces
// only a file that it wrote for the same input and that nobody has changed since.
func (o Output) Write(path string, picture []byte) error {
	return notWritten(path, o.write(path, picture))
}

func (o Output) write(path string, picture []byte) error {
	if err := o.check(path); err != nil {
		return err
	}
	source, err := o.Source()
	if err != nil {
		return err
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // a link stays a link
	}
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	return renameio.WriteFile(path, stamped(picture, source), 0o644, renameio.WithTempDir(folder))
}

func notWritten(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s was not written: %w", console.Printable(path), Cause(err))
}

// Cause takes the path out of an error, for a message that names the file anyway.
func Cause(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}
