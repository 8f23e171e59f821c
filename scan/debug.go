package scan

import (
	"fmt"
	"image"
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan/internal/debug"
	"github.com/inkdoku/inkdoku/scan/internal/overlay"
)

// addPictures adds a picture of each stage that the scan reached.
func (j *job) addPictures() error {
	if err := j.addPicture("1-candidates", j.photo.Sketch()); err != nil {
		return err
	}
	for i, s := range j.sheets {
		canvas, err := j.photo.Colour(defaultOverlaySize)
		if err != nil {
			return err
		}
		size, tiles := s.grid.Size(), s.grid.Cells()
		pictures := []image.Image{debug.Lattice(canvas, overlay.Grid{Puzzle: puzzle.Puzzle{Geometry: s.Geometry}, At: j.onCanvas(s, canvas)}.Lattice()), debug.Flattened(size, tiles)}
		if i < len(j.result.Puzzles) && j.result.Puzzles[i].Cells != nil {
			pictures = append(pictures, debug.Cells(size, tiles, labelsOf(j.result.Puzzles[i])))
			if s.Marks.Size > 0 {
				pictures = append(pictures, debug.Marks(marks.NewCutter(s.sampler), s.Marks))
			}
		}
		for n, picture := range pictures {
			if err := j.addPicture(fmt.Sprint([...]string{"2-lattice-", "3-flattened-", "4-cells-", "5-marks-"}[n], i), picture); err != nil {
				return err
			}
		}
	}
	return nil
}

func (j *job) addPicture(name string, picture image.Image) error {
	encoded, err := overlay.EncodePNG(picture)
	if err == nil {
		j.result.Debug = append(j.result.Debug, Picture{Name: name + ".png", PNG: encoded})
	}
	return err
}

// labelsOf gives each cell's digit and kind, the confidence, and Tesseract's vote.
func labelsOf(p Puzzle) (labels []debug.Label) {
	for _, cell := range p.Cells {
		lines := []string{string(cell.Kind), fmt.Sprintf("%.3f", cell.Confidence)}
		if cell.Digit != 0 {
			lines[0] = fmt.Sprintf("%d %s", cell.Digit, map[Kind]string{Printed: "print", Handwritten: "hand"}[cell.Kind])
		}
		if cell.Tesseract != 0 {
			lines = append(lines, fmt.Sprintf("tess %d", cell.Tesseract))
		}
		labels = append(labels, debug.Label{Lines: lines, InReview: slices.Contains(p.Review, cell.Cell), Repaired: cell.Repaired})
	}
	return labels
}
