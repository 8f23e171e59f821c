package scan

import (
	"cmp"
	"slices"

	"github.com/inkdoku/inkdoku/scan/internal/infer"
	"github.com/inkdoku/inkdoku/solver"
)

// SheetOptions concern one grid of a page that has been scanned before, and win over the page's [Options].
// Their grids are lines, as a [Puzzle] has them.
type SheetOptions struct {
	Expect  string
	Variant *solver.Spec // the expected puzzle's rules, box, regions, cages and clues, for a grid that shows its givens

	Givens, Entries string
}

// expectedOf gives the givens that a grid should have, if any.
func (r request) expectedOf(index int) string {
	if !r.covers(index) {
		return ""
	}
	return cmp.Or(r.Sheets[index].Expect, r.Expect)
}

// addTo adds to what the page's options say of the grid. Regions and cages that they give win over the variant's.
func (o SheetOptions) addTo(told infer.Told) infer.Told {
	told.Givens, told.Entries = cmp.Or(o.Givens, told.Givens), cmp.Or(o.Entries, told.Entries)
	if o.Variant == nil || told.Expected == nil {
		return told
	}
	named := told.Variant
	told.Auto, told.Variant = false, solver.Spec{
		Rules: slices.Concat(o.Variant.Rules, named.Rules), Box: cmp.Or(named.Box, o.Variant.Box),
		Regions: cmp.Or(named.Regions, o.Variant.Regions), Cages: named.Cages, Clues: slices.Concat(o.Variant.Clues, named.Clues),
	}
	if len(named.Cages) == 0 {
		told.Variant.Cages = o.Variant.Cages
	}
	return told
}
