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

// Finer returns the grid with cells of at least the given side in pixels to cut from, as far as the file has them.
func (g *Grid) Finer(cellSide int) (*Grid, error) {
	wanted := int(float64(longSide(g.photo.Size())*cellSide) / g.found.CellSide())
	if wanted <= longSide(g.source.Rect.Size()) {
		return g, nil
	}
	source, err := g.photo.file.Grey(min(wanted, finestSide))
	if err != nil || source.Rect.Dx() <= g.source.Rect.Dx() {
		return g, err
	}
	return &Grid{photo: g.photo, found: g.found, source: source}, nil
}
