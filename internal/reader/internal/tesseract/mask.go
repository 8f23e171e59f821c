package tesseract

import (
	"image"
	"math/bits"
)

// Where grid lines lie, in pixels from a tile's edges.
const (
	lineBand   = 6  // always cleared, for lines that are dotted or askew
	lineZone   = 10 // searched for thick lines
	lineLength = 36 // a row or column with this much ink is one
)

// mask is a set of a tile's pixels: bit x of word y.
type mask [side]uint64

func threshold(tile *image.Gray, level int) mask {
	var m mask
	for y := range m {
		for x, v := range tile.Pix[y*tile.Stride:][:side] {
			if int(v) < level {
				m[y] |= 1 << x
			}
		}
	}
	return m
}

func (m *mask) has(x, y int) bool { return m[y]>>x&1 != 0 }

func (m *mask) overlaps(other *mask) bool {
	for y := range m {
		if m[y]&other[y] != 0 {
			return true
		}
	}
	return false
}

func widen(row uint64) uint64 { return row | row<<1 | row>>1 }

// grown adds the eight neighbours of every pixel.
func (m *mask) grown() mask {
	var out mask
	for y := range m {
		out[y] = widen(m[max(y-1, 0)] | m[y] | m[min(y+1, side-1)])
	}
	return out
}

// eraseLines clears each edge of the tile up to and including its grid line, which frees the digits that touch one.
func (m *mask) eraseLines() {
	inColumn := func(x int) int {
		n := 0
		for _, row := range m {
			n += int(row >> x & 1)
		}
		return n
	}
	inRow := func(y int) int { return bits.OnesCount64(m[y]) }
	top, bottom := between(inRow)
	left, right := between(inColumn)
	for y := range m {
		if y < top || y >= bottom {
			m[y] = 0
		}
		m[y] &= 1<<right - 1<<left
	}
}

// between returns the span between the innermost grid lines, given the ink in each row or column.
func between(ink func(int) int) (from, to int) {
	from, to = lineBand, side-lineBand
	for i := range lineZone {
		if ink(i) >= lineLength {
			from = max(from, i+2)
		}
		if ink(side-1-i) >= lineLength {
			to = min(to, side-2-i)
		}
	}
	return from, to
}

// piece is a connected mark, or several that were joined.
type piece struct {
	pixels mask
	box    image.Rectangle
	area   int
}

func (p *piece) add(other piece) {
	for y := range p.pixels {
		p.pixels[y] |= other.pixels[y]
	}
	p.box = p.box.Union(other.box)
	p.area += other.area
}

// pieces takes m apart into its connected marks, leaving it empty.
func (m *mask) pieces() []piece {
	var pieces []piece
	for y := range m {
		for m[y] != 0 {
			var p piece
			p.pixels[y] = m[y] & -m[y]
			p.flood(m, y)
			for y, row := range p.pixels {
				if row != 0 {
					m[y] &^= row
					p.area += bits.OnesCount64(row)
					p.box = p.box.Union(image.Rect(bits.TrailingZeros64(row), y, bits.Len64(row), y+1))
				}
			}
			pieces = append(pieces, p)
		}
	}
	return pieces
}

// flood grows p through ink, of which there is none above row top.
func (p *piece) flood(ink *mask, top int) {
	for grew := true; grew; {
		grew = false
		for y := top; y < side; y++ {
			row := widen(p.pixels[max(y-1, 0)]|p.pixels[y]|p.pixels[min(y+1, side-1)]) & ink[y]
			if row == 0 {
				break
			}
			grew = grew || row != p.pixels[y]
			p.pixels[y] = row
		}
	}
}
