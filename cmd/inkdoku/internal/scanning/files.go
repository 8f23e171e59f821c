package scanning

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/inkdoku/inkdoku/api/wire"
)

// maxPhotoBytes is several times the largest photo, and keeps a film named by mistake out of memory.
const maxPhotoBytes = 512 << 20

// photoExtensions pick the photos out of a folder. A file that is named is scanned whatever it is called.
var photoExtensions = strings.Fields(".jpg .jpeg .jpe .jfif .png .webp .heic .heif .hif .avif .tif .tiff .bmp .gif .pdf")

// photoFile is one input, or the reason why a folder gave none.
type photoFile struct {
	path string
	err  error
}

// mayHavePages reports whether the file's name leaves it open that it is a PDF or TIFF.
func (p photoFile) mayHavePages() bool {
	extension := strings.ToLower(filepath.Ext(p.path))
	return p.err == nil && (!slices.Contains(photoExtensions, extension) || slices.Contains([]string{".pdf", ".tif", ".tiff"}, extension))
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
