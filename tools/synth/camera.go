package synth

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
)

// Camera says how the page is photographed. Its zero value is a sharp, square-on scan.
type Camera struct {
	Width, Height int     // pixels; 800 unless set
	Fill          float64 // the puzzle's side as a share of the photo's shorter side; 0.75 unless set
	Shift         Point   // of the puzzle from the middle, in photo widths and heights
	Turn          float64 // degrees clockwise
	Tilt          Point   // perspective: with Y 0.2 the bottom edge looks a fifth longer than the top
	Grey          bool    // no colour, and three times as quick

	Curl, Fold, Crumple float64 // 1 is strong

	Cast     color.RGBA // the colour of the light; white unless set
	Dim      float64    // the share of all light that is lost
	Shadow   float64    // the share that is lost beyond a line across the puzzle
	Shade    color.RGBA // the colour of the light that is left there, such as the sky's; white unless set
	Vignette float64    // light falling off outwards; 0.3 is a desk lamp
	Sheen    float64    // the share of its depth that ink loses where it mirrors a lamp, over a few cells
	Mottle   float64    // blotches of paper fibre and smoothed sensor noise, as a share of the light; 0.04 is strong
	Moire    float64    // the depth of a photographed screen's bands; 0.15 is strong

	Blur    float64 // standard deviation, in pixels
	Shake   float64 // length of the motion blur, in pixels
	Noise   float64 // standard deviation, in grey levels
	Sharpen float64 // a phone's edge enhancement; 1 gives visible haloes
	TwoTone bool    // every pixel black or white, as from a fax or a document scanner
}

func (v *view) shoot(sheet *canvas, rng *rand.Rand) image.Image {
	photo := v.project(sheet)
	shake := direction(between(rng, 0, math.Pi)).Mul(v.Shake)
	bands := direction(between(rng, 0, math.Pi)).Mul(between(rng, 0.4, 1.8))
	noiseSeed := rng.Uint64()
	for _, plane := range photo.planes {
		if v.Blur > 0 {
			photo.blur(plane, v.Blur)
		}
		if v.Shake > 0 {
			photo.smear(plane, shake)
		}
		if v.Moire > 0 {
			addMoire(plane, photo.width, bands, v.Moire)
		}
		if v.Noise > 0 {
			addNoise(plane, v.Noise, noiseSeed)
		}
		if v.Sharpen > 0 {
			soft := slices.Clone(plane)
			photo.blur(soft, 1.3)
			for at := range plane {
				plane[at] += float32(v.Sharpen) * (plane[at] - soft[at])
			}
		}
		if v.TwoTone {
			threshold(plane)
		}
	}
	return photo.image()
}

// sight is what a pixel sees: a position in the canvas, the light there, how far it is in the shadow, and the glare on top.
type sight struct{ x, y, light, shaded, glare float32 }

func (s sight) towards(t sight, share float32) sight {
	mix := func(a, b float32) float32 { return a + (b-a)*share }
	return sight{mix(s.x, t.x), mix(s.y, t.y), mix(s.light, t.light), mix(s.shaded, t.shaded), mix(s.glare, t.glare)}
}

// project works out the view on a coarse mesh, and samples the sheet between its nodes.
func (v *view) project(sheet *canvas) raster {
	const pitch = 5 // pixels
	photo := newRaster(v.Width, v.Height, len(sheet.planes))
	meshRow := func(y int) []sight {
		row := make([]sight, v.Width/pitch+2)
		for i := range row {
			p := v.onPaper(pt(float64(i*pitch)+0.5, float64(y)+0.5))
			at, light, sheen, glare := sheet.pixel(p), v.light(p), v.sheen(p), v.glare(p)
			row[i] = sight{
				float32(min(max(at.X-0.5, 0), float64(sheet.width)-1.01)),
				float32(min(max(at.Y-0.5, 0), float64(sheet.height)-1.01)),
				float32(light * (1 - sheen) * (1 - glare)),
				float32(v.shaded(p)),
				float32(230*light*sheen*(1-glare) + 255*glare),
			}
		}
		return row
	}
	cast, absorbed := photo.levels(cmp.Or(v.Cast, RGB(0xffffff))), photo.levels(cmp.Or(v.Shade, RGB(0xffffff)))
	for i := range cast {
		cast[i], absorbed[i] = cast[i]/255, 1-absorbed[i]/255
	}
	var above []sight
	below := meshRow(0)
	row := slices.Clone(below)
	for y := range v.Height {
		if y%pitch == 0 {
			above, below = below, meshRow(y+pitch)
		}
		for i := range row {
			row[i] = above[i].towards(below[i], float32(y%pitch)/pitch)
		}
		for x := range v.Width {
			s := row[x/pitch].towards(row[x/pitch+1], float32(x%pitch)*(1.0/pitch))
			left, top := int(s.x), int(s.y)
			fx, fy, at := s.x-float32(left), s.y-float32(top), top*sheet.width+left
			for i, plane := range sheet.planes {
				upper := plane[at] + (plane[at+1]-plane[at])*fx
				lower := plane[at+sheet.width] + (plane[at+sheet.width+1]-plane[at+sheet.width])*fx
				photo.planes[i][y*v.Width+x] = (upper+(lower-upper)*fy)*s.light*cast[i]*(1-s.shaded*absorbed[i]) + s.glare
			}
		}
	}
	return photo
}

func addMoire(plane []float32, width int, frequency Point, depth float64) {
	for at := range plane {
		x, y := float64(at%width), float64(at/width)
		phase := frequency.X*x + frequency.Y*y + (x*x-y*y)/float64(4*width)
		plane[at] *= float32(1 - depth*(1+math.Sin(phase))/2)
	}
}

func threshold(plane []float32) {
	const middle = 165 // high enough to keep thin lines
	for at, level := range plane {
		plane[at] = 0
		if level > middle {
			plane[at] = 255
		}
	}
}

func addNoise(plane []float32, sigma float64, seed uint64) {
	source := rand.NewPCG(seed, 0)
	// The sum of three random bytes is close enough to normal, with a standard deviation of 128.
	gain := float32(sigma / 128)
	for at := range plane {
		bits := source.Uint64()
		plane[at] += gain * (float32(int(bits&255+bits>>8&255+bits>>16&255)) - 382.5)
	}
}
