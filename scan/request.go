package scan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/ocr"
	"github.com/inkdoku/inkdoku/scan/internal/overlay"
	"github.com/inkdoku/inkdoku/solver"
)

const (
	autoOverlay = "auto"
	noOverlay   = "none"

	defaultOverlaySize = 1600
	maxOverlaySize     = 8192 // pixels; larger sizes count as this, which bounds an overlay's memory
	minOverlaySize     = 16

	jigsaw solver.Rule = "jigsaw"
	killer solver.Rule = "killer"
)

// request is Options that were found sound, with their defaults filled in and corrections as plain lines.
type request struct {
	Options
	rules []solver.Rule
}

// Validate reports, as an [*Error], what is wrong with the options that shows without a photo.
// Scan checks the same; a server can call this to refuse a request before it queues it.
func (o Options) Validate() error {
	_, err := newRequest(o)
	return err
}

func newRequest(o Options) (request, error) {
	err := cmp.Or(
		choose("overlay", &o.Overlay, autoOverlay, string(overlay.Solution), string(overlay.Check), string(overlay.Hint), string(overlay.Reading), noOverlay),
		choose("overlay format", &o.OverlayFormat, "jpeg", "png"),
		choose("ocr", &o.OCR, "both", "tesseract", "net"),
		flatten("givens", &o.Givens),
		flatten("entries", &o.Entries),
	)
	if err != nil {
		return request{}, err
	}
	o.OverlaySize = min(cmp.Or(o.OverlaySize, defaultOverlaySize), maxOverlaySize)
	o.Hint = o.Hint || o.Overlay == string(overlay.Hint)
	rules, err := solver.ParseRules(o.Rules...)
	switch {
	case err != nil:
		return request{}, refusal(err)
	case o.OverlaySize < minOverlaySize:
		return request{}, badRequest("overlay_size: %d is too small; give at least %d pixels", o.OverlaySize, minOverlaySize)
	case o.Puzzle != nil && *o.Puzzle < 0:
		return request{}, badRequest("puzzle: %d is no index; the first puzzle is 0", *o.Puzzle)
	case o.Regions != "" && !slices.Contains(rules, jigsaw):
		return request{}, badRequest("regions: they need the rule jigsaw")
	case len(o.Cages) > 0 && !slices.Contains(rules, killer):
		return request{}, badRequest("cages: they need the rule killer")
	case len(o.Cages) == 0 && slices.Contains(rules, killer):
		return request{}, badRequest("cages: the rule killer needs them, as they are not read from the photo")
	}
	return request{Options: o, rules: rules}, nil
}

// choose checks that an option has one of its values, the first being the default.
func choose(name string, value *string, values ...string) error {
	*value = cmp.Or(strings.ToLower(strings.TrimSpace(*value)), values[0])
	if !slices.Contains(values, *value) {
		return badRequest("%s: %.40q is not one of %s", name, *value, strings.Join(values, ", "))
	}
	return nil
}

// flatten rewrites a grid of corrections, in any layout, as one line.
func flatten(name string, grid *string) error {
	if strings.TrimSpace(*grid) == "" {
		*grid = ""
		return nil
	}
	line, err := solver.ParseGrid(*grid)
	if err != nil {
		return badRequest("%s: %s", name, reasonOf(err))
	}
	*grid = line
	return nil
}

func (r request) witnesses() ocr.Options {
	return ocr.Options{SkipTesseract: r.OCR == "net", SkipNet: r.OCR == "tesseract"}
}

// subject is the index of the grid that the options concern.
func (r request) subject() int {
	if r.Puzzle == nil {
		return 0
	}
	return *r.Puzzle
}

// covers reports whether the rules and the overlay apply to a grid.
func (r request) covers(index int) bool { return r.Puzzle == nil || *r.Puzzle == index }
