package imagefile

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"os/exec"
	"regexp"
	"strconv"
	"time"
)

const (
	// pdfSide is the long side of a drawn page, in pixels: 200 dpi on A4, at which
	// the cells of a puzzle one newspaper column wide still get 40 pixels.
	pdfSide = 2400

	pdfTimeout   = 10 * time.Second
	pdfMemoryKiB = decodeMemory >> 10
)

// isPDF allows junk before the signature, as viewers do.
func isPDF(data []byte) bool { return bytes.Contains(data[:min(len(data), 1024)], []byte("%PDF-")) }

// pageCount is greedy, as a title that pdfinfo prints earlier may hold the same words.
var pageCount = regexp.MustCompile(`(?s)^.*(?m:^)Pages: +(\d+)\n`)

var outOfMemory = regexp.MustCompile(`Out of memory|bad_alloc`)

func openPDF(ctx context.Context, data []byte, page int) (source, error) {
	// Poppler would mend the file, and draw a page with half of its picture missing.
	if end := bytes.LastIndex(data, []byte("%%EOF")); end < 0 || bytes.Contains(data[end:], []byte(" obj")) {
		return source{}, cutShort(formatPDF)
	}
	collect(decodeMemory) // Poppler's memory comes on top of this process's
	info, err := runPoppler(ctx, data, "pdfinfo")
	if err != nil {
		return source{}, err
	}
	var pages int
	if match := pageCount.FindSubmatch(info); match != nil {
		pages, _ = strconv.Atoi(string(match[1]))
	}
	if pages == 0 {
		return source{}, damaged(formatPDF)
	}
	if page < 1 || page > pages {
		return source{}, noPage(page, pages)
	}
	number := strconv.Itoa(page)
	drawn, err := runPoppler(ctx, data, "pdftoppm", "-f", number, "-l", number, "-singlefile", "-cropbox", "-scale-to", strconv.Itoa(pdfSide))
	if err != nil {
		return source{}, err
	}
	var size image.Point
	if _, err := fmt.Fscanf(bytes.NewReader(drawn), "P6\n%d %d\n", &size.X, &size.Y); err != nil {
		return source{}, damaged(formatPDF)
	}
	src := openCVSource(formatPDF, drawn, size)
	src.pages = pages
	return src, nil
}

// runPoppler runs one of Poppler's programs on a PDF, bounded in time and memory.
func runPoppler(ctx context.Context, data []byte, name string, args ...string) ([]byte, error) {
	program, err := exec.LookPath(name)
	if err != nil {
		return nil, refuse(ErrUnsupported, "PDF files cannot be read here, as Poppler's %s is not installed. Send a JPEG or PNG.", name)
	}
	// A limit on CPU time holds alike on a busy machine, and also ends a program whose parent was killed.
	limits := fmt.Sprintf(`ulimit -v %d; ulimit -t %.0f; exec "$@" -`, pdfMemoryKiB, pdfTimeout.Seconds()+1)
	cmd := exec.CommandContext(ctx, "/bin/sh", append([]string{"-c", limits, "sh", program}, args...)...) //nolint:gosec // no argument is the sender's text
	cmd.Stdin = bytes.NewReader(data)
	out, err := cmd.Output()

	var exit *exec.ExitError
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.As(err, &exit) && exit.UserTime()+exit.SystemTime() >= pdfTimeout:
		return nil, refuse(ErrTooLarge, "The PDF's page takes over %v to draw. Send a picture of the puzzle instead.", pdfTimeout)
	case exit != nil && bytes.Contains(exit.Stderr, []byte("Incorrect password")):
		return nil, refuse(ErrUnsupported, "The PDF needs a password. Send a copy without one, or a picture of the puzzle.")
	case exit != nil && outOfMemory.Match(exit.Stderr):
		return nil, refuse(ErrTooLarge, "The PDF's page takes over %d MiB to draw. Send a picture of the puzzle instead.", pdfMemoryKiB>>10)
	case exit != nil:
		return nil, damaged(formatPDF)
	case err != nil:
		return nil, fmt.Errorf("imagefile: running %s: %w", name, err)
	}
	return out, nil
}
