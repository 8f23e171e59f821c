package vision_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"slices"
	"testing"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/tools/synth"
	"github.com/inkdoku/inkdoku/vision"
)

func search(t *testing.T, file []byte) (*vision.Photo, []*vision.Grid) {
	t.Helper()
	photo, err := vision.Open(t.Context(), file, vision.Options{})
	if err != nil {
		t.Fatal(err)
	}
	grids, err := photo.Grids(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return photo, grids
}

// misfit returns, in cells, how far the worst crossing is from its true place, with the grid turned to fit best.
func misfit(grid *vision.Grid, truth lattice.Lattice) (float64, *vision.Grid) {
	best, upright := math.Inf(1), grid
	for turns := range 4 {
		if grid.Size() != truth.Size {
			break
		}
		turned, worst := grid.Upright(turns), 0.0
		for i, want := range truth.Points {
			x, y := turned.At(float64(i%(truth.Size+1)), float64(i/(truth.Size+1)))
			worst = max(worst, want.Sub(lattice.Point{X: x, Y: y}).Len()/truth.CellSide())
		}
		if worst < best {
			best, upright = worst, turned
		}
	}
	return best, upright
}

func find(t *testing.T, grids []*vision.Grid, truth lattice.Lattice, tolerance float64) *vision.Grid {
	t.Helper()
	var misfits []float64
	for _, grid := range grids {
		off, upright := misfit(grid, truth)
		if off <= tolerance {
			return upright
		}
		misfits = append(misfits, off)
	}
	t.Fatalf("no grid lies within %.2f cells of the true one; those found are off by %.2f", tolerance, misfits)
	return nil
}

func styled(style synth.Style) synth.Puzzle { return synth.Puzzle{Givens: synth.Givens9, Style: style} }

func TestEveryCrossingIsFound(t *testing.T) {
	plain := styled(synth.Style{})
	filled := synth.Puzzle{Givens: synth.Givens9, Entries: synth.Remaining(synth.Givens9, synth.Solution9)}
	text := synth.Paper{Text: true}
	for name, scene := range map[string]synth.Scene{
		"tilted":             {Puzzle: plain, Camera: synth.Camera{Fill: 0.6, Turn: 20, Tilt: synth.Point{X: 0.25, Y: 0.35}}},
		"at 45 degrees":      {Puzzle: plain, Paper: text, Camera: synth.Camera{Fill: 0.6, Turn: 45}},
		"curled":             {Puzzle: plain, Camera: synth.Camera{Curl: 1}},
		"folded":             {Puzzle: plain, Camera: synth.Camera{Fold: 1}},
		"crumpled":           {Puzzle: plain, Camera: synth.Camera{Crumple: 1}},
		"in hard shadow":     {Puzzle: plain, Camera: synth.Camera{Shadow: 0.7, Noise: 3}},
		"dark and noisy":     {Puzzle: plain, Camera: synth.Camera{Dim: 0.8, Noise: 4}},
		"blurred":            {Puzzle: plain, Paper: text, Camera: synth.Camera{Blur: 3.5, Noise: 2}},
		"thin lines lost":    {Puzzle: styled(synth.Style{Thin: 0.01, Faint: 0.95}), Camera: synth.Camera{Blur: 2.5, Noise: 3, Turn: 8}},
		"on a screen":        {Puzzle: plain, Camera: synth.Camera{Moire: 0.12, Blur: 1, Turn: 4}},
		"touching the frame": {Puzzle: plain, Camera: synth.Camera{Fill: 1}},
		"small in the page":  {Puzzle: plain, Paper: text, Camera: synth.Camera{Width: 2600, Height: 1900, Fill: 0.12, Shift: synth.Point{X: 0.3}}},
		"borderless":         {Puzzle: styled(synth.Style{Borderless: true}), Paper: text, Camera: synth.Camera{Tilt: synth.Point{Y: 0.2}, Noise: 3}},
		"dotted":             {Puzzle: styled(synth.Style{Lines: synth.Dotted})},
		"dashed":             {Puzzle: styled(synth.Style{Lines: synth.Dashed})},
		"double lines":       {Puzzle: styled(synth.Style{Lines: synth.Double})},
		"very thick lines":   {Puzzle: styled(synth.Style{Thick: 0.2})},
		"coloured lines":     {Puzzle: styled(synth.Style{LineColour: synth.RGB(0x7fd0f0)})},
		"hand-drawn":         {Puzzle: styled(synth.Style{Lines: synth.HandDrawn})},
		"shaded boxes":       {Puzzle: styled(synth.Style{Shading: synth.ShadedBoxes, Halftone: 0.06})},
		"dark mode":          {Puzzle: styled(synth.Style{Ink: synth.RGB(0xe8e8e8)}), Paper: synth.Paper{Colour: synth.RGB(0x181a20)}},
		"crowded by a pen":   {Puzzle: filled, Hand: synth.NewHand(4, 1), Camera: synth.Camera{Blur: 1.5}},
		"4x4":                {Puzzle: synth.Puzzle{Givens: synth.Givens4}, Paper: text},
		"6x6":                {Puzzle: synth.Puzzle{Givens: synth.Givens6}, Camera: synth.Camera{Blur: 1.2, Turn: -10}},
		"beside a crossword": {Puzzle: plain, Extras: []synth.Extra{{Kind: synth.Crossword, At: synth.Point{X: 9.4}, Side: 12}}, Camera: synth.Camera{Width: 1200, Fill: 0.45, Shift: synth.Point{X: -0.25}}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			scene.Camera.Grey = true
			photo := synth.Render(scene)
			_, grids := search(t, photo.JPEG(85))
			find(t, grids, photo.Lattice, 0.2)
		})
	}
}

