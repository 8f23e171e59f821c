package finder

import (
	"image"
	"math"
	"runtime"
	"slices"

	"gocv.io/x/gocv"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// levelFor returns the picture in which to probe cells of the given side, and how many times it is shrunk.
func (s *search) levelFor(cellSide float64) (grey *image.Gray, scale float64, err error) {
	halvings := max(int(math.Ceil(math.Log2(cellSide/maxCellSide))), 0)
	grey, err = s.level(halvings)
	return grey, float64(int(1) << halvings), err
}

// level returns the picture halved the given number of times.
func (s *search) level(halvings int) (*image.Gray, error) {
	for len(s.pyramid) <= halvings {
		half, err := halve(s.pyramid[len(s.pyramid)-1])
		if err != nil {
			return nil, err
		}
		s.pyramid = append(s.pyramid, half)
	}
	return s.pyramid[halvings], nil
}

// halve returns a picture at half its size, without a last odd row or column.
func halve(grey *image.Gray) (*image.Gray, error) {
	size := grey.Rect.Size().Div(2)
	if min(size.X, size.Y) < 2 {
		return grey, nil
	}
	whole, err := lattice.Mat(grey)
	if err != nil {
		return nil, err
	}
	defer runtime.KeepAlive(grey)
	defer whole.Close()
	even := whole.Region(image.Rectangle{Max: size.Mul(2)})
	defer even.Close()
	half := gocv.NewMat()
	defer half.Close()
	if err := gocv.Resize(even, &half, size, 0, 0, gocv.InterpolationArea); err != nil {
		return nil, err
	}
	return &image.Gray{Pix: half.ToBytes(), Stride: size.X, Rect: image.Rectangle{Max: size}}, nil
}

// brightness returns a picture's mean grey level.
func brightness(grey *image.Gray) float64 {
	const every = 7 // pixels, both ways
	sum, count := 0, 0
	for y := 0; y < grey.Rect.Dy(); y += every {
		for x := 0; x < grey.Rect.Dx(); x += every {
			sum, count = sum+int(grey.Pix[y*grey.Stride+x]), count+1
		}
	}
	return float64(sum) / float64(max(count, 1))
}

// isDarkScreen reports whether much of a picture's middle is one flat, dark shade, as a screenshot in dark mode is and no photo.
// Black does not count: that is also what a turned or padded photo is filled out with.
func isDarkScreen(grey *image.Gray) bool {
	const every, dark = 7, 64 // pixels, both ways; grey level
	var counts [256]int
	total, size := 0, grey.Rect.Size()
	for y := size.Y / 4; y < size.Y*3/4; y += every {
		for x := size.X / 4; x < size.X*3/4; x += every {
			counts[grey.Pix[y*grey.Stride+x]]++
			total++
		}
	}
	return 5*slices.Max(counts[1:dark]) > 2*total
}
