package features

import "math"

// Correlation says how alike the ink in two cells is, from -1 to 1. Two printings of one symbol have over 0.9.
func (c *Cell) Correlation(other *Cell) float64 {
	const area = ThumbnailSide * ThumbnailSide
	var sumA, sumB, squaresA, squaresB, products float64
	for i := range c.Thumbnail {
		a, b := float64(c.Thumbnail[i]), float64(other.Thumbnail[i])
		sumA, sumB, squaresA, squaresB, products = sumA+a, sumB+b, squaresA+a*a, squaresB+b*b, products+a*b
	}
	return (products - sumA*sumB/area) / math.Sqrt((squaresA-sumA*sumA/area+1)*(squaresB-sumB*sumB/area+1))
}
