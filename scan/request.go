package scan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/internal/reader"
	"github.com/inkdoku/inkdoku/scan/internal/overlay"
	"github.com/inkdoku/inkdoku/solver"
)

const (
	autoOverlay  = "auto"
	plainOverlay = "plain" // the page as it was decoded
	noOverlay    = "none"
	gridView     = "grid"

	defaultOverlaySize = 1600
	maxOverlaySize     = 8192 // pixels; larger sizes count as this, which bounds an overlay's memory
	minOverlaySize     = 16

	jigsaw solver.Rule = "jigsaw"
	killer solver.Rule = "killer"
)

// request is Options that were found sound, with their defaults filled in and corrections as plain lines.
type request struct {
	Options
	rules []solver.Rule // those named
	auto  bool          // the page may add to them
}

// Validate reports, as an [*Error], what is wrong with the options that shows without a photo.
// Scan checks the same; a server can call this to refuse a request before it queues it.
func (o Options) Validate() error {
	_, err := newRequest(o)
	return err
}

func newRequest(o Options) (request, error) {
	asksForHint := o.HintLevel != "" || o.HintStep != 0 || o.Hint && o.NoSpoilers
	err := cmp.Or(
		choose("overlay", &o.Overlay, autoOverlay, string(overlay.Solution), string(overlay.Check), string(overlay.Hint), string(overlay.Reading), plainOverlay, noOverlay),
		choose("overlay_format", &o.OverlayFormat, "jpeg", "png"),
		choose("overlay_view", &o.OverlayView, "photo", gridView),
		choose("hint_level", &o.HintLevel, "digit", "where", "why"),
		choose("ocr", &o.OCR, "both", "tesseract", "net"),
		flatten("givens", &o.Givens),
		flatten("entries", &o.Entries),
		flatten("filled", &o.Filled),
		flatten("expect", &o.Expect),
	)
	if err != nil {
		return request{}, err
	}
	if _, err := puzzle.ParseSymbols(o.Symbols); err != nil {
		return request{}, badRequest("%v", err)
	}
	o.NoSpoilers = o.NoSpoilers || !solver.HintSpoils(o.HintLevel) && !o.Spoilers
	o.OverlaySize = min(cmp.Or(o.OverlaySize, defaultOverlaySize), maxOverlaySize)
	// Whoever asks for part of a hint, or for no spoilers, must not be shown the solution.
	switch {
	case o.Overlay == autoOverlay && asksForHint:
		o.Overlay = string(overlay.Hint)
	case o.Overlay == autoOverlay && o.NoSpoilers:
		o.Overlay = string(overlay.Check)
	}
	o.Hint = o.Hint || asksForHint || o.Overlay == string(overlay.Hint)
	switch {
	case o.OverlaySize < minOverlaySize:
		return request{}, badRequest("overlay_size: %d is too small; give at least %d pixels", o.OverlaySize, minOverlaySize)
	case o.Overlay == plainOverlay && o.OverlayView == gridView:
		return request{}, badRequest("overlay_view: the plain overlay is always the whole photo")
	case o.Puzzle != nil && *o.Puzzle < 0:
		return request{}, badRequest("puzzle: %d is no index; the first puzzle is 0", *o.Puzzle)
	case o.Page < 0:
		return request{}, badRequest("page: there is no page %d; the first is 1", o.Page)
	case o.HintStep < 0:
		return request{}, badRequest("hint_step: there is no step %d; the first is 1", o.HintStep)
	}
	r := request{Options: o}
	err = r.parseRules()
	return r, err
}

// parseRules sets "auto" apart from the named rules, to which regions and cages then add their own.
func (r *request) parseRules() (err error) {
	var named []string
	for name := range strings.SplitSeq(strings.Join(r.Rules, ","), ",") {
		if name = strings.TrimSpace(name); strings.EqualFold(name, "auto") {
			r.auto = true
		} else if name != "" {
			named = append(named, name)
		}
	}
	r.auto = r.auto || len(named) == 0
	if r.auto && r.Regions != "" {
		named = append(named, string(jigsaw))
	}
	if r.auto && len(r.Cages) > 0 {
		named = append(named, string(killer))
	}
	switch r.rules, err = solver.ParseRules(named...); {
	case err != nil:
		return refusal(err)
	case r.Regions != "" && !slices.Contains(r.rules, jigsaw):
		return badRequest("regions: they need the rule jigsaw")
	case len(r.Cages) > 0 && !slices.Contains(r.rules, killer):
		return badRequest("cages: they need the rule killer")
	}
	return nil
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

func (r request) readers() reader.Options {
	return reader.Options{SkipTesseract: r.OCR == "net", SkipNet: r.OCR == "tesseract"}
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

// wantsHint reports whether a grid's answer has a hint: the subject's, and any that the overlay shows.
func (r request) wantsHint(index int) bool {
	return r.Hint && index == r.subject() || r.covers(index) && r.Overlay == string(overlay.Hint)
}
