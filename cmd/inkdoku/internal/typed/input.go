package typed

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/disk"
	"github.com/inkdoku/inkdoku/solver"
)

// puzzleArgs name the puzzles that a command works on.
type puzzleArgs struct {
	Puzzles []string `arg:"" optional:"" name:"puzzle" help:"A puzzle, a link, or a file of any number of them; - or nothing reads standard input."`
	JSON    bool     `name:"json" help:"Print the API's answer, a line for each puzzle."`
}

// Input is one puzzle from the command line, or the reason why there is none.
type Input struct {
	source  string // the argument that it came from
	isFile  bool
	number  int // within its source, from 1
	Request wire.TypedRequest
	Err     error
}

// Where starts a message about the input, if there may be others to tell it from.
func (in Input) Where() string {
	var where string
	if in.isFile {
		where = console.Printable(in.source) + ": "
	}
	if in.number > 1 && in.Err == nil {
		where += fmt.Sprintf("puzzle %d: ", in.number)
	}
	return where
}

// fault words an error about the input, which has no field "givens" on a command line.
func (in Input) fault(err error) error {
	return errors.New(in.Where() + strings.TrimPrefix(err.Error(), "givens: "))
}

func (in Input) wording() Wording { return WordingIn(in.Request.Symbols) }

func (in Input) mayLackRules() bool {
	return slices.ContainsFunc(in.Request.Warnings, func(w solver.Warning) bool {
		return w.Code == solver.OpenPuzzle || w.Code == solver.UnreadMarks || w.Code == solver.UnreadRules
	})
}

// Caution tells standard error what the answer for an input may lack.
func (in Input) Caution(con *console.Console) {
	for _, warning := range in.Request.Warnings {
		con.Warn("%swarning: %s", in.Where(), warning.Detail)
	}
	if len(in.Request.Review) > 0 {
		con.Warn("%sthe reading is in doubt at %s", in.Where(), console.Escaped(Joined(in.Request.Review)))
	}
}

// unreadableError is a source that cannot be read at all, unlike one whose text is no puzzle.
type unreadableError struct{ error }

// ReadInputs yields the puzzles of each source in turn, under the options in base.
func ReadInputs(stdin io.Reader, sources []string, base wire.TypedRequest) iter.Seq[Input] {
	if len(sources) == 0 {
		sources = []string{"-"}
	}
	return func(yield func(Input) bool) {
		for _, source := range sources {
			if !readSource(stdin, source, base, yield) {
				return
			}
		}
	}
}

func readSource(stdin io.Reader, source string, base wire.TypedRequest, yield func(Input) bool) bool {
	in := Input{source: source, isFile: source != "-" && (exists(source) || looksLikeFileName(source))}
	var text io.Reader = strings.NewReader(source)
	if source == "-" {
		text = stdin
	}
	if in.isFile {
		file, err := os.Open(source)
		if err != nil {
			in.Err = unreadable(err)
			return yield(in)
		}
		defer file.Close()
		text = file
	}
	for in.Request, in.Err = range base.InFile(text) {
		in.number++
		if _, isProblem := errors.AsType[*wire.Problem](in.Err); in.Err != nil && !isProblem {
			in.Err = unreadable(in.Err)
		}
		if !yield(in) {
			return false
		}
	}
	return true
}

func unreadable(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err // the message names the file already
	}
	return unreadableError{err}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

var fileName = regexp.MustCompile(`^[^\n?{\[]*[h-wyzH-WYZ][^\n?{\[]*$`)

// looksLikeFileName tells a mistyped name from a mistyped puzzle, to give each its own message.
func looksLikeFileName(argument string) bool {
	const shortestPuzzleWithLetters = 70
	return fileName.MatchString(argument) && !strings.Contains(argument, "://") &&
		(len(argument) < shortestPuzzleWithLetters || strings.Contains(argument, "/")) && !isPuzzle(argument)
}

func isPuzzle(text string) bool {
	for _, err := range solver.Read(strings.NewReader(text)) {
		return err == nil
	}
	return false
}

// readOne reads a source that must hold exactly one puzzle.
func readOne(stdin io.Reader, source string, base wire.TypedRequest) Input {
	var first Input
	for in := range ReadInputs(stdin, []string{source}, base) {
		switch {
		case in.Err != nil:
			return in
		case in.number > 1:
			first.Err = wire.Problemf(wire.BadRequest, "there is more than one grid; give one at a time")
			return first
		}
		first = in
	}
	return first
}

// readEntries reads a person's entries, and any doubts about them, from a grid or a file.
func readEntries(stdin io.Reader, source, symbols string) (wire.TypedRequest, error) {
	in := readOne(stdin, source, wire.TypedRequest{Spec: solver.Spec{Symbols: symbols}})
	if in.Err != nil {
		return in.Request, wire.Problemf(wire.BadRequest, "entries: %v", in.fault(in.Err))
	}
	if !wire.HasDigits(in.Request.Entries) { // a plain grid, not a saved game
		in.Request.Entries = in.Request.Givens
	}
	return in.Request, nil
}

// entriesAdder gives a puzzle's request the entries of --entries.
type entriesAdder func(wire.TypedRequest) (wire.TypedRequest, error)

// addingEntries reads --entries, and reads it again for a puzzle that turns out to be in other symbols.
func addingEntries(stdin io.Reader, source, symbols string) (entriesAdder, error) {
	if source == "" {
		return func(request wire.TypedRequest) (wire.TypedRequest, error) { return request, nil }, nil
	}
	var piped bytes.Buffer
	usual, err := readEntries(io.TeeReader(io.LimitReader(stdin, disk.MaxFlagBytes), &piped), source, symbols)
	return func(request wire.TypedRequest) (_ wire.TypedRequest, err error) {
		written := usual
		if request.Symbols != usual.Symbols {
			written, err = readEntries(bytes.NewReader(piped.Bytes()), source, request.Symbols)
		}
		return request.WithEntries(written), err
	}, err
}
