package synth

import (
	"cmp"
	"image/color"
	"strconv"
	"strings"
)

// Extra is something else on the page. It may reach beyond the frame.
type Extra struct {
	Kind   Kind
	At     Point   // its top left corner
	Side   float64 // its width and height
	Puzzle Puzzle  // for a Sudoku: a neighbour, or with a small Side an answer key
}

// Kind is what an Extra shows.
type Kind int

// The kinds of Extra.
const (
	Sudoku Kind = iota
	Crossword
	Table
	Chessboard
)

// titleRoom is the height in cells that a title takes above the puzzle.
const titleRoom = 1.3

var words = strings.Fields(`the the of of and and to to a in in for on with that was will has from after said council
	harbour bridge market morning village garden railway season weather library plans opened river school winter local
	residents expected Tuesday Saturday new year first last week, again. town, road. work would more than two been`)

func (c *canvas) drawPaper(scene Scene, side float64) {
	paper, ink := scene.Paper, cmp.Or(scene.Puzzle.Style.Ink, newsInk)
	c.flood(cmp.Or(paper.Colour, offWhite))
	if paper.ShowThrough > 0 {
		c.drawBackPage(paper.ShowThrough, scene.Puzzle.Style)
	}
	if paper.Squared > 0 {
		c.drawSquares(paper.Squared)
	}
	taken := [][2]Point{{pt(0, 0), pt(side, side)}}
	if paper.Title != "" {
		taken[0][0].Y = -titleRoom
		c.text(lettering{Bold(), 0.56, 1}, pt(0, -0.58), paper.Title)
		c.bar(pt(0, -titleRoom+0.12), pt(side, -titleRoom+0.12), 0.05)
		c.paint(ink, 1, 0.08)
	}
	if paper.Text {
		for _, extra := range scene.Extras {
			taken = append(taken, [2]Point{extra.At, extra.At.Add(pt(extra.Side, extra.Side))})
		}
		c.columns(lettering{Regular(), 0.2, 0.95}, side/2, taken)
		c.paint(ink, 0.9, 0.08)
	}
}

// drawBackPage shows mirrored text, or another puzzle's digits, through the paper. In a book those lie
// squarely behind the cells, and the next leaf's show too, fainter and the right way round.
func (c *canvas) drawBackPage(strength float64, style Style) {
	if c.rng.IntN(3) == 0 {
		c.columns(lettering{Medium(), between(c.rng, 0.18, 0.5), -1}, 5, nil)
		strength = min(strength, 0.25)
	} else {
		digits := lettering{cmp.Or(style.Face, Bold()), cmp.Or(style.Height, 0.55) * between(c.rng, 0.9, 1.15), -1}
		if c.rng.IntN(6) == 0 {
			digits.stretch, strength = 1, min(strength/2, 0.1)
		}
		corner, line := scatter(c.rng, between(c.rng, 0.03, 0.3)), max(between(c.rng, -0.02, 0.05), 0)
		for i := range 81 {
			at := corner.Add(pt(float64(i%9), float64(i/9)))
			c.bar(at, at.Add(pt(1, 0)), line)
			c.bar(at, at.Add(pt(0, 1)), line)
			if c.rng.IntN(5) < 2 {
				c.centredText(digits, at.Add(pt(0.5, 0.5)), strconv.Itoa(1+c.rng.IntN(9)))
			}
		}
	}
	c.blur(c.mask, between(c.rng, 0.008, 0.035)*c.scale)
	c.touch(Point{}, pt(float64(c.width), float64(c.height)), 0)
	c.paint(cmp.Or(style.Ink, newsInk), strength, between(c.rng, 0, 0.4))
}

// drawSquares rules the sheet as graph paper, or as lined paper.
func (c *canvas) drawSquares(pitch float64) {
	from, to, lined := c.origin.Sub(pt(c.rng.Float64(), c.rng.Float64())), c.end(), c.rng.IntN(4) == 0
	for step := 0.0; step < max(to.X-from.X, to.Y-from.Y); step += pitch {
		c.bar(pt(from.X, from.Y+step), pt(to.X, from.Y+step), 0.02)
		if !lined {
			c.bar(pt(from.X+step, from.Y), pt(from.X+step, to.Y), 0.02)
		}
	}
	c.paint(RGB(0x5a78a8), between(c.rng, 0.15, 0.6), 0)
}

// columns covers the sheet with justified text, but for the boxes that are taken.
func (c *canvas) columns(l lettering, width float64, taken [][2]Point) {
	const gutter, clearance = 0.4, 0.35
	pitch, end := width+gutter/2, c.end()
	for x := float64(int(c.origin.X/pitch)-1) * pitch; x < end.X; x += pitch {
		for y := c.origin.Y; y < end.Y; y += l.height * 1.75 {
			left, right := x, x+pitch-gutter
			for _, box := range taken {
				if y < box[0].Y-clearance || y > box[1].Y+clearance || right < box[0].X-clearance || left > box[1].X+clearance {
					continue
				}
				if left < box[0].X {
					right = box[0].X - clearance
				} else {
					left = box[1].X + clearance
				}
			}
			c.justify(l, pt(left, y), right-left)
		}
	}
}

