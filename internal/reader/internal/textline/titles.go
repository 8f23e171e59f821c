package textline

import (
	"cmp"
	"slices"
)

// Titles returns the lines that stand out from running text, by their size or by heading it, the largest first.
func Titles(lines []Line) (titles []Line) {
	const (
		mostLines, longest = 3, 30 // of a title; heights
		larger             = 1.3
	)
	var apart []Line
	var running []float64 // for each letter of running text, the height of its line
	for _, b := range blocksOf(lines) {
		for _, run := range runsOfOneSize(b.Lines) {
			if len(run) > 1 && 5*run[0].Box.Dx() < 3*run[1].Box.Dx() {
				titles, run = append(titles, run[0]), run[1:]
			}
			for _, l := range run {
				if len(run) <= mostLines && l.length() <= longest {
					apart = append(apart, l)
				} else {
					running = append(running, slices.Repeat([]float64{l.Height}, len(l.letters))...)
				}
			}
		}
	}
	slices.Sort(running)
	for _, l := range apart {
		if len(running) == 0 || l.Height >= larger*running[len(running)/4] {
			titles = append(titles, l)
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
