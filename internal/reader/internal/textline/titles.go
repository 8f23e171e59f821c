package textline

import (
	"cmp"
	"slices"
)

// Titles returns the lines that are no running text, the largest first.
func Titles(lines []Line) (titles []Line) {
	const mostLines, longest = 2, 20 // of a title; heights
	for _, b := range blocksOf(lines) {
		for _, run := range runsOfOneSize(b.Lines) {
			if len(run) > 1 && 5*run[0].Box.Dx() < 3*run[1].Box.Dx() { // a heading may be no larger than its text
				titles, run = append(titles, run[0]), run[1:]
			}
			if len(run) == 1 || len(run) <= mostLines && run[0].length() <= longest {
				titles = append(titles, run...)
			}
		}
	}
	slices.SortStableFunc(titles, func(a, b Line) int { return cmp.Compare(b.Height, a.Height) })
	return titles
}

func runsOfOneSize(lines []Line) (runs [][]Line) {
	const alike = 1.5 // a line with no tall letter is so much lower
	first := 0
	for i, l := range lines {
		if i+1 == len(lines) || max(l.Height, lines[i+1].Height) > alike*min(l.Height, lines[i+1].Height) {
			runs, first = append(runs, lines[first:i+1]), i+1
		}
	}
	return runs
}
