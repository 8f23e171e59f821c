package wire

import (
	"encoding/base64"

	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
)

// ScanOptions gives the options of a scan, which have yet to be validated.
func (f Fields) ScanOptions() (scan.Options, error) {
	var request struct {
		Rules       []string      `json:"rules"`
		Box         solver.Box    `json:"box"`
		Regions     Grid          `json:"regions"`
		Cages       []solver.Cage `json:"cages"`
		Overlay     string        `json:"overlay"`
		OverlaySize *int          `json:"overlay_size"`
		Hint        bool          `json:"hint"`
		OCR         string        `json:"ocr"`
		Givens      Grid          `json:"givens"`
		Entries     Grid          `json:"entries"`
		Puzzle      *int          `json:"puzzle"`
	}
	if err := f.Decode(&request); err != nil {
		return scan.Options{}, err
	}
	options := scan.Options{
		Rules: request.Rules, Box: request.Box, Regions: string(request.Regions), Cages: request.Cages,
		Overlay: request.Overlay, Hint: request.Hint, OCR: request.OCR,
		Givens: string(request.Givens), Entries: string(request.Entries), Puzzle: request.Puzzle,
	}
	if request.OverlaySize != nil {
		// To the scanner 0 means the default, but a sender who writes it has made a mistake.
		if options.OverlaySize = *request.OverlaySize; options.OverlaySize < 1 {
			return scan.Options{}, Problemf(BadRequest, "overlay_size: give a positive number of pixels")
		}
	}
	return options, nil
}

// ScanAnswer is the JSON answer to a scan.
type ScanAnswer struct {
	*scan.Result
	Overlay string `json:"overlay,omitempty"` // a data URL
}

// NewScanAnswer inlines the overlay, which must be a JPEG.
func NewScanAnswer(result *scan.Result) ScanAnswer {
	answer := ScanAnswer{Result: result}
	if len(result.Overlay) > 0 {
		answer.Overlay = "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(result.Overlay)
	}
	return answer
}

// Subject is the puzzle that a scan's options concern. A result has at least one.
func Subject(result *scan.Result, options scan.Options) *scan.Puzzle {
	if options.Puzzle != nil {
		return &result.Puzzles[*options.Puzzle]
	}
	return &result.Puzzles[0]
}
