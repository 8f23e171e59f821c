package puzzle

import (
	"slices"
	"strconv"
)

// Cage is the kind of a killer's cages, which users list apart from other clues.
const Cage = "cage"

func init() {
	addRule(Rule{
		Name: Killer, rank: 9, Needs: NeedsCages,
		Description: "The digits in a cage differ and add up to its sum.",
		Words:       worded("killer*, sumdoku, summensudoku*, sudoku tueur, sudoku asesino", "cage sum"),
	}, Kind{
		Name: Cage, Noun: "cage", Form: InGroup, Takes: TakesValue, FPuzzles: FPuzzlesKey{Key: "killercage"},
		Look: figureLook(GroupMark, DashesFigure, TintFigure),
		suits: func(g Geometry, cage Clue) error {
			if cage.Value == 0 {
				return nil
			}
			least, most := SumRange(len(cage.Cells), g.Digits())
			return checkSum(cage.Value, least, most)
		},
		says: addsUpToValue,
		constrain: func(_ Geometry, cage Clue) []Constraint {
			return []Constraint{
				{Cells: cage.Cells, Law: Distinct{Relation: "in the same cage"}},
				{Cells: cage.Cells, Law: Sum{Total: cage.Value, Cage: true}},
			}
		},
		shapes: cageShapes,
	})
}

// recastSumlessCages lists each cage without a sum last among the clues, as the extra region that it is.
func (p *Puzzle) recastSumlessCages() {
	sumless := func(clue Clue) bool { return clue.Kind == Cage && clue.Value == 0 }
	if !slices.ContainsFunc(p.Clues, sumless) {
		return
	}
	clues := slices.DeleteFunc(slices.Clone(p.Clues), sumless)
	for _, cage := range p.Clues {
		if sumless(cage) {
			clues = append(clues, Clue{Kind: ExtraRegion, Cells: cage.Cells})
		}
	}
	if p.Clues = clues; len(p.Cages()) == 0 {
		p.Rules = slices.DeleteFunc(p.Rules, func(rule string) bool { return rule == Killer })
	}
	p.Rules = inOrder(append(p.Rules, ExtraRegion))
}

// SumRange is the least and the most that count different digits, from 1 to highest, can add up to.
func SumRange(count, highest int) (least, most int) {
	return count * (count + 1) / 2, count * (2*highest - count + 1) / 2
}

func addsUpToValue(_ Puzzle, clue Clue) string { return "adds up to " + strconv.Itoa(clue.Value) }

func cageShapes(p Puzzle, cage Clue) (shapes []Shape) {
	const inset, height = 0.09, 0.17
	for _, loop := range p.Outlines(cage.Cells, inset) {
		shapes = append(shapes, Shape{Kind: Outline, Points: loop, Stroke: Ink, Width: thinLine, Dashed: true})
	}
	sum := strconv.Itoa(cage.Value)
	at := p.Centre(slices.Min(cage.Cells)).moved(-0.44+0.07*float64(len(sum)), -0.34)
	return append(shapes, Shape{Kind: Label, Points: []Point{at}, Text: sum, Height: height, Stroke: Ink, Fill: Paper})
}
