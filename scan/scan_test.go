package scan_test

import (
	"bytes"
	"context"
	"encoding/json"
	"image"
	_ "image/jpeg"
	_ "image/png"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestBadOptionsAreRefusedByName(t *testing.T) {
	file, negative := snap(1, synth.Puzzle{Givens: synth.Givens9}), -1
	asRead := strings.Repeat("?", 81)
	for mention, options := range map[string]scan.Options{
		"anti-knight":    {Rules: []string{"no-such-rule"}},
		"overlay:":       {Overlay: "sparkles"},
		"overlay_size":   {OverlaySize: -5},
		"ocr":            {OCR: "oracle"},
		"puzzle":         {Puzzle: &negative},
		"need the rule":  {Rules: []string{"classic"}, Regions: synth.JigsawRegions},
		"regions":        {Rules: []string{"jigsaw"}, Regions: "AB"},
		"has 81 cells":   {Givens: synth.Givens6},
		"from 1 to 9":    {Entries: with(asRead, 3, 'A')},
		"r1c1 is 4 here": {Givens: with(asRead, 0, '3'), Entries: with(asRead, 0, '4')},
	} {
		_, err := attempt(t, file, options)
		wantRefusal(t, err, scan.BadRequest, mention)
	}
}

func TestBadFilesAreRefusedAndTheNextScanWorks(t *testing.T) {
	file := snap(1, synth.Puzzle{Givens: synth.Givens9})
	_, err := attempt(t, file[:len(file)/2], scan.Options{})
	wantRefusal(t, err, scan.CorruptImage, "")
	_, err = attempt(t, []byte("a shopping list"), scan.Options{})
	wantRefusal(t, err, scan.UnsupportedImage, "")
	wantGrids(t, read(t, file, scan.Options{}), synth.Givens9, noEntries)
}

func TestScannerObeysItsLimitsAndClose(t *testing.T) {
	scanner, err := scan.New(scan.Config{MaxJPEGPixels: 1000})
	if err != nil {
		t.Fatal(err)
	}
	file := snap(1, synth.Puzzle{Givens: synth.Givens9})
	_, err = scanner.Scan(t.Context(), file, scan.Options{})
	wantRefusal(t, err, scan.TooLarge, "")

	late, cancel := context.WithDeadline(t.Context(), time.Unix(0, 0))
	defer cancel()
	_, err = scanner.Scan(late, file, scan.Options{})
	wantRefusal(t, err, scan.Timeout, "")

	for range 2 {
		if err := scanner.Close(); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := scanner.Scan(t.Context(), file, scan.Options{}); err == nil || !strings.Contains(err.Error(), "closed") {
		t.Errorf("a closed scanner gave %v", err)
	}
}

func TestGoroutinesMayShareAScanner(t *testing.T) {
	var group sync.WaitGroup
	for _, givens := range []string{synth.Givens4, synth.Givens6, synth.Givens9} {
		group.Go(func() {
			if result, err := attempt(t, snap(1, synth.Puzzle{Givens: givens}), scan.Options{}); err != nil || result.Puzzles[0].Givens != givens {
				t.Errorf("%s: got %v, %v", givens, result, err)
			}
		})
	}
	group.Wait()
}

func TestOverlayNeverChangesTheReading(t *testing.T) {
	camera := everyday
	camera.Grey, camera.Width = false, 900
	file := synth.Render(synth.Scene{Puzzle: synth.Puzzle{Givens: synth.Givens9, Entries: allEntries[:40] + noEntries[40:]}, Camera: camera}).JPEG(85)
	want := scanned(t, file, scan.Options{Hint: true})
	if text, err := json.Marshal(want); err != nil || bytes.Contains(text, []byte("null")) || want.Overlay != nil {
		t.Fatalf("%s, %v, with an overlay of %d bytes", text, err, len(want.Overlay))
	}
	pictures := map[string][]byte{}
	for _, mode := range []string{"auto", "check", "solution", "hint", "reading"} {
		got := scanned(t, file, scan.Options{Hint: true, Overlay: mode, OverlaySize: 450, OverlayFormat: "png"})
		if !reflect.DeepEqual(got.Puzzles, want.Puzzles) {
			t.Errorf("overlay %s changed the answer", mode)
		}
		if config, format, err := image.DecodeConfig(bytes.NewReader(got.Overlay)); err != nil || format != "png" || config.Width != 450 || config.Height != 350 {
			t.Errorf("overlay %s is %s %dx%d, %v", mode, format, config.Width, config.Height, err)
		}
		for other, picture := range pictures {
			if bytes.Equal(picture, got.Overlay) != (mode == "check" && other == "auto") {
				t.Errorf("overlays %s and %s: only auto and check should be the same", mode, other)
			}
		}
		pictures[mode] = got.Overlay
	}
}

func TestSolutionIsDrawnInTheEmptyCellsOnly(t *testing.T) {
	photo := synth.Render(synth.Scene{Puzzle: synth.Puzzle{Givens: synth.Givens9}, Camera: synth.Camera{Turn: 170, Tilt: synth.Point{X: 0.2}, Curl: 0.7, Fill: 0.65}})
	drawn, _, err := image.Decode(bytes.NewReader(scanned(t, photo.PNG(), scan.Options{Overlay: "auto", OverlayFormat: "png"}).Overlay))
	if err != nil {
		t.Fatal(err)
	}
	for cell := range 81 {
		changed := 0
		for i := range 144 {
			p := photo.Lattice.At(float64(cell%9)+0.2+0.05*float64(i%12), float64(cell/9)+0.2+0.05*float64(i/12))
			before, _, _, _ := photo.Image.At(int(p.X), int(p.Y)).RGBA()
			if after, _, _, _ := drawn.At(int(p.X), int(p.Y)).RGBA(); before > after+0x3000 {
				changed++
			}
		}
		if (changed > 5) != (synth.Givens9[cell] == '.') {
			t.Errorf("%s holds %c, and %d points of it are drawn on", name(cell), synth.Givens9[cell], changed)
		}
	}
}

func TestCagesMakeAnEmptyGridAPuzzle(t *testing.T) {
	var cages []solver.Cage
	for cell := range 16 {
		cages = append(cages, solver.Cage{Sum: int(synth.Solution4[cell] - '0'), Cells: []solver.Cell{name(cell/4*9 + cell%4)}})
	}
	p := read(t, snap(1, synth.Puzzle{Givens: noEntries[:16]}), scan.Options{Rules: []string{"killer"}, Cages: cages})
	if p.Solution != synth.Solution4 || len(p.Cages) != 16 {
		t.Errorf("solution %s with %d cages", p.Solution, len(p.Cages))
	}
}

func TestDebugShowsEachStageReached(t *testing.T) {
	names := func(result *scan.Result) (list []string) {
		for _, picture := range result.Debug {
			if _, _, err := image.Decode(bytes.NewReader(picture.PNG)); err != nil {
				t.Errorf("%s: %v", picture.Name, err)
			}
			list = append(list, picture.Name)
		}
		return list
	}
	got := names(scanned(t, snap(1, synth.Puzzle{Givens: synth.Givens9}), scan.Options{Debug: true}))
	if want := []string{"1-candidates.png", "2-lattice-0.png", "3-flattened-0.png", "4-cells-0.png"}; !slices.Equal(got, want) {
		t.Errorf("pictures %v, want %v", got, want)
	}
	result, err := attempt(t, snap(1, synth.Puzzle{}), scan.Options{Debug: true})
	wantRefusal(t, err, scan.NoGrid, "")
	if got := names(result); !slices.Equal(got, []string{"1-candidates.png"}) {
		t.Errorf("without a grid, pictures %v", got)
	}
}
