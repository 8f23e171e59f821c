package logic

import (
	"cmp"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// longestWholeChain is the most links, its conclusion among them, that a hint tells in one step.
const longestWholeChain = 3

// chainLink is a part of a chain, worded to stand as a step of its own.
type chainLink struct {
	text, title, plain string
	cells              cells
	houses             []puzzle.House
	forced             []Candidate // the digits that it would place
	excluded           []Candidate // the candidates that it would remove, or needs gone
}

// TellHint gives as much of a hint's steps as a level tells. It leads to the key step, which the player is missing: Where
// tells that alone, and Why the steps as far as that. Digit tells them all, and a long chain link by link.
func TellHint(proof []*Step, level Level, allCandidates bool) (told []puzzle.Step) {
	if len(proof) == 0 {
		return nil
	}
	key := keyStep(proof)
	for i, step := range proof {
		switch {
		case level == Where && i != key, level == Why && i > key:
			continue
		case level == Digit && len(step.links) > longestWholeChain:
			told = append(told, step.toldByLink(allCandidates)...)
		default:
			told = append(told, step.Told(level, allCandidates))
		}
		told[len(told)-1].Key = i == key
	}
	return told
}

// keyStep is the hardest step. Full notes show just how far a player has come, so there it is the next that takes a technique.
func keyStep(proof []*Step) int {
	if proof[0].before.Notes != nil {
		return slices.IndexFunc(proof, func(s *Step) bool { return s.Technique != staleNotes })
	}
	return slices.Index(proof, slices.MaxFunc(proof, func(a, b *Step) int { return cmp.Compare(a.Rating, b.Rating) }))
}

// toldByLink gives a step for each link of a chain. Only the last, which draws the conclusion, changes the grid.
func (s *Step) toldByLink(allCandidates bool) (told []puzzle.Step) {
	var supposed []Candidate
	for i, l := range s.links {
		part := Step{Technique: s.Technique, Text: l.text, plain: l.plain, Cells: l.cells.List(), houses: l.houses, before: s.before}
		if part.houses == nil {
			part.houses = s.before.housesOver(l.cells, nil)
		}
		if i == len(s.links)-1 {
			part.Eliminations = s.Eliminations
		}
		part.resting(cellsIn(l.excluded), anyDigit)
		step := part.Told(Digit, allCandidates)
		supposed = append(supposed, l.forced...)
		step.Title = cmp.Or(l.title, step.Title)
		step.Link = &puzzle.Link{Number: i + 1, Of: len(s.links), Supposed: exported(supposed), Excluded: exported(l.excluded)}
		told = append(told, step)
	}
	return told
}

func exported(candidates []Candidate) (list []puzzle.Candidate) {
	for _, c := range candidates {
		list = append(list, puzzle.Candidate(c))
	}
	return list
}
