package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/wire"
	"github.com/inkdoku/inkdoku/scan"
)

const (
	overlaySuffix = ".overlay.jpg"
	// maxPhotoBytes is several times the largest photo, and keeps a film named by mistake out of memory.
	maxPhotoBytes = 512 << 20
)

// photoExtensions pick the photos out of a folder. A file that is named is scanned whatever it is called.
var photoExtensions = strings.Fields(".jpg .jpeg .jpe .jfif .png .webp .heic .heif .hif .avif .tif .tiff .bmp .gif .pdf")

// photoFile is one input, or the reason why a folder gave none.
type photoFile struct {
	path string
	err  error
}

func (p photoFile) read(stdin io.Reader) ([]byte, error) {
	content, err := p.readUpTo(stdin, maxPhotoBytes+1)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err // the path is printed anyway
	}
	switch {
	case err != nil:
		return nil, wire.Problemf(wire.BadRequest, "%v", err)
	case len(content) == 0:
		return nil, wire.Problemf(wire.BadRequest, "the file is empty")
	case len(content) > maxPhotoBytes:
		return nil, wire.Problemf(wire.TooLarge, "the file is over the limit of %s", wire.ByteSize(maxPhotoBytes))
	}
	return content, nil
}

func (p photoFile) readUpTo(source io.Reader, limit int64) ([]byte, error) {
	if p.err != nil {
		return nil, p.err
	}
	if p.path != "-" {
		file, err := os.Open(p.path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		source = file
	}
	return io.ReadAll(io.LimitReader(source, limit))
}

// findPhotos lists at least one entry for each argument. several is true
// for a folder too, so that what -o means does not hang on what a folder holds.
func findPhotos(arguments []string) (photos []photoFile, several bool) {
	for _, argument := range arguments {
		if isFolder(argument) {
			photos, several = append(photos, photosIn(argument)...), true
		} else {
			photos = append(photos, photoFile{path: argument})
		}
	}
	return photos, several || len(photos) > 1
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// photosIn searches a folder and those below it, passing over hidden names and our own overlays.
func photosIn(folder string) (photos []photoFile) {
	root := folder + string(filepath.Separator) // follows a link to the folder
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		name := strings.ToLower(filepath.Base(path))
		hidden := path != root && strings.HasPrefix(name, ".")
		switch {
		case err != nil:
			photos = append(photos, photoFile{filepath.Clean(path), err})
		case hidden && entry.IsDir():
			return filepath.SkipDir
		case !hidden && !entry.IsDir() && slices.Contains(photoExtensions, filepath.Ext(name)) && !strings.HasSuffix(name, overlaySuffix):
			photos = append(photos, photoFile{path: path})
		}
		return nil
	})
	if len(photos) == 0 {
		return []photoFile{{folder, errors.New("the folder holds no photos")}}
	}
	return photos
}

// outputs knows where each photo's pictures go.
type outputs struct {
	overlayFile, overlayFolder string // at most one is set
	overlayFormat              string
	debugFolder                string
	several                    bool

	inputs []fs.FileInfo
	taken  map[string]bool // names, in lower case since many disks ignore case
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
		return nil, fmt.Errorf("--output %s is one file, but there may be several photos; name a folder", output)
	case o.isInput(output):
		return nil, fmt.Errorf("--output %s would overwrite the photo", output)
	case extension == ".png":
		o.overlayFile, o.overlayFormat = output, "png"
	case extension == ".jpg", extension == ".jpeg":
		o.overlayFile = output
	default:
		return nil, fmt.Errorf("--output %s: an overlay is written as .jpg or .png", output)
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

// claimName gives a photo's name without its extension, numbered where it is taken.
func (o *outputs) claimName(photo photoFile) string {
	base := filepath.Base(photo.path)
	stem := strings.TrimSuffix(base, filepath.Ext(base))
	if photo.path == "-" || strings.Trim(stem, ".") == "" {
		stem = "photo"
	}
	name := stem
	for number := 2; o.taken[strings.ToLower(name)] || o.isInput(filepath.Join(o.overlayFolder, name+overlaySuffix)); number++ {
		name = fmt.Sprintf("%s-%d", stem, number)
	}
	o.taken[strings.ToLower(name)] = true
	return name
}

func (o *outputs) write(photo photoFile, result *scan.Result) error {
	name := o.claimName(photo) // even for a failure, so that names do not hang on outcomes
	if result == nil {
		return nil
	}
	if result.Overlay != nil {
		path := o.overlayFile
		if path == "" {
			path = filepath.Join(o.overlayFolder, name+overlaySuffix)
		}
		if err := o.writeFile(path, result.Overlay); err != nil {
			return err
		}
	}
	folder := o.debugFolder
	if o.several {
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
		return fmt.Errorf("not writing %s: it is one of the photos", printable(path))
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o644)
}
