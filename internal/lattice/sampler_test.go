package lattice_test

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// ramps is a picture whose Luma rises rightwards and whose half-size Cb rises downwards.
func ramps() lattice.Picture {
	p := lattice.Picture{Luma: image.NewGray(image.Rect(0, 0, 250, 250)), Cb: image.NewGray(image.Rect(0, 0, 125, 125))}
	for i := range p.Luma.Pix {
		p.Luma.Pix[i] = uint8(i % 250)
	}
	for i := range p.Cb.Pix {
		p.Cb.Pix[i] = uint8(i / 125 * 2)
	}
	p.Cr = p.Cb
	return p
}

func slanted() lattice.Lattice {
	return lattice.New(4, func(u, v float64) lattice.Point { return lattice.Point{X: 30 + 40*u + 5*v, Y: 20 + 45*v + 2*u*v} })
}

func TestAPatchShowsWhatLiesAtItsGridCoordinates(t *testing.T) {
	l := slanted()
	sampler := lattice.NewSampler(l, ramps())
	for _, patch := range []lattice.Patch{lattice.Around(2, 1.5, 0.5, 1), lattice.Around(2, 2, 4, 4), {Origin: lattice.Point{X: 0.5}, Right: lattice.Point{Y: 2}, Down: lattice.Point{X: 1}}} {
		for _, side := range []int{5, 21, 64} {
			got := sampler.Colour(patch, side, side+3)
			for i := range got.Luma.Pix {
				x, y := (float64(i%side)+0.5)/float64(side), (float64(i/side)+0.5)/float64(side+3)
				g := patch.Origin.Add(patch.Right.Mul(x)).Add(patch.Down.Mul(y))
				want := l.At(g.X, g.Y)
				if math.Abs(float64(got.Luma.Pix[i])+0.5-want.X) > 1 || math.Abs(float64(got.Cb.Pix[i])+1-want.Y) > 1 {
					t.Fatalf("%v at %d pixels: pixel %d shows (%d, %d), want %v", patch, side, i, got.Luma.Pix[i], got.Cb.Pix[i], want)
				}
			}
		}
	}
}

func TestThePhotosEdgeContinuesBeyondIt(t *testing.T) {
	sampler := lattice.NewSampler(slanted(), ramps())
	for u, want := range map[float64]uint8{-30: 0, 30: 249} {
		for _, got := range sampler.Grey(lattice.Around(u, 0, 1, 1), 9, 9).Pix {
			if got != want {
				t.Fatalf("at column %v: got level %d, want %d", u, got, want)
			}
		}
	}
}

func TestFineLinesAreAveragedAndNotDropped(t *testing.T) {
	stripes := image.NewGray(image.Rect(0, 0, 250, 250))
	for i := range stripes.Pix {
		stripes.Pix[i] = uint8(i % 5 / 4 * 250)
	}
	for _, got := range lattice.NewSampler(slanted(), lattice.PictureOf(stripes)).Grey(lattice.Around(2, 2, 2, 2), 16, 16).Pix {
		if got < 30 || got > 70 {
			t.Fatalf("got level %d, want about 50", got)
		}
	}
}

func TestTilesAreDarkOnLightWhateverThePage(t *testing.T) {
	square := lattice.New(4, func(u, v float64) lattice.Point { return lattice.Point{X: 40 * u, Y: 40 * v} })
	for name, page := range map[string][2]uint8{"print": {240, 20}, "dim": {70, 30}, "dark mode": {25, 220}} {
		photo := image.NewRGBA(image.Rect(0, 0, 160, 160))
		for i := range 160 * 160 {
			level := page[0]
			if i%40/4 == 5 {
				level = page[1]
			}
			photo.Set(i%160, i/160, color.Gray{Y: level})
		}
		sampler := lattice.NewSampler(square, lattice.PictureOf(photo))
		for _, tile := range []*image.Gray{sampler.Tiles()[5], sampler.Even(sampler.TilePatch(5), lattice.TileSide, lattice.TileSide)} {
			if paper, ink := tile.GrayAt(12, 24).Y, tile.GrayAt(25, 24).Y; paper != lattice.Paper || ink != lattice.Ink {
				t.Errorf("%s: got paper %d and ink %d", name, paper, ink)
			}
		}
	}
}

func BenchmarkTiles(b *testing.B) {
	l := lattice.New(9, func(u, v float64) lattice.Point { return lattice.Point{X: 30 + 58*u + 3*v, Y: 50 + 58*v - 3*u} })
	photo := image.NewGray(image.Rect(0, 0, 800, 600))
	for b.Loop() {
		l.Tiles(photo)
	}
}

func TestATurnedSamplerHasTheTilesOfTheTurnedLattice(t *testing.T) {
	sampler := lattice.NewSampler(slanted(), ramps())
	for turns := range 4 {
		want := lattice.NewSampler(slanted().Upright(turns), ramps()).Tiles()
		for cell, tile := range sampler.Upright(turns).Tiles() {
			for i, level := range tile.Pix {
				if off := int(level) - int(want[cell].Pix[i]); off*off > 20*20 {
					t.Fatalf("%d turns, cell %d, pixel %d is off by %d", turns, cell, i, off)
				}
			}
		}
	}
}

func TestADigitInFeltPenIsNotTakenForThePaper(t *testing.T) {
	square := lattice.New(4, func(u, v float64) lattice.Point { return lattice.Point{X: 40 * u, Y: 40 * v} })
	photo := image.NewGray(image.Rect(0, 0, 160, 160))
	for i := range photo.Pix {
		photo.Pix[i] = 220
		if x, y := i%160, i/160; x%40/4 == 5 || x >= 47 && x < 73 && y >= 43 && y < 77 && y/4 != 15 { // most of cell 5
			photo.Pix[i] = 30
		}
	}
	tile := square.Tiles(photo)[5]
	if paper, ink := tile.GrayAt(8, 24).Y, tile.GrayAt(24, 14).Y; paper != lattice.Paper || ink != lattice.Ink {
		t.Errorf("got paper %d and ink %d", paper, ink)
	}
}

func TestAPageWithoutDigitsIsDarkByItsLines(t *testing.T) {
	for _, c := range []struct {
		paper, lines uint8
		dark         bool
	}{{25, 200, true}, {60, 10, false}, {230, 20, false}, {200, 255, false}} {
		picture := image.NewGray(image.Rect(0, 0, 162, 162))
		for i := range picture.Pix {
			if picture.Pix[i] = c.paper; i%162%40 < 2 || i/162%40 < 2 {
				picture.Pix[i] = c.lines
			}
		}
		grid := lattice.New(4, func(u, v float64) lattice.Point { return lattice.Point{X: 1 + 40*u, Y: 1 + 40*v} })
		if got := lattice.NewSampler(grid, lattice.PictureOf(picture)).Inverted(); got != c.dark {
			t.Errorf("%+v: inverted is %v", c, got)
		}
	}
}
