// Command dataset cuts the labelled pages that the models train on, with the code that cuts them in service.
// It also fits the reader's thresholds on held-out writers, and reports its rates of error on them.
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
	flag.StringVar(&o.out, "out", ".", "the `folder` to write the sets to, or the file for the thresholds")
	flag.IntVar(&o.pages, "pages", 1000, "how many pages to render")
	flag.Parse()
	debug.SetGCPercent(300) // each page is megabytes of short-lived garbage

	command := map[string]func(options) error{
		"photos": cutPhotos, "rendered": cutRendered, "marks": cutMarks, "calibrate": calibrate, "report": report,
	}[flag.Arg(0)]
	if command == nil || o.data == "" && flag.Arg(0) != "marks" {
		fmt.Fprintln(os.Stderr, "usage: dataset -data FOLDER [options] photos|rendered|marks|calibrate|report")
		flag.PrintDefaults()
		os.Exit(2)
	}
	if err := command(o); err != nil {
		log.Fatal(err)
	}
}

func (o options) setPath(name string) string { return filepath.Join(o.out, name+".pages") }
