package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/inkdoku/inkdoku/solver/internal/layout"
)

// fpuzzle is the part of f-puzzles' JSON that has a structure; the rest is switches.
type fpuzzle struct {
	Size    int       `json:"size"`
	Grid    [][]fcell `json:"grid"`
	Cages   []fgroup  `json:"killercage,omitempty"`
	Windows []fgroup  `json:"extraregion,omitempty"`
}

type fcell struct {
	Value  fnumber  `json:"value,omitempty"`
	Given  bool     `json:"given,omitempty"`
	Region *fnumber `json:"region,omitempty"`
}

type fgroup struct {
	Cells []string        `json:"cells"`
	Value json.RawMessage `json:"value,omitempty"`
}

// fnumber is a number that may come in quotes.
type fnumber int

func (n *fnumber) UnmarshalJSON(data []byte) error {
	text := strings.Trim(string(data), `"`)
	if text == "" || text == "null" {
		return nil
	}
	value, err := strconv.Atoi(text)
	*n = fnumber(value)
	return err
}

// fswitches are the rules that f-puzzles turns on with keys set to true.
var fswitches = []struct {
	rule string
	keys []string
}{
	{"anti-knight", []string{"antiknight"}},
	{"anti-king", []string{"antiking"}},
	{"diagonal", []string{"diagonal+", "diagonal-"}},
	{"disjoint-groups", []string{"disjointgroups"}},
	{"non-consecutive", []string{"nonconsecutive"}},
}

// fharmless are the keys that are read elsewhere, or that set no constraint.
var fharmless = []string{
	"size", "grid", "killercage", "extraregion",
	"title", "author", "ruleset", "solution", "successMessage", "highlightConflicts", "disabledlogic", "truecandidatesoptions",
}

const windoku = "windoku"

func readFpuzzles(payload string) (Puzzle, error) {
	text, err := decompress(payload)
	if err != nil {
		return Puzzle{}, err
	}
	var f fpuzzle
	var keys map[string]json.RawMessage
	if json.Unmarshal([]byte(text), &keys) != nil || json.Unmarshal([]byte(text), &f) != nil || f.Grid == nil {
		return Puzzle{}, errors.New("the link does not hold an f-puzzles grid")
	}
	if !isSize(f.Size) {
		return Puzzle{}, fmt.Errorf("the link's grid is %dx%d, but the sizes are 4, 6, 9 and 16", f.Size, f.Size)
	}
	var puzzle Puzzle
	if puzzle.Rules, err = switchedRules(keys); err != nil {
		return Puzzle{}, err
	}
	for _, read := range []func(*Puzzle) error{f.readGrid, f.readCages, f.readWindows} {
		if err := read(&puzzle); err != nil {
			return Puzzle{}, err
		}
	}
	return puzzle, nil
}

func switchedRules(keys map[string]json.RawMessage) (rules []string, err error) {
	maps.DeleteFunc(keys, func(key string, value json.RawMessage) bool {
		return slices.Contains(fharmless, key) || slices.Contains([]string{"false", "null", "[]", "{}", `""`}, string(value))
	})
	for _, s := range fswitches {
		if !slices.ContainsFunc(s.keys, func(key string) bool { return keys[key] == nil }) {
			rules = append(rules, s.rule)
			maps.DeleteFunc(keys, func(key string, _ json.RawMessage) bool { return slices.Contains(s.keys, key) })
		}
	}
	if len(keys) > 0 {
		return nil, unsupported(fmt.Sprintf("%.200q", strings.Join(slices.Sorted(maps.Keys(keys)), ", ")))
	}
	return rules, nil
}

func unsupported(what string) error {
	return fmt.Errorf("the link has a constraint that is not supported: %s", what)
}

func (f fpuzzle) readGrid(puzzle *Puzzle) error {
	if len(f.Grid) != f.Size || slices.ContainsFunc(f.Grid, func(row []fcell) bool { return len(row) != f.Size }) {
		return fmt.Errorf("the link's grid is not %d rows of %d cells", f.Size, f.Size)
	}
	boxRows, boxColumns := layout.UsualBox(f.Size)
	var givens, regions []byte
	for i, cell := range slices.Concat(f.Grid...) {
		digit, region := 0, boxAt(i, f.Size, boxRows)
		if cell.Given {
			digit = int(cell.Value)
		}
		if cell.Region != nil {
			region = int(*cell.Region)
		}
		if digit < 0 || digit > f.Size || region < 0 || region >= f.Size {
			return fmt.Errorf("the link's cell r%dc%d has a value or a region out of range", i/f.Size+1, i%f.Size+1)
		}
		givens, regions = append(givens, Symbols[digit]), append(regions, byte('A'+region))
	}
	puzzle.Givens = string(givens)
	switch {
	case areBoxes(regions, f.Size, boxRows):
	case areBoxes(regions, f.Size, boxColumns):
		puzzle.BoxRows, puzzle.BoxColumns = boxColumns, boxRows
	default:
		puzzle.Rules, puzzle.Regions = append(puzzle.Rules, layout.Jigsaw), string(regions)
	}
	return nil
}

