// Package recognise proposes a grid's variant from the marks that were seen on it: its regions, cages, rules and clues.
//
// As for digits, the rules are a bounded prior: they choose among the readings that the pixels leave open, and never
// overrule a clear mark. What neither settles is left for a person to review.
package recognise

import (
	"cmp"
	"context"
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Evidence is what was seen of a grid.
type Evidence struct {
	Page   marks.Page   // the zero value where a glance showed nothing
	Givens puzzle.Board // the likeliest reading of the print
	Sure   puzzle.Board // those of the givens that are beyond doubt
	Filled puzzle.Board // the likeliest digit of every cell, printed or written; may be nil
}

// Request is what the sender said of a grid.
type Request struct {
	Told puzzle.Puzzle // the named rules, and any regions, cages and clues that came with them
	Auto bool          // the page may add rules

	BoxTold              bool
	CagesTold, CluesTold bool // if only that there are none
}

// Variant is the likeliest account of a grid's marks.
type Variant struct {
	Puzzle   puzzle.Puzzle // without givens; unchecked, since a named rule may lack its marks
	Doubts   []Doubt       // to ask about in any case
	Suspects []Doubt       // to ask about unless the puzzle has one solution
	Unused   []string      // rules that the page shows, and Puzzle lacks
	Unread   string        // if the grid has marks that can't be read, what they are, as in a Doubt
}

// Lacks reports whether the puzzle has none of the regions, cages or clues that a rule needs.
func (v Variant) Lacks(rule string) bool {
	if rule == puzzle.Jigsaw {
		return v.Puzzle.Regions == ""
	}
	return !slices.ContainsFunc(v.Puzzle.Clues, func(c puzzle.Clue) bool { return puzzle.KindOf(c.Kind).Rule == rule })
}

// Doubt is a cell at which a mark may be misread.
type Doubt struct {
	Cell  int
	About string // "cage", "region" or "clue"
}

// recogniser gathers a Variant.
type recogniser struct {
	Evidence
	Request
	Variant
	proper bool // the givens have one solution in the grid's rows, columns and boxes or regions
}

// Recognise settles a grid's variant. It takes at most half the time that ctx has left.
func Recognise(ctx context.Context, evidence Evidence, request Request) Variant {
	r := recogniser{Evidence: evidence, Request: request, Variant: Variant{Puzzle: request.Told}}
	if r.Page.Size == 0 {
		return r.Variant
	}
	ctx, cancel := halfOf(ctx)
	defer cancel()
	if r.Page.Size == puzzle.SamuraiSize {
		if !r.CagesTold && !r.CluesTold {
			r.leaveUnread(marked(r.Page), "clue")
		}
		return r.Variant
	}
	if !r.CluesTold {
		r.leaveUnread(onLines(r.Page), "clue")
	}
	r.readRegions(ctx)
	r.proper = IsProper(ctx, r.Puzzle.Geometry, r.Givens)
	r.readCages(ctx)
	r.readClues(ctx)
	// Shading, figures and dim marks have many meanings. If the puzzle still lacks its one solution, theirs was not found.
	if cells := append(r.strayShading(), r.unexplained()...); len(cells) >= fewestMarks && !r.CluesTold && r.outcomeCost(ctx, r.Puzzle) > unprovenCost {
		r.leaveUnread(cells, "clue")
	}
	return r.Variant
}

// unexplained returns the cells that more likely than not have a figure or a line, or a sign that became no clue.
func (r *recogniser) unexplained() (cells []int) {
	for cell, c := range r.Page.Cells {
		if (1-c.Line)*c.Figure[marks.NoFigure] < 0.5 {
			cells = append(cells, cell)
		}
	}
	noSigns := r.Lacks(puzzle.Kropki) && r.Lacks(puzzle.XV) && r.Lacks(puzzle.GreaterThan) && len(r.Unused) == 0
	for _, e := range r.Page.Edges {
		if noSigns && e.Sign[marks.NoSign] < 0.5 {
			cells = append(cells, e.A)
		}
	}
	return cells
}

// leaveUnread notes cells whose marks can't be read, unless they are so few as to be a blot.
func (r *recogniser) leaveUnread(cells []int, about string) {
	if len(cells) >= fewestMarks {
		r.Unread, r.Suspects = cmp.Or(r.Unread, about), append(r.Suspects, Doubt{cells[0], about})
	}
}

// wants reports whether a rule's marks are to be read. If not, and they show, the rule is noted as unused.
func (r *recogniser) wants(rule string, shows bool) bool {
	if r.named(rule) {
		return true
	}
	if shows && !r.Auto {
		r.Unused = append(r.Unused, rule)
	}
	return shows && r.Auto
}

// named reports whether the sender named a rule, or one that completes it.
func (r *recogniser) named(rule string) bool {
	return slices.ContainsFunc(r.Told.Rules, func(name string) bool { return name == rule || puzzle.RuleOf(name).Completes == rule })
}

// with returns p with further rules and clues.
func with(p puzzle.Puzzle, rules []string, clues []puzzle.Clue) puzzle.Puzzle {
	p.Rules, p.Clues = slices.Concat(p.Rules, rules), slices.Concat(p.Clues, clues)
	return p
}
