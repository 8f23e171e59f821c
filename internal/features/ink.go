package features

import (
	"image"
	"math"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// The part of a tile that is searched for ink, in pixels: the cell, clear of its lines.
const (
	inkFrom = lattice.TileMargin + 4
	inkSide = side - 2*inkFrom
)

// measureInk takes the moments of a tile's marks, whose darkest lies the given number of levels below the paper.
func (c *Cell) measureInk(tile *image.Gray, peak int, tint [2]float64) {
	peak = max(peak, BlankContrast)
	haze := lattice.Paper - peak/3 // anything lighter is noise or blur
	var mass, sumX, sumY, sumXX, sumYY, edges, edgeSquares int
	for y := range inkSide {
		row, below := tile.Pix[(inkFrom+y)*side+inkFrom:][:inkSide+1], tile.Pix[(inkFrom+y+1)*side+inkFrom:][:inkSide]
		for x, under := range below {
			ink := haze - int(row[x])
			if ink <= 0 {
				continue
			}
			mass, sumX, sumY, sumXX, sumYY = mass+ink, sumX+ink*x, sumY+ink*y, sumXX+ink*x*x, sumYY+ink*y*y
			across, down := int(row[x+1])-int(row[x]), int(under)-int(row[x])
			edges, edgeSquares = edges+max(across, -across)+max(down, -down), edgeSquares+across*across+down*down
		}
	}
	if mass == 0 {
		return
	}
	m, middle := float64(mass), (inkSide-1)/2.0
	x, y := float64(sumX)/m, float64(sumY)/m
	spread := func(squares int, mean float64) float64 { return math.Log((float64(squares)/m - mean*mean + 1) / 30) }
	for i, value := range [InkMeasures]float64{
		2*float64(peak)/fullInk - 1, math.Log(float64(peak) / fullInk), math.Log(m / float64(60*peak)),
		(x - middle) / 3, (y - middle) / 3, spread(sumXX, x), 2 * spread(sumYY, y),
		2 * math.Log(m/float64(edges+1)),                               // the width of the strokes
		2 * math.Log(4*float64(edgeSquares+1)/float64((edges+1)*peak)), // the steepness of their edges
		8 * tint[0], 8 * tint[1],
	} {
		c.Ink[i] = squash(value)
	}
	c.drawThumbnail(tile, inkFrom+x, inkFrom+y, haze)
}

// drawThumbnail samples the ink about a point, to a fraction of a pixel, so that two printings of a digit match.
func (c *Cell) drawThumbnail(tile *image.Gray, x, y float64, haze int) {
	const pitch = 2 // pixels
	corner := func(middle float64) (whole int, weights [3]float32) {
		at := min(max(middle+0.5-pitch*ThumbnailSide/2, 0), side-pitch*ThumbnailSide-1)
		part := float32(at - math.Floor(at))
		return int(at), [3]float32{(1 - part) / 2, 0.5, part / 2}
	}
	left, across := corner(x)
	top, down := corner(y)
	for i := range c.Thumbnail {
		var level float32
		for dy, weight := range down {
			row := tile.Pix[(top+i/ThumbnailSide*pitch+dy)*side+left+i%ThumbnailSide*pitch:][:3]
			level += weight * (across[0]*float32(row[0]) + across[1]*float32(row[1]) + across[2]*float32(row[2]))
		}
		c.Thumbnail[i] = uint8(max((haze+lattice.Paper)/2-int(level), 0))
	}
}

// tints returns the colour of a cell's paper, as a share of its brightness, and that of its ink: how Cb and Cr
// change as it darkens, beyond what black ink would do. A line fitted to the cell's pixels gives both.
func tints(s *lattice.Sampler, cell int) (paper, ink [2]float64) {
	const (
		samples = 6 // along a side; a photo's colour is coarse
		block   = 5 // pixels of the tile in each
		from    = (side - samples*block) / 2
		extent  = float64(samples*block) / (side - 2*lattice.TileMargin) // cells
		noise   = 3.0                                                    // grey levels: marks fainter than this have no colour to speak of
	)
	if !s.HasColour() {
		return paper, ink
	}
	brightness, tile := float64(s.Background(cell)+darkRoom), s.Tiles()[cell]
	var depths [samples * samples]float64
	for i := range depths {
		sum := 0
		for y := range block {
			for _, level := range tile.Pix[(from+i/samples*block+y)*side+from+i%samples*block:][:block] {
				sum += int(level)
			}
		}
		depths[i] = (lattice.Paper - float64(sum)/(block*block)) * s.InkDepth() * brightness / fullInk
	}
	mean, variance := withoutPlane(depths[:], samples), noise*noise
	for _, depth := range depths {
		variance += depth * depth / float64(len(depths))
	}
	cb, cr := s.Chroma(lattice.Around(float64(cell%s.Size)+0.5, float64(cell/s.Size)+0.5, extent, extent), samples, samples)
	for k, plane := range [2]*image.Gray{cb, cr} {
		var average, slope float64
		for i, level := range plane.Pix {
			average += (float64(level) - lattice.Neutral) / float64(len(depths))
			slope += float64(level) * depths[i] / (float64(len(depths)) * variance)
		}
		paper[k] = (average - slope*mean) / brightness
		ink[k] = slope + paper[k]*(1-noise*noise/variance)
	}
	return paper, ink
}

// withoutPlane takes the plane that fits best out of a square of values, and returns their mean.
// The edge of a shadow darkens a cell too, and would else thin out the colour of its ink.
func withoutPlane(values []float64, side int) (mean float64) {
	offset := func(i int) float64 { return float64(i) - float64(side-1)/2 }
	var across, down, squares float64
	for i, value := range values {
		x, y := offset(i%side), offset(i/side)
		mean, across, down, squares = mean+value/float64(len(values)), across+value*x, down+value*y, squares+x*x
	}
	for i := range values {
		values[i] -= mean + (across*offset(i%side)+down*offset(i/side))/squares
	}
	return mean
}

// InkColour says how coloured the ink in a cell is: 0 for black or grey, and about 0.4 for a pure blue.
func InkColour(s *lattice.Sampler, cell int) float64 {
	_, ink := tints(s, cell)
	return math.Hypot(ink[0], ink[1])
}
