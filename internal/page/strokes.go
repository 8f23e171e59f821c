package page

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
)

// forms holds the ways of writing each digit, the plainest first. A form lists the points that the pen passes,
// in a box of 100 by 100 with y downwards; ';' is a sharp corner and '|' lifts the pen.
var forms = [10][]string{
	1: {
		"52,0 50,50 48,100",
		"20,28 42,14 60,0; 59,50 57,100",
		"22,24 40,12 54,0; 53,50 52,98 | 16,100 50,98 88,99",
		"0,58 40,30 74,0; 72,50 68,100",
		"-10,85 30,42 62,0; 74,50 84,100",
		"58,0 52,50 42,100",
		"5,42 42,28 70,0; 62,50 60,100",
		"38,12 48,6 55,0; 52,50 52,100",
		"8,40 36,20 58,0; 56,50 54,96; 10,100; 55,97 100,98",
		"46,0 54,45 50,100",
		"-5,62 35,38 80,0; 66,45 62,88 72,100",
		"48,0 46,50 52,100",
	},
	2: {
		"10,24 28,4 60,1 84,20 72,52 36,80 5,99; 50,97 98,98",
		"12,22 40,1 76,10 78,45 50,82 18,99 3,86 22,72 55,85 100,99",
		"8,8 48,2 86,5; 48,52 6,97; 50,95 100,96",
		"20,34 10,18 42,0 78,16 62,56 8,98; 36,86 66,98 100,88",
		"14,14 50,0 74,16 52,52 14,86 24,99 95,92",
		"22,16 52,0 76,26 62,72 28,100 0,88 14,64 50,70 92,100",
		"5,26 36,2 66,8 58,46 12,100; 55,86 110,80",
		"28,10 58,0 72,22 48,66 14,96 4,86 24,80 60,94 104,90",
	},
	3: {
		"10,14 42,0 78,12 72,36 38,48; 78,56 90,78 56,99 6,88",
		"10,3 48,2 86,2; 60,24 36,44; 76,50 88,76 52,99 6,90",
		"14,8 56,0 76,14 36,42; 76,50 86,70 56,92 10,100",
		"12,20 40,2 72,8 66,32 46,46 70,56 84,78 52,100 14,92",
		"16,12 52,0 82,16 58,42 22,50; 66,50 92,72 70,96 28,98 8,78",
		"20,6 62,2 60,20 30,36; 74,42 88,64 60,90 18,100 4,92",
		"4,16 44,0 80,10 66,36 34,52 30,44 62,50 82,74 56,98 22,96",
	},
	4: {
		"22,0 15,32 6,62; 50,62 100,60 | 72,8 71,55 70,100",
		"70,100 70,50 70,0; 36,36 2,68; 50,68 100,67",
		"50,0 24,36 3,68; 50,68 100,64 | 66,38 64,70 62,100",
		"14,2 10,32 24,50 56,48 82,36 | 84,0 80,50 78,100",
		"12,0 11,25 8,50; 45,50 82,49 | 84,0 83,50 83,100",
		"44,0 20,36 8,62 34,70 100,62 | 62,34 60,66 54,100",
		"62,0 30,30 0,60; 50,58 104,54 | 66,2 66,50 62,100",
		"36,0 18,30 4,58 40,58 70,46 78,22; 70,62 62,100",
		"30,0 18,40 10,74; 55,72 100,72 | 60,48 60,75 60,100",
		"26,4 12,30 0,52; 50,50 108,44 | 76,0 66,50 58,100",
	},
	5: {
		"88,2 54,2 22,3; 18,24 14,46; 50,37 86,54 80,88 42,100 6,88",
		"24,4 19,25 15,46; 52,38 86,58 72,92 36,99 8,86 | 24,4 60,2 98,0",
		"92,2 48,4 20,18 26,40 70,52 82,76 50,98 6,92",
		"26,8 22,26 20,44; 58,46 74,70 48,96 4,94 | 34,12 70,4 112,0",
		"90,0 56,4 24,8; 22,26 22,40; 62,44 82,66 58,92 10,100",
		"30,0 22,28 16,52; 48,40 80,50 84,80 52,100 18,94 14,76 | 32,10 64,8 96,4",
		"100,0 56,6 16,14; 40,38 70,62 62,90 26,100 4,88",
	},
	6: {
		"76,2 42,14 14,50 16,86 50,100 84,82 78,54 44,50 14,70",
		"62,0 30,30 10,68 32,98 72,94 88,68 62,54 32,68 30,96",
		"84,14 60,0 26,20 10,60 28,94 66,98 88,72 62,50 14,62",
		"56,0 26,40 14,80 42,100 78,86 74,66 44,68 18,86",
		"70,0 30,24 6,64 24,96 66,94 94,68 74,52 50,70 48,100",
		"40,0 20,38 14,78 44,100 84,84 82,58 52,56 30,72",
		"88,0 44,26 12,68 24,98 58,94 66,72 40,64 2,80",
	},
	7: {
		"4,3 50,2 94,2; 62,50 36,100",
		"4,4 48,3 88,2; 64,50 42,100 | 20,54 58,52 98,50",
		"6,26 7,14 8,4; 50,3 92,2; 68,50 52,100",
		"2,14 22,2 52,8 86,0; 62,50 46,100 | 14,58 56,53 104,50",
		"6,12 48,2 82,6 76,40 58,100",
		"8,22 8,12 10,3; 48,4 86,2; 66,52 50,100 | 26,56 60,54 96,52",
		"0,10 42,6 80,0; 74,50 70,100 | 34,54 70,50 110,46",
		"0,4 48,6 96,0; 56,46 34,100",
		"10,4 50,0 80,8; 58,56 40,100; 34,70 22,58; 60,56 104,52",
	},
	8: {
		"80,14 50,0 18,16 32,40 72,58 86,82 50,100 12,82 30,58 68,38 82,14",
		"50,46 20,28 32,3 68,3 80,26 50,46 | 50,46 12,66 24,96 74,96 88,68 50,46",
		"74,8 42,0 18,18 46,48 72,78 48,100 18,86 42,52 96,6",
		"64,4 30,4 22,26 58,52 80,82 46,100 14,84 36,54 76,24 62,2",
		"26,22 50,0 80,12 60,42 18,70 28,98 72,94 76,66 40,44 24,20",
		"70,10 50,0 30,14 46,36 86,62 76,94 30,98 12,72 44,42 76,14",
		"84,6 44,0 8,18 40,48 64,76 46,100 26,82 54,46 90,20",
	},
	9: {
		"82,14 52,0 16,16 18,42 52,46 84,16; 82,58 78,100",
		"82,14 50,0 14,18 22,44 56,44 84,18; 86,60 68,94 36,100 10,86",
		"78,8 42,2 12,26 30,46 64,34 82,8; 66,54 48,100",
		"80,34 46,50 12,34 28,4 68,4 88,36 74,74 34,100",
		"72,4 34,4 12,26 36,40 76,14; 80,56 72,92 42,100 4,90",
		"70,12 40,0 8,18 16,38 50,34 74,12; 72,56 78,90 94,100",
		"88,4 48,2 18,22 34,38 78,22; 72,60 68,100",
		"66,0 26,8 10,38 40,56 76,36 78,6; 88,50 76,88 44,100 22,92",
	},
}

