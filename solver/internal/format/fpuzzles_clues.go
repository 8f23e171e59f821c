package format

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// fitem is one entry in a list of f-puzzles' constraints or drawings.
type fitem struct {
	key     string
	cells   []int   // from "cells", or from a "cell" inside the grid
	copies  []int   // from "cloneCells": one for each of cells
	lines   [][]int // of two cells or more
	outside string  // a "cell" beyond the grid's edge
	value   scalar
	values  []scalar
}

// styleKeys are the members of an item that only say how it is drawn.
var styleKeys = []string{"outlineC", "fontC", "baseC", "width", "height", "size", "angle", "direction", "isNewConstraint", "fromConstraint"}

// drawingKeys list what is only drawn.
var drawingKeys = []string{"line", "text", "circle", "rectangle"}

// takeItems removes the list under a key.
func (l *flink) takeItems(key string) (items []fitem) {
	named := func(names []string) (cells []int) {
		for _, name := range names {
			cell, ok := l.ParseCell(name)
			if !ok {
				l.refuse("%q in the cell %.20q, which the grid does not have", key, name)
				return nil
			}
			cells = append(cells, cell)
		}
		return cells
	}
	for _, object := range take[[]jsonObject](l.keys, key) {
		item := fitem{key: key, cells: named(take[[]string](object, "cells")), value: take[scalar](object, "value"), values: take[[]scalar](object, "values")}
		if key == puzzle.Clone {
			item.copies = named(take[[]string](object, "cloneCells"))
		}
		item.outside = take[string](object, "cell")
		if cell, inside := l.ParseCell(item.outside); inside && item.cells == nil {
			item.cells, item.outside = []int{cell}, ""
		}
		for _, names := range take[[][]string](object, "lines") {
			if line := named(names); len(line) > 1 {
				item.lines = append(item.lines, line)
			}
		}
		if object.drop(styleKeys...); !slices.Contains(drawingKeys, key) { // all of a drawing is style
			l.refuseRest(object, fmt.Sprintf(" in %q", key))
		}
		items = append(items, item)
	}
	return items
}

func kindsUnder(key string) []*puzzle.Kind {
	return slices.DeleteFunc(slices.Clone(puzzle.Kinds()), func(kind *puzzle.Kind) bool { return kind.FPuzzles.Key != key })
}

func (l *flink) readClues() {
	signs := l.takeItems("text")
	for _, kind := range puzzle.Kinds() {
		if key := kind.FPuzzles.Key; key != "" {
			for _, item := range l.takeItems(key) {
				l.readItem(item)
			}
		}
	}
	l.checkLines(l.takeItems("line"))
	l.checkEnds(slices.Concat(l.takeItems("circle"), l.takeItems("rectangle")))
	l.readSigns(signs)
	l.readFortress("maximum")
	l.readFortress("minimum")
}

// kindOf picks among the kinds that share the item's key, by its value. It is nil where none fits.
func (l *flink) kindOf(item fitem) *puzzle.Kind {
	usual := map[string]int{"difference": 1, "ratio": 2, "whispers": (l.Size + 1) / 2, "lockout": 4}
	for _, kind := range kindsUnder(item.key) {
		switch {
		case kind.Name == puzzle.Cage && strings.TrimSpace(string(item.value)) == "":
			return puzzle.KindOf(puzzle.ExtraRegion)
		case item.key == puzzle.Arrow:
			if item.value == "" && (kind.Name == puzzle.PillArrow) == (len(item.cells) > 1) {
				return kind
			}
		case kind.Takes == puzzle.TakesValue:
			if item.value.number() >= 0 {
				return kind
			}
		case strings.EqualFold(string(item.value), kind.FPuzzles.Value), usual[item.key] > 0 && item.value.number() == usual[item.key]:
			return kind
		}
	}
	return nil
}

func (l *flink) readItem(item fitem) {
	kind := l.kindOf(item)
	if kind == nil {
		l.refuse("%q with the value %.20q", item.key, item.value)
		return
	}
	clue := puzzle.Clue{Kind: kind.Name, Cells: item.cells, Digits: numbers(item.values)}
	if kind.Takes == puzzle.TakesValue {
		clue.Value = item.value.number()
	}
	switch {
	case kind.Name == puzzle.Clone:
		l.readClones(item)
		return
	case kind.Form == puzzle.OnLine:
		l.readLines(item, clue)
		return
	case item.lines != nil:
		l.refuse(`"lines" in %q`, item.key)
	case kind.Form == puzzle.OnRowOrColumn:
		clue.Cells = l.lineBeside(item.outside)
	}
	l.Clues = append(l.Clues, clue)
}

