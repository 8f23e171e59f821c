package imagefile

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"os/exec"
	"strconv"
	"time"
)

const (
	// pdfSide is the long side of a drawn page, in pixels: 200 dpi on A4, at which
	// the cells of a puzzle one newspaper column wide still get 40 pixels.
	pdfSide = 2400

	pdfTimeout   = 10 * time.Second
	pdfMemoryKiB = 768 << 10
)

// isPDF allows junk before the signature, as viewers do.
func isPDF(data []byte) bool { return bytes.Contains(data[:min(len(data), 1024)], []byte("%PDF-")) }

// openPDF draws the first page in a pdftoppm process that is bounded in time and memory.
func openPDF(ctx context.Context, data []byte) (source, error) {
	// Poppler would mend the file, and draw a page with half of its picture missing.
	if bytes.LastIndex(data, []byte("%%EOF")) <= bytes.LastIndex(data, []byte(" obj")) {
		return source{}, cutShort(formatPDF)
	}
	program, err := exec.LookPath("pdftoppm")
	if err != nil {
		return source{}, refuse(ErrUnsupported, "PDF files cannot be read here, as pdftoppm is not installed. Send a JPEG or PNG.")
	}
	limited, cancel := context.WithTimeout(ctx, pdfTimeout)
	defer cancel()

	// The limit on CPU time also ends a pdftoppm whose parent was killed.
	limits := fmt.Sprintf(`ulimit -v %d; ulimit -t %.0f; exec "$@"`, pdfMemoryKiB, pdfTimeout.Seconds()+1)
	cmd := exec.CommandContext(limited, "/bin/sh", "-c", limits, "sh", //nolint:gosec // no argument comes from the sender
		program, "-f", "1", "-l", "1", "-singlefile", "-cropbox", "-scale-to", strconv.Itoa(pdfSide), "-")
	cmd.Stdin = bytes.NewReader(data)
	page, err := cmd.Output()

	var exit *exec.ExitError
	switch {
	case ctx.Err() != nil:
		return source{}, ctx.Err()
	case limited.Err() != nil:
		return source{}, refuse(ErrTooLarge, "The PDF's first page takes over %v to draw. Send a picture of the puzzle instead.", pdfTimeout)
	case errors.As(err, &exit) && bytes.Contains(exit.Stderr, []byte("Incorrect password")):
		return source{}, refuse(ErrUnsupported, "The PDF needs a password. Send a copy without one, or a picture of the puzzle.")
	case exit != nil:
		return source{}, damaged(formatPDF)
	case err != nil:
		return source{}, fmt.Errorf("imagefile: running pdftoppm: %w", err)
	}

	var size image.Point
	if _, err := fmt.Fscanf(bytes.NewReader(page), "P6\n%d %d\n", &size.X, &size.Y); err != nil {
		return source{}, damaged(formatPDF)
	}
	return openCVSource(formatPDF, page, size), nil
}
