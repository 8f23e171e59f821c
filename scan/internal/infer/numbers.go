package infer

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// marginNumbers returns the labels in a page's margin, but for those that only number its rows or columns.
func marginNumbers(page marks.Page) []marks.Label {
	inOrder := map[[2]int]int{}
	place := func(label marks.Label) (side [2]int, along int) {
		if label.Row < 0 || label.Row >= page.Size {
			return [2]int{label.Row, 0}, label.Column
		}
		return [2]int{0, label.Column}, label.Row
	}
	for _, label := range page.Margin {
		if side, along := place(label); len(label.Guesses) > 0 && label.Guesses[0].Value() == along+1 {
			inOrder[side]++
		}
	}
	return slices.DeleteFunc(slices.Clone(page.Margin), func(label marks.Label) bool {
		side, _ := place(label)
		return len(label.Guesses) == 0 || len(label.Aims) == 0 || 4*inOrder[side] > 3*page.Size
	})
}

func isPlainLabel(label marks.Label) bool { return label.Chance > plainly }

// countNumbers counts a page's labels and corner digits, even those that are unsure, as they are while they lie on their sides.
func countNumbers(page marks.Page) int {
	return count(marginNumbers(page), func(label marks.Label) bool { return label.Chance > 0.5 }) + count(page.Corners, isPlainCorner)
}

// margin offers a meaning for each kind that the bare numbers in the margin may be. Those with an arrow have a kind of their own.
func (v *variant) margin() []option {
	labels := marginNumbers(v.page)
	plain := count(labels, isPlainLabel)
	arrows := count(labels, func(label marks.Label) bool { return isPlainLabel(label) && label.Aims[0].Diagonal })
	if v.cluesTold || plain == 0 || v.proper && plain < fewestIdleFigures {
		return nil
	}
	kinds := v.kinds(puzzle.MarginMark)
	hasArrow := func(kind *puzzle.Kind) bool { return slices.Contains(kind.Look.Figures, puzzle.ArrowFigure) }
	var slanting *puzzle.Kind
	if i := slices.IndexFunc(kinds, hasArrow); i >= 0 {
		slanting = kinds[i]
	}
	var meanings []option
	for _, kind := range slices.DeleteFunc(kinds, hasArrow) {
		// One or two bare numbers are as likely to be the puzzle's or the page's own.
		if said := v.said.Kind(kind.Name) - v.namedCost(kind); plain-arrows >= fewestMarks || plain > arrows && said > 0 {
			meanings = append(meanings, v.labelledAs(labels, kind, slanting, rarityCost(kind.Look)-said))
		}
	}
	if len(meanings) == 0 && arrows > 0 && slanting != nil {
		meanings = append(meanings, v.labelledAs(labels, nil, slanting, 0))
	}
	if len(meanings) == 0 {
		return nil
	}
	return append(meanings, option{cost: slices.MinFunc(meanings, cheapestFirst).cost + ignoredCost})
}

// labelledAs is the meaning in which labels along a row or column are of one kind, and those along a diagonal of another. Either may be nil.
func (v *variant) labelledAs(labels []marks.Label, straight, slanting *puzzle.Kind, cost float64) option {
	meaning := option{cost: cost}
	for _, label := range labels {
		options := []option{{cost: surprise(1 - label.Chance)}}
		for _, aim := range label.Aims {
			kind := straight
			if aim.Diagonal {
				kind = slanting
			}
			if kind == nil {
				options = append(options, option{cost: surprise(label.Chance * aim.Chance)})
				continue
			}
			for _, guess := range label.Guesses {
				if clue := (puzzle.Clue{Kind: kind.Name, Cells: aim.Cells, Value: guess.Value()}); v.CheckClue(clue) == nil {
					options = append(options, option{cost: surprise(label.Chance * aim.Chance * guess.Chance), clues: []puzzle.Clue{clue}})
				}
			}
		}
		meaning.open(newChoice(label.Aims[0].Cells[0], maxMarkCost, options...))
	}
	return meaning
}

func isPlainCorner(corner marks.Corner) bool { return corner.Chance > 0.5 }

// corners offers a meaning for each kind that the digits on corners may be.
func (v *variant) corners() (meanings []option) {
	if plain := count(v.page.Corners, isPlainCorner); v.cluesTold || plain == 0 || v.proper && plain < fewestMarks {
		return nil
	}
	for _, kind := range v.kinds(puzzle.CornerMark) {
		meaning := option{cost: rarityCost(kind.Look)}
		for _, corner := range v.page.Corners {
			options := []option{{cost: surprise(1 - corner.Chance)}}
			cells := []int{corner.Cell, corner.Cell + 1, corner.Cell + v.Size, corner.Cell + v.Size + 1}
			for _, guess := range corner.Guesses {
				if clue := (puzzle.Clue{Kind: kind.Name, Cells: cells, Digits: guess.Digits}); v.CheckClue(clue) == nil {
					options = append(options, option{cost: surprise(corner.Chance * guess.Chance), clues: []puzzle.Clue{clue}})
				}
			}
			meaning.choices = append(meaning.choices, newChoice(corner.Cell, maxMarkCost, options...))
		}
		meanings = append(meanings, meaning)
	}
	return append(meanings, option{cost: ignoredCost})
}
