package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// contest is one thing to time, and the contest that its time is held against.
type contest struct {
	name    string
	run     runner
	against string
	target  float64 // the highest ratio; 0 for none
}

// A runner does one job on a photo, and gives the times of its stages.
type runner func(*scan.Scanner, []byte) ([]scan.Stage, error)

const (
	baselineName = "baseline"
	decodeName   = "grey decode"
	defaultName  = "default, no overlay"
)

var (
	plain = scan.Options{Overlay: "none"}

	// onCameraFiles are held against the textbook reader, which is timed on the same files.
	onCameraFiles = []contest{
		{defaultName, scanning(plain), baselineName, 0.6},
		{"ocr=net, no overlay", scanning(scan.Options{Overlay: "none", OCR: "net"}), decodeName, 1.4},
		{"default, with overlay", scanning(scan.Options{}), baselineName, 0.8},
		{"ocr=tesseract, no overlay", scanning(scan.Options{Overlay: "none", OCR: "tesseract"}), baselineName, 0},
	}
)

// onRenderedPages compare pictures that differ only in what is printed on the page.
func onRenderedPages() []contest {
	const photoSide, frameSide = 3264, 640 // 8 megapixels; a viewfinder's frame
	classic, killer := synth.Puzzle{Givens: synth.Givens9}, synth.Killer(synth.KillerCages, synth.Solution9)
	frame, emptyFrame := page(classic, frameSide), page(synth.Puzzle{}, frameSide)
	return []contest{
		{name: "classic photo", run: on(page(classic, photoSide), solving)},
		{"killer photo", on(page(killer, photoSide), solving), "classic photo", 2},
		{"photo without a grid", on(page(synth.Puzzle{}, photoSide), findingNothing), "classic photo", 1.5},
		{name: "classic frame", run: on(frame, solving)},
		{"frame without a grid", on(emptyFrame, findingNothing), "classic frame", 1.5},
		{"locate, with a grid", on(frame, locating(true)), "classic frame", 0.5},
		{"locate, without", on(emptyFrame, locating(false)), "classic frame", 0.5},
	}
}

func page(puzzle synth.Puzzle, width int) []byte {
	return synth.Render(synth.Scene{
		Seed: 1, Puzzle: puzzle, Paper: synth.Paper{Title: "Puzzles", Text: true},
		Camera: synth.Camera{
			Width: width, Height: width * 3 / 4, Fill: 0.75, Turn: 3, Tilt: synth.Point{Y: 0.1},
			Curl: 0.2, Shadow: 0.15, Blur: 0.5 + float64(width)/3000, Noise: 3,
		},
	}).JPEG(90)
}

func on(photo []byte, run runner) runner {
	return func(scanner *scan.Scanner, _ []byte) ([]scan.Stage, error) { return run(scanner, photo) }
}

func scanning(options scan.Options) runner {
	return func(scanner *scan.Scanner, photo []byte) ([]scan.Stage, error) {
		result, err := scanner.Scan(context.Background(), photo, options)
		if err != nil {
			return nil, err
		}
		return result.Stages, nil
	}
}

// The runners below fail on a wrong answer, whose time would mean nothing.

func solving(scanner *scan.Scanner, photo []byte) ([]scan.Stage, error) {
	result, err := scanner.Scan(context.Background(), photo, plain)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(result.Puzzles, func(p scan.Puzzle) bool { return p.Status == solver.Solved && p.Solution == synth.Solution9 }) {
		return nil, errors.New("the puzzle was not solved")
	}
	return result.Stages, nil
}

func findingNothing(scanner *scan.Scanner, photo []byte) ([]scan.Stage, error) {
	_, err := scanner.Scan(context.Background(), photo, plain)
	if refusal, ok := errors.AsType[*scan.Error](err); !ok || refusal.Code != scan.NoGrid {
		return nil, errors.Join(errors.New("it was not refused for lack of a grid"), err)
	}
	return nil, nil
}

func locating(ready bool) runner {
	return func(scanner *scan.Scanner, frame []byte) ([]scan.Stage, error) {
		location, err := scanner.Locate(context.Background(), frame)
		if err == nil && location.Ready != ready {
			err = fmt.Errorf("ready is %v", location.Ready)
		}
		return nil, err
	}
}
