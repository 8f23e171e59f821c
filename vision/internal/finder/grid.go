package finder

import (
	"image"
	"math"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// Grid is a sudoku's lattice, with the weight of its lines.
type Grid struct {
	lattice.Lattice
	Subdivided bool // its cells are ruled in thirds, so they may be the boxes of finer grids

	inks      [][2]float64 // of the lines right of and below each crossing
	support   float64      // the share of its inner lines that were found
	framed    bool         // it was found by its thick lines alone
	boxed     bool         // heavy lines divide it into its boxes
	open      bool         // a pattern like its own goes on past a side
	standsOut bool         // its border is heavier than all that leads on from it
	thinDepth float64
}

// Certain reports whether the grid is surely no piece of another, nor the boxes of a finer one.
func (g Grid) Certain() bool { return g.sound() && !g.Subdivided && !g.open }

// sound reports whether the grid has all the lines of a sudoku.
func (g Grid) sound() bool { return g.support >= fullSupport && (g.Size == classic.size || g.boxed) }

// Ink returns the weight of the line between two neighbouring cells, numbered row by row: its darkness
// times its width in cells, and 0 where none was seen.
func (g Grid) Ink(a, b int) float64 {
	later := max(a, b)
	crossing := later/g.Size*(g.Size+1) + later%g.Size
	if later-min(a, b) == 1 {
		return g.inks[crossing][1]
	}
	return g.inks[crossing][0]
}

// Upright renumbers a grid whose content lies the given number of quarter turns clockwise.
func (g Grid) Upright(turns int) Grid {
	for range turns & 3 {
		side := g.Size + 1
		inks := make([][2]float64, len(g.inks))
		for i := range inks {
			column, row := g.Size-i/side, i%side // where this crossing was
			inks[i][0] = g.inks[row*side+column][1]
			if column > 0 {
				inks[i][1] = g.inks[row*side+column-1][0]
			}
		}
		g.Lattice, g.inks = g.Lattice.Upright(1), inks
	}
	return g
}

func (g Grid) outline() quad {
	last := len(g.Points) - 1
	return quad{g.Points[0], g.Points[g.Size], g.Points[last], g.Points[last-g.Size]}
}

// within reports whether a picture of the given size shows the middle of every cell, where its digit is.
func (g Grid) within(size image.Point) bool {
	const inset = 0.45 // of a cell
	n := float64(g.Size)
	for along := inset; along <= n; along += (n - 2*inset) / (n - 1) {
		for _, p := range [4]point{g.At(along, inset), g.At(along, n-inset), g.At(inset, along), g.At(n-inset, along)} {
			if p.X < 0 || p.Y < 0 || p.X > float64(size.X) || p.Y > float64(size.Y) {
				return false
			}
		}
	}
	return true
}

// beats reports whether a grid is a better account of the lines than another that overlaps it.
func (g Grid) beats(other Grid) bool {
	switch {
	case g.finerThan(other):
		return !g.patchOf(other)
	case other.finerThan(g):
		return other.patchOf(g)
	default:
		return g.merit() > other.merit()
	}
}

// finerThan reports whether a sound grid fits within a few cells of another, as one of a crowded page does.
func (g Grid) finerThan(coarse Grid) bool {
	return g.sound() && g.Size >= classic.size && 2*g.CellSide() < coarse.CellSide()
}

// patchOf reports whether a grid is only some squares of the paper that a coarser one is drawn on.
func (g Grid) patchOf(coarse Grid) bool { return g.open && !coarse.open && coarse.boxed }

// merit is the lines that a grid accounts for, less those that it lacks. A side where lines run on is less surely placed.
func (g Grid) merit() float64 {
	merit := math.Pow(g.support, 4) * float64(g.Size*g.Size)
	if g.open {
		return merit * 0.8
	}
	return merit
}
