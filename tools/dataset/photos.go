package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// labelledPhoto is a line of labels.jsonl.
type labelledPhoto struct {
	Image      string   `json:"image"`
	Givens     string   `json:"givens"`
	Entries    string   `json:"entries"`
	NotesIn    []string `json:"notes_in"`
	DigitsOnly bool     `json:"digits_only"`
}

// heldOut sets one puzzle in six aside, with all the photos of it.
func (p labelledPhoto) heldOut() bool { return crc32.ChecksumIEEE([]byte(p.Givens))%6 == 0 }

// cutPhotos writes the sets cut from photos/train, and lists the photos that are held out.
func cutPhotos(o options) error {
	lines, err := os.ReadFile(filepath.Join(o.data, "photos", "labels.jsonl"))
	if err != nil {
		return err
	}
	training, err := crossedOut(filepath.Join(o.data, "digits", "crossed-out.jpg"))
	if err != nil {
		return err
	}
	var held, heldNames []byte
	for line := range bytes.Lines(lines) {
		var p labelledPhoto
		if err := json.Unmarshal(line, &p); err != nil {
			return fmt.Errorf("labels.jsonl: %w", err)
		}
		if !strings.HasPrefix(p.Image, "train/") {
			continue
		}
		if p.heldOut() {
			heldNames = append(heldNames, p.Image+"\n"...)
		}
		file, err := os.ReadFile(filepath.Join(o.data, "photos", p.Image))
		if err != nil {
			return err
		}
		tiles, err := p.cut(file)
		if err != nil {
			log.Printf("%s is left out: %v", p.Image, err)
		}
		for i, tile := range tiles {
			l := p.label(i, tile)
			if p.heldOut() {
				held = appendRecord(held, tile, l)
				continue
			}
			for range repeats(l, i) {
				training = appendRecord(training, tile, l)
			}
		}
	}
	return errors.Join(
		os.WriteFile(o.setPath("photos"), training, 0o644),
		os.WriteFile(o.setPath("held-photos"), held, 0o644),
		os.WriteFile(filepath.Join(o.out, "held-photos.txt"), heldNames, 0o644),
	)
}

// repeats says how often a training tile counts: real handwriting is scarce, and empty cells are not.
func repeats(l label, cell int) int {
	switch {
	case l&empty != 0:
		return cell % 2
	case l >= written(1) && l&(l-1) == 0 && l != notes:
		return 3
	}
	return 1
}

func (p labelledPhoto) hasNotes(cell int) bool {
	return slices.Contains(p.NotesIn, fmt.Sprintf("r%dc%d", cell/9+1, cell%9+1))
}

func (p labelledPhoto) label(cell int, tile *image.Gray) label {
	given, entry := digitAt(p.Givens, cell), digitAt(p.Entries, cell)
	switch {
	case given != 0 && p.DigitsOnly: // often in a face that imitates handwriting
		return printed(given) | written(given)
	case given != 0:
		return printed(given)
	case entry != 0:
		return written(entry)
	case p.hasNotes(cell):
		return notes
	case p.DigitsOnly && inked(tile): // perhaps a digit that the labels missed
		return 0
	case p.Entries != "" && !p.DigitsOnly: // not all notes are labelled
		return empty | notes
	}
	return empty
}

func digitAt(grid string, cell int) int {
	if cell >= len(grid) || grid[cell] < '1' || grid[cell] > '9' {
		return 0
	}
	return int(grid[cell] - '0')
}

// crossedOut returns records of scribbled-over cells, a few of which are blank.
func crossedOut(path string) ([]byte, error) {
	rows, err := readSheet(path)
	if err != nil {
		return nil, err
	}
	const inset = 2 // pixels from a tile's edge to its cell's lines
	cell := lattice.New(1, func(u, v float64) lattice.Point {
		return lattice.Point{X: inset + u*(lattice.TileSide-2*inset), Y: inset + v*(lattice.TileSide-2*inset)}
	})
	var records []byte
	for row, tiles := range rows {
		if slices.Contains([]int{0, 1, 5, 10, 11}, row) { // many of these are ringed digits, or show-through
			continue
		}
		for _, tile := range tiles {
			records = appendRecord(records, cell.Tiles(tile)[0], empty|notes)
		}
	}
	return records, nil
}