// A black-and-white scan breaks some thin lines, and the part that is whole passes for a smaller grid.
func TestPieceOfAGridDoesNotHideTheWhole(t *testing.T) {
	photo := synth.Render(synth.Scene{
		Seed: 2, Puzzle: styled(synth.Style{Faint: 0.45, Thin: 0.03}),
		Camera: synth.Camera{Grey: true, TwoTone: true, Blur: 1, Noise: 3, Turn: 3, Tilt: synth.Point{Y: 0.2}},
	})
	_, grids := search(t, photo.JPEG(85))
	find(t, grids, photo.Lattice, 0.2)
}

func TestColumnSqueezedByASpineIsFound(t *testing.T) {
	photo := synth.Render(synth.Scene{Puzzle: styled(synth.Style{}), Camera: synth.Camera{Grey: true}})
	flat, edge := photo.Image.(*image.Gray), photo.Lattice.At(1, 0).X
	const squeeze = 0.6
	bent := image.NewGray(flat.Rect)
	for y := range flat.Rect.Dy() {
		for x := range flat.Rect.Dx() {
			from := min(float64(x), edge-(edge-float64(x))/squeeze)
			bent.SetGray(x, y, flat.GrayAt(max(int(from), 0), y))
		}
	}
	truth := lattice.New(9, func(u, v float64) lattice.Point {
		p := photo.Lattice.At(u, v)
		return lattice.Point{X: max(p.X, edge-(edge-p.X)*squeeze), Y: p.Y}
	})
	_, grids := search(t, encode(t, bent))
	find(t, grids, truth, 0.12)
}

func TestFoldAlongTheLastRowIsNoBorder(t *testing.T) {
	photo := synth.Render(synth.Scene{Puzzle: styled(synth.Style{}), Camera: synth.Camera{Grey: true}})
	picture, y := photo.Image.(*image.Gray), int(photo.Lattice.At(0, 8.6).Y)
	draw.Draw(picture, image.Rect(0, y, picture.Rect.Dx(), y+2), image.NewUniform(color.Gray{Y: 90}), image.Point{}, draw.Src)
	_, grids := search(t, encode(t, picture))
	find(t, grids, photo.Lattice, 0.12)
}

