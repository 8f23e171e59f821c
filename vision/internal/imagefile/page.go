package imagefile

import (
	"cmp"
	"image"
	"maps"
)

// Options say which page to open, and within what limits. A zero field takes its default.
type Options struct {
	Page        int // from 1
	JPEGPixels  int // the most that a JPEG may claim; default 210 million, as it shrinks while it decodes
	OtherPixels int // default 64 million
}

const (
	defaultJPEGPixels  = 210_000_000
	defaultOtherPixels = 64_000_000

	// workingSide is the least long side, in pixels, of the one decoding from
	// which all smaller pictures are made. It is the default size of an overlay,
	// and a JPEG costs little more at this size than at half of it.
	workingSide = 1600
)

// Page is a picture whose header has been read. It holds no native memory, so
// it needs no closing, and it is for one goroutine at a time.
type Page struct {
	source
	pages      int
	wantColour bool
	decoded    map[int]*raster        // by halvings, as stored
	greys      map[int]*image.Gray    // by halvings, upright
	chromas    map[int][2]*image.Gray // likewise
}

// source is what a format's header says, and the way to its pixels.
type source struct {
	format      formatName
	stored      image.Point // before the orientation is applied
	orientation orientation
	maxHalvings int // how often the decoder can halve the size by itself
	minHalvings int // how often it must, to stay within its memory
	memory      int // bytes that the decoder takes, where that can be more than decodeMemory

	// Of a PDF's page:
	shown image.Point // the size that it is said to have, whatever that of the scan on it
	bare  *image.Gray // without its annotations; nil if it has none

	// decode may leave the colour out unless it is asked for, but gives the same luma either way.
	decode func(halvings int, colour bool) (*raster, error)
}

// newPage judges a source by its header.
func newPage(src source, pages int, options Options) (*Page, error) {
	if src.stored.X <= 0 || src.stored.Y <= 0 {
		return nil, damaged(src.format)
	}
	if limit := options.limit(src.format); src.stored.X > limit/src.stored.Y {
		return nil, tooManyPixels(src.format, src.stored, limit)
	}
	if limit := options.memoryLimit(); src.memory > limit {
		return nil, tooMuchMemory(src.format, src.memory, limit)
	}
	src.shown = cmp.Or(src.shown, src.stored)
	return &Page{source: src, pages: pages, decoded: map[int]*raster{}, greys: map[int]*image.Gray{}, chromas: map[int][2]*image.Gray{}}, nil
}

func (o Options) limit(format formatName) int {
	limit, fallback := o.OtherPixels, defaultOtherPixels
	if format == formatJPEG {
		limit, fallback = o.JPEGPixels, defaultJPEGPixels
	}
	if limit <= 0 {
		return fallback
	}
	return limit
}

// Size is the full size as a viewer shows it.
func (p *Page) Size() image.Point { return p.orientation.size(p.shown) }

// Pages is how many pages the file has.
func (p *Page) Pages() int { return p.pages }

// Bare returns a PDF's page at full size without its annotations and form values; nil if it has none.
func (p *Page) Bare() *image.Gray { return p.bare }

// ExpectColour says that Chroma or Colour will be called, so that the decoding for Grey
// keeps the colour too. It changes no pixel.
func (p *Page) ExpectColour() { p.wantColour = true }

// Grey returns the upright picture, halved as often as leaves a long side of
// atLeast pixels. The pixels depend on the file and on atLeast alone. They are
// shared between calls, and must not be changed.
func (p *Page) Grey(atLeast int) (*image.Gray, error) {
	halvings := p.halvingsFor(atLeast)
	if grey := p.greys[halvings]; grey != nil {
		return grey, nil
	}
	r, err := p.raster(halvings, false)
	if err != nil {
		return nil, err
	}
	grey, err := r.grey(halve(p.stored, halvings), p.orientation)
	if err != nil {
		return nil, err
	}
	p.greys[halvings] = grey
	return grey, nil
}

// Chroma returns the upright picture's Cb and Cr, as JPEG defines them, or nil for a file stored as grey.
// They are as large as Grey(atLeast), but no larger than the decoding that all smaller pictures are made from.
// They are shared between calls, and must not be changed.
func (p *Page) Chroma(atLeast int) (cb, cr *image.Gray, err error) {
	halvings := p.halvingsFor(min(atLeast, workingSide))
	planes, ok := p.chromas[halvings]
	if !ok {
		r, err := p.raster(halvings, true)
		if err != nil {
			return nil, nil, err
		}
		if planes, err = r.chroma(halve(p.stored, halvings), p.orientation); err != nil {
			return nil, nil, err
		}
		p.chromas[halvings] = planes
	}
	return planes[0], planes[1], nil
}

// Colour returns the upright, opaque picture with a long side of exactly side
// pixels, or at full size if that is smaller. The caller may draw on it.
func (p *Page) Colour(side int) (*image.RGBA, error) {
	size := fit(p.shown, side)
	r, err := p.raster(p.halvingsFor(longSide(size)), true)
	if err != nil {
		return nil, err
	}
	if rgbaBytes(size) > collectAbove {
		clear(p.decoded) // encoding so large a canvas needs their room
	}
	defer collect(rgbaBytes(size))
	return r.colour(size, p.orientation)
}

// raster returns a decoding that has been halved no more often than halvings, if memory allows.
func (p *Page) raster(halvings int, colour bool) (*raster, error) {
	working := max(min(p.halvingsFor(workingSide), p.maxHalvings), p.minHalvings)
	halvings = max(min(halvings, working), p.minHalvings)
	if r := p.decoded[halvings]; r != nil && (!colour || !r.colourSkipped) {
		return r, nil
	}
	// The decodings other than the working one are large, and seldom wanted twice.
	maps.DeleteFunc(p.decoded, func(n int, _ *raster) bool { return n != working })
	bytes := max(p.memory, rgbaBytes(halve(p.stored, halvings)))
	collect(bytes)
	defer collect(bytes)
	r, err := p.decode(halvings, colour || p.wantColour && halvings == working)
	if err != nil {
		return nil, err
	}
	p.decoded[halvings] = r
	return r, nil
}

func (p *Page) halvingsFor(atLeast int) int {
	n := 0
	for longSide(halve(p.stored, n)) > 1 && longSide(halve(p.stored, n+1)) >= atLeast {
		n++
	}
	return n
}

func longSide(size image.Point) int { return max(size.X, size.Y) }

func larger(a, b image.Point) image.Point { return image.Pt(max(a.X, b.X), max(a.Y, b.Y)) }

// halve rounds up, as libjpeg does.
func halve(size image.Point, times int) image.Point {
	return image.Pt((size.X-1)>>times+1, (size.Y-1)>>times+1)
}

// fit shrinks size to a long side of at most side, keeping its shape.
func fit(size image.Point, side int) image.Point {
	long := longSide(size)
	if long <= side {
		return size
	}
	return image.Pt(max(1, (size.X*side+long/2)/long), max(1, (size.Y*side+long/2)/long))
}
