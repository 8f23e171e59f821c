package main

import (
	"bytes"
	"errors"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/inkdoku/inkdoku/tools/synth"
)

// markStock is what the pages of the two mark nets are made from. models/marks.md describes their sets.
type markStock struct {
	usual, other []family
	heldOut      bool
}

// cutMarks writes the mark nets' manifest, their training set, and a validation set whose looks and faces that lacks.
func cutMarks(o options) error {
	roles, err := loadFaces(o.faces, o.fonts)
	if err != nil {
		return err
	}
	kept, held := holdOut(roles["print"], 8)
	return errors.Join(
		writeMarkManifest(filepath.Join(o.out, "manifest.json")),
		markStock{held, held, true}.write(filepath.Join(o.out, "held-out"), 1, min(o.pages/10, 300)),
		markStock{roles["usual"], kept, false}.write(filepath.Join(o.out, "training"), 2, o.pages),
	)
}

// isHeldOut picks the combinations of looks that training never sees, to stand for other publishers.
func isHeldOut(v *synth.Variant) bool {
	cage, edge, label := v.Look.Cage, v.Look.Edge, v.Look.Label
	return cage.Dash > 0.07 && cage.Dash < 0.09 && cage.Height > 0.2 ||
		cage.Inset > 0.11 && cage.Inset < 0.125 && cage.Crossed ||
		edge.Clear && edge.Size > 0.29 && edge.Size < 0.32 ||
		label.SolidHead && label.Height > 0.4 && label.Height < 0.44 ||
		len(v.Paths) > 0 && v.Paths[0].Look.Square && v.Paths[0].Look.Width > 0.13 && v.Paths[0].Look.Width < 0.16
}

// write renders a set as NAME.pages and NAME.numbers. Each page has its own seed, so the number of cores changes nothing.
func (s markStock) write(name string, seed uint64, pages int) (err error) {
	const batch = 100
	var files [2]*os.File
	for i, kind := range []string{".pages", ".numbers"} {
		if files[i], err = os.Create(name + kind); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, files[i].Close()) }()
	}
	for first := 0; first < pages; first += batch {
		count := min(batch, pages-first)
		records := [2][][]byte{make([][]byte, count), make([][]byte, count)}
		var group errgroup.Group
		group.SetLimit(runtime.GOMAXPROCS(0))
		for i := range count {
			group.Go(func() (err error) {
				records[0][i], records[1][i], err = s.records(random{rand.New(rand.NewPCG(seed, uint64(first+i)))})
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return err
		}
		for i, file := range files {
			if _, err := file.Write(bytes.Join(records[i], nil)); err != nil {
				return err
			}
		}
	}
	log.Printf("%s: %d pages", name, pages)
	return nil
}
