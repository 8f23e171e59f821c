package marks

import (
	"cmp"
	"image"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// worthReading is the least chance of a number at which its spot is read.
const worthReading = 0.005

// Glimpse decodes the answers for a part of a grid: only its cells and edges.
func (a Answers) Glimpse() Page {
	page := Page{Size: a.Size}
	for _, at := range places(a.bounds()) {
		page.Cells = append(page.Cells, a.cellAt(at))
	}
	for _, pair := range (puzzle.Geometry{Size: a.Size}).Neighbours() {
		from, to := placeOf(pair[0], a.Size), placeOf(pair[1], a.Size)
		page.Edges = append(page.Edges, Edge{
			A: pair[0], B: pair[1], Sign: [Signs]float64(a.between(AskSign, from, to)),
			Cage: a.between(AskCage, from, to)[1], Heavy: a.between(AskHeavy, from, to)[1], Tint: a.between(AskTint, from, to)[1],
		})
	}
	return page
}

func placeOf(cell, size int) image.Point { return image.Pt(cell%size, cell/size) }

func (a Answers) cellAt(at image.Point) Cell {
	block, digit := a.own(AskBlock, at), a.own(AskDigit, at)
	c := Cell{
		Caged: a.own(AskCaged, at)[1], Shaded: a.own(AskShaded, at)[1], Other: a.own(AskOther, at)[1],
		Figure: [Figures]float64(a.own(AskFigure, at)), Corner: [4]float64(a.own(AskSum, at)[1:]),
		Black: block[Black], Split: block[Split], Digit: 1 - digit[0], Printed: digit[Printed],
	}
	for i, way := range AskDiagonal.Places {
		c.Diagonal[i] = a.chances(AskDiagonal, view{at, way})[1]
	}
	for _, step := range Steps {
		if next := at.Add(step); next.In(a.reach()) {
			c.Line = max(c.Line, 1-a.between(AskLink, at, next)[0])
		}
	}
	return c
}

// Page decodes the answers for a whole grid and its margin, whose flat picture gives the lines' colours.
// It finds where numbers stand, and leaves them to ReadNumbers.
func (a Answers) Page(flat lattice.Picture) Page {
	page := a.Glimpse()
	for _, at := range places(a.reach()) {
		if at.In(a.bounds()) {
			page.Corners = append(page.Corners, a.cornerAt(at)...)
		} else if chance := a.own(AskLabel, at)[1]; chance > worthReading {
			page.Margin = append(page.Margin, Label{Row: at.Y, Column: at.X, Chance: chance, Aims: a.aims(at)})
		}
	}
	a.trace(&page, flat)
	return page
}

// cornerAt returns the digits on a cell's bottom right corner, if there may be any.
func (a Answers) cornerAt(at image.Point) []Corner {
	if max(at.X, at.Y) == a.Size-1 {
		return nil
	}
	var views []view
	for _, way := range Corners {
		views = append(views, view{at.Add(image.Pt(1-way.X, 1-way.Y).Div(2)), way})
	}
	if chance := a.chances(AskDigits, views...)[1]; chance > worthReading {
		return []Corner{{Cell: a.cell(at), Chance: chance}}
	}
	return nil
}

// aims returns the rows, columns and diagonals that begin beside a place in the margin.
func (a Answers) aims(at image.Point) (aims []Aim) {
	chances, total := a.own(AskAim, at), 0.0
	for _, step := range Steps {
		aim := Aim{Diagonal: step.X*step.Y != 0, Chance: chances[0]}
		if aim.Diagonal {
			aim.Chance = chances[AskAim.Class(step)]
		}
		for next := at.Add(step); next.In(a.bounds()); next = next.Add(step) {
			aim.Cells = append(aim.Cells, a.cell(next))
		}
		if len(aim.Cells) > 0 {
			aims, total = append(aims, aim), total+aim.Chance
		}
	}
	for i := range aims {
		aims[i].Chance /= total
	}
	slices.SortStableFunc(aims, func(a, b Aim) int { return cmp.Compare(b.Chance, a.Chance) })
	return aims
}
