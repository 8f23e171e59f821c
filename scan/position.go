package scan

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// spot is the middle of a puzzle and its side, with the photo held as the subject is read.
type spot struct {
	index      int
	x, y, side float64
}

// positions numbers a photo's puzzles from 1 in reading order: row by row, and a two-page spread a page at a time.
func positions(puzzles []Puzzle, subject int, photo Size) []int {
	right := readingDirection(puzzles, subject)
	middle := lattice.Point{X: float64(photo.Width) / 2, Y: float64(photo.Height) / 2}
	spots := make([]spot, len(puzzles))
	for i, p := range puzzles {
		centre := p.Corners.point(0).Towards(p.Corners.point(2), 0.5).Sub(middle)
		spots[i] = spot{i, right.Dot(centre), right.Cross(centre), p.Corners.point(3).Sub(p.Corners.point(0)).Len()}
	}
	slices.SortStableFunc(spots, func(a, b spot) int { return cmp.Compare(a.x, b.x) })

	width, height := float64(photo.Width), float64(photo.Height)
	if math.Abs(right.Y) > math.Abs(right.X) {
		width, height = height, width
	}
	left := 0
	if width > height {
		left = onLeftPage(spots, width)
	}
	numbers := make([]int, len(puzzles))
	for n, p := range slices.Concat(slices.Concat(rowsOf(spots[:left]), rowsOf(spots[left:]))...) {
		numbers[p.index] = n + 1
	}
	return numbers
}

// onLeftPage returns how many of the spots, sorted from the left, lie before a spread's gutter, or 0 if there is none.
// The gutter holds two margins, so it is the widest gap by far, and it lies near the photo's middle.
func onLeftPage(spots []spot, width float64) int {
	const (
		narrowest = 0.3  // sides of a grid
		byFar     = 1.25 // times the next widest
		offMiddle = 0.12 // widths of the photo
	)
	left, gutter, next := 0, 0.0, 0.0
	for i := 1; i < len(spots); i++ {
		from, to := spots[i-1].x+spots[i-1].side/2, spots[i].x-spots[i].side/2
		if to-from > gutter && from < offMiddle*width && to > -offMiddle*width {
			left, gutter, next = i, to-from, max(next, gutter)
		} else {
			next = max(next, to-from)
		}
	}
	if next <= 0 { // with one column on each page, only the gaps between rows can be compared
		rows := rowsOf(spots[:left])
		for i := 1; i < len(rows); i++ {
			if gap := rows[i][0].y - rows[i-1][0].y - (rows[i][0].side+rows[i-1][0].side)/2; i == 1 || gap < next {
				next = gap
			}
		}
	}
	if gutter < narrowest*spots[left].side || gutter < byFar*next {
		return 0
	}
	return left
}

// rowsOf puts spots, sorted from the left, in rows from the top down.
// Each row is followed from neighbour to neighbour, so that it may slope, as perspective makes it.
func rowsOf(spots []spot) (rows [][]spot) {
	for _, p := range spots {
		nearest, least := -1, math.Inf(1)
		for i, row := range rows {
			last := row[len(row)-1]
			side := max(last.side, p.side)
			if gap := math.Abs(p.y - last.y); gap < side/2 && p.x-last.x > side/2 && gap < least {
				nearest, least = i, gap
			}
		}
		if nearest < 0 {
			rows = append(rows, []spot{p})
		} else {
			rows[nearest] = append(rows[nearest], p)
		}
	}
	slices.SortStableFunc(rows, func(a, b []spot) int { return cmp.Compare(a[0].y, b[0].y) })
	return rows
}

// readingDirection is the mean direction of the rows of the puzzles that lie as the subject does.
// Answer keys are often printed upside down.
func readingDirection(puzzles []Puzzle, subject int) (right lattice.Point) {
	const alike = 0.8 // the cosine of the angle between two puzzles
	along := func(c Corners) lattice.Point {
		sum := c.point(1).Sub(c.point(0)).Add(c.point(2).Sub(c.point(3)))
		return sum.Mul(1 / sum.Len())
	}
	for _, p := range puzzles {
		if direction := along(p.Corners); direction.Dot(along(puzzles[subject].Corners)) > alike {
			right = right.Add(direction)
		}
	}
	return right.Mul(1 / right.Len())
}

func (c Corners) point(i int) lattice.Point {
	return lattice.Point{X: float64(c[i][0]), Y: float64(c[i][1])}
}
