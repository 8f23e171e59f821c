package imagefile

import (
	"image/color"
	"runtime"
	"strings"
	"testing"
)

func TestPages(t *testing.T) {
	runTool(t, nil, "pdftoppm", "-h")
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

func TestAPageOfALongTIFFTakesNoCopyOfTheFile(t *testing.T) {
	data := magick(t, "tiff", strings.Fields("-type truecolor -compress none -duplicate 299")...)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f := must(Open(t.Context(), data, Options{Page: 300}))
	requireCard(t, must(f.Grey(30)), color.GrayModel)
	runtime.ReadMemStats(&after)
	if taken := after.TotalAlloc - before.TotalAlloc; f.Pages() != 300 || taken > uint64(len(data)/30) {
		t.Errorf("one of %d pages took %d bytes, of a file of %d", f.Pages(), taken, len(data))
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
