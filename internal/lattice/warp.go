package lattice

import (
	"image"
	"image/color"
	"math"
	"runtime"

	"gocv.io/x/gocv"
)

// aliasingScale is how many photo pixels one sample may stand for before thin lines start to drop out.
const aliasingScale = 1.6

// warp flattens each cell through its own perspective transform. A cell that cannot be warped stays black.
func (l Lattice) warp(grey *image.Gray) []*image.Gray {
	const area = TileSide * TileSide
	pixels := make([]uint8, l.Size*l.Size*area)
	tiles := make([]*image.Gray, l.Size*l.Size)
	for i := range tiles {
		tiles[i] = &image.Gray{Pix: pixels[i*area : (i+1)*area : (i+1)*area], Stride: TileSide, Rect: image.Rect(0, 0, TileSide, TileSide)}
	}
	photo, err := Mat(grey)
	if err != nil {
		return tiles
	}
	defer runtime.KeepAlive(grey)
	defer photo.Close()
	flat := gocv.NewMat()
	defer flat.Close()
	for i, tile := range tiles {
		first := i/l.Size*(l.Size+1) + i%l.Size
		corners := [4]Point{l.Points[first], l.Points[first+1], l.Points[first+l.Size+2], l.Points[first+l.Size+1]}
		if warpCell(photo, &flat, corners) != nil {
			continue
		}
		if flatPixels, err := flat.DataPtrUint8(); err == nil {
			copy(tile.Pix, flatPixels)
		}
	}
	return tiles
}

// warpCell leaves one tile in flat, averaging several samples a pixel where the photo is finer than the tile.
func warpCell(photo gocv.Mat, flat *gocv.Mat, corners [4]Point) error {
	longest := max(corners[1].Sub(corners[0]).Len(), corners[3].Sub(corners[0]).Len())
	fine := min(max(int(math.Ceil(longest/(aliasingScale*cellSide))), 1), 6)

	// OpenCV puts whole coordinates at the centres of pixels.
	near, far := float32(TileMargin*fine)-0.5, float32((TileSide-TileMargin)*fine)-0.5
	square := gocv.NewPoint2fVectorFromPoints([]gocv.Point2f{{X: near, Y: near}, {X: far, Y: near}, {X: far, Y: far}, {X: near, Y: far}})
	defer square.Close()
	var seen [4]gocv.Point2f
	for i, corner := range corners {
		seen[i] = gocv.Point2f{X: float32(corner.X - 0.5), Y: float32(corner.Y - 0.5)}
	}
	quad := gocv.NewPoint2fVectorFromPoints(seen[:])
	defer quad.Close()
	transform := gocv.GetPerspectiveTransform2f(square, quad)
	defer transform.Close()

	err := gocv.WarpPerspectiveWithParams(photo, flat, transform, image.Pt(TileSide*fine, TileSide*fine),
		gocv.InterpolationLinear|gocv.WarpInverseMap, gocv.BorderReplicate, color.RGBA{})
	if err != nil || fine == 1 {
		return err
	}
	return gocv.Resize(*flat, flat, image.Pt(TileSide, TileSide), 0, 0, gocv.InterpolationArea)
}

// Mat shows a picture to OpenCV. It may share grey's pixels, so keep grey alive until the Mat is closed.
func Mat(grey *image.Gray) (gocv.Mat, error) {
	width, height := grey.Rect.Dx(), grey.Rect.Dy()
	pixels := grey.Pix
	if grey.Stride != width {
		pixels = make([]uint8, 0, width*height)
		for y := range height {
			pixels = append(pixels, grey.Pix[y*grey.Stride:][:width]...)
		}
		shared, err := gocv.NewMatFromBytes(height, width, gocv.MatTypeCV8U, pixels)
		if err != nil {
			return shared, err
		}
		defer runtime.KeepAlive(pixels)
		defer shared.Close()
		return shared.Clone(), nil
	}
	return gocv.NewMatFromBytes(height, width, gocv.MatTypeCV8U, pixels[:width*height])
}

func init() {
	// Photos are read side by side, each on one core; OpenCV's own threads would only contend with that.
	gocv.SetNumThreads(1)
}
