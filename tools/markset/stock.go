package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/inkdoku/inkdoku/internal/synth"
)

// stock is what a set's pages are made from.
type stock struct {
	usual, other [][]*synth.Face // families
	heldOut      bool
}

// isHeldOut picks the combinations of looks that training never sees, to stand for other publishers.
func isHeldOut(look synth.Look) bool {
	cage, edge := look.Cage, look.Edge
	return cage.Gap > 0 && cage.Dash == 0 && cage.Rounding > 0 ||
		cage.Dash > 0.07 && cage.Dash < 0.09 && cage.Height > 0.2 ||
		cage.Inset > 0.11 && cage.Inset < 0.125 && cage.Crossed ||
		edge.Clear && edge.Size > 0.29 && edge.Size < 0.32
}

// loadStocks sets aside every eighth family of the less usual typefaces.
func loadStocks(list, folder string) (training, heldOut stock, err error) {
	text, err := os.ReadFile(list)
	if err != nil {
		return stock{}, stock{}, err
	}
	others := 0
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(line)
		if len(fields) != 3 || fields[0] != "usual" && fields[0] != "print" {
			continue
		}
		family, err := loadFamily(filepath.Join(folder, fields[1]), fields[2])
		if err != nil {
			return stock{}, stock{}, fmt.Errorf("%s: %w", fields[1], err)
		}
		if fields[0] == "usual" {
			training.usual = append(training.usual, family)
		} else if others++; others%8 == 0 {
			heldOut.other = append(heldOut.other, family)
		} else {
			training.other = append(training.other, family)
		}
	}
	heldOut.usual, heldOut.heldOut = heldOut.other, true
	return training, heldOut, nil
}

func loadFamily(folder, pattern string) (family []*synth.Face, err error) {
	wanted, err := regexp.Compile(pattern)
	if err != nil {
		return nil, err
	}
	files := os.DirFS(folder)
	err = fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if kind := filepath.Ext(path); err != nil || kind != ".ttf" && kind != ".otf" || !entry.Type().IsRegular() || !wanted.MatchString(entry.Name()) {
			return err
		}
		file, err := fs.ReadFile(files, path)
		if err != nil {
			return err
		}
		face, err := synth.ParseFace(file)
		family = append(family, face)
		return err
	})
	if err == nil && len(family) == 0 {
		err = fmt.Errorf("no face matches %s", pattern)
	}
	return family, err
}
