package wire

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"slices"

	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
)

// ScanOptions gives the options of a scan, which have yet to be validated.
func (f Fields) ScanOptions() (scan.Options, error) {
	var o scan.Options
	// The pointers have the options decoded in place.
	request := struct {
		Rules       *[]string      `json:"rules"`
		Box         *solver.Box    `json:"box"`
		Regions     Grid           `json:"regions"`
		Cages       *[]solver.Cage `json:"cages"`
		Clues       *[]solver.Clue `json:"clues"`
		Symbols     *string        `json:"symbols"`
		Page        *int           `json:"page"`
		OCR         *string        `json:"ocr"`
		Overlay     *string        `json:"overlay"`
		OverlaySize *int           `json:"overlay_size"`
		OverlayView *string        `json:"overlay_view"`
		Caption     bool           `json:"caption"`
		Spoilers    bool           `json:"spoilers"`
		Hint        *bool          `json:"hint"`
		HintLevel   *string        `json:"hint_level"`
		HintStep    *int           `json:"hint_step"`
		Givens      Grid           `json:"givens"`
		Entries     Grid           `json:"entries"`
		Expect      Grid           `json:"expect"`
		Puzzle      *int           `json:"puzzle"`
	}{
		Rules: &o.Rules, Box: &o.Box, Cages: &o.Cages, Clues: &o.Clues, Symbols: &o.Symbols, OCR: &o.OCR,
		Overlay: &o.Overlay, OverlayView: &o.OverlayView, Caption: true, Spoilers: true, Hint: &o.Hint, HintLevel: &o.HintLevel,
	}
	if err := f.Decode(&request); err != nil {
		return scan.Options{}, err
	}
	o.Regions, o.Givens, o.Entries, o.Expect = string(request.Regions), string(request.Givens), string(request.Entries), string(request.Expect)
	o.NoCaption, o.NoSpoilers, o.Puzzle = !request.Caption, !request.Spoilers, request.Puzzle
	err := cmp.Or(
		positive(&o.OverlaySize, request.OverlaySize, "overlay_size: give a positive number of pixels"),
		positive(&o.Page, request.Page, "page: pages are numbered from 1"),
		positive(&o.HintStep, request.HintStep, "hint_step: steps are numbered from 1"),
	)
	return o, err
}

// positive sets an option to a number that was sent. To the scanner 0 means the default, but a sender who writes it has made a mistake.
func positive(option, sent *int, complaint string) error {
	if sent == nil {
		return nil
	}
	if *sent < 1 {
		return Problemf(BadRequest, "%s", complaint)
	}
	*option = *sent
	return nil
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
