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
	"strconv"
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

// cutPhotos writes the sets cut from photos/train.
func cutPhotos(o options) error {
	lines, err := os.ReadFile(filepath.Join(o.data, "photos", "labels.jsonl"))
	if err != nil {
		return err
	}
	training, err := crossedOut(filepath.Join(o.data, "digits", "crossed-out.jpg"))
	if err != nil {
		return err
	}
	var held []byte
	for line := range bytes.Lines(lines) {
		var p labelledPhoto
		if err := json.Unmarshal(line, &p); err != nil {
			return fmt.Errorf("labels.jsonl: %w", err)
		}
		if !strings.HasPrefix(p.Image, "train/") {
			continue
		}
		file, err := os.ReadFile(filepath.Join(o.data, "photos", p.Image))
		if err != nil {
			return err
		}
		sampler, err := p.cut(file)
		if err != nil {
			log.Printf("%s is left out: %v", p.Image, err)
			continue
		}
		labels := make([]label, pageCells)
		for i, tile := range sampler.Tiles() {
			labels[i] = p.label(i, tile)
		}
		page, err := records(sampler, labels, "")
		if err != nil {
			return err
		}
		if p.heldOut() {
			held = append(held, page...)
		} else {
			training = append(training, page...)
		}
	}
	return errors.Join(os.WriteFile(o.setPath("held-photos"), held, 0o644), os.WriteFile(o.setPath("photos"), training, 0o644))
}

func (p labelledPhoto) hasNotes(cell int) bool {
	return slices.Contains(p.NotesIn, fmt.Sprintf("r%dc%d", cell/9+1, cell%9+1))
}

func (p labelledPhoto) label(cell int, tile *image.Gray) label {
	given, entry := digitAt(p.Givens, cell), digitAt(p.Entries, cell)
	switch {
	case given != 0 && p.DigitsOnly: // often in a face that imitates handwriting
		return lettered(printed|handwritten, strconv.Itoa(given))
	case given != 0:
		return lettered(printed, strconv.Itoa(given))
	case entry != 0:
		l := lettered(handwritten, strconv.Itoa(entry))
		l.Weight *= 2 // real handwriting is scarce
		return l
	case p.hasNotes(cell):
		return unlettered(notes, untidyWeight)
	case p.DigitsOnly && inked(tile): // perhaps a digit that the labels missed
		return unlettered(anything, 0)
	case p.Entries != "" && !p.DigitsOnly: // not all notes are labelled
		return unlettered(empty|notes, 3*plainWeight)
	}
	return unlettered(empty, 2*plainWeight)
}

func digitAt(grid string, cell int) int {
	if cell >= len(grid) || grid[cell] < '1' || grid[cell] > '9' {
		return 0
	}
	return int(grid[cell] - '0')
}

// crossedOut returns pages of scribbled-over cells, a few of which are blank. They teach the cell net only.
func crossedOut(path string) ([]byte, error) {
	rows, err := readSheet(path)
	if err != nil {
		return nil, err
	}
	const inset = 2 // pixels from a tile's edge to its cell's lines
	cell := lattice.New(1, func(u, v float64) lattice.Point {
		return lattice.Point{X: inset + u*(lattice.TileSide-2*inset), Y: inset + v*(lattice.TileSide-2*inset)}
	})
	var tiles []*image.Gray
	for row, pictures := range rows {
		if slices.Contains([]int{0, 1, 5, 10, 11}, row) { // many of these are ringed digits, or show-through
			continue
		}
		for _, picture := range pictures {
			tiles = append(tiles, cell.Tiles(picture)[0])
		}
	}
	labels := slices.Repeat([]label{{OnPage: anything, Alone: empty | notes, Glyph: noGlyph, Weight: printWeight}}, pageCells)
	var pages []byte
	for ; len(tiles) >= pageCells; tiles = tiles[pageCells:] {
		page, err := records(lattice.FromTiles(tiles[:pageCells]), labels, "")
		if err != nil {
			return nil, err
		}
		pages = append(pages, page...)
	}
	return pages, nil
}
