package overlay

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

func (s *sheet) drawSolution() caption {
	switch {
	case s.Solution == nil:
		return s.drawNoSolution()
	case s.Guess && len(s.Mistakes) > 0:
		return s.drawCheck()
	case s.Guess:
		s.markDoubts()
		return s.severalSolutions(openPuzzle)
	}
	pencilled := slices.Concat(s.Noted, s.Review, s.Corrected)
	var differing []int
	filled := 0
	for _, cell := range s.Cells() {
		answer, entry := s.symbol(s.Solution, cell), s.symbol(s.Entries, cell)
		switch {
		case s.Givens[cell] != 0 || entry == answer:
		case entry == "":
			if slices.Contains(pencilled, cell) {
				s.erase(cell)
			}
			s.write(cell, answer, s.palette.answer)
			filled++
		case slices.Contains(s.Mistakes, cell):
			s.erase(cell)
			s.outlined(ring(s.centre(cell), ringRadius+0.02, markWidth*0.7), s.palette.wrong)
			s.write(cell, answer, s.palette.wrong)
		default:
			differing = append(differing, cell)
		}
	}
	s.markDoubts()
	// These may be misread, or belong to another solution, so they stay in sight beside ours.
	for _, cell := range differing {
		s.badge(s.centre(cell).plus(bottomRight), s.palette.answer, textSign(s.symbol(s.Solution, cell)))
	}
	return s.solutionCaption(filled)
}

func (s *sheet) solutionCaption(filled int) caption {
	solved := "Solved" + s.asVariant()
	switch {
	case s.Status != solver.Solved:
		return s.severalSolutions("One of several solutions")
	case len(s.Mistakes) > 0:
		return s.failing(count(len(s.Mistakes), "mistake") + " corrected" + s.confirmation())
	case len(s.Review) > 0:
		return s.doubting(solved + s.confirmation())
	case s.Verdict == solver.Unsure:
		return s.severalSolutions("Not sure")
	case filled == 0:
		return s.passing("Already solved")
	case s.asVariant() != "":
		return caption{title: solved, ink: s.palette.answer, sign: tickSign()}
	}
	return caption{} // the digits speak for themselves
}

// severalSolutions names the likely cause, where there is one.
func (s *sheet) severalSolutions(otherwise string) caption {
	switch {
	case s.UnreadMarks:
		return s.doubting(unreadMarks)
	case len(s.Suggested) > 0:
		return s.doubting("Several solutions: is it " + puzzle.List(s.Suggested, "or") + "?" + s.confirmation())
	}
	return s.doubting(otherwise + s.confirmation())
}

const (
	unreadMarks = "This grid has marks that can’t be read"
	openPuzzle  = "Several solutions: is a rule or a digit missing?"
)

// drawNoSolution shows why there is nothing to fill in, check or hint at.
func (s *sheet) drawNoSolution() caption {
	s.markClashes()
	s.markDoubts()
	switch {
	case s.UnreadMarks:
		return s.doubting(unreadMarks)
	case s.Status == solver.Invalid:
		return s.failing("The ringed digits clash" + s.asVariant() + s.confirmation())
	case s.Status == solver.Unsolvable:
		return s.failing("No solution" + s.asVariant() + s.confirmation())
	default:
		return s.doubting("No solution found in time")
	}
}

func (s *sheet) drawCheck() caption {
	if s.Verdict == solver.Uncheckable || s.Verdict == "" && s.Solution == nil {
		return s.drawNoSolution()
	}
	s.markDoubts()
	rest := s.markRuledOut() + s.confirmation()
	if variant := s.variant(); variant != "" {
		rest = " · " + variant + rest
	}
	switch {
	case s.Verdict == solver.Mistakes:
		return s.failing(s.markMistakes() + rest)
	case s.Guess && (s.Verdict == "" || s.Verdict == solver.Unsure), s.UnreadMarks && s.Verdict == solver.Unsure:
		return s.severalSolutions(openPuzzle)
	case s.Verdict == "" && s.ByHand:
		return s.telling("All handwritten, and nothing wrong so far" + rest)
	case s.Verdict == "" && len(s.Noted) > 0:
		return s.telling("Only notes so far" + rest)
	case s.Verdict == "":
		return s.telling("Nothing written to check yet" + rest)
	case s.Verdict == solver.Correct:
		s.surround(s.Cells(), -0.04, markWidth*1.3, s.palette.right)
		return s.passing("All correct" + rest)
	case s.Verdict == solver.CorrectSoFar:
		return s.passing("Correct so far" + rest)
	default:
		return s.doubting("Not sure" + rest)
	}
}

// markMistakes rings the wrong entries, and says how many there are.
func (s *sheet) markMistakes() string {
	if len(s.Mistakes) == 0 {
		return "These entries fit no solution"
	}
	for _, cell := range s.Mistakes {
		s.markWrong(cell)
	}
	return count(len(s.Mistakes), "mistake")
}

func (s *sheet) confirmation() string {
	if len(s.Review) == 0 {
		return ""
	}
	return " · confirm " + count(len(s.Review), "cell")
}

// variant names the rules, and is empty for a classic puzzle.
func (s *sheet) variant() string {
	return strings.Join(slices.DeleteFunc(slices.Clone(s.Rules), func(rule string) bool { return rule == puzzle.Classic }), ", ")
}

// asVariant completes "Solved".
func (s *sheet) asVariant() string {
	if s.variant() == "" {
		return ""
	}
	return " as " + s.variant()
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
