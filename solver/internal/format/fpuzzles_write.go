package format

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

type members = map[string]any

// fwriter is a link being written.
type fwriter struct {
	puzzle.Puzzle
	candidates map[int][]int // by cell
	lists      map[string][]any
	switches   []string
}

// Link writes a checked puzzle, with its entries, its notes and all its rules, as an f-puzzles address.
// It is empty where f-puzzles has no way to say one of the rules.
func Link(p puzzle.Puzzle) string { return link(fpuzzlesAddress, p, false) }

// PadLink is Link for SudokuPad, where the entries show as single notes.
func PadLink(p puzzle.Puzzle) string { return link(padAddress, p, true) }

// Links gives both. They differ only in their entries, so a puzzle that has none is packed once.
func Links(p puzzle.Puzzle) (link, padLink string) {
	link = Link(p)
	if packed, ok := strings.CutPrefix(link, fpuzzlesAddress); ok && (p.Entries == nil || slices.Max(p.Entries) == 0) {
		return link, padAddress + packed
	}
	return link, PadLink(p)
}

const (
	fpuzzlesAddress = "https://www.f-puzzles.com/?load="
	padAddress      = "https://sudokupad.app/fpuzzles"
)

// rulesInWords states the rules as both sites show the grid: in numbers.
func rulesInWords(p puzzle.Puzzle) []string {
	p.Symbols = puzzle.OneToSixteen
	return p.RulesInWords()
}

func link(address string, p puzzle.Puzzle, forPad bool) string {
	w := fwriter{Puzzle: p, candidates: map[int][]int{}, lists: map[string][]any{}}
	for _, name := range p.Rules {
		if !w.writeRule(puzzle.RuleOf(name)) {
			return ""
		}
	}
	for _, clue := range p.Clues {
		if !w.writeClue(clue) {
			return ""
		}
	}
	w.drawLines()
	keys := members{"ruleset": strings.Join(rulesInWords(p), "\n")}
	for key, list := range w.lists {
		keys[key] = list
	}
	for _, key := range w.switches {
		keys[key] = true
	}
	object, _ := json.Marshal(keys) // it holds nothing that can fail to encode
	text := w.appendGrid(fmt.Appendf(make([]byte, 0, 16*p.Area()+len(object)), `{"size":%d,"grid":`, p.Size), forPad)
	return address + compress(append(append(text, ','), object[1:]...))
}

func (w *fwriter) add(key string, item any) { w.lists[key] = append(w.lists[key], item) }

func (w *fwriter) names(cells ...int) []string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = strings.ToUpper(w.CellName(cell))
	}
	return names
}

// appendGrid writes the cells' JSON by hand: a list of puzzles spends most of its time here otherwise.
func (w *fwriter) appendGrid(text []byte, forPad bool) []byte {
	var regions, usual []int
	if rows, _ := puzzle.UsualBox(w.Size); w.Regions != "" || w.BoxRows != 0 && w.BoxRows != rows {
		regions, usual = w.BoxIndexes(), puzzle.Geometry{Size: w.Size}.BoxIndexes()
	}
	text = append(text, "[["...)
	for cell := range w.Area() {
		if cell > 0 {
			text = append(text, either(cell%w.Size == 0, "],[", ",")...)
		}
		text = w.appendDigits(append(text, '{'), cell, forPad)
		if digits := w.candidates[cell]; digits != nil {
			text = appendList(text, "givenPencilMarks", digits)
		}
		if regions != nil && regions[cell] != usual[cell] {
			text = fmt.Appendf(text, `"region":%d,`, regions[cell])
		}
		text = append(bytes.TrimSuffix(text, []byte(",")), '}')
	}
	return append(text, "]]"...)
}

// appendDigits writes a cell's given, entry or notes, with a comma after each member.
func (w *fwriter) appendDigits(text []byte, cell int, forPad bool) []byte {
	entry := 0
	if w.Entries != nil {
		entry = int(w.Entries[cell])
	}
	switch {
	case w.Givens[cell] != 0:
		return append(strconv.AppendInt(append(text, `"value":`...), int64(w.Givens[cell]), 10), `,"given":true,`...)
	case entry != 0 && forPad:
		// SudokuPad shows only givens and notes, and takes a grid full of one-digit values for the solution.
		return appendList(fmt.Appendf(text, `"value":"%02d",`, entry), "centerPencilMarks", []int{entry})
	case entry != 0:
		return fmt.Appendf(text, `"value":%d,`, entry)
	case w.Notes.At(cell) != 0:
		return appendList(text, "centerPencilMarks", slices.Collect(w.Notes.At(cell).All()))
	}
	return text
}

func appendList(text []byte, key string, digits []int) []byte {
	list, _ := json.Marshal(digits) // numbers cannot fail to encode
	return fmt.Appendf(text, "%q:%s,", key, list)
}

func (w *fwriter) writeRule(rule *puzzle.Rule) bool {
	switch rule.Name {
	case puzzle.Classic, puzzle.Jigsaw:
	case puzzle.Windoku:
		for _, window := range w.Windows() {
			w.writeClue(puzzle.Clue{Kind: puzzle.ExtraRegion, Cells: window.Cells})
		}
	case puzzle.AllKropki:
		w.add("negative", "ratio")
		w.switches = append(w.switches, "nonconsecutive")
	case puzzle.AllWhiteDots:
		w.switches = append(w.switches, "nonconsecutive")
	case puzzle.AllXV:
		w.add("negative", "xv")
	default:
		w.switches = append(w.switches, rule.FPuzzles...)
		if rule.Name == puzzle.NonConsecutive {
			return !hasDots(w.Puzzle) // in f-puzzles a dot lifts the rule
		}
		return rule.FPuzzles != nil || len(rule.Kinds()) > 0
	}
	return true
}

