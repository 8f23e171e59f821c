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
	"github.com/inkdoku/inkdoku/tools/synth"
)

// stock is what a set's pages are made from.
type stock struct {
	usual, print, pixel, script []family
	swiss, mnist, pens, faces   []*writer
	drawn                       bool // whether the renderer's own strokes take part
}

// ownStock has only the renderer's own face and strokes.
func ownStock() stock {
	faces := []family{{synth.Regular()}}
	return stock{usual: faces, print: faces, drawn: true}
}

// loadStocks returns what training may use, and the writers and faces that are held out of it.
func loadStocks(o options) (training, held stock, err error) {
	roles, err := loadFaces(o.faces, o.fonts)
	if err != nil {
		return training, held, err
	}
	digits := filepath.Join(o.data, "digits")
	swiss, swissErr := loadSwiss(filepath.Join(digits, "swiss"))
	pens, pensErr := loadPenDigits(filepath.Join(digits, "pendigits.jsonl"))
	mnist, mnistErr := loadMNIST(o.mnist, digits)
	training = stock{usual: roles["usual"], pixel: roles["pixel"], script: roles["hand"], faces: faceWriters(roles["hand"]), drawn: true}
	training.swiss, held.swiss = holdOut(swiss, 6)
	training.pens, held.pens = holdOut(pens, 6)
	training.mnist, held.mnist = holdOut(mnist, 10)
	training.print, held.print = holdOut(roles["print"], 10)
	held.usual = held.print
	return training, held, errors.Join(swissErr, pensErr, mnistErr)
}

// cutRendered writes the rendered training set, and a validation set whose writers and faces it lacks, and
// a few pages that owe nothing to other people's data, for the test of the exported models.
func cutRendered(o options) error {
	training, held, err := loadStocks(o)
	if err != nil {
		return err
	}
	return errors.Join(
		ownStock().render(o.setPath("fixture"), 2, 12),
		held.render(o.setPath("held-writers"), 1, min(o.pages, 400)),
		training.render(o.setPath("rendered"), 3, o.pages),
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

// render writes a set, going on from what an interrupted run left.
// Each page has its own seed, so neither that nor the number of cores changes anything.
func (s stock) render(path string, seed uint64, pages int) error {
	const batch = 400
	file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	info, err := file.Stat()
	if err != nil {
		return errors.Join(err, file.Close())
	}
	for first := int(info.Size()) / pageBytes; first < pages && err == nil; first += batch {
		rendered := make([][]byte, min(batch, pages-first))
		var group errgroup.Group
		group.SetLimit(runtime.GOMAXPROCS(0))
		for i := range rendered {
			group.Go(func() (err error) {
				rendered[i], err = s.records(random{rand.New(rand.NewPCG(seed, uint64(first+i)))})
				return err
			})
		}
		err = group.Wait()
		for i := 0; i < len(rendered) && err == nil; i++ {
			_, err = file.WriteAt(rendered[i], int64((first+i)*pageBytes))
		}
	}
	log.Printf("%s: %d pages", path, pages)
	return errors.Join(err, file.Close())
}

func (s stock) records(r random) ([]byte, error) {
	p := s.page(r)
	photo := synth.Render(p.Scene)
	if p.quality > 0 {
		var err error
		if photo.Image, err = jpeg.Decode(bytes.NewReader(photo.JPEG(p.quality))); err != nil {
			return nil, err
		}
	}
	// The service keeps colour coarsely.
	picture := lattice.PictureOf(photo.Image)
	for coarseness := pick(r, 2, 2, 4); picture.Cb != nil && picture.Cb.Rect.Dx() > picture.Luma.Rect.Dx()/coarseness+1; {
		picture.Cb, picture.Cr = halved(picture.Cb), halved(picture.Cr)
	}
	sampler := lattice.NewSampler(misfitted(r, photo.Lattice), picture)
	if dark := lightness(p.Paper.Colour) < 128; sampler.Inverted() != dark {
		return s.records(r) // its tiles are negatives
	}
	return records(sampler, p.labels, p.symbols)
}

func halved(plane *image.Gray) *image.Gray {
	half := image.NewGray(image.Rectangle{Max: plane.Rect.Max.Div(2)})
	for i := range half.Pix {
		at := plane.Pix[2*(i/half.Stride*plane.Stride+i%half.Stride):]
		half.Pix[i] = uint8((int(at[0]) + int(at[1]) + int(at[plane.Stride]) + int(at[plane.Stride+1]) + 2) / 4)
	}
	return half
}

// misfitted moves a true lattice as far as a fitted one may be off.
func misfitted(r random, exact lattice.Lattice) lattice.Lattice {
	spread := pick(r, 0.002, 0.005, 0.01, 0.015, 0.02, 0.03, 0.045) // cells
	shift := r.scatter(spread)
	curl := r.sometimes(0.12, 0.07) // the outer lines are followed worst, where a page curls away
	return lattice.New(exact.Size, func(u, v float64) synth.Point {
		by := shift.Add(r.scatter(spread * 0.8))
		if min(u, v) == 0 || max(u, v) == float64(exact.Size) {
			by = by.Add(r.scatter(curl))
		}
		return exact.At(u+by.X, v+by.Y)
	})
}
