package overlay

import (
	"image"
	"strconv"
	"strings"

	"github.com/inkdoku/inkdoku/solver"
)

// A sheet is a grid being drawn on.
type sheet struct {
	*Grid
	brush
	papers  []rgb // the colour behind each cell, row by row
	print   printStyle
	palette palette
	ringed  []cell
}

func newSheet(canvas *image.RGBA, g *Grid) *sheet {
	s := &sheet{Grid: g, brush: brush{canvas: canvas, mesh: newMesh(g.Size, g.At)}}
	s.papers = s.measurePapers()
	s.print = s.measurePrint()
	s.palette = paletteFor(s.papers, s.print)
	return s
}

// A cell is a row and a column, counted from 0.
type cell struct{ row, column int }

func (c cell) corner() point { return point{float64(c.column), float64(c.row)} }
func (c cell) centre() point { return c.corner().plus(point{0.5, 0.5}) }

func (s *sheet) contains(c cell) bool {
	return c.row >= 0 && c.row < s.Size && c.column >= 0 && c.column < s.Size
}

func (s *sheet) index(c cell) int { return c.row*s.Size + c.column }
func (s *sheet) paper(c cell) rgb { return s.papers[s.index(c)] }

// cells lists every cell, row by row.
func (s *sheet) cells() []cell {
	all := make([]cell, s.Size*s.Size)
	for i := range all {
		all[i] = cell{i / s.Size, i % s.Size}
	}
	return all
}

// locate turns names such as "r4c7" into cells, leaving out any that the grid lacks.
func (s *sheet) locate(names ...solver.Cell) []cell {
	var found []cell
	for _, name := range names {
		rowText, columnText, _ := strings.Cut(strings.TrimPrefix(string(name), "r"), "c")
		row, rowErr := strconv.Atoi(rowText)
		column, columnErr := strconv.Atoi(columnText)
		if c := (cell{row - 1, column - 1}); rowErr == nil && columnErr == nil && s.contains(c) {
			found = append(found, c)
		}
	}
	return found
}

// digit returns what a grid string holds in a cell, or "" for nothing.
func (s *sheet) digit(grid string, c cell) string {
	i := s.index(c)
	if i >= len(grid) || grid[i] == '.' {
		return ""
	}
	return grid[i : i+1]
}

// symbol writes a digit as grid strings do.
func symbol(digit int) string { return strings.ToUpper(strconv.FormatInt(int64(digit), 17)) }

func (s *sheet) mistakenCells(mistakes []solver.Mistake) []cell {
	var found []cell
	for _, m := range mistakes {
		found = append(found, s.locate(m.Cell)...)
	}
	return found
}
