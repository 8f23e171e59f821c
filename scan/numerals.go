package scan

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/reader"
	"github.com/inkdoku/inkdoku/vision"
)

// hasUnknownDigits reports a sudoku in other numerals, such as Persian or Chinese. Its symbols are placed as a sudoku's
// are, but read as digits they are unclear and clash, in a mirror too.
func (j *job) hasUnknownDigits(s *sheet) (bool, error) {
	if !s.contents.isGarbled() || s.tesseractAgrees() || !s.symbolsObeyTheRules() {
		return false, nil
	}
	if slices.Contains(s.grid.FlawsIn(s.sampler.Tiles()), vision.Blurry) { // which garbles any digits
		return false, nil
	}
	sampler, err := lattice.SamplerOf(mirrorImage{s.grid})
	if err != nil {
		return false, err
	}
	way, err := j.reader.Orient(sampler, reader.Options{})
	if err != nil {
		return false, err
	}
	seen, err := j.reader.Observe(sampler.Upright(way.Turns), "", reader.Options{SkipTesseract: true})
	return contentsOf(s.grid, seen.Cells).isGarbled(), err
}

// isGarbled reports digits of which many are unclear and many clash.
func (c contents) isGarbled() bool {
	return c.digits >= 4 && 6*c.clear <= 5*c.digits && 5*(c.clashing+c.tooHigh) >= c.digits
}

// tesseractAgrees reports whether Tesseract reads a good part of the symbols as the net does.
func (s *sheet) tesseractAgrees() bool {
	agreed := 0
	for _, cell := range s.Cells {
		agreed += count(cell.Lettered() > 0.5 && cell.Tesseract == slices.Index(cell.Values[:], slices.Max(cell.Values[:]))+1)
	}
	return 3*agreed > s.contents.digits
}

// symbolsObeyTheRules reports whether most symbols recur exactly, as print does, and hardly ever in one row or column.
// Blurred digits fail that, since different ones come to look alike.
func (s *sheet) symbolsObeyTheRules() bool {
	const twin = 0.95 // the correlation of two printings of a symbol
	cells := s.Geometry.Cells()
	measured := features.Measure(s.sampler, cells)
	inked := func(i int) bool { return s.Cells[cells[i]].Kinds[features.Empty] < 0.5 }
	symbols, recurring, clashing := 0, 0, 0
	for a := range cells {
		if !inked(a) {
			continue
		}
		recurs, clashes := false, false
		row, column := s.Geometry.Place(cells[a])
		for b := range cells {
			if a != b && inked(b) && measured[a].Correlation(&measured[b]) > twin {
				otherRow, otherColumn := s.Geometry.Place(cells[b])
				recurs, clashes = true, clashes || row == otherRow || column == otherColumn
			}
		}
		symbols, recurring, clashing = symbols+1, recurring+count(recurs), clashing+count(clashes)
	}
	return 2*recurring >= symbols && 4*clashing <= recurring
}

// mirrorImage is a grid with its left and right exchanged.
type mirrorImage struct{ *vision.Grid }

func (m mirrorImage) At(u, v float64) (x, y float64) { return m.Grid.At(float64(m.Size())-u, v) }
