// Command notecells cuts the cells with labelled notes out of the training photos, as the service cuts them.
// It prints a line of JSON for each. models/train/notes/rebuild runs it.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/internal/reader"
	"github.com/inkdoku/inkdoku/models"
	"github.com/inkdoku/inkdoku/vision"
)

// photo is a line of labels.jsonl.
type photo struct {
	Image  string            `json:"image"`
	Givens string            `json:"givens"`
	Notes  map[string]string `json:"notes"` // the digits, by the cell's name
}

type cell struct {
	Givens string `json:"givens"` // of its puzzle, by which cells are held out
	Digits string `json:"digits"`
	Pixels []byte `json:"pixels"`
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: notecells PHOTOS, where the folder PHOTOS holds labels.jsonl and train")
	}
	if err := cutAll(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func cutAll(folder string) error {
	lines, err := os.ReadFile(filepath.Join(folder, "labels.jsonl"))
	if err != nil {
		return err
	}
	r, err := reader.New(models.Files())
	if err != nil {
		return err
	}
	defer r.Close()
	out, geometry := json.NewEncoder(os.Stdout), puzzle.Geometry{Size: 9}
	for line := range bytes.Lines(lines) {
		var p photo
		if err := json.Unmarshal(line, &p); err != nil {
			return err
		}
		if !strings.HasPrefix(p.Image, "train/") || len(p.Notes) == 0 {
			continue
		}
		sampler, err := upright(r, filepath.Join(folder, p.Image))
		if err != nil {
			log.Printf("%s is left out: %v", p.Image, err)
			continue
		}
		for _, i := range geometry.Cells() {
			if digits, ok := p.Notes[geometry.CellName(i)]; ok {
				if err := out.Encode(cell{p.Givens, digits, features.NotePicture(sampler, i).Pix}); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func upright(r *reader.Reader, path string) (*lattice.Sampler, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	page, err := vision.Open(context.Background(), file, vision.Options{})
	if err != nil {
		return nil, err
	}
	grids, err := page.Grids(context.Background())
	if err != nil || len(grids) == 0 || grids[0].Size() != 9 {
		return nil, errors.Join(err, errors.New("no 9x9 grid was found"))
	}
	grid, err := grids[0].Finer(features.NoteCellSide)
	if err != nil {
		return nil, err
	}
	sampler, err := lattice.SamplerOf(grid)
	if err != nil {
		return nil, err
	}
	way, err := r.Orient(sampler, reader.Options{})
	return sampler.Upright(way.Turns), err
}
