package overlay

import (
	"image"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// A sheet is a grid being drawn on.
type sheet struct {
	*Grid
	brush
	papers  []rgb // the colour behind each cell
	print   printStyle
	palette palette
	ringed  []int
}

func newSheet(canvas *image.RGBA, g *Grid) *sheet {
	s := &sheet{Grid: g, brush: brush{canvas: canvas, mesh: newMesh(g.Size, g.At)}}
	s.papers = s.measurePapers()
	s.print = s.measurePrint()
	s.palette = paletteFor(g.LightOnDark)
	return s
}

func (s *sheet) centre(cell int) point { return pointOf(s.Centre(cell)) }
func (s *sheet) corner(cell int) point { return s.centre(cell).minus(point{0.5, 0.5}) }

// symbol is what a board holds in a cell, as the page prints it, or "" for nothing.
func (s *sheet) symbol(board puzzle.Board, cell int) string {
	if cell >= len(board) || board[cell] == 0 {
		return ""
	}
	return s.spell(int(board[cell]))
}

func (s *sheet) spell(digit int) string {
	if s.Lower {
		return strings.ToLower(s.Symbols.Text(digit))
	}
	return s.Symbols.Text(digit)
}

func pointOf(p puzzle.Point) point { return point{p[0], p[1]} }

func pointsOf(path []puzzle.Point) []point {
	points := make([]point, len(path))
	for i, p := range path {
		points[i] = pointOf(p)
	}
	return points
}
