package lattice

import (
	"image"
	"runtime"

	"gocv.io/x/gocv"
)

// Strokes returns the inside of a tile's cell on even paper, without the shadows and shading that are
// broader than a digit's strokes, and without the grid's lines. Where OpenCV fails it returns the tile.
func Strokes(tile *image.Gray) *image.Gray {
	const (
		broad = 9              // pixels
		inset = TileMargin + 4 // clear of the lines
	)
	seen, err := Mat(tile)
	if err != nil {
		return tile
	}
	defer runtime.KeepAlive(tile)
	defer seen.Close()
	square := gocv.GetStructuringElement(gocv.MorphRect, image.Pt(broad, broad))
	defer square.Close()
	closed := gocv.NewMat()
	defer closed.Close()
	if gocv.MorphologyEx(seen, &closed, gocv.MorphClose, square) != nil {
		return tile
	}
	strokes := &image.Gray{Pix: closed.ToBytes(), Stride: TileSide, Rect: tile.Rect}
	inside := tile.Rect.Inset(inset)
	for i, paper := range strokes.Pix {
		strokes.Pix[i] = Paper
		if image.Pt(i%TileSide, i/TileSide).In(inside) {
			strokes.Pix[i] = uint8(Paper * (int(tile.Pix[i]) + flare) / (int(paper) + flare))
		}
	}
	return strokes
}