// readLines makes a clue of each line. The item's cells, if it has any, are the circle or pill in which they start.
func (l *flink) readLines(item fitem, clue puzzle.Clue) {
	if item.cells != nil && item.lines == nil && item.key != puzzle.Arrow {
		l.refuse(`%q without "lines"`, item.key)
	}
	for _, line := range item.lines {
		switch clue.Cells = line; {
		case item.cells != nil && !slices.Contains(item.cells, line[0]):
			l.refuse("%q with a line that does not start in its circle", item.key)
		case clue.Kind == puzzle.PillArrow:
			shaft := slices.DeleteFunc(line, func(cell int) bool { return slices.Contains(item.cells, cell) })
			clue.Cells, clue.Value = slices.Concat(item.cells, shaft), len(item.cells)
		case len(item.cells) > 1:
			l.refuse("%q with a circle of several cells", item.key)
		}
		l.Clues = append(l.Clues, clue)
	}
}

// readClones makes a clue of each cell and its copy. A pair that starts where the one before ended extends that clue.
func (l *flink) readClones(item fitem) {
	if len(item.cells) == 0 || len(item.cells) != len(item.copies) {
		l.refuse(`"clone" without one of "cloneCells" for each of "cells"`)
		return
	}
	for i, cell := range item.cells {
		if i == 0 || cell != item.copies[i-1] {
			l.Clues = append(l.Clues, puzzle.Clue{Kind: puzzle.Clone, Cells: []int{cell}})
		}
		clone := &l.Clues[len(l.Clues)-1]
		clone.Cells = append(clone.Cells, item.copies[i])
	}
}

// lineBeside is the row or column that starts beside a named place beyond the edge, or nil.
func (l *flink) lineBeside(outside string) []int {
	var row, column int
	if _, err := fmt.Sscanf(strings.ToUpper(outside), "R%dC%d", &row, &column); err != nil {
		return nil
	}
	return l.lineFrom(row-1, column-1)
}

// checkLines refuses a drawn line, which may be a rule, unless it only depicts clues.
func (l *flink) checkLines(drawn []fitem) {
	depicted := map[[2]int]bool{}
	for _, clue := range l.Clues {
		for i := 1; i < len(clue.Cells) && puzzle.KindOf(clue.Kind).Form == puzzle.OnLine; i++ {
			depicted[[2]int{clue.Cells[i-1], clue.Cells[i]}], depicted[[2]int{clue.Cells[i], clue.Cells[i-1]}] = true, true
		}
	}
	for _, item := range drawn {
		for _, line := range item.lines {
			for i := 1; i < len(line); i++ {
				if !depicted[[2]int{line[i-1], line[i]}] {
					l.refuse(`a drawn "line" that follows no constraint`)
				}
			}
		}
	}
}

// checkEnds refuses a drawn circle or rectangle, which may be a rule, unless it depicts the ring or diamond at the end of a line.
func (l *flink) checkEnds(drawn []fitem) {
	var ends puzzle.Cells
	for _, clue := range l.Clues {
		if _, drawn := endDrawings[puzzle.KindOf(clue.Kind).Look.End]; drawn {
			ends = ends.Or(puzzle.CellsOf(clue.Cells[0], clue.Cells[len(clue.Cells)-1]))
		}
	}
	for _, item := range drawn {
		if len(item.cells) != 1 || !ends.Has(item.cells[0]) || item.value != "" {
			l.refuse("a drawn %q that follows no constraint", item.key)
		}
	}
}

// risingKey lists lines that rise. As f-puzzles has no greater-than sign, setters write one over such a line of two cells.
const risingKey = "thermometer"

func (l *flink) readSigns(texts []fitem) {
	rising := map[puzzle.Cells][]int{} // the indexes of the clues on two cells
	for i, clue := range l.Clues {
		if pair := puzzle.CellsOf(clue.Cells...); puzzle.KindOf(clue.Kind).FPuzzles.Key == risingKey && len(clue.Cells) == 2 {
			rising[pair] = append(rising[pair], i)
		}
	}
	for _, text := range texts {
		pair := puzzle.CellsOf(text.cells...)
		under, found := rising[pair]
		if !found || !slices.Contains([]scalar{"<", ">", "^", "v"}, text.value) {
			l.refuse(`a drawn "text", %.20q`, text.value)
		} else if len(under) > 0 {
			line := &l.Clues[under[0]]
			if sign := (puzzle.Clue{Kind: puzzle.GreaterThan, Cells: []int{line.Cells[1], line.Cells[0]}}); l.CheckClue(sign) == nil {
				*line = sign
			}
			rising[pair] = under[1:]
		}
	}
}

func (l *flink) readFortress(key string) {
	var marked puzzle.Cells
	for _, item := range l.takeItems(key) {
		if len(item.cells) != 1 || item.value != "" {
			l.refuse("%q in other than one cell", key)
			continue
		}
		marked.Add(item.cells[0])
	}
	l.addFortress(marked, key == "maximum")
}
