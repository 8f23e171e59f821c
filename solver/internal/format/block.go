package format

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// rowsAtOnce is how many rows of an unbroken run are made into grids at a time: a multiple of every size.
const rowsAtOnce = 144

const samuraiCells = 369

// block is rows with no title between them. They are judged together, so that one row too many
// or too few is reported instead of shifting the grids after it.
type block []row

// width is the commonest number of cells in a row, a grid's size winning a tie.
func (b block) width() int {
	votes, best := map[int]int{}, 0
	for _, r := range b {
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
func (b block) isLines() bool {
	return slices.ContainsFunc(b, func(r row) bool { return len(r.cells) > puzzle.MaxDigit+2 })
}

// complete reports whether the rows make whole grids as they are.
func (b block) complete(symbols puzzle.Symbols) bool {
	if b.isLines() {
		_, err := b.joined(symbols)
		return err == nil
	}
	rows := b.tidied()
	size := rows.width()
	return isSize(size) && (len(rows)%size == 0 || rows.isSmallPuzzles())
}

// grids yields the grids that the rows make, or else what is wrong with them.
func (b block) grids(symbols puzzle.Symbols, ending string) iter.Seq2[Found, error] {
	return func(yield func(Found, error) bool) {
		rows := b.tidied()
		if b.isLines() {
			if grid, err := b.joined(symbols); err == nil {
				yield(grid, nil)
				return
			}
		}
		if b.isLines() || rows.isSmallPuzzles() || len(rows) == 1 {
			for _, r := range b {
				// A few digits on a line of their own are a puzzle's number or rating.
				if len(r.cells) >= shortestRow && !r.filler && !yield(block{r}.joined(symbols)) {
					return
				}
			}
			return
		}
		if len(rows) == 0 {
			return
		}
		if err := rows.checkShape(ending); err != nil {
			yield(Found{}, err)
			return
		}
		for grid := range slices.Chunk(rows, rows.width()) {
			if !yield(grid.joined(symbols)) {
				return
			}
		}
	}
}

// isSmallPuzzles tells a list of 4x4 puzzles, one to a line, from the rows of a 16x16 grid.
func (b block) isSmallPuzzles() bool {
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

func (b block) checkShape(ending string) error {
	size := b.width()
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
	if len(b)%size != 0 {
		return &Error{b[0].line, fmt.Sprintf("the grid has %d rows, but needs %d%s", len(b), size, ending)}
	}
	return nil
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

// tidied is the rows without what people put around a grid: spacers, margins, labels, a heading.
func (b block) tidied() block {
	rows := b.withoutFiller()
	if len(rows) == 0 {
		return nil
	}
	rows = rows.withoutMargins()
	size := rows.width()
	if isSize(size) && len(rows) > size && len(rows)%size == 1 && (len(rows[0].cells) != size || counts(rows[0].cells)) {
		return rows[1:]
	}
	return rows
}

// withoutFiller drops the rows that might be spacers, unless the grid needs them and writes its blanks that way.
func (b block) withoutFiller() block {
	solid := slices.DeleteFunc(slices.Clone(b), func(r row) bool { return r.filler })
	size := b.width()
	if len(solid) == len(b) || len(solid) > 0 && len(solid)%size == 0 {
		return solid
	}
	rows := slices.DeleteFunc(slices.Clone(b), func(filler row) bool {
		alike := func(r row) bool { return slices.Contains(r.cells, filler.cells[0]) }
		return filler.filler && len(solid) > 0 && filler.cells[0] != "" && !slices.ContainsFunc(solid, alike)
	})
	if len(solid) == 0 && len(rows)%size != 0 {
		return nil
	}
	return rows
}

// withoutMargins drops an extra first or last column that is empty, or that numbers the rows.
func (b block) withoutMargins() block {
	width := b.width()
	if !isSize(width-1) || len(b) < width-1 {
		return b
	}
	var first, last []string
	for _, r := range b[len(b)%(width-1):] {
		if len(r.cells) != width {
			return b
		}
		first, last = append(first, r.cells[0]), append(last, r.cells[width-1])
	}
	emptyFirst, emptyLast := strings.Join(first, "") == "", strings.Join(last, "") == ""
	from := 0
	labelled := counts(first) && (len(b)%width != 0 || counts(b[0].cells[1:]))
	blankLeftEmpty := slices.ContainsFunc(b, func(r row) bool { return len(r.cells) == width && slices.Contains(r.cells[1:width-1], "") })
	switch {
	case isSize(width) && !labelled && (len(b)%(width-1) != 0 || blankLeftEmpty || counts(first)):
		return b // nine columns are an 8x8 grid only where they cannot be a 9x9
	case counts(first), emptyFirst && !emptyLast:
		from = 1
	case emptyFirst || !emptyLast:
		return b
	}
	rows := slices.Clone(b)
	for i, r := range rows {
		if len(r.cells) == width {
			rows[i].cells = r.cells[from : from+width-1]
		}
	}
	return rows
}

// counts reports whether the cells are labels that count up from 0, 1 or A.
func counts(cells []string) bool {
	return slices.ContainsFunc([]func(int) string{
		strconv.Itoa,
		func(i int) string { return strconv.Itoa(i + 1) },
		func(i int) string { return string(rune('A' + i)) },
	}, func(label func(int) string) bool {
		for i, cell := range cells {
			if !strings.EqualFold(cell, label(i)) {
				return false
			}
		}
		return true
	})
}
