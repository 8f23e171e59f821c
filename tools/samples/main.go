// Command samples renders the sample photos into a folder:
//
//	go run ./tools/samples samples
package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/inkdoku/inkdoku/tools/synth"
)

const quality = 72 // keeps each file under 170 KB

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: samples FOLDER")
	}
	for name, scene := range map[string]synth.Scene{"puzzle.jpg": newspaper(), "killer.jpg": killer(), "handwritten.jpg": finishedSheet()} {
		if err := os.WriteFile(filepath.Join(os.Args[1], name), synth.Render(scene).JPEG(quality), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

func newspaper() synth.Scene {
	return synth.Scene{
		Seed:   4,
		Puzzle: synth.Puzzle{Givens: synth.Givens9, Style: synth.Style{Shading: synth.ShadedBoxes, Tint: synth.RGB(0xe2e3da)}},
		Paper:  synth.Paper{Colour: synth.RGB(0xf8f2e3), Title: "Sudoku", Text: true, ShowThrough: 0.05},
		Extras: []synth.Extra{{Kind: synth.Crossword, At: synth.Point{X: 9.6, Y: 3.4}, Side: 8}},
		Camera: synth.Camera{
			Width: 960, Height: 960, Fill: 0.68, Shift: synth.Point{Y: 0.02}, Turn: -5, Tilt: synth.Point{X: -0.04, Y: 0.14},
			Curl: 0.45, Fold: 0.25, Shadow: 0.07, Vignette: 0.2, Blur: 0.7, Noise: 2.5,
		},
	}
}

func killer() synth.Scene {
	return synth.Scene{
		Seed:   7,
		Puzzle: synth.Killer(synth.KillerCages, synth.Solution9),
		Paper:  synth.Paper{Colour: synth.RGB(0xf6f1e6), Title: "Killer", Text: true, ShowThrough: 0.04},
		Camera: synth.Camera{
			Width: 1040, Height: 1040, Fill: 0.72, Shift: synth.Point{Y: 0.005}, Turn: -3, Tilt: synth.Point{X: 0.03, Y: 0.1},
			Curl: 0.3, Shadow: 0.1, Vignette: 0.2, Blur: 0.6, Noise: 2,
		},
	}
}

// finishedSheet has one mistake: the entry in r5c5 is wrong.
func finishedSheet() synth.Scene {
	entries := []byte(synth.Remaining(synth.Givens9, synth.Solution9))
	entries[40] = '1' + (entries[40]-'0')%9
	return synth.Scene{
		Seed:   11,
		Puzzle: synth.Puzzle{Givens: synth.Givens9, Entries: string(entries)},
		Paper:  synth.Paper{Title: "Sudoku", Margin: 1.7, ShowThrough: 0.03},
		Camera: synth.Camera{
			Width: 960, Height: 960, Fill: 0.7, Shift: synth.Point{Y: 0.01}, Turn: 4, Tilt: synth.Point{X: 0.03, Y: 0.12},
			Curl: 0.25, Shadow: 0.15, Vignette: 0.25, Blur: 0.7, Noise: 2.5,
		},
	}
}
