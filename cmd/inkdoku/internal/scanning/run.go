package scanning

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/schollz/progressbar/v3"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
)

// writer prints a run in one format. Its errors are failures to write.
type writer interface {
	page(con *console.Console, done scanned) error // for each page that has a grid, as it arrives
	finish(ctx context.Context, con *console.Console, rows []*row) error
}

// run reports a batch as its pages arrive, and records the exit status.
type run struct {
	con       *console.Console
	asJSON    bool
	marking   bool // a puzzle is expected, or one is filled in, so every page should hold a sheet
	writer    writer
	outputs   *outputs
	progress  *progressbar.ProgressBar
	rows      []*row
	summary   summary
	summaryTo io.Writer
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

func (r *run) reportFile(file scannedFile, chosen pageList) error {
	var done scanned
	pages, gridless := 0, 0
	for pending := range file {
		if done = <-pending; pages == 0 {
			r.outputs.open(done.photo)
			r.progress.AddMax(max(chosen.count(done.pages)-1, 0))
		}
		_ = r.progress.Clear()
		if pages++; done.err != nil && wire.AsProblem(done.err).Code == wire.NoGrid {
			gridless++
		}
		r.rows = append(r.rows, done.rows...)
		if err := r.reportPage(done); err != nil {
			return err
		}
		r.savePictures(done)
		if r.progress.GetMax() > 1 {
			_ = r.progress.Add(1)
		}
	}
	name := console.Printable(done.photo.path)
	if gridless == pages {
		r.con.Record(console.No)
		r.summary.lookAt(name)
	}
	if done.pages > 0 && chosen.passes(done.pages) {
		_ = r.progress.Clear()
		r.con.Warn("%s: --pages goes past its last page, %d", name, done.pages)
	}
	if done.pages == 0 && done.err != nil && done.photo.mayHavePages() && slices.Contains(ofOnePage, wire.AsProblem(done.err).Code) {
		r.con.Warn("%s: any later pages were not read; --pages can start further on", name)
	}
	r.summary.addFile(pages, gridless)
	return nil
}

// ofOnePage are the failures that other pages of the file need not share.
var ofOnePage = []wire.Code{wire.Timeout, wire.TooLarge, wire.Internal}

// missedGrids are the warnings that a page has grids which were not read.
var missedGrids = []string{"more_grids", "cut_off"}

func (r *run) reportPage(done scanned) error {
	if done.err != nil {
		return r.reportFailure(done)
	}
	for _, sheet := range done.rows {
		status := sheet.exitStatus()
		r.con.Record(status)
		r.marking = r.marking || sheet.Check != nil
		r.summary.addPuzzle(sheet.outcome())
		if len(sheet.Review) > 0 || status == console.NeedsPerson || sheet.Check == nil && status == console.No {
			r.summary.lookAt(sheet.name)
		}
	}
	if hasWarning(done.pageWarnings(), missedGrids...) {
		r.con.Record(console.NeedsPerson)
		r.summary.lookAt(done.name())
	}
	return r.writer.page(r.con, done)
}

func (r *run) reportFailure(done scanned) error {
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

func (r *run) savePictures(done scanned) {
	overlay, err := r.outputs.write(done)
	for _, sheet := range done.rows {
		sheet.overlay = overlay
	}
	if r.outputs.isNumbered(done, overlay) {
		r.con.Warn("%s: its overlay is %s, as another has its name", done.name(), console.Printable(overlay))
	}
	if err != nil {
		r.con.Fail(err)
		r.summary.unwritten++
		r.summary.lookAt(done.name())
	}
}

func (r *run) finish(ctx context.Context) error {
	_ = r.progress.Clear()
	for _, sheet := range pairKeys(r.rows) {
		warning := sheet.warnings[len(sheet.warnings)-1]
		r.con.Warn("%s: %s: %s", sheet.name, warning.Code, warning.Detail)
		if r.summary.lookAt(sheet.name); warning.Code == keyDiffers {
			r.con.Record(console.NeedsPerson)
		}
	}
	rows := worthARow(r.rows, r.marking)
	for _, page := range rows {
		if r.marking && page.problem != nil && page.problem.Code == wire.NoGrid { // it may be somebody's work
			r.con.Record(console.NeedsPerson)
			r.summary.lookAt(page.name)
		}
	}
	if err := r.outputs.writeMarked(rows); err != nil {
		r.con.Fail(err)
		r.summary.unwritten = r.summary.pages
	}
	err := r.writer.finish(ctx, r.con, rows)
	fmt.Fprint(r.summaryTo, r.summary.String())
	return err
}
