package scanning

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/disk"
)

const overlaySuffix = ".overlay.jpg"

// outputs knows where each page's pictures go.
type outputs struct {
	overlayFile, overlayFolder, pdfFile string // at most one is set
	overlayFormat                       string
	debugFolder                         string
	several, force                      bool

	inputs []fs.FileInfo
	taken  map[string]bool // names, in lower case since many disks ignore case

	whole  disk.Output // for the PDF, which is made from all the photos
	marked *markedPDF  // nil unless the PDF holds the overlays

	name      string // of the photo in hand
	wroteFile bool   // overlayFile has been written
}

// planOutputs makes the folders and looks at what is in the way, so that a fault shows once, and before any scan.
func (c *Command) planOutputs(photos []photoFile, several bool) (*outputs, error) {
	o := &outputs{debugFolder: c.Debug, several: several, force: c.Force, taken: map[string]bool{}}
	for _, photo := range photos {
		if info, err := os.Stat(photo.path); err == nil {
			o.inputs = append(o.inputs, info)
		}
	}
	extension, shown := strings.ToLower(filepath.Ext(c.Output)), console.Printable(c.Output)
	switch {
	case c.Output == "-":
		return nil, errors.New("--output takes a file or a folder; standard output has the answer")
	case isFolder(c.Output) || !slices.Contains(photoExtensions, extension):
		o.overlayFolder = c.Output
	case o.isInput(c.Output):
		return nil, fmt.Errorf("--output %s would overwrite the photo", shown)
	case c.writesPDF():
		o.pdfFile, o.whole = c.Output, disk.Output{Source: digestOfAll(photos), Force: c.Force}
		if err := o.whole.Check(o.pdfFile); err != nil {
			return nil, err
		}
		if c.Format != "pdf" {
			o.marked = &markedPDF{map[*row][]byte{}}
		}
	case several:
		return nil, fmt.Errorf("--output %s is one picture, but there may be several photos; name a folder or a .pdf", shown)
	case extension == ".png":
		o.overlayFile, o.overlayFormat = c.Output, "png"
	case extension == ".jpg", extension == ".jpeg":
		o.overlayFile = c.Output
	default:
		return nil, fmt.Errorf("--output %s: an overlay is written as .jpg, .png or .pdf", shown)
	}
	if o.overlayFile != "" {
		if err := o.from(photos[0]).Check(o.overlayFile); err != nil {
			return nil, err
		}
	}
	for _, folder := range []string{o.overlayFolder, filepath.Dir(cmp.Or(o.overlayFile, o.pdfFile)), o.debugFolder} {
		if err := os.MkdirAll(filepath.Clean(folder), 0o755); err != nil {
			return nil, err
		}
	}
	return o, nil
}

func (c *Command) writesPDF() bool {
	return strings.EqualFold(filepath.Ext(c.Output), ".pdf") && !isFolder(c.Output)
}

func (o *outputs) from(photo photoFile) disk.Output {
	return disk.Output{Source: photo.digest, Force: o.force}
}

func (o *outputs) isInput(path string) bool {
	info, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(o.inputs, func(input fs.FileInfo) bool { return os.SameFile(info, input) })
}

// open names the pictures of the next photo after it, even if it has failed, so that names do not hang on outcomes.
func (o *outputs) open(photo photoFile) { o.name = o.claim(stemOf(photo), photo) }

func stemOf(photo photoFile) string {
	base := filepath.Base(photo.path)
	stem := strings.TrimSuffix(base, filepath.Ext(base))
	if photo.path == "-" || strings.Trim(stem, ".") == "" {
		return "photo"
	}
	return stem
}

// claim gives a name, numbered where this run has used it, or where its overlay would replace another's file.
func (o *outputs) claim(stem string, photo photoFile) string {
	if o.overlayFolder == "" && o.debugFolder == "" {
		return stem
	}
	inTheWay := func(path string) bool {
		return o.overlayFolder != "" && (o.isInput(path) || errors.Is(o.from(photo).Check(path), disk.ErrTaken))
	}
	name := stem
	for number := 2; o.taken[strings.ToLower(name)] || inTheWay(o.inFolder(name)); number++ {
		name = fmt.Sprintf("%s-%d", stem, number)
	}
	o.taken[strings.ToLower(name)] = true
	return name
}

func (o *outputs) inFolder(name string) string {
	return filepath.Join(o.overlayFolder, name+overlaySuffix)
}

// write saves a page's pictures, and gives the overlay's path if that was written.
// Those of pages after the first have "-p2" and so on in their names.
func (o *outputs) write(done scanned) (overlay string, err error) {
	name, result, pageSuffix := o.name, done.result, fmt.Sprint("-p", done.page)
	if done.page > 1 {
		name = o.claim(name+pageSuffix, done.photo)
	}
	if result == nil {
		return "", nil
	}
	if o.marked != nil && result.Overlay != nil {
		o.marked.overlays[done.rows[0]] = result.Overlay
	} else if result.Overlay != nil {
		extension := filepath.Ext(o.overlayFile)
		switch overlay = o.overlayFile; {
		case overlay == "":
			overlay = o.inFolder(name)
		case o.wroteFile:
			overlay = strings.TrimSuffix(overlay, extension) + pageSuffix + extension
		}
		o.wroteFile = true
		if err := o.writeFile(done.photo, overlay, result.Overlay); err != nil {
			return "", err
		}
	}
	folder := o.debugFolder
	if o.several || done.page > 1 {
		folder = filepath.Join(folder, name)
	}
	for _, picture := range result.Debug {
		if err := o.writeFile(done.photo, filepath.Join(folder, filepath.Base(picture.Name)), picture.PNG); err != nil {
			return overlay, err
		}
	}
	return overlay, nil
}

// writeMarked saves the overlays that were gathered for a PDF, and names it in their rows.
func (o *outputs) writeMarked(rows []*row) error {
	if o.marked == nil {
		return nil
	}
	pdf, err := o.marked.draw(rows)
	if err != nil {
		return err
	}
	if err := o.writePDF(pdf); err != nil {
		return err
	}
	for _, r := range rows {
		r.overlay = o.pdfFile
	}
	return nil
}

func (o *outputs) writePDF(pdf []byte) error { return o.whole.Write(o.pdfFile, pdf) }

func (o *outputs) writeFile(photo photoFile, path string, content []byte) error {
	if o.isInput(path) {
		return fmt.Errorf("%s was not written: it is one of the photos", console.Printable(path))
	}
	return o.from(photo).Write(path, content)
}

// isNumbered reports whether an overlay in a folder is not simply named after its photo, so that a person must be told its name.
func (o *outputs) isNumbered(done scanned, overlay string) bool {
	return o.overlayFolder != "" && overlay != "" && o.name != stemOf(done.photo)
}
