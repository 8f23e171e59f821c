package imagefile

import (
	"bytes"
	"image/color"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestPages(t *testing.T) {
	needTool(t, "pdftoppm")
	for name, c := range map[string]struct {
		data        []byte
		pages, card int
		tooFar      string
	}{
		"PDF":  {cardPDF(300, 200), 2, 1, "no page 3: the file has 2 pages"},
		"TIFF": {magick(t, "tiff", strings.Fields("-size 40x30 xc:white xc:white -swap 0,1")...), 3, 2, "no page 4: the file has 3 pages"},
		"JPEG": {cardJPEG(cardSize), 1, 1, "no page 2: the file has 1 page."},
	} {
		t.Run(name, func(t *testing.T) {
			for page := 1; page <= c.pages; page++ {
				f := must(Open(t.Context(), c.data, Options{Page: page}))
				if f.Pages() != c.pages {
					t.Errorf("page %d of %d, want %d", page, f.Pages(), c.pages)
				}
				if grey := must(f.Grey(30)); page == c.card {
					requireCard(t, grey, color.GrayModel)
				} else if grey.Pix[0] != 255 {
					t.Errorf("page %d is not blank", page)
				}
			}
			for _, page := range []int{-1, c.pages + 1} {
				_, err := Open(t.Context(), c.data, Options{Page: page})
				requireRefusal(t, err, ErrNoPage, c.tooFar[len("no page 0"):])
			}
		})
	}
}

func onDisk(t *testing.T, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	must(0, os.WriteFile(path, data, 0o600))
	return path
}

func TestALongFileOnDiskIsNotReadIntoMemory(t *testing.T) {
	needTool(t, "pdftoppm")
	scan := scannedPDF("", fillsPage, jpegPicture(cardJPEG(scanSize), scanSize))
	for name, c := range map[string]struct {
		data []byte
		last int
	}{
		"TIFF": {magick(t, "tiff", strings.Fields("-type truecolor -compress none -duplicate 299")...), 300},
		"PDF":  {bytes.Replace(scan, []byte("startxref"), append(bytes.Repeat([]byte("\n"), 60<<20), "startxref"...), 1), 1},
	} {
		path := onDisk(t, c.data)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		file := must(OpenFile(t.Context(), path))
		must(0, os.Remove(path))
		requireCard(t, must(must(file.Page(t.Context(), Options{Page: c.last})).Grey(30)), color.GrayModel)
		runtime.ReadMemStats(&after)
		if taken := after.TotalAlloc - before.TotalAlloc; file.Pages() != c.last || taken > uint64(len(c.data)/6) {
			t.Errorf("%s: one of %d pages took %d bytes, of a file of %d", name, file.Pages(), taken, len(c.data))
		}
		must(0, file.Close())
	}
}

func TestATIFFCutBetweenPagesIsNotTakenForAShorterOne(t *testing.T) {
	data := magick(t, "tiff", strings.Fields("-type truecolor -compress none -duplicate 1")...)
	data = data[:len(data)*3/4]
	if f := must(read(t.Context(), data)); f.Pages() != 2 {
		t.Errorf("%d pages, want 2", f.Pages())
	}
	_, err := Open(t.Context(), data, Options{Page: 2})
	requireRefusal(t, err, ErrCorrupt, "incomplete")
}
