package main

import (
	"image"
	"image/color"
	"strconv"
	"strings"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// inMargin returns the place that lies a given number of cells along a side of the grid, just outside it.
func inMargin(side image.Point, i int) image.Point {
	at := func(way int) int { return [3]int{-1, i, pageSide}[way+1] }
	return image.Pt(at(side.X), at(side.Y))
}

// labels adds numbers along some sides, with or without arrows, or the names of rows and columns.
func (d designer) labels(sides []image.Point) {
	arrows, share := pick(d.random, 0, 0, 1, 1, 0.6), pick(d.random, 1, d.between(0.25, 0.9), d.between(0.25, 0.9))
	most, taken := pick(d.random, 9, 36, 46, 46, 75, 99), map[image.Point]bool{}
	for _, side := range sides {
		lettered := arrows == 0 && d.chance(0.07)
		for i := -1; i <= pageSide; i++ {
			label := synth.Label{At: inMargin(side, i), Text: strconv.Itoa(d.IntN(pick(d.random, 9, most, most, most) + 1))}
			if aim := pick(d.random, marks.Corners...); d.chance(arrows) {
				for try := 0; try < 20 && !label.At.Add(aim).In(gridBounds); try++ {
					aim = pick(d.random, marks.Corners...)
				}
				label.Aim = aim
			} else if i < 0 || i == pageSide {
				continue
			}
			if lettered {
				label.Text = string("ABCDEFGHJ"[i])
			}
			if !taken[label.At] && (lettered || d.chance(share)) && (label.Aim == image.Point{} || label.At.Add(label.Aim).In(gridBounds)) {
				d.Labels, taken[label.At] = append(d.Labels, label), true
			}
		}
	}
}

var captionWords = strings.Fields(`Sudoku SUDOKU Killer Puzzle puzzle Easy Medium Hard Level No. Rules: Apply classic rules. the the of
	in each row column box digits must may not repeat sum Solution on page Daily Copyright (c) by www.example.com points Time
	Mistakes: Score Undo Erase Notes Hint New Game Rätsel leicht Grille facile and a to is *** ... |`)

// words makes up a line of text, in which a number never stands alone.
func (r random) words(count int) string {
	var line []string
	for range count {
		line = append(line, pick(r, captionWords...))
		if r.chance(0.25) {
			line = append(line, pick(r, strconv.Itoa(r.IntN(30000)+100), "1-9", "00:"+strconv.Itoa(10+r.IntN(50)), "0/3", strconv.Itoa(r.IntN(29))+"/"+strconv.Itoa(1+r.IntN(12))+"/2025", "#"+strconv.Itoa(r.IntN(300))))
		}
	}
	return strings.Join(line, " ")
}

// surround prints what is no clue beside one side of the grid, from the given distance on.
func (s markStock) surround(r random, scene *synth.Scene, side image.Point, gap float64) {
	const far = 3.0
	// span returns the ends, along one axis, of a strip that lies between two distances from the side.
	span := func(way int, near, far float64) (from, to float64) {
		return [3]float64{-far, -3, pageSide + near}[way+1], [3]float64{-near, pageSide + 3, pageSide + far}[way+1]
	}
	strip := func(near, far float64) (band [2]synth.Point) {
		band[0].X, band[1].X = span(side.X, near, far)
		band[0].Y, band[1].Y = span(side.Y, near, far)
		return band
	}
	v := scene.Puzzle.Variant
	caption := synth.Caption{Face: s.face(r), Height: r.mostly(0.1, 0.25, 0.65), Colour: r.someShade(0.2, 10, 130)}
	switch roll := r.Float64(); {
	case roll < 0.15:
		neighbour := synth.Extra{Puzzle: markPuzzle(r, true), Side: pick(r, pageSide, pageSide, r.between(3, 8))}
		neighbour.Puzzle.Style = scene.Puzzle.Style
		from := func(way int) float64 { return [3]float64{-gap - 0.1 - neighbour.Side, 0, pageSide + gap + 0.1}[way+1] }
		neighbour.At = synth.Point{X: from(side.X), Y: from(side.Y)}
		scene.Extras = append(scene.Extras, neighbour)
		return
	case roll < 0.3: // a rule or a frame
		v.Captions = append(v.Captions, synth.Caption{Face: caption.Face, Band: strip(gap, gap+r.between(0.01, 0.1)), Tint: caption.Colour})
		gap += 0.2
	case roll < 0.55: // a bar, a table or an app's background
		caption.Band, caption.Tint = strip(gap, pick(r, far, gap+r.between(0.4, 1.2))), r.someShade(0.6, 15, 225)
		if gap += 0.1; lightness(caption.Tint) < 130 {
			caption.Colour = grey(240)
		}
	}
	for row := range pick(r, 0, 1, 1, 1, 1, 4) * (1 + 6*side.X*side.X) {
		pitch := float64(row) * caption.Height * 1.7
		switch band := strip(gap+caption.Height/2+pitch, gap+caption.Height/2+pitch); {
		case side.X == 0:
			caption.At, caption.Text = synth.Point{X: pick(r, 0, r.between(-1, 7), r.between(0, 4)), Y: band[0].Y}, r.words(pick(r, 1, 2, 4, 6, 12))
		case side.X > 0: // pages are mirrored in training, so text on one side serves for both
			caption.At, caption.Text = synth.Point{X: pageSide + gap, Y: pitch}, r.words(2)
		}
		v.Captions, caption.Tint = append(v.Captions, caption), color.RGBA{}
	}
	if caption.Tint != (color.RGBA{}) {
		v.Captions = append(v.Captions, caption)
	}
}
