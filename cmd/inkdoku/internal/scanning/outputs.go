package scanning

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
)

const overlaySuffix = ".overlay.jpg"

// outputs knows where each photo's pictures go.
type outputs struct {
	overlayFile, overlayFolder string // at most one is set
	overlayFormat              string
	debugFolder                string
	several                    bool

	inputs []fs.FileInfo
	taken  map[string]bool // names, in lower case since many disks ignore case

	name      string // of the photo in hand
	wroteFile bool   // overlayFile has been written
}

func planOutputs(photos []photoFile, several bool, output, debugFolder string) (*outputs, error) {
	o := &outputs{debugFolder: debugFolder, several: several, taken: map[string]bool{}}
	for _, photo := range photos {
		if info, err := os.Stat(photo.path); err == nil {
			o.inputs = append(o.inputs, info)
		}
	}
	extension := strings.ToLower(filepath.Ext(output))
	switch {
	case output == "-":
		return nil, errors.New("--output takes a file or a folder; standard output has the answer")
	case isFolder(output) || !slices.Contains(photoExtensions, extension):
		o.overlayFolder = output
	case several:
		return nil, fmt.Errorf("--output %s is one file, but there may be several photos; name a folder", console.Printable(output))
	case o.isInput(output):
		return nil, fmt.Errorf("--output %s would overwrite the photo", console.Printable(output))
	case extension == ".png":
		o.overlayFile, o.overlayFormat = output, "png"
	case extension == ".jpg", extension == ".jpeg":
		o.overlayFile = output
	default:
		return nil, fmt.Errorf("--output %s: an overlay is written as .jpg or .png", console.Printable(output))
	}
	// Folders are made now, so that a bad one is reported once, and before any scan.
	for _, folder := range []string{o.overlayFolder, filepath.Dir(o.overlayFile), debugFolder} {
		if err := os.MkdirAll(filepath.Clean(folder), 0o755); err != nil {
			return nil, err
		}
	}
	return o, nil
}

func (o *outputs) isInput(path string) bool {
	info, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(o.inputs, func(input fs.FileInfo) bool { return os.SameFile(info, input) })
}

// open names the pictures of the next photo after it, even if it has failed, so that names do not hang on outcomes.
func (o *outputs) open(photo photoFile) {
	base := filepath.Base(photo.path)
	stem := strings.TrimSuffix(base, filepath.Ext(base))
	if photo.path == "-" || strings.Trim(stem, ".") == "" {
		stem = "photo"
	}
	o.name = o.claim(stem)
}

// claim gives a name, numbered where it is taken.
func (o *outputs) claim(stem string) string {
	if o.overlayFolder == "" && o.debugFolder == "" {
		return stem
	}
	name := stem
	for number := 2; o.taken[strings.ToLower(name)] || o.isInput(filepath.Join(o.overlayFolder, name+overlaySuffix)); number++ {
		name = fmt.Sprintf("%s-%d", stem, number)
	}
	o.taken[strings.ToLower(name)] = true
	return name
}

// write saves a page's pictures. Those of pages after the first have "-p2" and so on in their names.
func (o *outputs) write(done scanned) error {
	name, result, pageMark := o.name, done.result, fmt.Sprint("-p", done.page)
	if done.page > 1 {
		name = o.claim(name + pageMark)
	}
	if result == nil {
		return nil
	}
	if result.Overlay != nil {
		path, extension := o.overlayFile, filepath.Ext(o.overlayFile)
		switch {
		case path == "":
			path = filepath.Join(o.overlayFolder, name+overlaySuffix)
		case o.wroteFile:
			path = strings.TrimSuffix(path, extension) + pageMark + extension
		}
		o.wroteFile = true
		if err := o.writeFile(path, result.Overlay); err != nil {
			return err
		}
	}
	folder := o.debugFolder
	if o.several || done.page > 1 {
		folder = filepath.Join(folder, name)
	}
	for _, picture := range result.Debug {
		if err := o.writeFile(filepath.Join(folder, filepath.Base(picture.Name)), picture.PNG); err != nil {
			return err
		}
	}
	return nil
}

func (o *outputs) writeFile(path string, content []byte) error {
	if o.isInput(path) {
		return fmt.Errorf("not writing %s: it is one of the photos", console.Printable(path))
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o644)
}
