package vision

import "context"

// Locate is a quick Grids, for the frames of a camera that is being aimed.
// The reason says why the frame is not worth scanning, and is empty if it is.
func (p *Photo) Locate(ctx context.Context) (grids []*Grid, reason Flaw, err error) {
	if grids, err = p.Grids(ctx); err != nil {
		return nil, "", err
	}
	if len(grids) == 0 {
		return nil, append(p.Flaws(), NotFound)[0], nil
	}
	return grids, append(grids[0].Flaws(), "")[0], nil
}
