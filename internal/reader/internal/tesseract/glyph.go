package tesseract

import (
	"image"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

const side = lattice.TileSide

// Lengths are in pixels of a tile, whose cell is 40 across. A depth is how many grey levels ink lies below the paper.
const (
	minDepth     = 50 // shallower marks are grain, or print that shows through from the back
	edgeDepth    = 36 // per cent of a mark's depth at which its edge is drawn; under half, to keep hairlines
	coreInset    = 14 // every digit has ink this far from the tile's edges, and no grid line has
	minHeight    = 10 // lower marks are notes or dirt
	maxOffCentre = 10
	maxBreak     = 4 // the widest gap in a broken stroke
	minPiece     = 4 // pixels in the least piece of a stroke
)

// Glyph is the one digit-sized mark of a tile, parted from everything else.
type Glyph struct {
	Box   image.Rectangle // where it lies in the tile
	Depth int             // how far its darkest ink lies below the paper, in grey levels
	Once  bool            // it gets no second line if the first misses it

	ink [side * side]uint8 // 0 for paper, 255 for that darkest ink
}

// upright is false for what is far too wide to be one digit: a row of notes, or a digit on its side.
func (g *Glyph) upright() bool { return 4*g.Box.Dx() < 5*g.Box.Dy() }

// Find returns the glyph of a tile from lattice.Tiles, or nil if the tile holds
// only grid lines, dirt or small notes.
func Find(tile *image.Gray) *Glyph {
	depth := coreDepth(tile)
	if depth < minDepth || !hasStroke(tile, depth) {
		return nil
	}
	m := threshold(tile, lattice.Paper-depth*edgeDepth/100)
	m.eraseLines()
	mark, ok := joinDigit(m.pieces())
	if !ok {
		return nil
	}
	g := &Glyph{Box: mark.box, Depth: depth}
	g.takeInk(tile, mark)
	return g
}

// FindPair returns the two glyphs of a number such as 12, from the left, or nil if a tile holds no such pair.
func FindPair(tile *image.Gray) []*Glyph {
	depth := coreDepth(tile)
	if depth < minDepth {
		return nil
	}
	m := threshold(tile, lattice.Paper-depth/2) // at half the depth, so that blur does not join them
	m.eraseLines()
	tall := slices.DeleteFunc(m.pieces(), func(p piece) bool { return p.box.Dy() < minHeight })
	if len(tall) != 2 {
		return nil
	}
	slices.SortFunc(tall, func(a, b piece) int { return a.box.Min.X - b.box.Min.X })
	pair := make([]*Glyph, len(tall))
	for i, mark := range tall {
		pair[i] = &Glyph{Box: mark.box, Depth: depth}
		pair[i].takeInk(tile, mark)
	}
	return pair
}

// The unsharp mask, and the range that is then stretched from paper to ink, in per cent of the deepest ink.
const (
	sharpenPercent = 200
	sharpenReach   = 2
	inkFloor       = 8
	inkCeiling     = 70
)

// takeInk copies the mark, sharpened: blur fills the loops of an 8 or a 4, which Tesseract then takes for a 6.
func (g *Glyph) takeInk(tile *image.Gray, mark piece) {
	halo, area := mark.pixels.grown(), mark.box.Inset(-1)
	var depths [side * side]int16
	deepest := 1
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if halo.has(x, y) {
				level := int(tile.Pix[y*tile.Stride+x])
				depth := lattice.Paper - level + (meanAround(tile, x, y)-level)*sharpenPercent/100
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
	const reach = sharpenReach
	sum := 0
	for row := y - reach; row <= y+reach; row++ {
		for _, level := range tile.Pix[row*tile.Stride:][x-reach : x+reach+1] {
			sum += int(level)
		}
	}
	return sum / ((2*reach + 1) * (2*reach + 1))
}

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
	const across = 7 // more than half the width of a bold stroke
	const least = 12 // pixels, fewer than a thin 1 has
	const ridge = 30 // per cent of the depth; blur leaves little
	count := 0
	for y := coreInset; y < side-coreInset; y++ {
		for x := coreInset; x < side-coreInset; x++ {
			i, down := y*tile.Stride+x, across*tile.Stride
			paper := max(min(tile.Pix[i-across], tile.Pix[i+across]), min(tile.Pix[i-down], tile.Pix[i+down]))
			if 100*(int(paper)-int(tile.Pix[i])) > ridge*depth {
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
	if slices.ContainsFunc(pieces, digit.standsBeside) {
		return piece{}, false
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
	return digit, digit.box.Dy() >= minHeight && digit.central()
}

func (p *piece) central() bool {
	twiceOff := p.box.Min.Add(p.box.Max).Sub(image.Pt(side, side))
	return max(twiceOff.X, -twiceOff.X, twiceOff.Y, -twiceOff.Y) <= 2*maxOffCentre
}

// continues reports whether p lies close to digit and clear of the grid lines.
func (p *piece) continues(digit piece) bool {
	inside := image.Rect(0, 0, side, side).Inset(lineBand + 1)
	return p.box.In(inside) && p.box.Overlaps(digit.box.Inset(-maxBreak))
}

// standsBeside reports whether other is a second character next to p, as in a pair of pencilled candidates.
func (p *piece) standsBeside(other piece) bool {
	const minWidth = 5 // more than a leftover of a grid line
	a, b := p.box, other.box
	abreast := min(a.Max.Y, b.Max.Y) - max(a.Min.Y, b.Min.Y)
	overlap := min(a.Max.X, b.Max.X) - max(a.Min.X, b.Min.X)
	return a.Dy() < side/2 && b.Dx() >= minWidth && 3*abreast >= 2*a.Dy() && overlap <= 1 && overlap >= -maxBreak-1
}
