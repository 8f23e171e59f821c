package scan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/scan/internal/recognise"
	"github.com/inkdoku/inkdoku/scan/internal/reconcile"
	"github.com/inkdoku/inkdoku/solver"
)

// doubtMarks puts the cells whose marks are in doubt first in review, and returns those doubts.
func (s *sheet) doubtMarks(reading *reconcile.Reading, status solver.Status) []recognise.Doubt {
	doubts := s.variant.Doubts
	if status != solver.Solved && status != solver.Undecided {
		doubts = slices.Concat(doubts, s.variant.Suspects)
	}
	var cells []int
	for _, doubt := range doubts {
		reading.SolutionInDoubt, reading.VerdictInDoubt = true, true
		if !slices.Contains(cells, doubt.Cell) {
			cells = append(cells, doubt.Cell)
		}
	}
	others := slices.DeleteFunc(reading.Review, func(cell int) bool { return slices.Contains(cells, cell) })
	reading.Review = slices.Concat(cells, others)
	return doubts
}

// tellOfMarks adds to an answer what is in doubt about its marks, and what they show that it does not use.
func (s *sheet) tellOfMarks(answer *Puzzle, doubts []recognise.Doubt) {
	for _, doubt := range doubts {
		answer.Cells[doubt.Cell].Doubt = doubt.About
	}
	// A puzzle copied by hand has no print, so it seemed to lack something until its writing was taken for the givens.
	if s.page.ByHand && answer.Status == solver.Solved {
		s.variant.Unread = ""
	}
	switch unread := s.variant.Unread; unread {
	case "":
	case "clue":
		s.warnings = append(s.warnings, Warning{"unread_marks",
			"The grid has marks that can't be read yet, such as thermometers, arrows or shaded groups. Send them as clues."})
	default:
		s.warnings = append(s.warnings, Warning{"unread_marks",
			fmt.Sprintf("The grid has %ss that can't be read. Take a closer, sharper photo, or send them as %[1]ss.", unread)})
	}
	if unused := s.variant.Unused; len(unused) > 0 {
		s.warnings = append(s.warnings, Warning{"variant_seen",
			fmt.Sprintf("The page shows a rule that was not used: %s. Add it to the rules if it applies.", strings.Join(unused, ", "))})
		for _, rule := range unused {
			if !slices.Contains(answer.SuggestedRules, solver.Rule(rule)) {
				answer.SuggestedRules = append(answer.SuggestedRules, solver.Rule(rule))
			}
		}
	}
}
