package typed

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"runtime"
	"time"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

const (
	readAhead  = 256                   // puzzles in hand at once, so that one slow puzzle idles no core
	flushEvery = 50 * time.Millisecond // output is buffered, but not for longer than a person notices
)

// printer writes the answer for one input and records its exit status.
type printer func(con *console.Console) error

// answerer does the work for one input, beside others, and leaves the printing until those before it are printed.
type answerer func(ctx context.Context, in Input) (printer, error)

// answerAll answers every puzzle that the arguments name.
func (a puzzleArgs) answerAll(ctx context.Context, con *console.Console, base wire.TypedRequest, answer answerer) error {
	if err := checkFlags(base); err != nil {
		return refuseInput(con, Input{source: "-"}, a.JSON, err) // once, not for every puzzle
	}
	if len(a.Puzzles) == 0 && console.IsTerminal(con.Stdin) {
		con.Warn("type or paste a puzzle, then press Ctrl-D")
	}
	return inOrder(ctx, con, ReadInputs(con.Stdin, a.Puzzles, base), func(ctx context.Context, in Input) printer {
		var result printer
		err := in.Err
		if err == nil {
			result, err = answer(ctx, in)
		}
		if err != nil {
			return func(con *console.Console) error { return refuseInput(con, in, a.JSON, err) }
		}
		return func(con *console.Console) error {
			if !a.JSON {
				in.Caution(con)
			}
			return result(con)
		}
	})
}

// checkFlags finds what is wrong with the flags whatever the puzzle.
func checkFlags(base wire.TypedRequest) error {
	_, rulesErr := solver.ParseRules(base.Rules...)
	_, symbolsErr := puzzle.ParseSymbols(base.Symbols)
	return cmp.Or(rulesErr, symbolsErr)
}

// refuseInput reports an input that is no puzzle. Its error is a failure to write.
func refuseInput(con *console.Console, in Input, asJSON bool, err error) error {
	if asJSON {
		con.Record(console.BadInput)
		problem, ok := errors.AsType[*wire.Problem](err)
		if !ok {
			problem = wire.Problemf(wire.BadRequest, "%v", err)
		}
		return con.PrintJSON(in.source, problem)
	}
	con.Fail(in.fault(err))
	return nil
}

// printAnswer prints an answer as JSON, or else as text, and records its exit status.
// JSON is encoded at once, and so on all cores.
func printAnswer(in Input, asJSON bool, answer any, status console.Status, asText func(con *console.Console)) printer {
	if !asJSON {
		return func(con *console.Console) error {
			con.Record(status)
			asText(con)
			return nil
		}
	}
	line, err := console.JSONLine(in.source, answer)
	return func(con *console.Console) error {
		if con.Record(status); err == nil {
			_, err = con.Stdout.Write(line)
		}
		return err
	}
}

// inOrder works on the inputs on all cores as they arrive, and prints in the order of the inputs.
func inOrder(ctx context.Context, con *console.Console, inputs iter.Seq[Input], work func(context.Context, Input) printer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	type job struct {
		in   Input
		done chan printer
	}
	jobs, pending := make(chan job, readAhead), make(chan chan printer, readAhead)
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for j := range jobs {
				j.done <- work(ctx, j.in)
			}
		}()
	}
	go func() {
		defer close(jobs)
		defer close(pending)
		for in := range inputs {
			j := job{in, make(chan printer, 1)}
			select {
			case pending <- j.done:
				jobs <- j
			case <-ctx.Done():
				return
			}
		}
	}()
	return printInOrder(con, pending)
}

func printInOrder(con *console.Console, pending <-chan chan printer) error {
	out := bufio.NewWriterSize(con.Stdout, 64<<10)
	buffered := *con
	buffered.Stdout, buffered.Stderr = out, flushFirst{out, con.Stderr}
	defer func() { con.Record(buffered.Status) }()
	tick := time.NewTicker(flushEvery)
	defer tick.Stop()
	var err error
	for awaited, next := (chan printer)(nil), pending; err == nil; {
		select {
		case awaited = <-next:
			if next = nil; awaited == nil {
				return out.Flush()
			}
		case result := <-awaited:
			awaited, next, err = nil, pending, result(&buffered)
		case <-tick.C:
			err = out.Flush()
		}
	}
	return err
}

// flushFirst keeps a message after the buffered output that it is about.
type flushFirst struct {
	out *bufio.Writer
	io.Writer
}

func (f flushFirst) Write(message []byte) (int, error) {
	if err := f.out.Flush(); err != nil {
		return 0, err
	}
	return f.Writer.Write(message)
}
