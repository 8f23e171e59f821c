package solver

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Spec describes a puzzle. Only Givens is needed.
type Spec struct {
	Givens  string   // a grid of size 4, 6, 8, 9, 12 or 16, or a samurai's 21, in any layout that [ParseGrid] takes
	Rules   []string // names or aliases, as [ParseRules] takes them
	Box     Box      // zero means the usual: as square as can be, and no taller than wide
	Regions string   // for "jigsaw": a letter for each cell, the same throughout a region
	Cages   []Cage   // for "killer"; they need not cover the grid
	Clues   []Clue   // each brings its rule with it
	Symbols string   // how sentences spell the digits: "1-G" (the default), "1-16", "0-F" or "A-P"
	Entries string   // what a player has written so far, which is judged where no other entries are given

	// Notes are the candidates that a player has noted, each cell at most once. Solutions do not depend on them.
	Notes []PencilMarks
}

// modelOf turns a spec's names into indexes. Whether they make sense is for the model to say.
func modelOf(spec Spec) (puzzle.Puzzle, error) {
	found, err := parseField("givens", spec.Givens)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	m := puzzle.Puzzle{
		Geometry: puzzle.Geometry{Size: puzzle.SizeOf(len(found.Grid)), BoxRows: spec.Box.Rows, BoxColumns: spec.Box.Columns, Regions: spec.Regions},
		Symbols:  puzzle.Symbols(spec.Symbols),
		Rules:    slices.Concat(spec.Rules, found.Rules),
		Givens:   puzzle.BoardOf(found.Grid),
		Entries:  found.Entries,
	}
	if strings.TrimSpace(spec.Entries) != "" {
		if m.Entries, err = parseBoard("entries", spec.Entries); err != nil {
			return m, err
		}
	}
	if m.Notes, err = notesOf(m.Geometry, spec.Notes); err != nil {
		return m, err
	}
	for i, cage := range spec.Cages {
		cells, err := cellIndexes(m.Geometry, cage.Cells)
		if err != nil {
			return m, refusal(m.Geometry, &puzzle.Error{Field: "cages", Reason: fmt.Sprintf("cage %d %v", i+1, err), Cells: cells})
		}
		m.Clues = append(m.Clues, puzzle.Clue{Kind: puzzle.Cage, Cells: cells, Value: cage.Sum})
	}
	for i, named := range spec.Clues {
		clue, err := clueOf(m.Geometry, named)
		if err != nil {
			reason := fmt.Sprintf("clue %d (%.40q) %v", i+1, named.Kind, err)
			return m, refusal(m.Geometry, &puzzle.Error{Field: "clues", Reason: reason, Cells: clue.Cells})
		}
		m.Clues = append(m.Clues, clue)
	}
	return m, nil
}

func clueOf(g puzzle.Geometry, named Clue) (clue puzzle.Clue, err error) {
	clue.Cells, err = cellIndexes(g, named.Cells)
	kind := puzzle.ParseKind(named.Kind)
	switch {
	case kind == nil:
		return clue, fmt.Errorf("is of an unknown kind; the kinds are %s", puzzle.KnownKinds())
	case err != nil:
		return clue, err
	case named.Value != nil:
		clue.Value = *named.Value
	case kind.Takes == puzzle.TakesValue:
		return clue, fmt.Errorf("needs a %s", kind.Takes)
	}
	clue.Kind, clue.Digits = kind.Name, slices.Clone(named.Digits)
	return clue, nil
}

// notesOf turns listed notes into a set for each cell.
func notesOf(g puzzle.Geometry, listed []PencilMarks) (puzzle.Notes, error) {
	if len(listed) == 0 {
		return nil, nil
	}
	notes := make(puzzle.Notes, g.Area())
	var seen puzzle.Cells
	for _, marks := range listed {
		cell, ok := g.ParseCell(string(marks.Cell))
		if !ok {
			return nil, refuse("notes", "there is no cell %.20q; %s", marks.Cell, cellRange(g))
		}
		wrong := &puzzle.Error{Field: "notes", Cells: []int{cell}}
		if seen.Has(cell) {
			wrong.Reason = g.CellName(cell) + " is listed twice"
			return nil, refusal(g, wrong)
		}
		seen.Add(cell)
		for _, digit := range marks.Digits {
			if digit < 1 || digit > g.Digits() {
				wrong.Reason = fmt.Sprintf("%s has a note of %d, but the digits run from 1 to %d", g.CellName(cell), digit, g.Digits())
				return nil, refusal(g, wrong)
			}
			notes[cell] |= puzzle.Only(digit)
		}
	}
	return notes, nil
}

// listNotes lists the cells that have notes, in reading order. It is nil if there are none.
func listNotes(g puzzle.Geometry, notes puzzle.Notes) (listed []PencilMarks) {
	for cell, digits := range notes {
		if digits != 0 {
			listed = append(listed, PencilMarks{Cell: Cell(g.CellName(cell)), Digits: slices.Collect(digits.All())})
		}
	}
	return listed
}

// cellIndexes gives the cells that the grid has, and an error if it lacks any.
func cellIndexes(g puzzle.Geometry, names []Cell) (cells []int, err error) {
	cells = make([]int, 0, len(names))
	for _, name := range names {
		if cell, ok := g.ParseCell(string(name)); ok {
			cells = append(cells, cell)
		} else if err == nil {
			err = fmt.Errorf("has the cell %.20q, but %s", name, cellRange(g))
		}
	}
	return cells, err
}

func cellRange(g puzzle.Geometry) string {
	text := fmt.Sprintf("cells run from r1c1 to r%dc%[1]d", g.Size)
	if len(g.Grids()) > 1 {
		text += ", within the five grids"
	}
	return text
}

// specOf names the cells of a model, checked or not. Cages, Clues and Notes are nil where there are none.
func specOf(m puzzle.Puzzle) Spec {
	spec := Spec{
		Givens:  m.Givens.String(),
		Rules:   slices.Clone(m.Rules),
		Box:     Box{Rows: m.BoxRows, Columns: m.BoxColumns},
		Regions: m.Regions,
		Entries: m.Entries.String(),
		Notes:   listNotes(m.Geometry, m.Notes),
	}
	if m.Symbols != puzzle.OneToG {
		spec.Symbols = string(m.Symbols)
	}
	for _, clue := range m.Clues {
		cells := cellNames(m.Geometry, clue.Cells)
		if clue.Kind == puzzle.Cage {
			spec.Cages = append(spec.Cages, Cage{Sum: clue.Value, Cells: cells})
			continue
		}
		named := Clue{Kind: clue.Kind, Cells: cells, Digits: slices.Clone(clue.Digits)}
		if kind := puzzle.KindOf(clue.Kind); kind != nil && kind.Takes == puzzle.TakesValue {
			named.Value = new(clue.Value)
		}
		spec.Clues = append(spec.Clues, named)
	}
	return spec
}

func cellNames(g puzzle.Geometry, cells []int) []Cell {
	names := make([]Cell, len(cells))
	for i, cell := range cells {
		names[i] = Cell(g.CellName(cell))
	}
	return names
}
