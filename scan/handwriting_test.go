package scan_test

import (
	"slices"
	"testing"

	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// inColour is the everyday camera, smaller and in colour.
var inColour = func() synth.Camera {
	camera := everyday
	camera.Width, camera.Height, camera.Grey = 520, 520, false
	return camera
}()

// handWith returns a tidy hand that has been changed.
func handWith(change func(*synth.Hand)) *synth.Hand {
	hand := synth.NewHand(3, 0.2)
	change(hand)
	return hand
}

// curve returns a digit of one stroke through points x, y of a box that is 100 high.
func curve(coordinates ...float64) []synth.Glyph {
	var stroke []synth.Point
	for pair := range slices.Chunk(coordinates, 2) {
		stroke = append(stroke, synth.Point{X: pair[0]/100 - 0.3, Y: pair[1]/100 - 0.5})
	}
	return []synth.Glyph{{Strokes: [][]synth.Point{stroke}}}
}

func TestUntidyAnswersAreReadAndNobodyIsAccused(t *testing.T) {
	marked := func(mark synth.Mark) map[int]synth.Mark {
		return map[int]synth.Mark{0: mark, 13: mark, 18: mark, 37: mark}
	}
	neat := func(ink uint32) *synth.Hand {
		return handWith(func(h *synth.Hand) {
			h.Colour, h.Opacity, h.Width, h.Height, h.Slant, h.Mess = synth.RGB(ink), 1, 0.075, 0.55, 0, 0.05
		})
	}
	softPrint := synth.Style{Soft: 0.035, Ink: synth.RGB(0x404040)}
	for kind, scene := range map[string]synth.Scene{
		"beside candidates":     {Puzzle: synth.Puzzle{Marks: marked(synth.BesideNotes), Notes: map[int]string{0: "16", 13: "59", 18: "3", 37: "345"}}},
		"over another digit":    {Puzzle: synth.Puzzle{Marks: marked(synth.HeavilyOverwritten)}},
		"beside a crossing-out": {Puzzle: synth.Puzzle{Marks: map[int]synth.Mark{6: synth.Corrected, 14: synth.Corrected, 41: synth.Corrected}}},
		"gone over":             {Puzzle: synth.Puzzle{Marks: marked(synth.Overwritten)}},
		"in a second pen":       {Puzzle: synth.Puzzle{Marks: marked(synth.SparePen)}, Hand: handWith(func(h *synth.Hand) { h.Pencil(0.5).Spare = synth.RGB(0x1c7844) })},
		"pencil on a dark band": {Puzzle: synth.Puzzle{Style: synth.Style{Shading: synth.ShadedBoxes, Tint: synth.RGB(0x888888)}}, Hand: handWith(func(h *synth.Hand) { h.Pencil(0.5) })},
		"plain ones as bold as the print": {Hand: func() *synth.Hand {
			hand := neat(0x1e1d20)
			hand.Width, hand.Samples[1] = 0.1, curve(30, 0, 30, 50, 30, 100)
			return hand
		}()},
		"underlined":      {Puzzle: synth.Puzzle{Marks: marked(synth.Underlined)}},
		"thin plain ones": {Hand: handWith(func(h *synth.Hand) { h.Width, h.Samples[1] = 0.025, curve(32, 0, 30, 50, 28, 100) })},
		"open, curled nines": {Hand: handWith(func(h *synth.Hand) {
			h.Samples[9] = curve(48, 2, 28, 0, 10, 10, 6, 26, 18, 40, 38, 38, 52, 30, 56, 55, 50, 82, 32, 99, 12, 96, 4, 84)
		})},
		"neat and black":          {Hand: neat(0x141414)},
		"blue over blurred print": {Hand: neat(0x1c2c90), Puzzle: synth.Puzzle{Style: softPrint}},
		"red over blurred print":  {Hand: neat(0xb01c1c), Puzzle: synth.Puzzle{Style: softPrint}},
	} {
		t.Run(kind, func(t *testing.T) {
			scene.Puzzle.Givens, scene.Puzzle.Entries, scene.Camera = synth.Givens9, allEntries, inColour
			p := read(t, synth.Render(scene).JPEG(85), scan.Options{})
			wantGrids(t, p, synth.Givens9, allEntries)
			wantCheck(t, p, solver.Correct)
		})
	}
}

func TestShowThroughIsNoHandwriting(t *testing.T) {
	for seed := range uint64(3) {
		scene := synth.Scene{Seed: seed, Puzzle: synth.Puzzle{Givens: synth.Givens9}, Paper: synth.Paper{ShowThrough: 0.28}, Camera: everyday}
		wantGrids(t, read(t, synth.Render(scene).JPEG(85), scan.Options{}), synth.Givens9, noEntries)
	}
}

func TestACoveredCellMayHideAMistake(t *testing.T) {
	const cell = 40
	middle := synth.Point{X: 4.5, Y: 4.5}
	for kind, cover := range map[string]synth.Cover{
		"glare":  {Kind: synth.Glare, At: middle, Radius: 0.45},
		"finger": {Kind: synth.Finger, At: middle, Radius: 0.5, Angle: 80},
		"pen":    {Kind: synth.Pen, At: middle, Radius: 0.36, Angle: 10},
	} {
		t.Run(kind, func(t *testing.T) {
			scene := synth.Scene{Puzzle: synth.Puzzle{Givens: synth.Givens9, Entries: with(allEntries, cell, '8')}, Covers: []synth.Cover{cover}, Camera: inColour}
			scene.Camera.Dim = 0.2
			result := scanned(t, synth.Render(scene).JPEG(85), scan.Options{})
			p := result.Puzzles[0]
			wantCheck(t, p, solver.Unsure)
			if c := p.Cells[cell]; c.Kind != scan.Covered || c.Doubt != "covered" || !slices.Contains(p.Review, c.Cell) {
				t.Errorf("the cell is %+v, with %v in review", c, p.Review)
			}
			if !slices.ContainsFunc(result.Warnings, func(w scan.Warning) bool { return w.Code == "covered" }) {
				t.Errorf("warnings %v", result.Warnings)
			}
		})
	}
}

func TestAThumbOnACornerMayHideAGiven(t *testing.T) {
	const corner = 80
	givens := with(synth.Givens9, corner, synth.Solution9[corner])
	for _, skin := range []uint32{0xf0c8b0, 0xd9a08a, 0x74492f} {
		thumb := synth.Cover{Kind: synth.Finger, At: synth.Point{X: 8.6, Y: 8.6}, Radius: 0.55, Angle: 45, Colour: synth.RGB(skin)}
		p := read(t, synth.Render(synth.Scene{Puzzle: synth.Puzzle{Givens: givens}, Covers: []synth.Cover{thumb}, Camera: inColour}).JPEG(85), scan.Options{})
		if c := p.Cells[corner]; c.Kind != scan.Covered || !slices.Contains(p.Review, c.Cell) {
			t.Errorf("under skin of %06x the cell is %+v, with %v in review", skin, c, p.Review)
		}
	}
}

func TestAThickFrameOnACurledPageIsNoDigit(t *testing.T) {
	scene := synth.Scene{Puzzle: synth.Puzzle{Givens: synth.Givens9, Style: synth.Style{Frame: 0.24}}, Camera: everyday}
	scene.Camera.Curl = 0.8
	p := read(t, synth.Render(scene).JPEG(85), scan.Options{})
	if wantGrids(t, p, synth.Givens9, noEntries); len(p.Review) > 0 {
		t.Errorf("review %v", p.Review)
	}
}

func TestAHintWaitsForTheDoubtedCell(t *testing.T) {
	scene := synth.Scene{
		Puzzle: synth.Puzzle{Givens: synth.Givens9, Entries: allEntries},
		Covers: []synth.Cover{{Kind: synth.Glare, At: synth.Point{X: 4.5, Y: 4.5}, Radius: 0.4, Soft: 0.3}},
		Camera: synth.Camera{Width: 520, Height: 520, Dim: 0.25},
	}
	if p := read(t, synth.Render(scene).JPEG(85), scan.Options{Hint: true}); len(p.Hint.Steps) > 0 || !slices.Contains(p.Review, "r5c5") {
		t.Errorf("hint %+v, with %v in review", p.Hint, p.Review)
	}
}

func TestAMiscopiedPuzzleIsNotMended(t *testing.T) {
	miscopied := with(synth.Givens9, 0, '6')
	p := read(t, snap(2, synth.Puzzle{Entries: miscopied}), scan.Options{})
	wantGrids(t, p, miscopied, noEntries)
	if p.Status != solver.Unsolvable || !slices.Contains(p.Review, "r1c1") {
		t.Errorf("status %s, review %v", p.Status, p.Review)
	}
}

func TestAPlayersDigitsInAnAppAreEntries(t *testing.T) {
	typed := with(allEntries[:30]+noEntries[30:], 0, '6')
	for kind, style := range map[string]synth.Style{
		"in blue":  {TypedInk: synth.RGB(0x1560d0)},
		"unshaded": {Shading: synth.ShadedGivens, Tint: synth.RGB(0xdcdcdc)},
	} {
		t.Run(kind, func(t *testing.T) {
			scene := synth.Scene{
				Puzzle: synth.Puzzle{Givens: synth.Givens9, Typed: typed, Style: style},
				Paper:  synth.Paper{Colour: synth.RGB(0xffffff)}, Camera: synth.Camera{Width: 480, Height: 480, Fill: 0.9},
			}
			p := read(t, synth.Render(scene).PNG(), scan.Options{})
			wantGrids(t, p, synth.Givens9, typed)
			wantCheck(t, p, solver.Mistakes, solver.Mistake{Cell: "r1c1", Written: 6, Expected: 3})
		})
	}
}
