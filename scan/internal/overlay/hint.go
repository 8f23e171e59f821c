package overlay

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// Step is as much of one deduction as a hint tells. All that it holds is drawn.
type Step struct {
	Title, Sentence string // in words for someone who was never taught "r5c1"

	Area         []int              // the cells of the houses or cage to look at
	Cells        []int              // those that it rests on
	Candidates   []puzzle.Candidate // what those could still hold
	Eliminations []puzzle.Candidate
	Placements   []puzzle.Candidate
	Supposed     []puzzle.Candidate // the digits of a chain so far, in order
}

func (s *sheet) drawHint() caption {
	switch {
	case len(s.Mistakes) > 0:
		s.markDoubts()
		return s.failing("First mend " + s.markMistakes())
	case s.Step != nil:
		return s.drawStep()
	case s.Guess && s.Solution != nil:
		s.markDoubts()
		return s.severalSolutions(openPuzzle)
	case s.Status == solver.Multiple:
		s.markDoubts()
		return s.severalSolutions("Several solutions: no digit is forced")
	case s.Solution == nil:
		return s.drawNoSolution()
	case len(s.Review) > 0:
		s.markDoubts()
		return s.doubting("First confirm " + count(len(s.Review), "cell"))
	case s.Verdict != "":
		return s.drawCheck()
	default:
		return s.telling("No hint to give")
	}
}

func (s *sheet) drawStep() caption {
	step := s.Step
	for _, cell := range puzzle.CellsOf(step.Area...).List() {
		s.fill(roundedBox(s.centre(cell), 1, 1, 0), s.palette.answer, 0.09)
	}
	s.surround(step.Area, 0, markWidth*1.2, s.palette.answer)
	for _, cell := range puzzle.CellsOf(step.Cells...).List() {
		s.tint(cell, s.palette.answer, 0.12)
		s.fill(frame(s.centre(cell), 0.86, 0.12, markWidth*0.55), s.palette.answer, 0.9)
	}
	for _, c := range step.Candidates {
		if !slices.Contains(step.Eliminations, c) {
			s.pencil(c, s.palette.neutral)
		}
	}
	for _, c := range step.Eliminations {
		at, pitch := s.pencil(c, s.palette.wrong)
		reach := point{pitch, -pitch}.times(0.4)
		s.fill(bar(at.minus(reach), at.plus(reach), 0.022), s.palette.wrong, 1)
	}
	s.drawChain()
	s.markDoubts()
	for _, c := range step.Placements {
		s.outlined(roundedBox(s.centre(c.Cell), 0.92, 0.92, 0.16), s.palette.right)
		s.fill(fitted(s.spell(c.Digit), s.centre(c.Cell), max(s.print.height, 0.5), widestSymbol), s.palette.backing, 1)
	}
	return caption{title: step.Title + s.markRuledOut(), detail: step.Sentence, ink: s.palette.right, sign: textSign("!")}
}

// drawChain marks a chain's supposed digits, joined in order.
func (s *sheet) drawChain() {
	chain := s.Step.Supposed
	for i := 1; i < len(chain); i++ {
		from, _ := s.keypad(chain[i-1])
		to, _ := s.keypad(chain[i])
		s.line(from, to, 0.035, s.palette.doubt, 0.7)
	}
	for _, c := range chain {
		ink := s.palette.doubt
		if slices.Contains(s.Step.Eliminations, c) {
			ink = s.palette.wrong
		}
		at, pitch := s.keypad(c)
		s.outlined(disc(at, pitch*0.65), ink)
		s.fill(fitted(s.spell(c.Digit), at, pitch*0.8, pitch), s.palette.backing, 1)
	}
}

// keypad is a candidate's place in its cell, where digits lie as on a telephone, and the distance between such places.
func (s *sheet) keypad(c puzzle.Candidate) (at point, pitch float64) {
	const margin = 0.11
	across := 3
	if s.Digits() > 9 {
		across = 4
	}
	pitch = (1 - 2*margin) / float64(across)
	place := point{float64((c.Digit-1)%across) + 0.5, float64((c.Digit-1)/across) + 0.5}
	return s.corner(c.Cell).plus(point{margin, margin}).plus(place.times(pitch)), pitch
}

// pencil writes a candidate, and returns what keypad does.
func (s *sheet) pencil(c puzzle.Candidate, ink rgb) (at point, pitch float64) {
	at, pitch = s.keypad(c)
	s.fill(disc(at, pitch*0.55), s.palette.backing, 0.85)
	s.fill(fitted(s.spell(c.Digit), at, pitch*0.75, pitch), ink, 1)
	return at, pitch
}
