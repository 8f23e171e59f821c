package tesseract

import (
	"image"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

const side = lattice.TileSide

// Sizes are in pixels of a tile, whose cell is 40 across, and depths in grey levels below its paper.
var (
	minDepth     = 50 // shallower marks are grain, or print that shows through from the back
	inkShare = 36 // per cent of a mark's depth at which its edge is drawn
	coreInset    = 14 // every digit has ink this far from the tile's edges, and no grid line has
	lineZone     = 10 // grid lines lie within this distance of the tile's edges
	lineLength   = 36 // a row or column with this much ink is a grid line
	minHeight    = 13 // lower marks are notes or dirt
	maxSide      = 37
	maxOffCentre = 10
	maxBreak     = 3 // the widest gap in a broken stroke
	minPiece     = 4 // pixels in the least piece of a stroke
)

// Glyph is the one digit-sized mark of a tile, parted from everything else.
type Glyph struct {
	Box   image.Rectangle // where it lies in the tile
	Depth int             // how far its darkest ink lies below the paper, in grey levels

	ink [side * side]uint8 // 0 for paper, 255 for that darkest ink
}

// Find returns the glyph of a tile from lattice.Tiles, or nil if the tile holds
// only grid lines, dirt or small notes.
func Find(tile *image.Gray) *Glyph {
	depth := coreDepth(tile)
	if depth < minDepth || !hasStroke(tile, depth) {
		return nil
	}
	m := threshold(tile, lattice.Paper-depth*inkShare/100)
	m.eraseLines()
	mark, ok := joinDigit(m.pieces())
	if !ok {
		return nil
	}
	g := &Glyph{Box: mark.box, Depth: depth}
	g.takeInk(tile, mark)
	return g
}

var sharpen, reach = 220, 2

// takeInk copies the mark, sharpened: blur fills the loops of an 8 or a 4, which Tesseract then takes for a 6.
func (g *Glyph) takeInk(tile *image.Gray, mark piece) {
	halo, area := mark.pixels.grown(), mark.box.Inset(-1)
	var depths [side * side]int16
	deepest := 1
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if halo.has(x, y) {
				level := int(tile.Pix[y*tile.Stride+x])
				depth := lattice.Paper - level + (meanAround(tile, x, y)-level)*sharpen/100
				depths[y*side+x], deepest = int16(depth), max(deepest, depth)
			}
		}
	}
	for i, depth := range depths {
		if depth > 0 {
			g.ink[i] = stretch(int(depth), deepest)
		}
	}
}

func meanAround(tile *image.Gray, x, y int) int {
	sum := 0
	for row := y - reach; row <= y+reach; row++ {
		for _, level := range tile.Pix[row*tile.Stride:][x-reach : x+reach+1] {
			sum += int(level)
		}
	}
	return sum / ((2*reach + 1) * (2*reach + 1))
}

var inkFloor, inkCeiling = 10, 70

// stretch maps a pixel's depth to ink, dropping the haze around a blurred stroke.
func stretch(pixel, depth int) uint8 {
	return uint8(min(max(255*(100*pixel-inkFloor*depth)/((inkCeiling-inkFloor)*depth), 0), 255))
}

// coreDepth is the depth of the darkest ink in the middle of the tile, a speck or two aside.
func coreDepth(tile *image.Gray) int {
	const specks = 6 // pixels
	var counts [256]uint16
	for y := coreInset; y < side-coreInset; y++ {
		for _, level := range tile.Pix[y*tile.Stride:][coreInset : side-coreInset] {
			counts[level]++
		}
	}
	level := 0
	for seen := counts[0]; seen <= specks; seen += counts[level] {
		level++
	}
	return lattice.Paper - level
}

// hasStroke tells ink, which has paper on both sides, from the edge of a shadow, which has it on one.
func hasStroke(tile *image.Gray, depth int) bool {
	const across, least = 7, 12 // pixels: more than a bold stroke's half width; less than a thin 1's length
	count := 0
	for y := coreInset; y < side-coreInset; y++ {
		for x := coreInset; x < side-coreInset; x++ {
			i, down := y*tile.Stride+x, across*tile.Stride
			paper := max(min(tile.Pix[i-across], tile.Pix[i+across]), min(tile.Pix[i-down], tile.Pix[i+down]))
			if 2*(int(paper)-int(tile.Pix[i])) > depth {
				count++
			}
		}
	}
	return count >= least
}

// joinDigit takes the largest central piece, adds those that look broken off it, and judges the whole.
func joinDigit(pieces []piece) (piece, bool) {
	var digit piece
	for _, p := range pieces {
		if p.central() && p.area > digit.area {
			digit = p
		}
	}
	for joined := digit.area > 0; joined; {
		joined = false
		for _, p := range pieces {
			if p.area >= minPiece && !p.pixels.overlaps(&digit.pixels) && p.continues(digit) {
				digit.add(p)
				joined = true
			}
		}
	}
	size := digit.box.Size()
	return digit, size.Y >= minHeight && size.Y <= maxSide && size.X <= maxSide && digit.central()
}

func (p *piece) central() bool {
	twiceOff := p.box.Min.Add(p.box.Max).Sub(image.Pt(side, side))
	return max(twiceOff.X, -twiceOff.X, twiceOff.Y, -twiceOff.Y) <= 2*maxOffCentre
}

var lineInset = 7

// continues reports whether p lies close to digit and clear of the grid lines.
func (p *piece) continues(digit piece) bool {
	inside := image.Rect(0, 0, side, side).Inset(lineInset)
	return p.box.In(inside) && p.box.Overlaps(digit.box.Inset(-maxBreak))
}
