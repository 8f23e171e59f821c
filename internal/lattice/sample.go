package lattice

import "image"

// AddRow walks through grey from start in equal steps, and adds each run of group samples to the next sum.
// Samples are interpolated; beyond the picture its edge continues.
func AddRow(sums []int, grey *image.Gray, start, step Point, group int) {
	const one = 1 << 16
	x, y := int((start.X-0.5)*one), int((start.Y-0.5)*one)
	dx, dy := int(step.X*one), int(step.Y*one)
	maxX, maxY := (grey.Rect.Dx()-1)*one-1, (grey.Rect.Dy()-1)*one-1
	if maxX < 0 || maxY < 0 {
		return
	}
	pix, stride := grey.Pix, grey.Stride
	for i := range sums {
		sum := 0
		for range group {
			cx, cy := min(max(x, 0), maxX), min(max(y, 0), maxY)
			at := (cy>>16)*stride + cx>>16
			fx, fy := cx>>8&255, cy>>8&255
			top := int(pix[at])<<8 + (int(pix[at+1])-int(pix[at]))*fx
			bottom := int(pix[at+stride])<<8 + (int(pix[at+stride+1])-int(pix[at+stride]))*fx
			sum += (top<<8 + (bottom-top)*fy + one/2) >> 16
			x, y = x+dx, y+dy
		}
		sums[i] += sum
	}
}
