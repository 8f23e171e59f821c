package vision_test

import (
	"fmt"
	"image"
	"image/draw"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/tools/synth"
	"github.com/inkdoku/inkdoku/vision"
)

const cellSide = 30 // pixels, in a ruling

// ruling draws grids of one size, which start at the given cells, with thick lines around their boxes.
func ruling(size int, box image.Point, margin int, starts ...image.Point) *image.Gray {
	if len(starts) == 0 {
		starts = []image.Point{{}}
	}
	var cells image.Rectangle
	for _, start := range starts {
		cells = cells.Union(image.Rect(0, 0, size, size).Add(start))
	}
	picture := image.NewGray(image.Rectangle{Max: cells.Max.Mul(cellSide).Add(image.Pt(2*margin, 2*margin))})
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	for _, start := range starts {
		rule := func(line image.Rectangle, thick bool) {
			if thick {
				line = line.Inset(-1)
			}
			draw.Draw(picture, line.Add(start.Mul(cellSide)).Add(image.Pt(margin, margin)), image.Black, image.Point{}, draw.Src)
		}
		for i := range size + 1 {
			rule(image.Rect(i*cellSide, 0, i*cellSide+1, size*cellSide), i%box.X == 0)
			rule(image.Rect(0, i*cellSide, size*cellSide, i*cellSide+1), i%box.Y == 0)
		}
	}
	return picture
}

var (
	threes  = image.Pt(3, 3)
	samurai = []image.Point{{0, 0}, {12, 0}, {6, 6}, {0, 12}, {12, 12}}
	// margins, in pixels, crop a picture to its border, leave less than a cell, and leave plenty.
	margins = []int{0, 14, 70}
)

func sizes(grids []*vision.Grid) (sizes []int) {
	for _, g := range grids {
		sizes = append(sizes, g.Size())
	}
	return sizes
}

func TestEachSudokuIsOneGridOfItsSize(t *testing.T) {
	t.Parallel()
	for _, margin := range margins {
		pictures := map[*image.Gray]int{ruling(9, threes, margin, samurai...): 21}
		for _, box := range []image.Point{{2, 2}, {3, 2}, {2, 3}, {4, 2}, {2, 4}, {3, 3}, {4, 3}, {3, 4}, {4, 4}} {
			size := box.X * box.Y
			pictures[ruling(size, box, margin)] = size
			pictures[ruling(size, image.Pt(size, size), margin)] = size // as a jigsaw, with no boxes
		}
		for picture, size := range pictures {
			if _, grids := search(t, encode(t, picture)); !slices.Equal(sizes(grids), []int{size}) {
				t.Errorf("size %d with a margin of %d: found %v", size, margin, sizes(grids))
			}
		}
	}
}

func TestOtherShapesAreUnsupported(t *testing.T) {
	t.Parallel()
	for _, margin := range margins {
		for name, picture := range map[string]*image.Gray{
			"5x5":       ruling(5, image.Pt(5, 5), margin),
			"7x7":       ruling(7, image.Pt(7, 7), margin),
			"10x10":     ruling(10, image.Pt(5, 2), margin),
			"15x15":     ruling(15, image.Pt(5, 3), margin),
			"20x20":     ruling(20, image.Pt(5, 4), margin),
			"25x25":     ruling(25, image.Pt(5, 5), margin),
			"twins":     ruling(9, threes, margin, image.Pt(0, 0), image.Pt(6, 6)),
			"sensei":    ruling(9, threes, margin, image.Pt(0, 0), image.Pt(3, 3)),
			"abreast":   ruling(9, threes, margin, image.Pt(0, 0), image.Pt(6, 0)),
			"butterfly": ruling(9, threes, margin, []image.Point{{0, 0}, {3, 0}, {0, 3}, {3, 3}}...),
			"flower":    ruling(9, threes, margin, []image.Point{{3, 0}, {0, 3}, {6, 3}, {3, 6}}...),
			"sohei":     ruling(9, threes, margin, []image.Point{{6, 0}, {0, 6}, {12, 6}, {6, 12}}...),
			"gattai-8":  ruling(9, threes, margin, append([]image.Point{{24, 0}, {18, 6}, {24, 12}}, samurai...)...),
		} {
			photo, grids := search(t, encode(t, picture))
			if len(grids) > 0 || !slices.Equal(photo.Flaws(), []vision.Flaw{vision.UnsupportedShape}) {
				t.Errorf("%s with a margin of %d: grids %v, flaws %v", name, margin, sizes(grids), photo.Flaws())
			}
		}
	}
}

