package format

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

const colouredCells = "The link has coloured cells, which are not read; see that they stand for no rule."

// linkReader is a link that holds JSON, being read. It has what the sites' forms share.
type linkReader struct {
	Found
	keys    jsonObject // those yet to be read
	refused []string   // what it has that is not supported
}

func checkSize(size int) error {
	if !isSize(size) || size == puzzle.SamuraiSize {
		return finalError{fmt.Errorf("the link's grid is %dx%d, but the sizes are 4, 6, 8, 9, 12 and 16", size, size)}
	}
	return nil
}

// finish adds the rules that the clues imply, and refuses whatever was not read.
func (l *linkReader) finish() (Found, error) {
	if l.refuseRest(l.keys, ""); len(l.refused) > 0 {
		return Found{}, unsupported(strings.Join(l.refused, ", "))
	}
	l.findWindows()
	if len(l.Cages()) > 0 {
		l.Rules = append(l.Rules, puzzle.Killer)
	}
	return l.Found, nil
}

func (l *linkReader) refuse(what string, args ...any) {
	if name := fmt.Sprintf(what, args...); !slices.Contains(l.refused, name) && len(l.refused) < 10 {
		l.refused = append(l.refused, name)
	}
}

func (l *linkReader) refuseRest(o jsonObject, where string) {
	for _, key := range slices.Sorted(maps.Keys(o)) {
		l.refuse("%.40q%s", key, where)
	}
}

// setRegions tells boxes, however they are numbered, from a jigsaw.
func (l *linkReader) setRegions(regions []int) {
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

// addDiagonals adds the rule for both diagonals, or a region for one alone.
func (l *linkReader) addDiagonals(falling, rising bool) {
	if falling && rising {
		l.Rules = append(l.Rules, puzzle.Diagonal)
		return
	}
	for i, has := range []bool{falling, rising} {
		if has {
			l.Clues = append(l.Clues, puzzle.Clue{Kind: puzzle.ExtraRegion, Cells: l.Diagonals()[i].Cells})
		}
	}
}

// addFortress gives signs to cells that are greater, or else less, than each neighbour not marked the same.
func (l *linkReader) addFortress(marked puzzle.Cells, greater bool) {
	for _, pair := range l.Neighbours() {
		if marked.Has(pair[0]) == marked.Has(pair[1]) {
			continue
		}
		if marked.Has(pair[0]) != greater {
			slices.Reverse(pair[:])
		}
		same := func(c puzzle.Clue) bool { return c.Kind == puzzle.GreaterThan && slices.Equal(c.Cells, pair[:]) }
		if !slices.ContainsFunc(l.Clues, same) {
			l.Clues = append(l.Clues, puzzle.Clue{Kind: puzzle.GreaterThan, Cells: pair[:]})
		}
	}
}

// findWindows makes windoku of extra regions, if every window is among them.
func (l *linkReader) findWindows() {
	if !slices.Contains(puzzle.RuleOf(puzzle.Windoku).Sizes, l.Size) {
		return
	}
	rest := slices.Clone(l.Clues)
	for _, window := range l.Windows() {
		i := slices.IndexFunc(rest, func(c puzzle.Clue) bool {
			return c.Kind == puzzle.ExtraRegion && puzzle.CellsOf(c.Cells...) == puzzle.CellsOf(window.Cells...)
		})
		if i < 0 {
			return
		}
		rest = slices.Delete(rest, i, i+1)
	}
	l.Clues, l.Rules = rest, append(l.Rules, puzzle.Windoku)
}

// lineFrom is the row or column that starts beside a place beyond the edge, or nil.
func (l *linkReader) lineFrom(row, column int) []int {
	inwards := map[int]int{-1: 1, l.Size: -1}
	if down, across := inwards[row], inwards[column]; (down == 0) != (across == 0) {
		return l.ray(row, column, down, across)
	}
	return nil
}

// ray lists the cells that follow a place in a straight line, up to the edge.
func (l *linkReader) ray(row, column, down, across int) (cells []int) {
	for step := 1; ; step++ {
		cell, ok := l.At(row+step*down, column+step*across)
		if !ok {
			return cells
		}
		cells = append(cells, cell)
	}
}

func hasDots(p puzzle.Puzzle) bool {
	return slices.ContainsFunc(p.Clues, func(clue puzzle.Clue) bool { return puzzle.KindOf(clue.Kind).Rule == puzzle.Kropki })
}
