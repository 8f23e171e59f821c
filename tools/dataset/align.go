package main

import (
	"context"
	"errors"
	"image"
	"math"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/vision"
)

// cut returns a photo's cells the way up that its labels are. It asks no net, so a rebuild owes nothing to the last.
func (p labelledPhoto) cut(file []byte) (*lattice.Sampler, error) {
	const leastAgreement = 0.85 // allows for faint pencil, but not for a lattice that is a cell off
	photo, err := vision.Open(context.Background(), file, vision.Options{KeepColour: true})
	if err != nil {
		return nil, err
	}
	grids, err := photo.Grids(context.Background())
	if err != nil {
		return nil, err
	}
	var best *lattice.Sampler
	bestScore := 0.0
	for _, grid := range grids {
		if grid.Size()*grid.Size() != len(p.Givens) {
			continue
		}
		sampler, err := lattice.SamplerOf(grid)
		if err != nil {
			return nil, err
		}
		for turns := range 4 {
			tiles := sampler.Upright(turns).Tiles()
			agreement := p.agreement(tiles)
			if score := agreement + p.likeness(tiles); agreement >= leastAgreement && score > bestScore {
				best, bestScore = sampler.Upright(turns), score
			}
		}
	}
	if best == nil {
		return nil, errors.New("no grid fits its labels")
	}
	return best, nil
}

// agreement is the share of cells that are inked if, and only if, they are labelled with a digit.
func (p labelledPhoto) agreement(tiles []*image.Gray) float64 {
	agreeing := 0
	for i, tile := range tiles {
		if p.hasNotes(i) || inked(tile) == (digitAt(p.Givens, i)+digitAt(p.Entries, i) > 0) {
			agreeing++
		}
	}
	return float64(agreeing) / float64(len(tiles))
}

// likeness is how alike the givens with the same label look, from -1 to 1. Most puzzles have the same pattern
// of givens upside down, so the pattern alone cannot tell the way up.
func (p labelledPhoto) likeness(tiles []*image.Gray) float64 {
	var seen [10][][]float64
	sum, pairs := 0.0, 0
	for i, tile := range tiles {
		digit := digitAt(p.Givens, i)
		if digit == 0 {
			continue
		}
		ink := middleInk(tile)
		for _, other := range seen[digit] {
			sum += dot(ink, other) / math.Sqrt(dot(ink, ink)*dot(other, other)+1)
			pairs++
		}
		seen[digit] = append(seen[digit], ink)
	}
	return sum / float64(max(pairs, 1))
}

func dot(a, b []float64) float64 {
	sum := 0.0
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

// middleInk returns how far below the paper's level each pixel in the middle of a tile is.
func middleInk(tile *image.Gray) []float64 {
	const inset = 13 // pixels
	var ink []float64
	for y := inset; y < lattice.TileSide-inset; y++ {
		for x := inset; x < lattice.TileSide-inset; x++ {
			ink = append(ink, lattice.Paper-float64(tile.GrayAt(x, y).Y))
		}
	}
	return ink
}

// inked reports whether a stroke crosses the middle of a tile.
func inked(tile *image.Gray) bool {
	const depth, strokePixels = 40, 12
	dark := 0
	for _, ink := range middleInk(tile) {
		if ink > depth {
			dark++
		}
	}
	return dark >= strokePixels
}