func TestPuzzlesThatOnlyAdjoinAreEachFound(t *testing.T) {
	t.Parallel()
	if _, grids := search(t, encode(t, ruling(9, threes, 40, image.Pt(0, 0), image.Pt(9, 0)))); !slices.Equal(sizes(grids), []int{9, 9}) {
		t.Errorf("found %v", sizes(grids))
	}
}

// What is left of a grid in the corner of a photo often has the size of a smaller one.
func TestPieceOfAGridIsCutOff(t *testing.T) {
	t.Parallel()
	const margin = 40
	for name, c := range map[string]struct {
		whole *image.Gray
		shown []float64 // cells
	}{
		"9x9":     {ruling(9, threes, margin), []float64{6.05, 6.4, 7.05, 7.5, 8.05, 8.3}},
		"12x12":   {ruling(12, image.Pt(4, 3), margin), []float64{8.4, 9.05, 9.4, 10.5}},
		"16x16":   {ruling(16, image.Pt(4, 4), margin), []float64{8.05, 9.05, 9.4, 12.05, 12.4, 15.3}},
		"samurai": {ruling(9, threes, margin, samurai...), []float64{12.4, 15.05, 19.5}},
	} {
		for _, shown := range c.shown {
			edge := margin + int(shown*cellSide)
			for _, part := range []image.Rectangle{image.Rect(0, 0, edge, edge), image.Rect(0, 0, edge, c.whole.Rect.Dy())} {
				photo, grids := search(t, encode(t, c.whole.SubImage(part)))
				if len(grids) > 0 || !slices.Equal(photo.Flaws(), []vision.Flaw{vision.CutOff}) {
					t.Errorf("%s cut to %v: grids %v, flaws %v", name, part.Max, sizes(grids), photo.Flaws())
				}
			}
		}
	}
}

// sparse returns givens for a grid of any size; they follow no rule.
func sparse(size int) string {
	var givens strings.Builder
	for cell := range size * size {
		x, y := cell%size/3, cell/size/3
		switch {
		case size == 21 && (x == 3 && (y < 2 || y > 4) || y == 3 && (x < 2 || x > 4)):
			givens.WriteByte('#')
		case cell*cell%7 == 1:
			givens.WriteByte(byte('1' + cell%min(size, 9)))
		default:
			givens.WriteByte('.')
		}
	}
	return givens.String()
}

func TestLargeGridsAreFollowedOnCurvedNewsprint(t *testing.T) {
	for _, size := range []int{8, 12, 16, 21} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			t.Parallel()
			photo := synth.Render(synth.Scene{
				Puzzle: synth.Puzzle{Givens: sparse(size), Style: synth.Style{Faint: 0.4}}, Paper: synth.Paper{Text: true},
				Camera: synth.Camera{Grey: true, Width: 900, Height: 900, Curl: 0.7, Turn: 6, Tilt: synth.Point{Y: 0.15}, Blur: 0.8, Noise: 3},
			})
			_, grids := search(t, photo.JPEG(85))
			find(t, grids[:min(len(grids), 1)], photo.Lattice, 0.12)
		})
	}
}

// page draws grids in columns and rows, with a gap of some pixels between them.
func page(columns, rows, gap int) *image.Gray {
	one := ruling(9, threes, 2)
	pitch := 9*cellSide + gap
	picture := image.NewGray(image.Rect(0, 0, columns*pitch+60, rows*pitch+60))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	for i := range columns * rows {
		draw.Draw(picture, one.Rect.Add(image.Pt(30+i%columns*pitch, 30+i/columns*pitch)), one, image.Point{}, draw.Src)
	}
	return picture
}

