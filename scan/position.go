package scan

import (
	"cmp"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// positions numbers a page's puzzles from 1 in reading order: row by row, with the page held as the subject is read.
func positions(puzzles []Puzzle, subject int) []int {
	type place struct {
		index        int
		x, y, height float64
	}
	right := readingDirection(puzzles, subject)
	places := make([]place, len(puzzles))
	for i, p := range puzzles {
		centre := p.Corners.point(0).Towards(p.Corners.point(2), 0.5)
		places[i] = place{i, right.Dot(centre), right.Cross(centre), p.Corners.point(3).Sub(p.Corners.point(0)).Len()}
	}
	slices.SortStableFunc(places, func(a, b place) int { return cmp.Compare(a.x, b.x) })

	// Each row is followed from neighbour to neighbour, so that it may slope, as perspective makes it.
	var rows [][]place
	for _, p := range places {
		nearest, least := -1, math.Inf(1)
		for i, row := range rows {
			last := row[len(row)-1]
			size := max(last.height, p.height)
			if gap := math.Abs(p.y - last.y); gap < size/2 && p.x-last.x > size/2 && gap < least {
				nearest, least = i, gap
			}
		}
		if nearest < 0 {
			rows = append(rows, []place{p})
		} else {
			rows[nearest] = append(rows[nearest], p)
		}
	}
	slices.SortStableFunc(rows, func(a, b []place) int { return cmp.Compare(a[0].y, b[0].y) })
	numbers := make([]int, len(puzzles))
	for n, p := range slices.Concat(rows...) {
		numbers[p.index] = n + 1
	}
	return numbers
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
