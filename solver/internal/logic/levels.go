package logic

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Level is how much of a step is told.
type Level string

// The levels.
const (
	Where Level = "where" // the houses to look at
	Why   Level = "why"   // also the technique and its cells, but no digit
	Digit Level = "digit" // everything
)

// Told gives as much of a step as a level tells. With allCandidates, it has those of every empty cell.
func (s *Step) Told(level Level, allCandidates bool) puzzle.Step {
	g := s.before
	name, pointing := g.housesNamed(s.houses)
	told := puzzle.Step{Houses: s.houses}
	if level == Where {
		told.Text, told.Title = "Look at "+name+".", "Look at "+pointing
		return told
	}
	idea := ideas[s.Technique]
	shown := cellsOf(s.Cells...)
	if idea.atTarget && level == Why {
		shown = cellsIn(s.Placements)
	}
	told.Technique, told.Cells = s.Technique, shown.List()
	told.Title, told.Caption = idea.title, idea.told(pointing, "the framed "+map[bool]string{true: "cell", false: "cells"}[shown.Count() == 1])
	if level == Why {
		told.Text = idea.told(name, g.say("%s", shown))
		if s.links != nil {
			told.Text += g.say(" Start at %s.", s.links[0].cells)
		}
		return told
	}

	told.Text, told.Title = s.Text, "Cross out the red digits"
	if s.plain != "" {
		told.Caption = s.plain
	}
	told.Eliminations = exported(s.Eliminations)
	for _, c := range s.Placements {
		told.Placements, told.Title = append(told.Placements, puzzle.Candidate(c)), g.say("%s goes in the green cell", only(c.Digit))
	}
	shown = shown.Or(cellsIn(slices.Concat(s.Placements, s.Eliminations)))
	for _, p := range s.premises {
		shown, told.Digits = shown.Or(p.cells), told.Digits|p.digits
	}
	if allCandidates {
		shown = g.open
	}
	for cell := range shown.And(g.open).All() {
		told.Candidates = append(told.Candidates, puzzle.PencilMarks{Cell: cell, Digits: g.candidates[cell]})
	}
	return told
}

// housesNamed words some houses for a reader of the text, and for one who sees them outlined.
func (g *grid) housesNamed(houses []puzzle.House) (name, pointing string) {
	var names []string
	for _, house := range houses {
		names = append(names, house.Name)
	}
	if pointing = "the outlined area"; len(houses) == 1 {
		pointing = g.point(houses[0])
	}
	return puzzle.List(names, "and"), pointing
}

// point names a house that the picture outlines: by its place, where that is said simply.
func (g *grid) point(house puzzle.House) string {
	ordinals := strings.Fields("first second third fourth fifth sixth seventh eighth ninth")
	rows, columns := g.Box()
	place := func(index, count int, first, last string) string {
		return map[int]string{0: first, count - 1: last}[index]
	}
	switch down, across := g.Size/rows, g.Size/columns; {
	case house.Kind == puzzle.Box && max(down, across) <= 3:
		level, side := place((house.Index-1)/across, down, "top", "bottom"), place((house.Index-1)%across, across, "left", "right")
		if level == "" && side == "" {
			return "the centre box"
		}
		return fmt.Sprintf("the %s %s box", cmp.Or(level, "middle"), cmp.Or(side, "middle"))
	case house.Kind == puzzle.Row && g.Size <= len(ordinals):
		return "the " + cmp.Or(place(house.Index-1, g.Size, "top", "bottom"), ordinals[house.Index-1]) + " row"
	case house.Kind == puzzle.Column && g.Size <= len(ordinals):
		return "the " + cmp.Or(place(house.Index-1, g.Size, "left", "right"), ordinals[house.Index-1]) + " column"
	case puzzle.KindOf(house.Kind) != nil:
		return "the outlined " + puzzle.KindOf(house.Kind).Noun
	case house.Kind == puzzle.Windoku:
		return "the outlined window"
	case puzzle.RuleOf(house.Kind) != nil && house.Kind != puzzle.Diagonal:
		return "the outlined group"
	}
	return "the outlined " + house.Kind
}
