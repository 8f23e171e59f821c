package scan

import (
	"context"

	"github.com/inkdoku/inkdoku/internal/wording"
)

// readCaptions gives each puzzle the number and the title that are printed with it, if they are wanted.
func (j *job) readCaptions(ctx context.Context) error {
	if isBook := len(j.sheets) > 1 || j.result.Pages > 1; !j.Captions && (!j.CaptionsInBooks || !isBook) {
		return nil
	}
	around := make([]wording.Surroundings, len(j.sheets))
	for i, s := range j.sheets {
		if err := ctx.Err(); err != nil {
			return err
		}
		place, err := j.placeOf(s.grid)
		if err != nil {
			return err
		}
		if around[i], err = j.reader.ReadCaptions(place); err != nil {
			return err
		}
		around[i].HasMarginClues = len(s.Marks.Margin) > 0
	}
	for i, caption := range wording.Captions(around) {
		j.result.Puzzles[i].Number, j.result.Puzzles[i].Title = caption.Number(), caption.Title()
	}
	return nil
}
