package format

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// rowsAtOnce is how many rows of an unbroken run are made into grids at a time: a multiple of every size.
const rowsAtOnce = 144

const samuraiCells = 369

// block is rows with no title between them. They are judged together, so that one row too many
// or too few is reported instead of shifting the grids after it.
type block []row

// width is the commonest number of cells in a row, a grid's size winning a tie. Filler counts only among filler.
func (b block) width() int {
	votes, best := map[int]int{}, 0
	hasSolid := slices.ContainsFunc(b, func(r row) bool { return !r.filler })
	for _, r := range b {
		if r.filler && hasSolid {
			continue
		}
		n := len(r.cells)
		if votes[n] += 2; votes[n] == 2 && isSize(n) {
			votes[n]++
		}
		if votes[n] > votes[best] {
			best = n
		}
	}
	return best
}

// isLines reports whether the rows are meant as whole puzzles, or pieces of one.
func (b block) isLines() bool { return slices.ContainsFunc(b, row.isLine) }

// complete reports whether the rows make whole grids as they are. Unless no row can follow (atEnd), an empty one at an edge does not count.
func (b block) complete(symbols puzzle.Symbols, atEnd bool) bool {
	if b.isLines() {
		_, err := b.joined(symbols)
		return err == nil
	}
	rows, _ := b.framed(symbols, atEnd)
	return rows != nil || b.isSmallPuzzles()
}

// isWords reports whether the rows are so few, and so surrounded by words, that they may be a title's or a sentence's numbers.
func (b block) isWords() bool {
	rows := slices.DeleteFunc(slices.Clone(b), func(r row) bool { return r.filler })
	return len(rows) < shortestRow-1 && !slices.ContainsFunc(rows, func(r row) bool { return !r.amongWords || r.isLine() })
}

// grids yields the grids that the rows make, or else what is wrong with them.
func (b block) grids(symbols puzzle.Symbols, ending string) iter.Seq2[Found, error] {
	return func(yield func(Found, error) bool) {
		if b.isLines() {
			if grid, err := b.joined(symbols); err == nil {
				yield(grid, nil)
				return
			}
		}
		if !b.isLines() && !b.isSmallPuzzles() {
			rows, err := b.framed(symbols, true)
			if rows != nil {
				for grid := range slices.Chunk(rows, len(rows[0].cells)) {
					if !yield(grid.joined(symbols)) {
						return
					}
				}
				return
			}
			if b.isWords() {
				return
			}
			if len(b) > 1 {
				yield(Found{}, cmp.Or(err, b.shapeFault(ending)))
				return
			}
		}
		for _, r := range b {
			// A few digits on a line of their own are a puzzle's number or rating.
			if len(r.cells) >= shortestRow && !r.filler && (!r.amongWords || len(r.cells) >= 16) && !yield(block{r}.joined(symbols)) {
				return
			}
		}
	}
}

// isSmallPuzzles tells a list of 4x4 puzzles, one to a line, from the rows of a 16x16 grid.
func (b block) isSmallPuzzles() bool {
	b = slices.DeleteFunc(slices.Clone(b), func(r row) bool { return r.filler || len(r.cells) < shortestRow })
	digits := 0
	for _, r := range b {
		for _, cell := range r.cells {
			digit := spelling{size: 4}.digit(cell)
			if len(r.cells) != 16 || digit < 0 {
				return false
			}
			if digit > 0 {
				digits++
			}
		}
	}
	// Sixteen rows with no digit above 4 are one grid only if it is nearly empty.
	return len(b) > 0 && (len(b) != 16 || digits >= 4*16)
}

// shapeFault says why rows make no grid.
func (b block) shapeFault(ending string) error {
	size := b.width()
	b = slices.DeleteFunc(slices.Clone(b), func(r row) bool { return r.filler && len(r.cells) != size })
	if len(b) > size && len(b[0].cells) != size { // a heading
		b = b[1:]
	}
	if !isSize(size) && isSize(len(b)) {
		size = len(b)
	}
	if !isSize(size) {
		return &Error{b[0].line, fmt.Sprintf("row 1 has %d cells, but a row has 4, 6, 8, 9, 12 or 16", len(b[0].cells))}
	}
	for i, r := range b {
		if len(r.cells) != size {
			return &Error{r.line, fmt.Sprintf("row %d has %d cells, but needs %d", i%size+1, len(r.cells), size)}
		}
	}
	return &Error{b[0].line, fmt.Sprintf("the grid has %d rows, but needs %d%s", len(b), size, ending)}
}

// joined makes one grid of all the cells.
func (b block) joined(symbols puzzle.Symbols) (Found, error) {
	var cells []string
	var lines []int
	for _, r := range b {
		cells, lines = append(cells, r.cells...), append(lines, slices.Repeat([]int{r.line}, len(r.cells))...)
	}
	if len(cells) == samuraiCells { // typed without the places outside
		for cell := range puzzle.MaxArea {
			if !(puzzle.Geometry{Size: puzzle.SamuraiSize}).Inside(cell) {
				cells, lines = slices.Insert(cells, cell, "."), slices.Insert(lines, cell, 0)
			}
		}
	}
	if !isArea(len(cells)) {
		return Found{}, &Error{b[0].line, fmt.Sprintf("there are %d cells, but a grid has 81 (or 16, 36, 64, 144 or 256, and a samurai 441)", len(cells))}
	}
	if found, ok := candidateGrid(cells); ok {
		return found, nil
	}
	s := spellingOf(cells, symbols)
	grid, misfit := s.grid(cells)
	if misfit < 0 {
		return foundIn(grid, s.symbols), nil
	}
	geometry := puzzle.Geometry{Size: s.size}
	why := fmt.Sprintf("the digits of a %dx%[1]d grid run from %s to %s", geometry.Digits(), s.symbols.Text(1), s.symbols.Text(geometry.Digits()))
	if !geometry.Inside(misfit) {
		why = "it lies outside a samurai's five grids"
	}
	return Found{}, &Error{lines[misfit], fmt.Sprintf("row %d, column %d holds %.20q, but %s", misfit/s.size+1, misfit%s.size+1, cells[misfit], why)}
}
