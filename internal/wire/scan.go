package wire

import (
	"encoding/base64"
	"encoding/json"
	"slices"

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

// ScanAnswer encodes the answer to a scan, with its overlay, a JPEG, as a data URL.
// That is most of the answer, so it is written in place, past the encoder's copying and escaping.
func ScanAnswer(result *scan.Result) ([]byte, error) {
	object, err := json.Marshal(result)
	if err != nil || len(result.Overlay) == 0 {
		return object, err
	}
	const before, after = `,"overlay":"data:image/jpeg;base64,`, `"}`
	answer := slices.Grow(object[:len(object)-1], len(before)+base64.StdEncoding.EncodedLen(len(result.Overlay))+len(after))
	answer = base64.StdEncoding.AppendEncode(append(answer, before...), result.Overlay)
	return append(answer, after...), nil
}

// Subject is the puzzle that a scan's options concern. A result has at least one.
func Subject(result *scan.Result, options scan.Options) *scan.Puzzle {
	if options.Puzzle != nil {
		return &result.Puzzles[*options.Puzzle]
	}
	return &result.Puzzles[0]
}
