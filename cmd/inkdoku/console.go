package main

import (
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

// exitStatus is the answer that a command gives to the shell.
type exitStatus int

const (
	exitYes         exitStatus = 0
	exitNo          exitStatus = 1 // invalid, not exactly one solution, mistakes, no grid
	exitBadInput    exitStatus = 2 // bad usage or unreadable input
	exitNeedsPerson exitStatus = 3 // unsure, undecided, cells to review
)

// byGravity orders the statuses: a batch exits with the first that occurs in it.
var byGravity = []exitStatus{exitBadInput, exitNo, exitNeedsPerson, exitYes}

func (s exitStatus) orGraver(other exitStatus) exitStatus {
	if slices.Index(byGravity, other) < slices.Index(byGravity, s) {
		return other
	}
	return s
}

// console is a command's view of the shell: its streams and its exit status.
type console struct {
	stdin          io.Reader
	stdout, stderr io.Writer

	stdoutIsTerminal bool // grids print as boards, not lines
	stderrIsTerminal bool // progress is shown

	status exitStatus
}

func newConsole(stdin io.Reader, stdout, stderr io.Writer) *console {
	return &console{
		stdin: stdin, stdout: stdout, stderr: stderr,
		stdoutIsTerminal: isTerminal(stdout), stderrIsTerminal: isTerminal(stderr),
	}
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// record notes the outcome of one input; the gravest becomes the exit status.
func (c *console) record(status exitStatus) { c.status = c.status.orGraver(status) }

// warn writes a line to standard error, where a failed write has nowhere to be reported.
func (c *console) warn(format string, args ...any) {
	lines := strings.Split(fmt.Sprintf(format, args...), "\n")
	for i, line := range lines {
		lines[i] = escaped(line)
	}
	_, _ = fmt.Fprintf(c.stderr, "inkdoku: %s\n", strings.Join(lines, "\n"))
}

// fail reports bad usage or unreadable input. The command may go on to its next input.
func (c *console) fail(err error) {
	message := err.Error()
	if failure, ok := errors.AsType[*fs.PathError](err); ok && failure.Path != "" {
		message = strings.ReplaceAll(message, failure.Path, printable(failure.Path))
	}
	c.warn("%s", message)
	c.record(exitBadInput)
}

// printJSON writes answer, which must encode as an object, on one line with "file" added first.
func (c *console) printJSON(file string, answer any) error {
	name, err := json.Marshal(file)
	if err != nil {
		return err
	}
	object, err := json.Marshal(answer)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(c.stdout, escaped(fmt.Sprintf(`{"file":%s,%s`, name, object[1:])))
	return err
}

// steers reports whether a character would break a line, steer the terminal or reorder the text.
func steers(r rune) bool {
	return r < ' ' || r > '~' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// printable quotes a file name that is not plain text.
func printable(name string) string {
	if !utf8.ValidString(name) || strings.ContainsFunc(name, steers) {
		return strconv.Quote(name)
	}
	return name
}

// escaped writes the characters that steer as JSON's escapes, which suit a message too.
func escaped(text string) string {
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
