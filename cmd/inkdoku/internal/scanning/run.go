package scanning

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/schollz/progressbar/v3"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/typed"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
)

// scanWriter prints the pages that were read, in one format. Its errors are failures to write.
type scanWriter interface {
	page(con *console.Console, done scanned) error
	finish(con *console.Console, summary string) error
}

// scanRun reports a batch as its pages arrive, and records the exit status.
type scanRun struct {
	con      *console.Console
	asJSON   bool
	writer   scanWriter
	outputs  *outputs
	progress *progressbar.ProgressBar
	summary  scanSummary
}

func newProgress(con *console.Console, photos int) *progressbar.ProgressBar {
	return progressbar.NewOptions(photos,
		progressbar.OptionSetVisibility(con.StderrIsTerminal),
		progressbar.OptionSetWriter(con.Stderr),
		progressbar.OptionSetDescription("scanning"),
		progressbar.OptionShowCount(),
		progressbar.OptionSetRenderBlankState(photos > 1),
		progressbar.OptionClearOnFinish(),
	)
}

func (r *scanRun) reportFile(file scannedFile) error {
	var done scanned
	pages, gridless := 0, 0
	for turn := range file.turns {
		if done = <-turn; pages == 0 {
			r.outputs.open(done.photo)
			r.progress.AddMax(max(file.list.count(done.pages)-1, 0))
		}
		_ = r.progress.Clear()
		if pages++; done.err != nil && wire.AsProblem(done.err).Code == wire.NoGrid {
			gridless++
		}
		if err := r.reportPage(done); err != nil {
			return err
		}
		if err := r.outputs.write(done); err != nil {
			r.con.Fail(err)
		}
		if r.progress.GetMax() > 1 {
			_ = r.progress.Add(1)
		}
	}
	if gridless == pages {
		r.con.Record(console.No)
		r.summary.lookAt(console.Printable(done.photo.path))
	}
	if done.pages > 0 && file.list.passes(done.pages) {
		_ = r.progress.Clear()
		r.con.Warn("%s: --pages goes past its last page, %d", console.Printable(done.photo.path), done.pages)
	}
	if done.pages == 0 && done.err != nil && done.photo.mayHavePages() && slices.Contains(ofOnePage, wire.AsProblem(done.err).Code) {
		r.con.Warn("%s: any later pages were not read; --pages can start further on", console.Printable(done.photo.path))
	}
	r.summary.addFile(pages, gridless)
	return nil
}

// ofOnePage are the failures that other pages of the file need not share.
var ofOnePage = []wire.Code{wire.Timeout, wire.TooLarge, wire.Internal}

func (r *scanRun) reportPage(done scanned) error {
	if done.err != nil {
		return r.reportFailure(done)
	}
	for _, puzzle := range done.inReadingOrder() {
		status := console.Yes
		if done.concerns(puzzle) {
			status = exitForScanned(puzzle)
		}
		r.con.Record(status)
		r.summary.addPuzzle(outcome(puzzle))
		if len(puzzle.Review) > 0 || status == console.NeedsPerson || puzzle.Check == nil && status == console.No {
			r.summary.lookAt(done.name(puzzle))
		}
	}
	for _, warning := range done.result.Warnings {
		if slices.Contains(forAPerson, warning.Code) {
			r.con.Record(console.NeedsPerson)
			r.summary.lookAt(done.name())
		}
	}
	return r.writer.page(r.con, done)
}

// forAPerson are the warnings that the answer is not about all that was asked.
var forAPerson = []string{differentPuzzle, "more_grids", "unread_marks"}

func (r *scanRun) reportFailure(done scanned) error {
	problem := wire.AsProblem(done.err)
	if problem.Code != wire.NoGrid {
		r.con.Record(console.BadInput)
		r.summary.failed++
		r.summary.lookAt(done.name())
	}
	switch {
	case r.asJSON && problem.Code != wire.Internal:
	case problem.Code == wire.NoGrid && problem.Reason == "not_found" && done.pages > 1:
		r.con.Warn("%s: no grid", done.name()) // advice on taking photos does not suit a page of text
	default:
		r.con.Warn("%s: %v", done.name(), done.err)
	}
	if !r.asJSON {
		return nil
	}
	failure := struct {
		*wire.Problem
		Page int `json:"page,omitempty"`
	}{Problem: problem}
	if done.pages > 0 {
		failure.Page = done.page
	}
	return r.con.PrintJSON(done.photo.path, failure)
}

func (r *scanRun) finish() error {
	_ = r.progress.Clear()
	return r.writer.finish(r.con, r.summary.String())
}

// name says which file and page this is, and which of several puzzles on it.
func (s scanned) name(puzzle ...scan.Puzzle) string {
	var within []string
	if s.pages > 1 {
		within = append(within, fmt.Sprint("page ", s.page))
	}
	if len(puzzle) > 0 && len(s.result.Puzzles) > 1 {
		within = append(within, fmt.Sprint("position ", puzzle[0].Position))
	}
	if within == nil {
		return console.Printable(s.photo.path)
	}
	return console.Printable(s.photo.path) + " (" + strings.Join(within, ", ") + ")"
}

func (s scanned) inReadingOrder() []scan.Puzzle {
	return slices.SortedStableFunc(slices.Values(s.result.Puzzles), func(a, b scan.Puzzle) int { return cmp.Compare(a.Position, b.Position) })
}

// indexOf is the number by which --puzzle knows a puzzle.
func (s scanned) indexOf(puzzle scan.Puzzle) int {
	return slices.IndexFunc(s.result.Puzzles, func(p scan.Puzzle) bool { return p.Position == puzzle.Position })
}

// concerns reports whether a puzzle has a say in the exit status.
func (s scanned) concerns(puzzle scan.Puzzle) bool {
	if s.subject != nil {
		return s.indexOf(puzzle) == *s.subject
	}
	return !puzzle.AnswerKey
}

// outcome is the verdict on a puzzle that is filled in, and else its status.
func outcome(puzzle scan.Puzzle) string {
	switch {
	case puzzle.AnswerKey:
		return "answer key"
	case puzzle.Check != nil:
		return string(puzzle.Check.Verdict)
	}
	return string(puzzle.Status)
}

// exitForScanned answers "is it right?" for a filled-in puzzle, and else "has it one solution?".
func exitForScanned(puzzle scan.Puzzle) console.Status {
	status := typed.ExitForStatus(puzzle.Status)
	if puzzle.Check != nil {
		switch puzzle.Check.Verdict {
		case solver.Correct, solver.CorrectSoFar:
			status = console.Yes
		case solver.Mistakes:
			status = console.No
		case solver.Unsure:
			status = console.NeedsPerson
		}
	}
	if len(puzzle.Review) > 0 {
		status = status.OrGraver(console.NeedsPerson)
	}
	return status
}
