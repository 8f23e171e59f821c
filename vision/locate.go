package vision

import (
	"context"
	"math"
	"slices"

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
		flaws := append(p.Flaws(), NotFound)
		if (flaws[0] == NotFound || flaws[0] == UnsupportedShape) && slices.ContainsFunc(p.findings.Patterns, isDistant) {
			return nil, Small, nil
		}
		return nil, flaws[0], nil
	}
	// The photo will have several times the frame's pixels, and a grid that fills the frame can come no closer.
	const fills = 0.6 // of the frame's shorter side
	flaws := grids[0].Flaws()
	if math.Sqrt(grids[0].found.Area()) >= fills*float64(min(p.Size().X, p.Size().Y)) && longSide(p.Size()) >= searchSides[0]/2 {
		flaws = slices.DeleteFunc(flaws, func(f Flaw) bool { return f == Small })
	}
	return grids, append(flaws, "")[0], nil
}

// isDistant reports whether a pattern may be a grid, or the boxes of one, that is too far away to be made out.
func isDistant(p finder.Pattern) bool {
	const minCrossings = 36
	return !p.CutOff && len(p.Crossings) >= minCrossings && p.CellSide < 1.25*smallCell
}
