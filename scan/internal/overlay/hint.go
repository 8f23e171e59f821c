package overlay

import (
	"fmt"
	"slices"

	"github.com/inkdoku/inkdoku/solver"
)

func (s *sheet) drawHint() caption {
	switch {
	case s.Hint != nil && len(s.Hint.Mistakes) > 0:
		s.markDoubts()
		return s.failing("First mend " + s.markMistakes(s.Hint.Mistakes))
	case s.Hint != nil && len(s.Hint.Steps) > 0:
		return s.drawSteps(s.Hint.Steps)
	case s.Status == solver.Multiple:
		s.markDoubts()
		return s.doubting("Several solutions: no digit is forced" + s.confirmation())
	case s.Check != nil:
		return s.drawCheck()
	case s.Solution == "":
		return s.drawNoSolution()
	default:
		return caption{title: "No hint to give", ink: s.palette.neutral, sign: textSign("i")}
	}
}

// drawSteps shows the digit that the steps place, the cells that justify it, and what they rule out on the way.
func (s *sheet) drawSteps(steps []solver.Step) caption {
	last := steps[len(steps)-1]
	var framed []cell
	for _, p := range last.Placements {
		framed = append(framed, s.locate(p.Cell)...)
	}
	for _, step := range steps {
		for _, c := range s.locate(step.Cells...) {
			if !slices.Contains(framed, c) {
				framed = append(framed, c)
				s.tint(c, s.palette.answer, 0.13)
				s.fill(frame(c.centre(), 0.86, 0.12, markWidth*0.55), s.palette.answer, 0.9)
			}
		}
		for _, candidate := range step.Eliminations {
			s.strikeOut(candidate)
		}
	}
	s.markDoubts()

	words := caption{title: "Hint", detail: last.Text, ink: s.palette.right, sign: textSign("!")}
	for _, p := range last.Placements {
		for _, c := range s.locate(p.Cell) {
			s.outlined(roundedBox(c.centre(), 0.92, 0.92, 0.16), s.palette.right)
			s.fill(lettering(symbol(p.Digit), c.centre(), max(s.print.height, 0.5)), s.palette.backing, 1)
			words.title = fmt.Sprintf("%s goes in row %d, column %d", symbol(p.Digit), c.row+1, c.column+1)
		}
	}
	return words
}

// strikeOut shows a candidate that is ruled out, in its place on a keypad.
func (s *sheet) strikeOut(candidate solver.Candidate) {
	across := 3
	if s.Size > 9 {
		across = 4
	}
	pitch := 0.84 / float64(across)
	slot := point{float64((candidate.Digit - 1) % across), float64((candidate.Digit - 1) / across)}
	for _, c := range s.locate(candidate.Cell) {
		at := c.corner().plus(point{0.08, 0.08}).plus(slot.plus(point{0.5, 0.5}).times(pitch))
		s.fill(disc(at, pitch*0.58), s.palette.backing, 0.85)
		s.fill(lettering(symbol(candidate.Digit), at, pitch*0.75), s.palette.wrong, 1)
		reach := point{pitch, -pitch}.times(0.4)
		s.fill(bar(at.minus(reach), at.plus(reach), 0.022), s.palette.wrong, 1)
	}
}
