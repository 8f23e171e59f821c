package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// fobject is an object of f-puzzles' JSON, without its empty members. A reader takes each member
// that it understands, and whatever is left is refused by name.
type fobject map[string]json.RawMessage

func (o *fobject) UnmarshalJSON(data []byte) error {
	err := json.Unmarshal(data, (*map[string]json.RawMessage)(o))
	maps.DeleteFunc(*o, func(key string, value json.RawMessage) bool {
		// A missing region is the usual box, but null is none.
		return key != "region" && slices.Contains([]string{"false", "null", "[]", "{}", `""`}, string(value))
	})
	return err
}

// drop removes members, and reports whether there was any.
func (o fobject) drop(keys ...string) bool {
	before := len(o)
	maps.DeleteFunc(o, func(key string, _ json.RawMessage) bool { return slices.Contains(keys, key) })
	return len(o) < before
}

// take removes a member and gives its value. One of the wrong type stays, to be refused.
func take[T any](o fobject, key string) (value T) {
	if raw, ok := o[key]; ok && json.Unmarshal(raw, &value) == nil {
		delete(o, key)
		return value
	}
	var none T
	return none
}

// fword is a string or a number, which f-puzzles uses alike.
type fword string

func (w *fword) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, (*string)(w)) != nil {
		*w = fword(data)
	}
	return nil
}

// number is the word as a whole number, or else -1.
func (w fword) number() int {
	n, err := strconv.Atoi(strings.TrimSpace(string(w)))
	if err != nil {
		return -1
	}
	return max(n, -1)
}

func numbers(words []fword) (all []int) {
	for _, word := range words {
		all = append(all, word.number())
	}
	return all
}

// flink is a link being read.
type flink struct {
	Found
	keys    fobject
	refused []string // what it has that is not supported
}

func (l *flink) refuse(what string, args ...any) {
	if name := fmt.Sprintf(what, args...); !slices.Contains(l.refused, name) && len(l.refused) < 10 {
		l.refused = append(l.refused, name)
	}
}

func (l *flink) refuseRest(o fobject, where string) {
	for _, key := range slices.Sorted(maps.Keys(o)) {
		l.refuse("%.40q%s", key, where)
	}
}

func readPackedFpuzzles(_, payload string) (Found, error) {
	text, err := decompress(payload)
	if err != nil {
		return Found{}, err
	}
	return readFpuzzles(text)
}

func readFpuzzles(text string) (Found, error) {
	var l flink
	err := json.Unmarshal([]byte(text), &l.keys)
	size, grid := take[fword](l.keys, "size").number(), take[[][]fobject](l.keys, "grid")
	switch {
	case err != nil || size < 0:
		return Found{}, errors.New("the link does not hold an f-puzzles grid")
	case !isSize(size) || size == puzzle.SamuraiSize:
		return Found{}, fmt.Errorf("the link's grid is %dx%d, but the sizes are 4, 6, 8, 9, 12 and 16", size, size)
	case len(grid) != size || slices.ContainsFunc(grid, func(row []fobject) bool { return len(row) != size }):
		return Found{}, fmt.Errorf("the link's grid is not %d rows of %d cells", size, size)
	}
	l.Found = blankGrid(size)
	if words := take[string](l.keys, "ruleset"); strings.TrimSpace(words) != "" {
		l.Unread = append(l.Unread, inWords(words))
	}
	l.keys.drop("title", "author", "solution", "successMessage", "highlightConflicts", "disabledlogic", "truecandidatesoptions")
	if err := l.readCells(slices.Concat(grid...)); err != nil {
		return Found{}, err
	}
	l.readClues()
	l.readSwitches()
	if l.refuseRest(l.keys, ""); len(l.refused) > 0 {
		return Found{}, unsupported(strings.Join(l.refused, ", "))
	}
	return l.Found, nil
}

