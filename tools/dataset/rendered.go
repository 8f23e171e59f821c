package main

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/synth"
)

// stock is what a set's pages are made from.
type stock struct {
	usual, print, script []family
	swiss, mnist, faces  []*writer
	drawn                bool // whether the renderer's own strokes take part
	sprawling            bool // whether many hands fill their cells
}

// cutRendered writes the rendered training sets, and two validation sets whose writers and faces it lacks.
func cutRendered(o options) error {
	roles, err := loadFaces(o.faces, o.fonts)
	if err != nil {
		return err
	}
	swiss, err := loadSwiss(filepath.Join(o.data, "digits", "swiss"))
	if err != nil {
		return err
	}
	mnist, err := loadMNIST(o.mnist, "train")
	if err != nil {
		return err
	}
	otherMNIST, err := loadMNIST(o.mnist, "t10k")
	if err != nil {
		return err
	}
	swiss, otherSwiss := holdOut(swiss, 6)
	faces, otherFaces := holdOut(roles["print"], 10)
	training := stock{
		usual: roles["usual"], print: faces, script: roles["hand"],
		swiss: swiss, mnist: []*writer{mnist}, faces: faceWriters(roles["hand"]), drawn: true,
	}
	finishing := training
	finishing.sprawling = true
	builtIn := []family{{synth.Regular(), synth.Bold()}}
	return errors.Join(
		stock{usual: otherFaces, print: otherFaces, swiss: otherSwiss}.render(o.setPath("held-swiss"), 1, heldOutPages),
		stock{usual: otherFaces, print: otherFaces, mnist: []*writer{otherMNIST}}.render(o.setPath("held-mnist"), 2, heldOutPages),
		// The fixture is committed, so it holds nobody else's handwriting or typeface.
		stock{usual: builtIn, print: builtIn, drawn: true}.render(o.setPath("fixture"), 4, 10),
		training.render(o.setPath("rendered"), 3, o.pages),
		finishing.render(o.setPath("finishing"), 5, o.pages/4),
	)
}

// holdOut sets every nth item aside.
func holdOut[T any](items []T, n int) (kept, held []T) {
	for i, item := range items {
		if i%n == n-2 {
			held = append(held, item)
		} else {
			kept = append(kept, item)
		}
	}
	return kept, held
}

// render writes a set. Each page has its own seed, so the number of cores changes nothing.
func (s stock) render(path string, seed uint64, pages int) error {
	const batch = 100
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	for first := 0; first < pages && err == nil; first += batch {
		records := make([][]byte, min(batch, pages-first))
		var group errgroup.Group
		group.SetLimit(runtime.GOMAXPROCS(0))
		for i := range records {
			group.Go(func() (err error) {
				records[i], err = s.page(dice{rand.New(rand.NewPCG(seed, uint64(first+i)))})
				return err
			})
		}
		if err = group.Wait(); err == nil {
			_, err = file.Write(bytes.Join(records, nil))
		}
	}
	log.Printf("%s: %d pages", path, pages)
	return errors.Join(err, file.Close())
}

func (s stock) page(d dice) ([]byte, error) {
	scene, labels := s.scene(d)
	photo := synth.Render(scene)
	if d.chance(0.4) {
		var err error
		if photo.Image, err = jpeg.Decode(bytes.NewReader(photo.JPEG(30 + d.IntN(60)))); err != nil {
			return nil, err
		}
	}
	var records []byte
	for i, tile := range misfitted(d, photo.Lattice).Tiles(photo.Image.(*image.Gray)) {
		records = appendRecord(records, tile, labels[i])
	}
	return records, nil
}

// misfitted moves a true lattice as far as a fitted one may be off.
func misfitted(d dice, exact lattice.Lattice) lattice.Lattice {
	spread := pick(d, 0.005, 0.01, 0.015, 0.02, 0.03, 0.05) // cells
	shift := d.scatter(spread)
	return lattice.New(exact.Size, func(u, v float64) synth.Point {
		by := shift.Add(d.scatter(spread))
		return exact.At(u+by.X, v+by.Y)
	})
}