func encode(t *testing.T, picture image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestEveryWholeGridComesBackTheLargestFirst(t *testing.T) {
	photo := synth.Render(synth.Scene{
		Puzzle: styled(synth.Style{}),
		Extras: []synth.Extra{
			{Kind: synth.Sudoku, At: synth.Point{X: 9.6}, Side: 4, Puzzle: synth.Puzzle{Givens: synth.Solution9}},
			{Kind: synth.Sudoku, At: synth.Point{Y: 9.4}, Side: 9, Puzzle: styled(synth.Style{})}, // runs off the photo
		},
		Camera: synth.Camera{Width: 1200, Height: 1000, Fill: 0.55, Grey: true},
	})
	_, grids := search(t, photo.JPEG(90))
	if len(grids) != 2 {
		t.Fatalf("found %d grids, want the two whole ones", len(grids))
	}
	find(t, grids[:1], photo.Lattice, 0.1)
	find(t, grids[1:], photo.Others[0], 0.15)
}

func TestBoxShapeFollowsTheThickLines(t *testing.T) {
	photo := synth.Render(synth.Scene{Puzzle: synth.Puzzle{Givens: synth.Givens6}, Camera: synth.Camera{Grey: true}})
	_, grids := search(t, photo.PNG())
	grid := find(t, grids, photo.Lattice, 0.1)
	if rows, columns := grid.Box(); rows != 2 || columns != 3 {
		t.Errorf("boxes are %dx%d, want 2x3", rows, columns)
	}
	if rows, columns := grid.Upright(1).Box(); rows != 3 || columns != 2 {
		t.Errorf("on its side, boxes are %dx%d, want 3x2", rows, columns)
	}
}

func TestFlawsFitThePhoto(t *testing.T) {
	for name, c := range map[string]struct {
		scene synth.Scene
		want  []vision.Flaw
	}{
		"cut off": {synth.Scene{Puzzle: styled(synth.Style{}), Camera: synth.Camera{Shift: synth.Point{X: 0.3}}}, []vision.Flaw{vision.CutOff}},
		"dark":    {synth.Scene{Paper: synth.Paper{Text: true}, Camera: synth.Camera{Dim: 0.95, Noise: 2}}, []vision.Flaw{vision.Dark}},
		"blurry":  {synth.Scene{Puzzle: styled(synth.Style{}), Camera: synth.Camera{Blur: 12, Fill: 0.5, Noise: 1}}, []vision.Flaw{vision.Blurry}},
		"shaken":  {synth.Scene{Paper: synth.Paper{Text: true}, Camera: synth.Camera{Shake: 30, Noise: 1}}, []vision.Flaw{vision.Blurry}},
		"small":   {synth.Scene{Puzzle: styled(synth.Style{}), Camera: synth.Camera{Width: 60, Height: 60}}, []vision.Flaw{vision.Small}},
		"sound":   {synth.Scene{Paper: synth.Paper{Text: true}}, nil},
	} {
		c.scene.Camera.Grey = true
		photo, _ := search(t, synth.Render(c.scene).JPEG(85))
		if got := photo.Flaws(); !slices.Equal(got, c.want) {
			t.Errorf("%s: flaws %v, want %v", name, got, c.want)
		}
	}
}

func TestOddlyShapedPicturesHoldNoGrid(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {2, 3}, {1, 900}, {3000, 2}, {33, 33}, {40, 5000}} {
		picture := image.NewGray(image.Rectangle{Max: size})
		draw.Draw(picture, picture.Rect.Inset(size.X/8), image.White, image.Point{}, draw.Src)
		photo, grids := search(t, encode(t, picture))
		if len(grids) > 0 || photo.Sketch().Bounds().Empty() {
			t.Errorf("%v: %d grids, flaws %v", size, len(grids), photo.Flaws())
		}
		photo.Flaws()
	}
}

func TestOpenTellsItsRefusalsApart(t *testing.T) {
	file := synth.Render(synth.Scene{Camera: synth.Camera{Width: 200, Height: 200, Grey: true, Noise: 5}}).JPEG(85)
	for want, err := range map[error]error{
		vision.ErrCorrupt:     second(vision.Open(t.Context(), file[:len(file)/2], vision.Options{})),
		vision.ErrUnsupported: second(vision.Open(t.Context(), []byte("no picture at all"), vision.Options{})),
		vision.ErrTooLarge:    second(vision.Open(t.Context(), file, vision.Options{MaxJPEGPixels: 1000})),
	} {
		if !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func second[T any](_ T, err error) error { return err }

func TestASmallAnswerKeyIsFoundBesideItsPuzzle(t *testing.T) {
	photo := synth.Render(synth.Scene{
		Puzzle: styled(synth.Style{}),
		Extras: []synth.Extra{{Kind: synth.Sudoku, At: synth.Point{X: 9.6}, Side: 1.4, Puzzle: synth.Puzzle{Givens: synth.Solution9}}},
		Camera: synth.Camera{Width: 2800, Height: 2000, Fill: 0.7, Grey: true},
	})
	_, grids := search(t, photo.JPEG(90))
	find(t, grids, photo.Others[0], 0.15)
}