func TestEveryGridOfACrowdedPageIsFound(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ columns, rows, gap int }{{3, 3, 12}, {6, 6, 10}, {8, 10, 22}, {11, 11, 45}} {
		photo, grids := search(t, encode(t, page(c.columns, c.rows, c.gap)))
		want, missed := c.columns*c.rows, []vision.Flaw(nil)
		if want > vision.MaxGrids {
			want, missed = vision.MaxGrids, []vision.Flaw{vision.MoreGrids}
		}
		if !slices.Equal(sizes(grids), slices.Repeat([]int{9}, want)) || !slices.Equal(photo.Missed(), missed) {
			t.Errorf("%+v: found %v, and missed %v", c, sizes(grids), photo.Missed())
		}
	}
}

func TestGridsThatAreNotAllFoundLeaveAWarning(t *testing.T) {
	t.Parallel()
	photo, grids := search(t, encode(t, page(4, 5, 0)))
	if len(grids) < 20 && !slices.Contains(photo.Missed(), vision.MoreGrids) {
		t.Errorf("found %d of 20 grids, and missed %v", len(grids), photo.Missed())
	}
}

func TestAGridDrawnOnRuledPaperEndsAtItsBorder(t *testing.T) {
	t.Parallel()
	const margin = 7 * cellSide
	for name, c := range map[string]struct {
		box          image.Point
		pitch, scale int // of the paper's lines, in pixels; of the whole picture
		squared      bool
	}{
		"9x9 on squares":           {threes, 30, 1, true},
		"6x6 on squares":           {image.Pt(3, 2), 30, 1, true},
		"4x4 on squares":           {image.Pt(2, 2), 30, 1, true},
		"6x6 on lines":             {image.Pt(3, 2), 30, 1, false},
		"four squares to one cell": {threes, 30, 2, true},
		"nine squares to one cell": {threes, 20, 2, true},
	} {
		size := c.box.X * c.box.Y
		drawn := ruling(size, c.box, margin)
		picture := image.NewGray(image.Rectangle{Max: drawn.Rect.Max.Mul(c.scale)})
		for i := range picture.Pix {
			x, y := i%picture.Stride, i/picture.Stride
			if picture.Pix[i] = drawn.GrayAt(x/c.scale, y/c.scale).Y; y%c.pitch == 0 || c.squared && x%c.pitch == 0 {
				picture.Pix[i] = min(picture.Pix[i], 120)
			}
		}
		photo, grids := search(t, encode(t, picture))
		if len(grids) != 1 || len(photo.Missed()) > 0 {
			t.Errorf("%s: found %v, and missed %v", name, sizes(grids), photo.Missed())
			continue
		}
		truth := lattice.New(size, func(u, v float64) lattice.Point {
			return lattice.Point{X: margin + u*cellSide, Y: margin + v*cellSide}.Mul(float64(c.scale))
		})
		if off, _ := misfit(grids[0], truth); off > 0.1 {
			t.Errorf("%s: a grid of size %d is off by %.2f cells", name, grids[0].Size(), off)
		}
	}
}

func TestAFacingPagesGridDoesNotHideTheWholeOne(t *testing.T) {
	t.Parallel()
	for _, gap := range []int{8, 18, 30} {
		spread := page(2, 1, gap)
		photo, grids := search(t, encode(t, spread.SubImage(image.Rect(30+11*cellSide/2, 0, spread.Rect.Dx(), spread.Rect.Dy()))))
		if !slices.Equal(sizes(grids), []int{9}) || !slices.Equal(photo.Missed(), []vision.Flaw{vision.CutOff}) {
			t.Errorf("with a gap of %d: found %v, and missed %v", gap, sizes(grids), photo.Missed())
		}
	}
}

func TestAFrameIsReadyOrSaysToComeCloser(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		size int
		fill float64
		want vision.Flaw
	}{{21, 0.9, ""}, {21, 0.68, ""}, {21, 0.3, vision.Small}, {9, 0.6, ""}, {9, 0.2, vision.Small}, {9, 0.11, vision.Small}} {
		frame := synth.Render(synth.Scene{
			Puzzle: synth.Puzzle{Givens: sparse(c.size)},
			Camera: synth.Camera{Grey: true, Width: 480, Height: 640, Fill: c.fill, Turn: 2, Blur: 0.6, Noise: 2},
		})
		photo, err := vision.Open(t.Context(), frame.JPEG(80), vision.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if _, got, err := photo.Locate(t.Context()); got != c.want || err != nil {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
}
