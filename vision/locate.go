package vision

import (
	"context"

	"github.com/inkdoku/inkdoku/vision/internal/finder"
)

// Locate is a quick Grids, for the frames of a camera that is being aimed: it gives up sooner, and looks at no finer picture.
// The reason says why the frame is not worth scanning, and is empty if it is.
func (p *Photo) Locate(ctx context.Context) (grids []*Grid, reason Flaw, err error) {
	if p.findings, err = finder.Find(ctx, p.grey, finder.Quick); err != nil {
		return nil, "", err
	}
	if grids, err = p.grids(); err != nil {
		return nil, "", err
	}
	if len(grids) == 0 {
		return nil, append(p.Flaws(), NotFound)[0], nil
	}
	return grids, append(grids[0].Flaws(), "")[0], nil
}
