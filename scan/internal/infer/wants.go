package infer

import (
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Want is a further look at a grid, or a set of them.
type Want uint

// The looks. A finer picture may cost a second decoding of the photo.
const (
	AllMarks    Want = 1 << iota // the marks of the whole grid, in the picture at hand
	CloserMarks                  // the same, in one that is fine enough for sums
	FinestMarks                  // the same, with all the detail that the nets take in
	Upright                      // everything anew, turned as [Evidence.Turns] says
)

// Wants says what to look at next, or 0 if the evidence will do. A proper classic puzzle gets only
// a glance, unless that shows something, or the sender names a rule that has marks.
func (e Evidence) Wants(ctx context.Context, named []string) Want {
	has := func(looks Want) bool { return e.Fetched&looks != 0 }
	switch {
	case !has(AllMarks | CloserMarks):
		return e.firstLook(ctx, named)
	case !has(Upright) && e.Turns() != 0: // without digits to go by, the grid was read as it lay
		return Upright
	case !has(FinestMarks) && e.Turns() == 0 && hasUnclearMarks(e.Marks):
		return FinestMarks
	}
	return 0
}

func (e Evidence) firstLook(ctx context.Context, named []string) Want {
	if isSuspicious(e.Glance) {
		return CloserMarks
	}
	givens, _ := e.sheet().print()
	hasMarks := func(rule string) bool { return puzzle.RuleOf(rule).Needs != "" || puzzle.RuleOf(rule).Completes != "" }
	switch {
	case e.Geometry.Size == puzzle.SamuraiSize, !slices.ContainsFunc(named, hasMarks) && housesOf(e.Geometry).isProper(ctx, givens):
		return 0
	case count(givens, func(digit uint8) bool { return digit != 0 }) < e.Geometry.Size:
		return CloserMarks
	}
	return AllMarks
}

// Turns returns the quarter turns clockwise by which the marks lie off upright.
func (e Evidence) Turns() int {
	if hasCages(e.Marks) {
		return e.Marks.Turns
	}
	return turnsOfLetters(e.Marks)
}

// IsMirrored says whether the photo is mirrored, given what its digits said, if it has more than a few.
func (e Evidence) IsMirrored(byDigits, hasDigits bool) bool {
	if hasCages(e.Marks) {
		return e.Marks.Mirrored // a killer has more sums to go by than digits
	}
	// On a page of signs and hardly a digit, the mirror images are those that show through from its back.
	return byDigits && (hasDigits || !e.HasClues())
}

// hasNoTop reports a grid with no digit, number or letter, which is read as it lies.
func (e Evidence) hasNoTop(s *sheet) bool {
	return slices.Max(s.likeliest()) == None && !hasCages(e.Marks) && !showsLetters(e.Marks) && len(e.Marks.Margin)+len(e.Marks.Corners) == 0
}
