package vision

import "github.com/inkdoku/inkdoku/internal/lattice"

// Sampler returns what cuts patches of the grid out of the photo, in colour, for package ocr.
// Every call returns the same one.
func (g *Grid) Sampler() (*lattice.Sampler, error) {
	if g.sampler == nil {
		picture, err := g.photo.picture(g.source)
		if err != nil {
			return nil, err
		}
		g.sampler = lattice.NewSampler(rescale(g.found.Lattice, g.photo.Size(), g.source.Rect.Size()), picture)
	}
	return g.sampler, nil
}
