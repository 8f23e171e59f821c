package overlay

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/solver"
)

func (s *sheet) drawSolution() caption {
	if s.Solution == "" {
		return s.drawNoSolution()
	}
	var wrong []cell
	if s.Check != nil {
		wrong = s.mistakenCells(s.Check.Mistakes)
	}
	pencilled := s.locate(slices.Concat(s.Notes, s.Review, s.Corrected)...)
	var differing []cell
	filled := 0
	for _, c := range s.cells() {
		answer, entry := s.digit(s.Solution, c), s.digit(s.Entries, c)
		switch {
		case s.digit(s.Givens, c) != "" || entry == answer:
		case entry == "":
			if slices.Contains(pencilled, c) {
				s.erase(c)
			}
			s.write(c, answer, s.palette.answer)
			filled++
		case slices.Contains(wrong, c):
			s.erase(c)
			s.outlined(ring(c.centre(), ringRadius+0.02, markWidth*0.7), s.palette.wrong)
			s.write(c, answer, s.palette.wrong)
		default:
			differing = append(differing, c)
		}
	}
	s.markDoubts()
	// These may be misread, or belong to another solution, so they stay in sight beside ours.
	for _, c := range differing {
		s.badge(c.centre().plus(topLeft), s.palette.answer, textSign(s.digit(s.Solution, c)))
	}
	return s.solutionCaption(filled, len(wrong))
}

func (s *sheet) solutionCaption(filled, corrected int) caption {
	switch {
	case s.Status != solver.Solved:
		return s.doubting("One of several solutions" + s.confirmation())
	case corrected > 0:
		return s.failing(count(corrected, "mistake") + " corrected" + s.confirmation())
	case len(s.Review) > 0:
		return s.doubting("Solved" + s.confirmation())
	case filled == 0:
		return s.passing("Already solved")
	}
	if variants := s.variantNames(); variants != "" {
		return caption{title: "Solved as " + variants, ink: s.palette.answer, sign: tickSign()}
	}
	return caption{} // the digits speak for themselves
}

// drawNoSolution shows why there is nothing to fill in, check or hint at.
func (s *sheet) drawNoSolution() caption {
	s.markConflicts()
	s.markDoubts()
	under := ""
	if variants := s.variantNames(); variants != "" {
		under = " as " + variants
	}
	switch s.Status {
	case solver.Invalid:
		return s.failing("The ringed digits clash" + under + s.confirmation())
	case solver.Unsolvable:
		return s.failing("No solution" + under + s.confirmation())
	default:
		return s.doubting("No solution found in time")
	}
}

func (s *sheet) drawCheck() caption {
	if s.Check == nil && s.Solution != "" {
		s.markDoubts()
		return caption{title: "Nothing written to check yet" + s.confirmation(), ink: s.palette.neutral, sign: textSign("i")}
	}
	if s.Check == nil || s.Check.Verdict == solver.Uncheckable {
		return s.drawNoSolution()
	}
	s.markDoubts()
	switch s.Check.Verdict {
	case solver.Correct:
		s.drawBorder(s.palette.right)
		return s.passing("All correct" + s.confirmation())
	case solver.CorrectSoFar:
		return s.passing("Correct so far" + s.confirmation())
	case solver.Mistakes:
		return s.failing(s.markMistakes(s.Check.Mistakes) + s.confirmation())
	default:
		return s.doubting("Not sure" + s.confirmation())
	}
}

// markMistakes rings the wrong entries, and says how many there are.
func (s *sheet) markMistakes(mistakes []solver.Mistake) string {
	if len(mistakes) == 0 {
		return "These entries fit no solution"
	}
	for _, c := range s.mistakenCells(mistakes) {
		s.markWrong(c)
	}
	return count(len(mistakes), "mistake")
}

// drawBorder runs a line round the whole grid.
func (s *sheet) drawBorder(ink rgb) {
	const gap = 0.04
	far := float64(s.Size) + gap
	corners := [4]point{{-gap, -gap}, {far, -gap}, {far, far}, {-gap, far}}
	for i, from := range corners {
		s.line(from, corners[(i+1)%4], markWidth*1.3, ink, 1)
		s.fill(disc(from, markWidth*0.65), ink, 1)
	}
}

func (s *sheet) confirmation() string {
	if len(s.Review) == 0 {
		return ""
	}
	return " · confirm " + count(len(s.Review), "cell")
}

func (s *sheet) variantNames() string {
	var names []string
	for _, rule := range s.Rules {
		if rule != "classic" {
			names = append(names, string(rule))
		}
	}
	return strings.Join(names, ", ")
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
