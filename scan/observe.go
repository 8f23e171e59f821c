package scan

import (
	"context"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/internal/reader"
	"github.com/inkdoku/inkdoku/scan/internal/infer"
	"github.com/inkdoku/inkdoku/vision"
)

// observe turns every grid upright, reads its cells and glances at its marks, whatever it may turn out to be.
func (j *job) observe(ctx context.Context) error {
	for _, grid := range j.grids {
		if err := ctx.Err(); err != nil {
			return err
		}
		sampler, err := lattice.SamplerOf(grid)
		if err != nil {
			return err
		}
		way, err := j.reader.Orient(sampler, j.readers())
		if err != nil {
			return err
		}
		s, err := j.readUpright(grid, sampler, way.Turns)
		if err != nil {
			return err
		}
		s.mirrored = way.Mirrored
		j.sheets = append(j.sheets, s)
	}
	return nil
}

// readUpright reads a grid whose contents lie some quarter turns clockwise.
func (j *job) readUpright(grid *vision.Grid, sampler *lattice.Sampler, turns int) (*sheet, error) {
	grid, sampler = grid.Upright(turns), sampler.Upright(turns)
	var named puzzle.Symbols
	if j.Symbols != "" {
		named, _ = puzzle.ParseSymbols(j.Symbols) // the request has been checked
	}
	seen, err := j.reader.Observe(sampler, named, j.readers())
	if err != nil {
		return nil, err
	}
	s := &sheet{grid: grid, sampler: sampler, turns: turns, lower: seen.Lower, Evidence: infer.Evidence{Symbols: seen.Symbols, Cells: seen.Cells, Divided: grid.Divided(), Annotated: grid.Annotated(), Tried: new(infer.Tried)}}
	s.Geometry.Size = grid.Size()
	s.Geometry.BoxRows, s.Geometry.BoxColumns = grid.Box()
	if s.Glance, err = j.reader.Glance(marks.NewCutter(sampler)); err != nil {
		return nil, err
	}
	if !j.readers().SkipNet {
		s.LookAgain = func(cell int) features.Values {
			values, err := j.reader.LookAgain(sampler, s.Symbols, cell)
			if err != nil { // the net has just read tiles of this size
				return s.Cells[cell].Values
			}
			return values
		}
	} else if len(j.grids) > 1 || contentsOf(grid, seen.Cells).isFullyPrinted() {
		// The order of the puzzles must not depend on who reads, and Tesseract takes a finished sheet for an answer key.
		if seen, err = j.reader.Observe(sampler, named, reader.Options{SkipTesseract: true}); err != nil {
			return nil, err
		}
	}
	s.contents = contentsOf(grid, seen.Cells)
	return s, nil
}
