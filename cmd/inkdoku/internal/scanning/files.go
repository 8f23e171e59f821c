package scanning

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/disk"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/worker"
)

// maxPhotoBytes is several times the largest photo, and keeps a film named by mistake out of memory.
const maxPhotoBytes = 512 << 20

// photoExtensions pick the photos out of a folder. A file that is named is scanned whatever it is called.
var photoExtensions = strings.Fields(".jpg .jpeg .jpe .jfif .png .webp .heic .heif .hif .avif .tif .tiff .bmp .gif .pdf")

// photoFile is one input, or the reason why a folder gave none.
type photoFile struct {
	path string
	err  error

	open   func() (*os.File, error) // gives a regular file, for the caller to close; the error is a Problem
	digest func() (disk.Digest, error)
}

func newPhotoFile(path string, stdin io.Reader, err error) photoFile {
	p := photoFile{path: path, err: err}
	p.open = func() (*os.File, error) { return p.openFile(stdin) }
	if info, err := os.Stat(path); path == "-" || err == nil && !info.Mode().IsRegular() {
		p.open = shared(p.open) // a pipe can be read only once
	}
	p.digest = sync.OnceValues(func() (disk.Digest, error) {
		file, err := p.open()
		if err != nil {
			return disk.Digest{}, err
		}
		defer file.Close()
		return disk.DigestOf(io.NewSectionReader(file, 0, maxPhotoBytes))
	})
	return p
}

// digestOfAll passes over the photos that cannot be read, as a run does.
func digestOfAll(photos []photoFile) func() (disk.Digest, error) {
	return func() (disk.Digest, error) {
		var digests bytes.Buffer
		for _, photo := range photos {
			digest, _ := photo.digest()
			digests.Write(digest[:])
		}
		return disk.DigestOf(&digests)
	}
}

// shared opens a file once, and gives each caller a descriptor of its own.
func shared(open func() (*os.File, error)) func() (*os.File, error) {
	open = sync.OnceValues(open)
	return func() (*os.File, error) {
		file, err := open()
		if err != nil {
			return nil, err
		}
		defer runtime.KeepAlive(file)
		return os.Open(fmt.Sprint("/dev/fd/", file.Fd()))
	}
}

// mayHavePages reports whether the file's name leaves it open that it is a PDF or TIFF.
func (p photoFile) mayHavePages() bool {
	return p.err == nil && (p.isDocument() || !slices.Contains(photoExtensions, strings.ToLower(filepath.Ext(p.path))))
}

// isDocument reports whether the file is named as a PDF or TIFF.
func (p photoFile) isDocument() bool {
	return slices.Contains([]string{".pdf", ".tif", ".tiff"}, strings.ToLower(filepath.Ext(p.path)))
}

// openFile refuses a file by its size, before any of it is read.
func (p photoFile) openFile(stdin io.Reader) (*os.File, error) {
	file, err := p.regularFile(stdin)
	if err != nil {
		return nil, wire.Problemf(wire.BadRequest, "%v", disk.Cause(err))
	}
	switch info, err := file.Stat(); {
	case err != nil || info.Size() == 0:
		_ = file.Close()
		return nil, wire.Problemf(wire.BadRequest, "the file is empty")
	case info.Size() > maxPhotoBytes:
		_ = file.Close()
		return nil, wire.Problemf(wire.TooLarge, "the file is over the limit of %s", wire.ByteSize(maxPhotoBytes))
	}
	return file, nil
}

// regularFile opens a file, or copies a pipe to one, as far as a byte past the limit.
func (p photoFile) regularFile(stream io.Reader) (*os.File, error) {
	if p.err != nil {
		return nil, p.err
	}
	if p.path != "-" {
		file, err := os.Open(p.path)
		if err != nil {
			return nil, err
		}
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return file, nil
		}
		defer file.Close()
		stream = file
	}
	return worker.Spool(io.LimitReader(stream, maxPhotoBytes+1))
}

// findPhotos lists at least one entry for each argument. several is true
// for a folder too, so that what -o means does not hang on what a folder holds.
func findPhotos(arguments []string, stdin io.Reader, output string) (photos []photoFile, several bool) {
	for _, argument := range arguments {
		if isFolder(argument) {
			photos, several = append(photos, photosIn(argument, output)...), true
		} else {
			photos = append(photos, newPhotoFile(argument, stdin, nil))
		}
	}
	return photos, several || len(photos) > 1
}

func isFile(path string, file fs.FileInfo) bool {
	if file == nil || file.IsDir() {
		return false
	}
	info, err := os.Stat(path)
	return err == nil && os.SameFile(info, file)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// photosIn searches a folder and those below it, passing over hidden names and our own overlays.
func photosIn(folder, output string) (photos []photoFile) {
	written, _ := os.Stat(output)
	root := folder + string(filepath.Separator) // follows a link to the folder
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		name := strings.ToLower(filepath.Base(path))
		hidden := path != root && strings.HasPrefix(name, ".")
		switch {
		case err != nil:
			photos = append(photos, newPhotoFile(filepath.Clean(path), nil, err))
		case hidden && entry.IsDir():
			return filepath.SkipDir
		case isFile(path, written): // the last run's marked sheets are not to be marked again
		case !hidden && !entry.IsDir() && slices.Contains(photoExtensions, filepath.Ext(name)) && !strings.HasSuffix(name, overlaySuffix):
			photos = append(photos, newPhotoFile(path, nil, nil))
		}
		return nil
	})
	if len(photos) == 0 {
		return []photoFile{newPhotoFile(folder, nil, errors.New("the folder holds no photos"))}
	}
	// As a file manager lists them: "sheet 2" before "Sheet 10".
	natural := collate.New(language.Und, collate.Numeric)
	slices.SortStableFunc(photos, func(a, b photoFile) int {
		return slices.CompareFunc(pathParts(a.path), pathParts(b.path), natural.CompareString)
	})
	return photos
}

// pathParts sets the extension apart too, so that "a.jpg" comes before "a-2.jpg".
func pathParts(path string) []string {
	extension := filepath.Ext(path)
	return append(strings.Split(strings.TrimSuffix(path, extension), string(filepath.Separator)), extension)
}
