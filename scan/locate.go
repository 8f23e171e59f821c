package scan

import (
	"context"
	"math"

	"github.com/inkdoku/inkdoku/vision"
)

// Location is where the grids lie in a camera frame, and whether a photo taken now would be worth scanning.
type Location struct {
	Image  Size      `json:"image"`
	Grids  []Outline `json:"grids"` // the likeliest subject first; never nil
	Ready  bool      `json:"ready"`
	Reason string    `json:"reason,omitempty"` // why not, as in [Error]
	Detail string    `json:"detail,omitempty"` // what to do about it
}

// Outline is a grid of which no digit was read. Its corners start at the one nearest the frame's top left.
type Outline struct {
	Corners Corners `json:"corners"`
	Size    int     `json:"size"`
}

// Locate finds the grids in a camera frame, given as the bytes of its file, for guiding the camera before the shot.
// A frame without a grid is a result. It reads no digit, and so need not wait for a running scan.
func (s *Scanner) Locate(ctx context.Context, frame []byte) (*Location, error) {
	photo, err := vision.Open(ctx, frame, vision.Options{MaxJPEGPixels: s.config.MaxJPEGPixels, MaxPixels: s.config.MaxPixels})
	if err != nil {
		return nil, refusal(err)
	}
	grids, reason, err := photo.Locate(ctx)
	if err != nil {
		return nil, refusal(err)
	}
	location := &Location{Image: sizeOf(photo), Grids: []Outline{}, Ready: reason == "", Reason: string(reason), Detail: advice[reason]}
	for _, grid := range grids {
		location.Grids = append(location.Grids, Outline{Corners: cornersOf(grid, 0, 0, grid.Size()), Size: grid.Size()})
	}
	return location, nil
}

// cornersOf returns those of a square of cells, given its top left cell and its side.
func cornersOf(grid *vision.Grid, column, row, side int) (corners Corners) {
	for i, offset := range [4][2]int{{0, 0}, {side, 0}, {side, side}, {0, side}} {
		x, y := grid.At(float64(column+offset[0]), float64(row+offset[1]))
		corners[i] = [2]int{int(math.Round(x)), int(math.Round(y))}
	}
	return corners
}
