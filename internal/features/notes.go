package features

import (
	"image"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// The shape of a picture for the notes net, in pixels. It is finer than a tile, since a note is a quarter of a cell high.
const (
	NoteSide     = 64
	NoteCellSide = 58
)

// NotePicture cuts a cell out for the notes net, lit as the tiles are.
func NotePicture(s *lattice.Sampler, cell int) *image.Gray {
	const side = float64(NoteSide) / NoteCellSide
	return s.Even(lattice.Around(float64(cell%s.Size)+0.5, float64(cell/s.Size)+0.5, side, side), NoteSide, NoteSide)
}
