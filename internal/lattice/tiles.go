package lattice

import (
	"image"
	"image/draw"
	"math"
	"slices"
)

// The shape and the grey levels of a tile. The net is trained on these: changing one means retraining it.
const (
	TileSide   = 48  // pixels
	TileMargin = 4   // pixels around the cell, for digits that cross its lines
	Paper      = 192 // leaves room above for light digits on a dark cell
	Ink        = 32  // the page's darkest ink

	cellSide = TileSide - 2*TileMargin
)

// Tiles cuts out every cell of a grey photo; see [Sampler.Tiles].
func (l Lattice) Tiles(grey *image.Gray) []*image.Gray {
	return NewSampler(l, PictureOf(grey)).Tiles()
}

// Tiles returns every cell, row by row, flattened and evenly lit: dark ink on light paper, even for a
// page in dark mode. One gain serves the whole page, so pencil stays fainter than print.
// The tiles are shared between calls, and must not be changed.
func (s *Sampler) Tiles() []*image.Gray {
	if s.tiles != nil {
		return s.tiles
	}
	s.tiles = make([]*image.Gray, s.Size*s.Size)
	for cell := range s.tiles {
		s.tiles[cell] = s.Grey(s.TilePatch(cell), TileSide, TileSide)
	}
	s.light = lightingOf(s.tiles)
	for cell, tile := range s.tiles {
		s.light.even(tile, s.light.paper[cell])
	}
	return s.tiles
}

// TilePatch returns the area that a cell's tile shows.
func (s *Sampler) TilePatch(cell int) Patch {
	const side = float64(TileSide) / cellSide
	return Around(float64(cell%s.Size)+0.5, float64(cell/s.Size)+0.5, side, side)
}

// Even returns a patch of about a cell or less, lit as the tiles are. Its paper is that of the cells
// around its middle, weighed by their nearness.
func (s *Sampler) Even(patch Patch, width, height int) *image.Gray {
	s.Tiles()
	middle, last := patch.at(0.5, 0.5), float64(s.Size-1)
	u, v := min(max(middle.X-0.5, 0), last), min(max(middle.Y-0.5, 0), last)
	alongRow := func(row int) float64 {
		papers := s.light.paper[min(row, s.Size-1)*s.Size:]
		left, right := float64(papers[int(u)]), float64(papers[min(int(u)+1, s.Size-1)])
		return left + (right-left)*(u-float64(int(u)))
	}
	upper, lower := alongRow(int(v)), alongRow(int(v)+1)
	flat := s.Grey(patch, width, height)
	s.light.even(flat, int(upper+(lower-upper)*(v-float64(int(v)))+0.5))
	return flat
}

// Inverted reports whether the page is light on dark, as a screen in dark mode is.
func (s *Sampler) Inverted() bool {
	s.Tiles()
	return s.light.inverted
}

// Background returns the brightness of a cell's paper, from 0 to 255. For an inverted page it is inverted too.
func (s *Sampler) Background(cell int) int {
	s.Tiles()
	return s.light.paper[cell]
}

// Upright returns the sampler of the same grid, renumbered as by [Lattice.Upright]. It cuts no tile again.
func (s *Sampler) Upright(turns int) *Sampler {
	if turns&3 == 0 {
		return s
	}
	if s.turned == nil {
		s.Tiles()
		s.turned = &Sampler{Lattice: s.Lattice.Upright(1), picture: s.picture, light: s.light, tiles: turnBack(s.tiles, s.Size)}
		s.turned.light.paper = turnBack(s.light.paper, s.Size)
		for cell, tile := range s.turned.tiles {
			s.turned.tiles[cell] = TurnBack(tile)
		}
	}
	return s.turned.Upright(turns&3 - 1)
}

// TurnBack returns a tile turned a quarter anticlockwise.
func TurnBack(tile *image.Gray) *image.Gray {
	return &image.Gray{Pix: turnBack(tile.Pix, TileSide), Stride: TileSide, Rect: tile.Rect}
}

// turnBack undoes one quarter turn clockwise of a square that is laid out row by row.
func turnBack[T any](square []T, side int) []T {
	turned := make([]T, len(square))
	for row := range side {
		for column := range side {
			turned[row*side+column] = square[column*side+side-1-row]
		}
	}
	return turned
}

// InkDepth returns how far the page's darkest ink lies below its paper, as a share of the paper's brightness.
func (s *Sampler) InkDepth() float64 {
	s.Tiles()
	return s.light.inkDepth
}

// FromTiles returns the sampler of a square grid of which nothing is left but its tiles.
func FromTiles(tiles []*image.Gray) *Sampler {
	size := int(math.Sqrt(float64(len(tiles))))
	joined := image.NewGray(image.Rect(0, 0, size*cellSide+2*TileMargin, size*cellSide+2*TileMargin))
	for cell, tile := range tiles {
		draw.Draw(joined, tile.Rect.Add(image.Pt(cell%size, cell/size).Mul(cellSide)), tile, image.Point{}, draw.Src)
	}
	l := New(size, func(u, v float64) Point { return Point{TileMargin + u*cellSide, TileMargin + v*cellSide} })
	light := lighting{paper: slices.Repeat([]int{Paper}, len(tiles)), inkDepth: float64(Paper-Ink) / (Paper + flare)}
	return &Sampler{Lattice: l, picture: Picture{Luma: joined}, tiles: tiles, light: light}
}