const quarterTurn = math.Pi / 2

// form is a digit's strokes, each a run of smooth pieces, in a box of side 1 about the origin.
type form [][][]Point

func parseForm(text string) form {
	var f form
	for stroke := range strings.SplitSeq(text, "|") {
		var pieces [][]Point
		for piece := range strings.SplitSeq(stroke, ";") {
			var points []Point
			for pair := range strings.FieldsSeq(piece) {
				left, right, _ := strings.Cut(pair, ",")
				points = append(points, pt(coordinate(left), coordinate(right)))
			}
			pieces = append(pieces, points)
		}
		f = append(f, pieces)
	}
	return f
}

func coordinate(text string) float64 {
	value, err := strconv.Atoi(text)
	must(err)
	return float64(value)/100 - 0.5
}

// varied returns f with every stroke and every point moved a little.
func (f form) varied(rng *rand.Rand, spread float64) form {
	moved := make(form, len(f))
	for i, stroke := range f {
		shift := scatter(rng, spread*0.7)
		for _, piece := range stroke {
			points := make([]Point, len(piece))
			for k, p := range piece {
				by := scatter(rng, spread)
				points[k] = p.Add(shift).Add(pt(by.X*1.3, by.Y*0.8))
			}
			moved[i] = append(moved[i], points)
		}
	}
	return moved
}

func (f form) glyph() Glyph {
	const width = 0.62 // of a digit, as a share of its height
	var glyph Glyph
	for _, stroke := range f {
		var path []Point
		for _, piece := range stroke {
			if len(path) > 0 {
				piece = append([]Point{path[len(path)-1]}, piece...)
			}
			path = append(path, spline(piece, 4)...)
		}
		for i := range path {
			path[i].X *= width
		}
		glyph.Strokes = append(glyph.Strokes, path)
	}
	return glyph
}

// spline returns the Catmull-Rom curve through points, with the given number of steps between each two.
func spline(points []Point, steps int) []Point {
	last := len(points) - 1
	curve := make([]Point, 0, last*steps+1)
	for i := range last {
		from, to := points[i], points[i+1]
		leave := from.Add(to.Sub(points[max(i-1, 0)]).Mul(1.0 / 6))
		arrive := to.Sub(points[min(i+2, last)].Sub(from).Mul(1.0 / 6))
		for step := range steps {
			t := float64(step) / float64(steps)
			middle := leave.Towards(arrive, t)
			curve = append(curve, from.Towards(leave, t).Towards(middle, t).Towards(middle.Towards(arrive.Towards(to, t), t), t))
		}
	}
	return append(curve, points[last])
}
