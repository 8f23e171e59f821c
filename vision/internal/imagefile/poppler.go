package imagefile

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"time"
)

const (
	pdfTimeout = 10 * time.Second

	// pdfPath is where Poppler's programs find the file that is open here. By a path they read only what a page needs.
	pdfPath = "/dev/fd/3"
)

var outOfMemory = regexp.MustCompile(`(?i)out of memory|insufficient memory|not enough memory|bad_alloc`)

// runPoppler runs one of Poppler's programs, bounded in time and memory, and returns its output.
// The arguments name the file as pdfPath.
func runPoppler(ctx context.Context, file *os.File, name string, args ...string) ([]byte, error) {
	return runPopplerUpTo(ctx, math.MaxInt, file, name, args...)
}

// runPopplerUpTo fails once the program has written more than so many bytes.
func runPopplerUpTo(ctx context.Context, limit int, file *os.File, name string, args ...string) ([]byte, error) {
	program, err := exec.LookPath(name)
	if err != nil {
		return nil, refuse(ErrUnsupported, "PDF files cannot be read here, as Poppler's %s is not installed. Send a JPEG or PNG.", name)
	}
	// A limit on CPU time holds alike on a busy machine.
	limits := fmt.Sprintf(`ulimit -v %d; ulimit -t %.0f; exec "$@"`, decodeMemory>>10, pdfTimeout.Seconds()+1)
	cmd := exec.CommandContext(ctx, "/bin/sh", append([]string{"-c", limits, "sh", program}, args...)...) //nolint:gosec // no argument is the sender's text
	var out, complaints bytes.Buffer
	cmd.ExtraFiles, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = []*os.File{file}, boundedBuffer{&out, limit}, firstBytes{&complaints}, diesWithParent()
	runtime.LockOSThread() // the parent that it dies with is this thread
	err = cmd.Run()
	runtime.UnlockOSThread()

	var exit *exec.ExitError
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.As(err, &exit) && exit.UserTime()+exit.SystemTime() >= pdfTimeout:
		return nil, refuse(ErrTooLarge, "The PDF's page takes over %v to draw. Send a picture of the puzzle instead.", pdfTimeout)
	case exit != nil && bytes.Contains(complaints.Bytes(), []byte("Incorrect password")):
		return nil, refuse(ErrUnsupported, "The PDF needs a password. Send a copy without one, or a picture of the puzzle.")
	case outOfMemory.Match(complaints.Bytes()): // it may go on without the picture that did not fit, and succeed
		return nil, errPageTooBig
	case bytes.Contains(complaints.Bytes(), []byte("Missing language pack")):
		return nil, refuse(ErrUnsupported, "The PDF has a Chinese, Japanese or Korean font, which cannot be drawn here, as poppler-data is not installed. Send a JPEG or PNG.")
	case exit != nil:
		return nil, damaged(formatPDF)
	case err != nil:
		return nil, fmt.Errorf("imagefile: running %s: %w", name, err)
	}
	return out.Bytes(), nil
}

var errPageTooBig = refuse(ErrTooLarge, "The PDF's page takes over %d MiB to draw. Send a picture of the puzzle instead.", decodeMemory>>20)

type boundedBuffer struct {
	kept  *bytes.Buffer
	limit int
}

func (w boundedBuffer) Write(p []byte) (int, error) {
	if len(p) > w.limit-w.kept.Len() {
		return 0, io.ErrShortBuffer
	}
	return w.kept.Write(p)
}

// firstBytes keeps the start of what is written: a damaged PDF can draw a complaint for each of its bytes.
type firstBytes struct{ kept *bytes.Buffer }

func (w firstBytes) Write(p []byte) (int, error) {
	if w.kept.Len() < 64<<10 {
		w.kept.Write(p)
	}
	return len(p), nil
}
