// Command markset renders variant pages and cuts the labelled pictures that the two mark nets train on, with the
// code that cuts them in service. models/train/marks/rebuild runs it; models/marks.md describes the sets.
package main

import (
	"bytes"
	"errors"
	"flag"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"golang.org/x/sync/errgroup"
)

func main() {
	log.SetFlags(0)
	fonts := flag.String("fonts", "", "the `folder` with each font package unpacked under its name")
	list := flag.String("faces", "models/train/faces.txt", "the `file` that lists the typefaces")
	out := flag.String("out", ".", "the `folder` to write the sets to")
	pages := flag.Int("pages", 1000, "how many training pages to render")
	held := flag.Int("held-out", 300, "how many pages to render in the looks and typefaces that training lacks")
	round := flag.Uint64("round", 1, "the round of training, each of which has its own pages")
	flag.Parse()
	debug.SetGCPercent(400) // each page is megabytes of short-lived garbage

	training, heldOut, err := loadStocks(*list, *fonts)
	if err == nil {
		err = errors.Join(
			heldOut.write(filepath.Join(*out, "held-out"), 1, *held),
			training.write(filepath.Join(*out, "training"), 1+*round, *pages),
		)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// write renders a set as NAME.pages and NAME.sums. Each page has its own seed, so the number of cores changes nothing.
func (s stock) write(name string, seed uint64, pages int) (err error) {
	const batch = 200
	var files [2]*os.File
	for i, kind := range []string{".pages", ".sums"} {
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
