// Command dataset cuts the labelled tiles that the digit net trains on, with the code that cuts them in service.
// models/train/rebuild runs it; models/README.md describes its sources.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime/debug"
)

// heldOutPages is the number of pages in each rendered validation set.
const heldOutPages = 200

type options struct {
	data, fonts, faces, mnist, out string
	pages                          int
}

func main() {
	log.SetFlags(0)
	var o options
	flag.StringVar(&o.data, "data", "", "the `folder` that holds photos/ and digits/")
	flag.StringVar(&o.fonts, "fonts", "", "the `folder` with each font package unpacked under its name")
	flag.StringVar(&o.faces, "faces", "models/train/faces.txt", "the `file` that lists the typefaces")
	flag.StringVar(&o.mnist, "mnist", "", "the `folder` of MNIST's four files")
	flag.StringVar(&o.out, "out", "", "the `folder` to write the sets to")
	flag.IntVar(&o.pages, "pages", 1000, "how many training pages to render")
	flag.Parse()
	debug.SetGCPercent(300) // each page is megabytes of short-lived garbage

	var err error
	switch {
	case o.data != "" && o.out != "" && flag.Arg(0) == "rendered":
		err = cutRendered(o)
	case o.data != "" && o.out != "" && flag.Arg(0) == "photos":
		err = cutPhotos(o)
	default:
		fmt.Fprintln(os.Stderr, "usage: cells -data FOLDER -out FOLDER [options] rendered|photos")
		flag.PrintDefaults()
		os.Exit(2)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func (o options) setPath(name string) string { return filepath.Join(o.out, name+".tiles") }
