package format

import (
	"fmt"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// readSegments makes clues of the segments of one constraint.
func (c *coachCode) readSegments(name string, segments []jsonObject) {
	known, first := coachKinds[name], len(c.Clues)
	for _, segment := range segments {
		parameters := take[jsonObject](segment, "parameters")
		if value := take[scalar](parameters, known.parameter); value != "" && value.number() != known.usual {
			c.refuse("%q with the value %.20q", name, value)
		}
		clue := puzzle.Clue{Kind: known.kind}
		if name == "littleKiller" || name == "sandwich" {
			c.readOutside(name, &clue, segment, parameters)
		} else {
			clue.Cells = c.takeCells(name, segment)
			c.readInside(name, &clue, parameters)
		}
		c.refuseRest(parameters, fmt.Sprintf(" in %q", name))
		c.refuseRest(segment, fmt.Sprintf(" in %q", name))
		switch {
		case len(clue.Cells) == 0:
		case puzzle.KindOf(clue.Kind).Form == puzzle.InCell:
			for _, cell := range clue.Cells {
				c.Clues = append(c.Clues, puzzle.Clue{Kind: clue.Kind, Cells: []int{cell}})
			}
		case slices.Contains([]string{"renban", "palindromeLine", "regionSumLine"}, name):
			c.addJoined(name, clue, first)
		default:
			c.Clues = append(c.Clues, clue)
		}
	}
}

// wholeValue takes a parameter that must be a number.
func (c *coachCode) wholeValue(name string, value scalar) int {
	if value.number() < 0 {
		c.refuse("%q with the value %.20q", name, value)
	}
	return value.number()
}

func (c *coachCode) readInside(name string, clue *puzzle.Clue, parameters jsonObject) {
	switch name {
	case "cage":
		if sum := take[scalar](parameters, "sum"); sum == "" || sum == "0" {
			clue.Kind = puzzle.ExtraRegion
		} else {
			clue.Value = c.wholeValue(name, sum)
		}
	case "twoCellSum":
		if sum := take[scalar](parameters, "sum"); sum.number() == 5 {
			clue.Kind = puzzle.V
		} else if sum.number() != 10 {
			c.refuse("%q with the value %.20q", name, sum)
		}
	case "greaterLess":
		slices.Reverse(clue.Cells)
	case "pillArrow":
		clue.Value = 2
	case "quadruple":
		for _, digit := range take[scalar](parameters, "digits") {
			clue.Digits = append(clue.Digits, int(digit-'0'))
		}
		if len(clue.Cells) == 0 || clue.Digits == nil {
			clue.Cells = nil
		} else if corner := clue.Cells[0]; c.Inside(corner + c.Size + 1) {
			clue.Cells = []int{corner, corner + 1, corner + c.Size, corner + c.Size + 1}
		}
	}
}

// readOutside reads a number in the margin.
func (c *coachCode) readOutside(name string, clue *puzzle.Clue, segment, parameters jsonObject) {
	value := take[scalar](parameters, "value")
	if name == "sandwich" {
		segment.drop("cells")
		index := take[scalar](parameters, "index").number()
		start := map[string][2]int{"left": {index, -1}, "right": {index, c.Size}, "top": {-1, index}, "bottom": {c.Size, index}}[take[string](parameters, "side")]
		clue.Cells = c.lineFrom(start[0], start[1])
	} else if at := take[[][2]int](segment, "cells"); len(at) > 0 {
		across := 1
		if parameters.drop("positive") {
			across = -1
		}
		column, row := at[0][0], at[0][1]
		clue.Cells = slices.Concat(c.ray(row, column, 1, across), c.ray(row, column, -1, -across))
		if value == "" || value == "0" { // an empty clue
			clue.Cells = nil
			return
		}
	}
	if clue.Value = c.wholeValue(name, value); clue.Cells == nil {
		c.refuse("%q at a place that the grid does not have", name)
	}
}

// addJoined adds a line, and makes one of it and each line since the first that shares a cell with it.
func (c *coachCode) addJoined(name string, clue puzzle.Clue, first int) {
	for i := len(c.Clues) - 1; i >= first; i-- {
		other := c.Clues[i].Cells
		shared := slices.IndexFunc(clue.Cells, func(cell int) bool { return slices.Contains(other, cell) })
		if shared < 0 {
			continue
		}
		line, at := clue.Cells, slices.Index(other, clue.Cells[shared])
		if shared == len(line)-1 {
			line, shared = reversed(line), 0
		}
		switch {
		case shared == 0 && at == len(other)-1:
			clue.Cells = slices.Concat(other, line[1:])
		case shared == 0 && at == 0:
			clue.Cells = slices.Concat(reversed(line), other[1:])
		case name == "renban" && len(line)+len(other) < c.Area(): // its order means nothing, so it may run down a branch and back
			clue.Cells = slices.Concat(other[:at], line[shared:], reversed(line)[1:], line[1:shared+1], other[at+1:])
		default:
			c.refuse("%q that branches", name)
			return
		}
		c.Clues = slices.Delete(c.Clues, i, i+1)
	}
	c.Clues = append(c.Clues, clue)
}

func reversed(cells []int) []int {
	cells = slices.Clone(cells)
	slices.Reverse(cells)
	return cells
}
