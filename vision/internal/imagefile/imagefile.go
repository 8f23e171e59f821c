// Package imagefile turns an uploaded file into upright pixels, decoding no
// more of it than is asked for, and encodes pictures for the way back.
package imagefile

import (
	"cmp"
	"context"
	"image"
	"maps"
)

// Options say how to open a file. A zero field takes its default.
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

// File is a picture whose header has been read. It holds no native memory, so
// it needs no closing, and it is for one goroutine at a time.
type File struct {
	source
	wantColour bool
	decoded    map[int]*raster        // by halvings, as stored
	greys      map[int]*image.Gray    // by halvings, upright
	chromas    map[int][2]*image.Gray // likewise
}

// source is what a format's header says, and the way to its pixels.
type source struct {
	pages       int
	stored      image.Point // before the orientation is applied
	orientation orientation
	maxHalvings int // how often the decoder can halve the size by itself
	minHalvings int // how often it must, to stay within its memory
	memory      int // bytes that the decoder takes, where that can be more than decodeMemory

	// decode may leave the colour out unless it is asked for, but gives the same luma either way.
	decode func(halvings int, colour bool) (*raster, error)
}

// Open recognises data by its first bytes and judges its size from its header.
// Only a PDF is drawn here, until ctx ends; other pixels wait for Grey or Colour.
// The File keeps data, which must not change.
//
// An error from Open or from a method of File that wraps ErrCorrupt, ErrUnsupported,
// ErrTooLarge or ErrNoPage has a message fit to show to the sender.
func Open(ctx context.Context, data []byte, options Options) (*File, error) {
	format, err := sniff(data)
	if err != nil {
		return nil, err
	}
	src, err := format.open(ctx, data, cmp.Or(options.Page, 1))
	if err != nil {
		return nil, err
	}
	if src.stored.X <= 0 || src.stored.Y <= 0 {
		return nil, damaged(format.name)
	}
	if limit := options.limit(format.name); src.stored.X > limit/src.stored.Y {
		return nil, tooManyPixels(format.name, src.stored, limit)
	}
	if limit := options.memoryLimit(); src.memory > limit {
		return nil, tooMuchMemory(format.name, src.memory, limit)
	}
	return &File{source: src, decoded: map[int]*raster{}, greys: map[int]*image.Gray{}, chromas: map[int][2]*image.Gray{}}, nil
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
func (f *File) Size() image.Point { return f.orientation.size(f.stored) }

// Pages is how many pages the file has.
func (f *File) Pages() int { return f.pages }

// ExpectColour says that Chroma or Colour will be called, so that the decoding for Grey
// keeps the colour too. It changes no pixel.
func (f *File) ExpectColour() { f.wantColour = true }

// Grey returns the upright picture, halved as often as leaves a long side of
// atLeast pixels. The pixels depend on the file and on atLeast alone. They are
// shared between calls, and must not be changed.
func (f *File) Grey(atLeast int) (*image.Gray, error) {
	halvings := f.halvingsFor(atLeast)
	if grey := f.greys[halvings]; grey != nil {
		return grey, nil
	}
	r, err := f.raster(halvings, false)
	if err != nil {
		return nil, err
	}
	grey, err := r.grey(halve(f.stored, halvings), f.orientation)
	if err != nil {
		return nil, err
	}
	f.greys[halvings] = grey
	return grey, nil
}

// Chroma returns the upright picture's Cb and Cr, as JPEG defines them, or nil for a file stored as grey.
// They are as large as Grey(atLeast), but no larger than the decoding that all smaller pictures are made from.
// They are shared between calls, and must not be changed.
func (f *File) Chroma(atLeast int) (cb, cr *image.Gray, err error) {
	halvings := f.halvingsFor(min(atLeast, workingSide))
	planes, ok := f.chromas[halvings]
	if !ok {
		r, err := f.raster(halvings, true)
		if err != nil {
			return nil, nil, err
		}
		if planes, err = r.chroma(halve(f.stored, halvings), f.orientation); err != nil {
			return nil, nil, err
		}
		f.chromas[halvings] = planes
	}
	return planes[0], planes[1], nil
}

// Colour returns the upright, opaque picture with a long side of exactly side
// pixels, or at full size if that is smaller. The caller may draw on it.
func (f *File) Colour(side int) (*image.RGBA, error) {
	r, err := f.raster(f.halvingsFor(side), true)
	if err != nil {
		return nil, err
	}
	size := fit(f.stored, side)
	if rgbaBytes(size) > collectAbove {
		clear(f.decoded) // encoding so large a canvas needs their room
	}
	defer collect(rgbaBytes(size))
	return r.colour(size, f.orientation)
}

// raster returns a decoding that has been halved no more often than halvings, if memory allows.
func (f *File) raster(halvings int, colour bool) (*raster, error) {
	working := max(min(f.halvingsFor(workingSide), f.maxHalvings), f.minHalvings)
	halvings = max(min(halvings, working), f.minHalvings)
	if r := f.decoded[halvings]; r != nil && (!colour || !r.colourSkipped) {
		return r, nil
	}
	// The decodings other than the working one are large, and seldom wanted twice.
	maps.DeleteFunc(f.decoded, func(n int, _ *raster) bool { return n != working })
	bytes := max(f.memory, rgbaBytes(halve(f.stored, halvings)))
	collect(bytes)
	defer collect(bytes)
	r, err := f.decode(halvings, colour || f.wantColour && halvings == working)
	if err != nil {
		return nil, err
	}
	f.decoded[halvings] = r
	return r, nil
}

func (f *File) halvingsFor(atLeast int) int {
	n := 0
	for longSide(halve(f.stored, n)) > 1 && longSide(halve(f.stored, n+1)) >= atLeast {
		n++
	}
	return n
}

func longSide(size image.Point) int { return max(size.X, size.Y) }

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
