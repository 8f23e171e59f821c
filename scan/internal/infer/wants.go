package infer

import (
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// Want is a further look at a grid, or a set of them.
type Want uint

// The looks. A finer picture may cost a second decoding of the photo.
const (
	AllMarks    Want = 1 << iota // the marks of the whole grid, in the picture at hand
	CloserMarks                  // the same, in one that is fine enough for sums
	FinestMarks                  // the same, with all the detail that the nets take in
	Words                        // the text near the grid
	DigitsUp                     // which way is up, by the digits alone: marks may have passed for some
	Upright                      // everything anew, turned as [Evidence.Turns] says
)

// Wants says what to look at next, or 0 if the evidence will do. A proper classic puzzle gets only a glance,
// unless that shows something or the sender names a rule that has marks. Words are slow to read, and come last.
func (e Evidence) Wants(ctx context.Context, told Told) Want {
	has := func(looks Want) bool { return e.Fetched&looks != 0 }
	switch {
	case !has(AllMarks | CloserMarks):
		return e.firstLook(ctx, told.Variant.Rules)
	case e.IsOtherPuzzle():
		return 0
	case !has(DigitsUp|Upright) && !e.hasNumbers() && (!e.drawnOn().Empty() || e.hasNoTop()):
		return DigitsUp
	case !has(Upright) && e.Turns() != 0: // without digits to go by, the grid was read as it lay
		return Upright
	case !has(FinestMarks) && hasUnclearMarks(e.Marks):
		return FinestMarks
	case !has(Words) && told.Auto && (e.digits() < fewestMarks && !e.hasNumbers() && e.HasClues() || e.lacksARule(ctx, told)):
		return Words
	}
	return 0
}

// lacksARule reports whether the digits and the likeliest meanings of the marks fail to make a proper puzzle, in a
// way that words could mend. A further rule cannot help digits that clash.
func (e Evidence) lacksARule(ctx context.Context, told Told) bool {
	s := e.sheet()
	v, err := readVariant(ctx, e, s, told, markMargin)
	if err != nil {
		return false
	}
	rules, err := v.rulebook(nil, nil)
	if err != nil {
		return true
	}
	s.assignRoles(ctx, rules, v.showsPrint())
	givens, _ := s.print()
	switch status := rules.try(ctx, givens).Status; {
	case status == solver.Solved:
		return len(v.doubts) > 0 && !hasCages(e.Marks)
	case v.showsPrint():
		return true
	default:
		return status == solver.Multiple || status == solver.Undecided
	}
}

func (e Evidence) firstLook(ctx context.Context, named []string) Want {
	if isSuspicious(e.Glance) {
		return CloserMarks
	}
	givens, _ := e.sheet().print()
	hasMarks := func(rule string) bool { return puzzle.RuleOf(rule).Needs != "" || puzzle.RuleOf(rule).Completes != "" }
	switch {
	case !slices.ContainsFunc(named, hasMarks) && housesOf(e.Geometry).isProper(ctx, givens):
		return 0
	case count(givens, func(digit uint8) bool { return digit != 0 }) < e.Geometry.Size:
		return CloserMarks
	}
	return AllMarks
}

// Turns returns the quarter turns clockwise by which the grid lies off upright, where it has too few digits to say.
func (e Evidence) Turns() int {
	switch {
	case e.hasNumbers():
		return e.Marks.Turns
	case e.GoesByWords():
		return e.Said.Turns
	}
	return turnsOfLetters(e.Marks)
}

// GoesByWords reports that only the text around the grid can tell which way is up.
func (e Evidence) GoesByWords() bool {
	return !e.hasNumbers() && e.digits() < fewestMarks && !showsLetters(e.Marks)
}

// hasNumbers reports that there are more sums and numbers to go by than digits.
func (e Evidence) hasNumbers() bool {
	numbers := countNumbers(e.Marks)
	return hasCages(e.Marks) || numbers >= fewestMarks && numbers > e.digits()
}

// IsMirrored says whether the photo is mirrored, given what its digits said, if it has more than a few.
func (e Evidence) IsMirrored(byDigits, hasDigits bool) bool {
	if e.hasNumbers() {
		return e.Marks.Mirrored
	}
	// On a page of signs and hardly a digit, the mirror images are those that show through from its back.
	return byDigits && (hasDigits || !e.HasClues())
}

// hasNoTop reports a grid with no digit, number or letter, which is read as it lies.
func (e Evidence) hasNoTop() bool {
	return e.digits() == 0 && !e.hasNumbers() && !showsLetters(e.Marks)
}
