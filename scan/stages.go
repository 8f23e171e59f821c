package scan

import (
	"context"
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

	file   *vision.File
	photo  *vision.Photo
	grids  []*vision.Grid
	sheets []*sheet
	result Result

	searchEnd time.Time
}

// stage is one step of a scan. Its time is reported under a name that neighbours may share.
type stage struct {
	timedAs string
	run     func(*job, context.Context) error
}

var stages = [...]stage{
	{"decode", (*job).openPage},   // no more pixels than are needed
	{"find", (*job).locate},       // every grid, and all its crossings
	{"read", (*job).observe},      // sample each grid, turn it upright, and read its cells, knowing no rules
	{"marks", (*job).lookFurther}, // its marks, a finer picture or another way up, where inference wants them
	{"read", (*job).chooseSheets}, // keep the grids that are sudokus
	{"solve", (*job).infer},       // the likeliest variant, givens and entries
	{"read", (*job).readNotes},    // the digits in cells of notes
	{"solve", (*job).judge},       // the solution, the verdict and the hint
	{"read", (*job).readCaptions}, // each grid's printed number and title, if they are wanted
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
	j.photo, err = j.file.Page(ctx, vision.Options{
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
	j.grids = j.grids[:min(len(j.grids), vision.MaxGrids)] // the photo tells of the rest as missed
	return err
}

// searching bounds the stages that solve by one deadline, which starts with the first of them.
func (j *job) searching(ctx context.Context) (context.Context, context.CancelFunc) {
	if j.searchEnd.IsZero() {
		j.searchEnd = time.Now().Add(j.config.SearchTimeout)
	}
	return context.WithDeadline(ctx, j.searchEnd)
}

// subjectFirst lists the indexes of the sheets, from the subject on.
func (j *job) subjectFirst() (indexes []int) {
	for offset := range j.sheets {
		indexes = append(indexes, (j.subject()+offset)%len(j.sheets))
	}
	return indexes
}

func (j *job) warn(warnings ...Warning) {
	for _, w := range warnings {
		if !slices.Contains(j.result.Warnings, w) {
			j.result.Warnings = append(j.result.Warnings, w)
		}
	}
}

func sizeOf(photo *vision.Photo) Size { return Size{Width: photo.Size().X, Height: photo.Size().Y} }
