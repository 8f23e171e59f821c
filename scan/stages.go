package scan

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/inkdoku/inkdoku/internal/reader"
	"github.com/inkdoku/inkdoku/vision"
)

// job is one scan, as it moves through the stages.
type job struct {
	request
	config Config
	reader *reader.Reader

	file   []byte
	photo  *vision.Photo
	grids  []*vision.Grid
	sheets []*sheet
	result Result
}

// stage is one step of a scan. Its time is reported under a name that neighbours may share.
type stage struct {
	timedAs string
	run     func(*job, context.Context) error
}

var stages = [...]stage{
	{"decode", (*job).openPage},    // no more pixels than are needed
	{"find", (*job).locate},        // every grid, and all its crossings
	{"read", (*job).observe},       // sample each grid, turn it upright, and read its cells, knowing no rules
	{"marks", (*job).observeMarks}, // cages, heavy lines, tints and signs, likewise
	{"read", (*job).chooseSheets},  // keep the grids that are sudokus
	{"solve", (*job).answerSheets}, // for each: recognise its variant, reconcile its reading, answer
	{"overlay", (*job).draw},
}

func (j *job) run(ctx context.Context) error {
	for _, stage := range stages {
		if err := ctx.Err(); err != nil {
			return err
		}
		start := time.Now()
		if err := stage.run(j, ctx); err != nil {
			return err
		}
		j.took(stage.timedAs, time.Since(start))
	}
	return nil
}

func (j *job) took(name string, took time.Duration) {
	if i := slices.IndexFunc(j.result.Stages, func(s Stage) bool { return s.Name == name }); i >= 0 {
		j.result.Stages[i].Took += took
	} else {
		j.result.Stages = append(j.result.Stages, Stage{Name: name, Took: took})
	}
}

func (j *job) openPage(ctx context.Context) (err error) {
	j.photo, err = vision.Open(ctx, j.file, vision.Options{
		MaxJPEGPixels: j.config.MaxJPEGPixels,
		MaxPixels:     j.config.MaxPixels,
		KeepColour:    true,
		Page:          j.Page,
	})
	if err != nil {
		return err
	}
	j.result.Image = sizeOf(j.photo)
	j.result.Page, j.result.Pages = max(j.Page, 1), j.photo.Pages()
	if j.Page == 0 && j.photo.Pages() > 1 {
		j.warn(morePages(j.photo.Pages()))
	}
	return nil
}

func (j *job) locate(ctx context.Context) (err error) {
	j.grids, err = j.photo.Grids(ctx)
	if len(j.grids) > vision.MaxGrids {
		j.grids = j.grids[:vision.MaxGrids]
		j.warn(moreGrids)
	}
	return err
}

// answerSheets takes the subject first, so that the others cannot use up its time.
func (j *job) answerSheets(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, j.config.SearchTimeout)
	defer cancel()
	j.result.Puzzles = make([]Puzzle, len(j.sheets))
	for offset := range j.sheets {
		index := (j.subject() + offset) % len(j.sheets)
		rules, err := j.recognise(ctx, index)
		if err != nil {
			return err
		}
		reading, err := j.reconcile(ctx, index, rules)
		if err != nil {
			return err
		}
		if j.result.Puzzles[index], err = j.answer(ctx, index, rules, reading); err != nil {
			return err
		}
	}
	for index, position := range positions(j.result.Puzzles, j.subject()) {
		j.result.Puzzles[index].Position = position
	}
	j.warn(j.sheets[j.subject()].warnings...)
	for index, s := range j.sheets {
		if index != j.subject() && j.covers(index) {
			j.warnOfRules(j.result.Puzzles[index].Position, s.warnings)
		}
	}
	return nil
}

// warnOfRules passes on a neighbour's warnings that a rule is missing. Advice on the photo is for the subject alone.
func (j *job) warnOfRules(position int, warnings []Warning) {
	for _, w := range warnings {
		if w.Code == "unread_marks" || w.Code == "variant_seen" {
			j.warn(Warning{w.Code, fmt.Sprintf("Puzzle %d on the page: %s", position, w.Detail)})
		}
	}
}

func (j *job) warn(warnings ...Warning) { j.result.Warnings = append(j.result.Warnings, warnings...) }

func sizeOf(photo *vision.Photo) Size { return Size{Width: photo.Size().X, Height: photo.Size().Y} }
