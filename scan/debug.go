package scan

import (
	"fmt"
	"image"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/sketch"
	"github.com/inkdoku/inkdoku/scan/internal/overlay"
)

// sketch adds a picture of each stage that the scan reached.
func (j *job) sketch() error {
	type named struct {
		name    string
		picture image.Image
	}
	pictures := []named{{"1-candidates", j.photo.Sketch()}}
	for i, s := range j.sheets {
		canvas, err := j.photo.Colour(defaultOverlaySize)
		if err != nil {
			return err
		}
		pictures = append(pictures,
			named{fmt.Sprintf("2-lattice-%d", i), sketchLattice(canvas, s.grid.Size(), j.onto(canvas, s))},
			named{fmt.Sprintf("3-flattened-%d", i), sketchFlat(s)})
		if i < len(j.result.Puzzles) && j.result.Puzzles[i].Cells != nil {
			pictures = append(pictures, named{fmt.Sprintf("4-cells-%d", i), sketchCells(s, j.result.Puzzles[i])})
		}
	}
	for _, p := range pictures {
		encoded, err := overlay.EncodePNG(p.picture)
		if err != nil {
			return err
		}
		j.result.Debug = append(j.result.Debug, Picture{Name: p.name + ".png", PNG: encoded})
	}
	return nil
}

// sketchLattice draws the lattice in green, and in red the puzzle's own top left corner.
func sketchLattice(photo *image.RGBA, size int, at func(u, v float64) (x, y float64)) image.Image {
	l := lattice.New(size, func(u, v float64) lattice.Point {
		x, y := at(u, v)
		return lattice.Point{X: x, Y: y}
	})
	canvas := sketch.Canvas{RGBA: photo}
	canvas.Lattice(l, sketch.Green)
	canvas.Outline([]lattice.Point{l.At(0, 0), l.At(0.5, 0), l.At(0, 0.5)}, sketch.Red)
	canvas.Dot(l.At(0, 0), sketch.Red)
	return photo
}

func sketchFlat(s *sheet) image.Image {
	const side = lattice.TileSide - 2*lattice.TileMargin
	size := s.grid.Size()
	canvas := sketch.Blank(size*side, size*side)
	for i, tile := range s.grid.Cells() {
		canvas.Paste(tile, tile.Rect.Inset(lattice.TileMargin), image.Pt(i%size*side, i/size*side))
	}
	return canvas.RGBA
}

// sketchCells writes beside each tile the digit and its kind, the confidence, and Tesseract's vote:
// in blue if the rules repaired the cell, and in red if it is in review.
func sketchCells(s *sheet, puzzle Puzzle) image.Image {
	const width, height, lineHeight = lattice.TileSide + 56, lattice.TileSide + 6, 14
	canvas := sketch.Blank(puzzle.Size*width, puzzle.Size*height)
	for i, cell := range puzzle.Cells {
		tile, at := s.grid.Cells()[i], image.Pt(i%puzzle.Size*width, i/puzzle.Size*height)
		canvas.Paste(tile, tile.Rect, at)
		lines := []string{string(cell.Kind), fmt.Sprintf("%.3f", cell.Confidence)}
		if cell.Digit != 0 {
			lines[0] = fmt.Sprintf("%d %s", cell.Digit, map[Kind]string{Printed: "print", Handwritten: "hand"}[cell.Kind])
		}
		if cell.Tesseract != 0 {
			lines = append(lines, fmt.Sprintf("tess %d", cell.Tesseract))
		}
		colour := sketch.Black
		if slices.Contains(puzzle.Review, cell.Cell) {
			colour = sketch.Red
		} else if cell.Repaired {
			colour = sketch.Blue
		}
		for n, line := range lines {
			canvas.Text(line, at.Add(image.Pt(lattice.TileSide+3, (n+1)*lineHeight)), colour)
		}
	}
	return canvas.RGBA
}
