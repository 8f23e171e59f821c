package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"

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
	_, _ = fmt.Fprintf(c.stderr, "inkdoku: "+format+"\n", args...)
}

// fail reports bad usage or unreadable input. The command may go on to its next input.
func (c *console) fail(err error) {
	c.warn("%v", err)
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
	_, err = fmt.Fprintf(c.stdout, "{\"file\":%s,%s\n", name, object[1:])
	return err
}