func (w *fwriter) writeClue(clue puzzle.Clue) bool {
	kind, names := puzzle.KindOf(clue.Kind), w.names(clue.Cells...)
	switch {
	case kind.Name == puzzle.GreaterThan:
		w.writeSign(clue.Cells[0], clue.Cells[1])
		return true
	case kind.Name == puzzle.Candidates:
		return w.writeCandidates(clue.Cells[0], clue.Digits)
	case kind.Name == puzzle.PillArrow:
		w.add(kind.FPuzzles.Key, members{"cells": names[:clue.Value], "lines": [][]string{w.names(w.Shaft(clue)...)}})
		return true
	case kind.Name == puzzle.Clone:
		w.add(kind.FPuzzles.Key, members{"cells": names[:len(names)-1], "cloneCells": names[1:]})
		return true
	case kind.FPuzzles.Key == "":
		return false
	}
	item := members{}
	switch kind.Form {
	case puzzle.InCell:
		item["cell"] = names[0]
	case puzzle.OnLine:
		if item["lines"] = [][]string{names}; kind.Name == puzzle.Arrow {
			item["cells"] = names[:1]
		}
	case puzzle.OnRowOrColumn:
		item["cell"], _ = w.approach(clue.Cells)
	case puzzle.OnDiagonal:
		item["cells"] = names
		item["cell"], item["direction"] = w.approach(clue.Cells)
	case puzzle.OnEdge, puzzle.OnCorner, puzzle.InGroup:
		item["cells"] = names
	}
	switch {
	case kind.Takes == puzzle.TakesValue:
		item["value"] = strconv.Itoa(clue.Value)
	case kind.Takes == puzzle.TakesDigits:
		item["values"] = clue.Digits
	case kind.FPuzzles.Value != "":
		item["value"] = kind.FPuzzles.Value
	}
	w.add(kind.FPuzzles.Key, item)
	return true
}

// writeCandidates keeps the digits that all the lists of one cell share. f-puzzles has no way to say that there are none.
func (w *fwriter) writeCandidates(cell int, digits []int) bool {
	if earlier, ok := w.candidates[cell]; ok {
		digits = slices.Collect((puzzle.DigitsOf(digits...) & puzzle.DigitsOf(earlier...)).All())
	}
	w.candidates[cell] = digits
	return len(digits) > 0
}

// approach is the cell beyond the edge from which a straight line enters, and a diagonal's direction, such as "DR".
func (w *fwriter) approach(line []int) (outside, direction string) {
	row, column := w.Place(line[0])
	down, across := -1, -1
	if len(line) > 1 {
		nextRow, nextColumn := w.Place(line[1])
		down, across = nextRow-row, nextColumn-column
	} else if row == column { // a corner, crossed by its short diagonal
		across = 1
	}
	return fmt.Sprintf("R%dC%d", row+1-down, column+1-across), either(down > 0, "D", "U") + either(across > 0, "R", "L")
}

func (w *fwriter) writeSign(greater, smaller int) {
	names := w.names(smaller, greater)
	w.add(risingKey, members{"lines": [][]string{names}})
	sign := map[int]string{1: ">", -1: "<", w.Size: "v", -w.Size: "^"}[smaller-greater]
	w.add("text", members{"cells": names, "value": sign, "fontC": "#000000", "size": 0.5})
}

// drawnByItself are the lines that f-puzzles knows without add-ons. For the others a setter adds a drawing.
var drawnByItself = []string{risingKey, "arrow", "palindrome", "betweenline"}

var lineColours = map[puzzle.Tone]string{
	puzzle.Green: "#67F067", puzzle.Purple: "#F067F0", puzzle.Blue: "#2ECBFF", puzzle.Orange: "#FFCCAA", puzzle.Teal: "#33BBAA",
}

// endDrawings are the drawings that stand for what is at both ends of a line.
var endDrawings = map[puzzle.End]struct {
	key         string
	side, angle float64
}{puzzle.RingEnd: {"circle", 0.85, 0}, puzzle.DiamondEnd: {"rectangle", 0.6, 45}}

func (w *fwriter) drawLines() {
	for _, clue := range w.Clues {
		if kind := puzzle.KindOf(clue.Kind); kind.Form != puzzle.OnLine || slices.Contains(drawnByItself, kind.FPuzzles.Key) {
			continue
		}
		colour := "#C0C0C0"
		for _, shape := range (puzzle.Puzzle{Geometry: w.Geometry, Clues: []puzzle.Clue{clue}}).Shapes() {
			if hue, ok := lineColours[shape.Stroke]; ok {
				colour = hue
			}
		}
		w.add("line", members{"lines": [][]string{w.names(clue.Cells...)}, "outlineC": colour, "width": 0.25, "isNewConstraint": true})
		if end, drawn := endDrawings[puzzle.KindOf(clue.Kind).Look.End]; drawn {
			for _, name := range w.names(clue.Cells[0], clue.Cells[len(clue.Cells)-1]) {
				w.add(end.key, members{
					"cells": []string{name}, "baseC": "#FFFFFF", "outlineC": colour, "fontC": "#000000",
					"width": end.side, "height": end.side, "angle": end.angle, "isNewConstraint": true,
				})
			}
		}
	}
}