func boxAt(cell, size, boxRows int) int {
	return cell/size/boxRows*boxRows + cell%size/(size/boxRows)
}

// areBoxes reports whether the regions, however they are numbered, are boxes of this height.
func areBoxes(regions []byte, size, boxRows int) bool {
	regionOf, boxOf := map[int]byte{}, map[byte]int{}
	for cell, region := range regions {
		box := boxAt(cell, size, boxRows)
		if known, ok := regionOf[box]; ok && known != region {
			return false
		}
		regionOf[box], boxOf[region] = region, box
	}
	return len(boxOf) == size
}

func (f fpuzzle) readCages(puzzle *Puzzle) error {
	for _, cage := range f.Cages {
		var sum fnumber
		if sum.UnmarshalJSON(cage.Value) != nil || sum == 0 {
			return unsupported("a killercage without a sum")
		}
		cells, err := f.cellsOf(cage)
		if err != nil {
			return err
		}
		puzzle.Cages = append(puzzle.Cages, layout.Cage{Sum: int(sum), Cells: cells})
	}
	if puzzle.Cages != nil {
		puzzle.Rules = append(puzzle.Rules, layout.Killer)
	}
	return nil
}

func (f fpuzzle) readWindows(puzzle *Puzzle) error {
	if len(f.Windows) == 0 {
		return nil
	}
	var found []layout.Cells
	for _, window := range f.Windows {
		cells, err := f.cellsOf(window)
		if err != nil {
			return err
		}
		found = append(found, layout.CellsOf(cells...))
	}
	wanted := layout.Windows(f.Size)
	if len(found) != len(wanted) || slices.ContainsFunc(wanted, func(window []int) bool { return !slices.Contains(found, layout.CellsOf(window...)) }) {
		return unsupported("an extraregion other than the windows of windoku")
	}
	puzzle.Rules = append(puzzle.Rules, windoku)
	return nil
}

func (f fpuzzle) cellsOf(group fgroup) ([]int, error) {
	cells := make([]int, len(group.Cells))
	for i, name := range group.Cells {
		var ok bool
		if cells[i], ok = layout.ParseCell(name, f.Size); !ok {
			return nil, fmt.Errorf("the link names a cell, %.20q, that its grid does not have", name)
		}
	}
	return cells, nil
}

// Link writes a puzzle, with all its rules, as an f-puzzles address.
func Link(l *layout.Layout, board []uint8) string {
	f := fpuzzle{Size: l.Size}
	cells := make([]fcell, len(board))
	usualRows, _ := layout.UsualBox(l.Size)
	for region, box := range l.Boxes() {
		for _, cell := range box.Cells {
			cells[cell] = fcell{Value: fnumber(board[cell]), Given: board[cell] != 0}
			if region != boxAt(cell, l.Size, usualRows) {
				cells[cell].Region = new(fnumber(region))
			}
		}
	}
	f.Grid = slices.Collect(slices.Chunk(cells, l.Size))
	group := func(cells []int, value json.RawMessage) fgroup {
		g := fgroup{Value: value}
		for _, cell := range cells {
			g.Cells = append(g.Cells, strings.ToUpper(l.CellName(cell)))
		}
		return g
	}
	for _, cage := range l.Cages {
		f.Cages = append(f.Cages, group(cage.Cells, fmt.Appendf(nil, `"%d"`, cage.Sum)))
	}
	if slices.Contains(l.Rules, windoku) {
		for _, window := range layout.Windows(l.Size) {
			f.Windows = append(f.Windows, group(window, nil))
		}
	}
	object, _ := json.Marshal(f) // it holds nothing that can fail to encode
	text := strings.TrimSuffix(string(object), "}")
	for _, s := range fswitches {
		for _, key := range s.keys {
			if slices.Contains(l.Rules, s.rule) {
				text += `,"` + key + `":true`
			}
		}
	}
	return "https://www.f-puzzles.com/?load=" + compress(text+"}")
}