func (c *canvas) justify(l lettering, start Point, width float64) {
	var line []string
	space, used := l.height*0.35, 0.0
	for misses := 0; misses < 3; {
		word := words[c.rng.IntN(len(words))]
		if length := max(c.textWidth(l, word), -c.textWidth(l, word)); used+length+space*float64(len(line)) < width {
			line, used = append(line, word), used+length
		} else {
			misses++
		}
	}
	if len(line) > 2 {
		space = (width - used) / float64(len(line)-1)
	}
	if l.stretch < 0 {
		start.X, space = start.X+width, -space
	}
	for _, word := range line {
		c.text(l, start, word)
		start.X += c.textWidth(l, word) + space
	}
}

// drawWear adds smudges, and creases that are dark on one side and have cracked the ink on the other.
func (c *canvas) drawWear(paper Paper, side float64) {
	anywhere := func() Point { return pt(c.rng.Float64(), c.rng.Float64()).Mul(side) }
	for range 12 {
		c.smudge(anywhere(), between(c.rng, 0.15, 0.7))
		c.paint(newsInk, paper.Wear*between(c.rng, 0.05, 0.3), 0.4)
	}
	for i := range 2 {
		at, along := anywhere(), direction(float64(i)*quarterTurn+c.rng.NormFloat64()*0.1).Mul(0.5)
		width := between(c.rng, 0.02, 0.08)
		for _, colour := range []color.RGBA{newsInk, cmp.Or(paper.Colour, offWhite)} {
			for step := -2 * side; step < 2*side; step++ {
				c.segment(at.Add(along.Mul(step)), at.Add(along.Mul(step+1)), width, between(c.rng, 0.6, 1))
			}
			c.paint(colour, paper.Wear*between(c.rng, 0.2, 1), 0.3)
			at = at.Add(pt(width, width))
		}
	}
}

func (c *canvas) drawSpecks(count int, side float64) {
	for range count {
		at, size := pt(c.rng.Float64(), c.rng.Float64()).Mul(side), 0.02+0.08*c.rng.Float64()*c.rng.Float64()
		c.segment(at, at.Add(scatter(c.rng, size/3)), size, between(c.rng, 0.5, 1))
	}
	c.paint(newsInk, 1, 0)
}

// drawTable hides all that lies beyond the paper's edges.
func (c *canvas) drawTable(margin, side float64) {
	from, to := c.origin, c.end()
	c.rectangle(from, pt(to.X, -margin))
	c.rectangle(from, pt(-margin, to.Y))
	c.rectangle(pt(side+margin, from.Y), to)
	c.rectangle(pt(from.X, side+margin), to)
	c.paint(RGB(0x6b4a32), 1, 0.05)
}

func (c *canvas) drawExtra(extra Extra, hand *Hand) {
	switch extra.Kind {
	case Sudoku:
		c.drawPuzzle(extra.Puzzle, hand, extra.At, extra.Side/float64(extra.Puzzle.size()))
	case Crossword:
		n, clue := 11+2*c.rng.IntN(2), 0
		c.squares(extra, n, n, func(row, column int, from, to Point) {
			switch {
			case row%2 == 1 && column%2 == 1 || c.rng.IntN(10) == 0:
				c.rectangle(from, to)
			case c.rng.IntN(4) == 0:
				clue++
				c.text(lettering{Regular(), 0.2 * extra.Side / float64(n), 1}, from.Towards(to, 0.18), strconv.Itoa(clue))
			}
		})
	case Table:
		rows := 8 + c.rng.IntN(5)
		c.squares(extra, rows, 4+c.rng.IntN(3), func(row, column int, from, to Point) {
			text := strconv.Itoa(c.rng.IntN(2000))
			if row == 0 || column == 0 {
				text = words[c.rng.IntN(len(words))]
			}
			c.centredText(lettering{Regular(), 0.025 * extra.Side, 1}, from.Towards(to, 0.5), text)
		})
	case Chessboard:
		c.squares(extra, 8, 8, func(row, column int, from, to Point) {
			if (row+column)%2 == 1 {
				c.rectangle(from, to)
			}
		})
	}
}

// squares rules an extra into rows and columns, and lets content cover each square.
func (c *canvas) squares(extra Extra, rows, columns int, content func(row, column int, from, to Point)) {
	size, width := pt(extra.Side/float64(columns), extra.Side/float64(rows)), extra.Side/300
	for i := range rows * columns {
		from := extra.At.Add(pt(float64(i%columns)*size.X, float64(i/columns)*size.Y))
		to := from.Add(size)
		c.bar(from, pt(to.X, from.Y), width)
		c.bar(from, pt(from.X, to.Y), width)
		c.bar(pt(to.X, from.Y), to, width)
		c.bar(pt(from.X, to.Y), to, width)
		content(i/columns, i%columns, from, to)
	}
	c.paint(newsInk, 1, 0)
}
