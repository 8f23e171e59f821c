package lattice

import (
	"image"
	"runtime"

	"gocv.io/x/gocv"
)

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
