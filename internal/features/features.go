package features

import (
	"image"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// The numbers of measures, each scaled to about -1 to 1, and the side of a thumbnail.
const (
	InkMeasures   = 11
	PaperMeasures = 19
	ThumbnailSide = 12
)

// BlankContrast is under that of the faintest pencil, in a tile's grey levels.
const BlankContrast = 14

// Cell is what the page model is told about a cell, beside the cell net's reading of it.
type Cell struct {
	Ink       [InkMeasures]float32                 // the darkness, place, size, sharpness and colour of its marks; 0 in a blank cell
	Paper     [PaperMeasures]float32               // its background and its lines, against those of its neighbours and of the page
	Thumbnail [ThumbnailSide * ThumbnailSide]uint8 // its marks, centred, for finding their twins
}

// Contrast is the spread of grey levels in the middle of a tile, where an answer would lie, with noise averaged out.
func Contrast(tile *image.Gray) int {
	darkest, lightest := levelRange(tile)
	return lightest - darkest
}

func levelRange(tile *image.Gray) (darkest, lightest int) {
	const inset = lattice.TileMargin + 6 // clear of the lines
	darkest = 4 * 255
	for y := inset; y < side-inset-1; y++ {
		upper, lower := tile.Pix[y*side:][:side], tile.Pix[(y+1)*side:][:side]
		for x := inset; x < side-inset-1; x++ {
			block := int(upper[x]) + int(upper[x+1]) + int(lower[x]) + int(lower[x+1])
			darkest, lightest = min(darkest, block), max(lightest, block)
		}
	}
	return darkest / 4, lightest / 4
}

const (
	side     = lattice.TileSide
	fullInk  = lattice.Paper - lattice.Ink
	darkRoom = 8 // grey levels added to the paper's brightness, so that black paper divides safely
)

// ground is a cell's surroundings, before they are compared with the page's.
type ground struct {
	level    float64    // the logarithm of the paper's brightness
	tint     [2]float64 // its Cb and Cr, as shares of that brightness
	lines    [4]float64 // the depth of the line on each side, faintest first
	weakest  float64    // the first of those
	lightest int
	darkest  int
}

// Measure describes the listed cells of an upright grid, which are all that it has.
func Measure(s *lattice.Sampler, cells []int) []Cell {
	measured, grounds := make([]Cell, len(cells)), make(map[int]*ground, len(cells))
	all := make([]*ground, len(cells))
	for i, cell := range cells {
		tile, g := s.Tiles()[cell], &ground{level: math.Log(float64(s.Background(cell) + darkRoom))}
		g.darkest, g.lightest = levelRange(tile)
		g.lines = lineDepths(tile)
		g.weakest = g.lines[0]
		paperTint, inkTint := tints(s, cell)
		if g.tint = paperTint; g.lightest-g.darkest >= BlankContrast {
			measured[i].measureInk(tile, lattice.Paper-g.darkest, inkTint)
		}
		grounds[cell], all[i] = g, g
	}
	page := medianGround(all)
	for i, cell := range cells {
		var near []*ground
		for row := max(cell/s.Size-1, 0); row <= min(cell/s.Size+1, s.Size-1); row++ {
			for column := max(cell%s.Size-1, 0); column <= min(cell%s.Size+1, s.Size-1); column++ {
				if g := grounds[row*s.Size+column]; g != nil && g != all[i] {
					near = append(near, g)
				}
			}
		}
		measured[i].measurePaper(s, all[i], medianGround(near), page)
	}
	return measured
}

func (c *Cell) measurePaper(s *lattice.Sampler, own *ground, near, page ground) {
	const noLine = 0.04 // a depth that noise alone gives
	usualLine, inverted := page.lines[1]+noLine, 0.0
	if s.Inverted() {
		inverted = 1
	}
	line := func(depth float64) float64 { return math.Log((depth + noLine) / usualLine) }
	for i, value := range [PaperMeasures]float64{
		float64(own.lightest-own.darkest) / fullInk, // the training code reads this one as the contrast
		float64(own.lightest-lattice.Paper) / 32,
		math.Exp(own.level)/128 - 1, 4 * (own.level - page.level), 4 * (own.level - near.level),
		12 * (own.tint[0] - page.tint[0]), 12 * (own.tint[1] - page.tint[1]),
		12 * math.Hypot(own.tint[0]-near.tint[0], own.tint[1]-near.tint[1]),
		line(own.lines[0]), line(own.lines[1]), line(own.lines[2]), line(own.lines[3]), line(near.weakest), line(page.weakest),
		usualLine, math.Exp(page.level)/128 - 1, s.InkDepth(), inverted,
		math.Log(min(s.CellSide(), 48) / 32), // a tile shows no more of a finer photo
	} {
		c.Paper[i] = squash(value)
	}
}

// squash leaves small values alone, and keeps any within 3.
func squash(value float64) float32 { return float32(value / math.Sqrt(1+value*value/9)) }

func medianGround(grounds []*ground) (middle ground) {
	if len(grounds) == 0 {
		return middle
	}
	values := make([]float64, len(grounds))
	median := func(of func(*ground) float64) float64 {
		for i, g := range grounds {
			values[i] = of(g)
		}
		slices.Sort(values)
		return values[len(values)/2]
	}
	middle.level = median(func(g *ground) float64 { return g.level })
	middle.tint[0] = median(func(g *ground) float64 { return g.tint[0] })
	middle.tint[1] = median(func(g *ground) float64 { return g.tint[1] })
	middle.lines[1] = median(func(g *ground) float64 { return g.lines[1] })
	middle.weakest = median(func(g *ground) float64 { return g.weakest })
	return middle
}

// lineDepths returns how far the line on each side of a tile lies below the cell beside it, as a share of full ink.
func lineDepths(tile *image.Gray) (depths [4]float64) {
	const from, length, reach = 12, 24, 11 // pixels
	for i, walk := range [4]struct{ start, along, inwards int }{
		{from, 1, side}, {(side-1)*side + from, 1, -side}, {from * side, side, 1}, {from*side + side - 1, side, -1},
	} {
		line, paper := math.MaxInt, 0
		for step := 1; step < reach; step++ {
			sum := 0
			for at := 0; at < length; at += 2 {
				sum += int(tile.Pix[walk.start+step*walk.inwards+at*walk.along])
			}
			if step <= 2*lattice.TileMargin-1 {
				line = min(line, sum)
			}
			if step > lattice.TileMargin {
				paper = max(paper, sum)
			}
		}
		depths[i] = float64(paper-line) / (length / 2 * fullInk)
	}
	slices.Sort(depths[:])
	return depths
}