func (l *flink) readCells(cells []fobject) error {
	regions, coloured := l.BoxIndexes(), false
	for i, cell := range cells {
		if string(cell["region"]) == "null" {
			return unsupported(fmt.Sprintf(`%s is in no region ("region": null)`, l.CellName(i)))
		}
		digit := 0
		if value := take[fword](cell, "value"); value != "" {
			digit = value.number()
		}
		if region := take[fword](cell, "region"); region != "" {
			regions[i] = region.number()
		}
		if digit < 0 || digit > l.Size || regions[i] < 0 || regions[i] >= l.Size {
			return fmt.Errorf("the link's cell %s has a value or a region out of range", l.CellName(i))
		}
		l.place(i, digit, cell.drop("given"))
		if parity := strings.ToLower(strings.Trim(string(cell["parity"]), `"`)); parity == puzzle.Odd || parity == puzzle.Even {
			cell.drop("parity")
			l.Clues = append(l.Clues, puzzle.Clue{Kind: parity, Cells: []int{i}})
		}
		if digits := take[[]fword](cell, "givenPencilMarks"); digits != nil {
			l.Clues = append(l.Clues, puzzle.Clue{Kind: puzzle.Candidates, Cells: []int{i}, Digits: numbers(digits)})
		}
		coloured = cell.drop("c", "cArray") || coloured
		cell.drop("centerPencilMarks", "cornerPencilMarks", "candidates", "highlight", "highlightArray") // the player's notes
		l.refuseRest(cell, " in a cell")
	}
	if coloured {
		l.Unread = append(l.Unread, "The link has coloured cells, which are not read; see that they stand for no rule.")
	}
	l.setRegions(regions)
	return nil
}

// setRegions tells boxes, however they are numbered, from a jigsaw.
func (l *flink) setRegions(regions []int) {
	rows, columns := l.Box()
	turned := puzzle.Geometry{Size: l.Size, BoxRows: columns, BoxColumns: rows}
	switch letters := regionLetters(regions); letters {
	case regionLetters(l.BoxIndexes()):
	case regionLetters(turned.BoxIndexes()):
		l.Geometry = turned
	default:
		l.Rules, l.Regions = append(l.Rules, puzzle.Jigsaw), letters
	}
}

// regionLetters names regions from A, in the order in which they first appear.
func regionLetters(regions []int) string {
	var seen []int
	letters := make([]byte, len(regions))
	for cell, region := range regions {
		if !slices.Contains(seen, region) {
			seen = append(seen, region)
		}
		letters[cell] = byte('A' + slices.Index(seen, region))
	}
	return string(letters)
}

// readSwitches reads the rules that are turned on by a key. It follows readClues, as dots change one of them.
func (l *flink) readSwitches() {
	negative := take[[]string](l.keys, "negative")
	switch {
	case l.keys["nonconsecutive"] == nil:
	case slices.Contains(negative, "ratio"):
		negative = slices.DeleteFunc(negative, func(name string) bool { return name == "ratio" })
		l.Rules = append(l.Rules, puzzle.AllKropki)
		l.keys.drop("nonconsecutive")
	case hasDots(l.Puzzle):
		l.Rules = append(l.Rules, puzzle.AllWhiteDots)
		l.keys.drop("nonconsecutive")
	}
	for _, name := range negative {
		if name == "xv" {
			l.Rules = append(l.Rules, puzzle.AllXV)
		} else {
			l.refuse(`"negative" %.20q on its own`, name)
		}
	}
	for _, rule := range puzzle.Rules() {
		if !slices.ContainsFunc(rule.FPuzzles, func(key string) bool { return l.keys[key] == nil }) && l.keys.drop(rule.FPuzzles...) {
			l.Rules = append(l.Rules, rule.Name)
		}
	}
	for i, key := range []string{"diagonal-", "diagonal+"} {
		if l.keys.drop(key) {
			l.Clues = append(l.Clues, puzzle.Clue{Kind: puzzle.ExtraRegion, Cells: l.Diagonals()[i].Cells})
		}
	}
}

func hasDots(p puzzle.Puzzle) bool {
	return slices.ContainsFunc(p.Clues, func(clue puzzle.Clue) bool { return puzzle.KindOf(clue.Kind).Rule == puzzle.Kropki })
}
