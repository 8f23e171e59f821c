// Package console is what every command shares: its streams, its messages and its exit status.
package console

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"
)

// Status is the answer that a command gives to the shell.
type Status int

// The exit statuses.
const (
	Yes         Status = 0
	No          Status = 1 // invalid, not exactly one solution, mistakes, no grid
	BadInput    Status = 2 // bad usage or unreadable input
	NeedsPerson Status = 3 // unsure, undecided, cells to review
)

// byGravity orders the statuses: a batch exits with the first that occurs in it.
var byGravity = []Status{BadInput, No, NeedsPerson, Yes}

// OrGraver gives the graver of two statuses.
func (s Status) OrGraver(other Status) Status {
	if slices.Index(byGravity, other) < slices.Index(byGravity, s) {
		return other
	}
	return s
}

// Console is a command's view of the shell: its streams and its exit status.
type Console struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer

	StdoutIsTerminal bool // grids print as boards, not lines
	StderrIsTerminal bool // progress is shown

	Status Status
}

// New makes a Console of these streams.
func New(stdin io.Reader, stdout, stderr io.Writer) *Console {
	return &Console{
		Stdin: stdin, Stdout: stdout, Stderr: stderr,
		StdoutIsTerminal: IsTerminal(stdout), StderrIsTerminal: IsTerminal(stderr),
	}
}

// IsTerminal reports whether a stream is a terminal.
func IsTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// ErrOutput is a failed write to standard output, which [Console.Watching] reports.
var ErrOutput = errors.New("the answer was not written whole")

// Watching runs a command, and fails if it fails or if any of its writes to standard output did.
func (c *Console) Watching(command func() error) {
	stdout := &watchedWriter{Writer: c.Stdout}
	c.Stdout = stdout
	err := command()
	c.Stdout = stdout.Writer
	if err != nil && !errors.Is(err, ErrOutput) {
		c.Fail(err)
	}
	if stdout.err != nil {
		c.Fail(stdout.err)
	}
}

// watchedWriter writes nothing after its first failure, so that output is never left with a gap.
type watchedWriter struct {
	io.Writer
	err error
}

func (w *watchedWriter) Write(text []byte) (n int, err error) {
	if w.err == nil {
		if n, err = w.Writer.Write(text); err != nil {
			w.err = fmt.Errorf("%w: %w", ErrOutput, err)
		}
	}
	return n, w.err
}

// Record notes the outcome of one input; the gravest becomes the exit status.
func (c *Console) Record(status Status) { c.Status = c.Status.OrGraver(status) }

// Warn writes a line to standard error, where a failed write has nowhere to be reported.
func (c *Console) Warn(format string, args ...any) {
	lines := strings.Split(fmt.Sprintf(format, args...), "\n")
	for i, line := range lines {
		lines[i] = Escaped(line)
	}
	_, _ = fmt.Fprintf(c.Stderr, "inkdoku: %s\n", strings.Join(lines, "\n"))
}

// Fail reports bad usage or unreadable input. The command may go on to its next input.
func (c *Console) Fail(err error) {
	message := err.Error()
	if failure, ok := errors.AsType[*fs.PathError](err); ok && failure.Path != "" {
		message = strings.ReplaceAll(message, failure.Path, Printable(failure.Path))
	}
	c.Warn("%s", message)
	c.Record(BadInput)
}

// PrintJSON writes the [JSONLine] of an answer.
func (c *Console) PrintJSON(file string, answer any) error {
	line, err := JSONLine(file, answer)
	if err == nil {
		_, err = c.Stdout.Write(line)
	}
	return err
}

// JSONLine is an answer, which must encode as an object, on one line with "file" added first.
func JSONLine(file string, answer any) ([]byte, error) {
	name, _ := json.Marshal(file) // a string always encodes
	line := bytes.NewBuffer(slices.Concat([]byte(`{"file":`), name))
	start := line.Len()
	if err := json.NewEncoder(line).Encode(answer); err != nil {
		return nil, err
	}
	text := line.Bytes()
	text[start] = ','
	for _, b := range text { // the encoder has escaped the control characters below the space
		if b > '~' {
			return []byte(Escaped(string(text[:len(text)-1])) + "\n"), nil
		}
	}
	return text, nil
}

// steers reports whether a character would break a line, steer the terminal or reorder the text.
func steers(r rune) bool {
	return r < ' ' || r > '~' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Printable quotes a file name that is not plain text.
func Printable(name string) string {
	if !utf8.ValidString(name) || strings.ContainsFunc(name, steers) {
		return strconv.Quote(name)
	}
	return name
}

// Escaped writes the characters that steer as JSON's escapes, which suit a message too.
func Escaped(text string) string {
	if utf8.ValidString(text) && !strings.ContainsFunc(text, steers) {
		return text
	}
	var plain strings.Builder
	for _, r := range text {
		if steers(r) {
			fmt.Fprintf(&plain, `\u%04x`, r)
		} else {
			plain.WriteRune(r)
		}
	}
	return plain.String()
}
