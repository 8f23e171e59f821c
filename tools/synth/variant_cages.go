package synth

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strconv"
)

// Cage is a killer's cage. Without a Sum it is only outlined.
type Cage struct {
	Cells []int
	Sum   int
	Sign  string // after the sum, as in KenKen
}

// CageLook is a way of drawing cages. Its zero value has dashes a tenth of a cell inside the lines.
type CageLook struct {
	Stroke
	Bare     bool    // no outline: tints or heavy lines show the cages
	OnLines  bool    // the outline lies on the grid's lines
	Inset    float64 // of the outline from the lines; 0.1 unless set
	Rounding float64 // how much of each corner is cut off
	Aligned  bool    // the dashes keep step across the page, rather than starting afresh in each cell

	Colours []color.RGBA // where set, each cage's outline takes the next of these

	Face      *Face      // of the sums; the puzzle's unless set
	SumColour color.RGBA // the puzzle's ink unless set
	Height    float64    // of the sums; 0.19 unless set
	Stretch   float64
	Corner    int   // where the sum stands, in quarter turns clockwise from the top left
	Margin    Point // from that corner to the sum; 0.08 unless set
	ByColumn  bool  // the sum is in the cage's outermost column, rather than its outermost row
	Crossed   bool  // the outline runs on through the sum
	Labelled  bool  // the sum is on a patch of paper, which also hides the grid's lines
	Boxed     bool  // that patch is outlined
	Reversed  bool  // that patch is solid, and the sum is in the paper's colour
}

// SumCell returns the cell in which a cage's sum is printed, in a grid of the given size.
func (l CageLook) SumCell(cage Cage, size int) int {
	right, bottom := l.sumSides()
	rank := func(cell int) int {
		column, row := cell%size*(1-2*right), cell/size*(1-2*bottom)
		if l.ByColumn {
			return column*2*size + row
		}
		return row*2*size + column
	}
	return slices.MinFunc(cage.Cells, func(a, b int) int { return rank(a) - rank(b) })
}

// sumSides returns 1 for each of these sides of its cell that a sum is next to, else 0.
func (l CageLook) sumSides() (right, bottom int) { return (l.Corner + 1) / 2 % 2, l.Corner / 2 }

func (c *canvas) drawCages(p Puzzle) {
	look, n, ink := p.Variant.Look.Cage, p.size(), cmp.Or(p.Style.Ink, newsInk)
	if look.Stroke == (Stroke{}) {
		look.Stroke = Stroke{Width: 0.018, Dash: 0.07, Gap: 0.07}
	}
	letters := lettering{cmp.Or(look.Face, p.Style.Face, Medium()), cmp.Or(look.Height, 0.19), cmp.Or(look.Stretch, 1)}
	right, bottom := look.sumSides()
	for i, cage := range p.Variant.Cages {
		sum, middle := strconv.Itoa(cage.Sum)+cage.Sign, middleOf(look.SumCell(cage, n), n)
		letters := c.fitted(letters, sum, 0.66-look.Margin.X)
		half := pt(c.textWidth(letters, sum), letters.height).Mul(0.5)
		reach := pt(0.5, 0.5).Sub(cmp.Or(look.Margin, pt(0.08, 0.08))).Sub(half)
		centre := middle.Add(pt(reach.X*float64(2*right-1), reach.Y*float64(2*bottom-1)))
		underSum := func(at Point) bool {
			const clearance = 0.05
			return cage.Sum > 0 && !look.Crossed &&
				math.Abs(at.X-centre.X) < half.X+clearance && math.Abs(at.Y-centre.Y) < half.Y+clearance
		}
		if len(look.Colours) > 0 {
			look.Colour = look.Colours[i%len(look.Colours)]
		}
		paper, sumInk := c.paperAround(middle), cmp.Or(look.SumColour, ink)
		if !look.Bare {
			c.outlineCage(cage, n, look, underSum)
			c.paint(cmp.Or(look.Colour, ink), 1, p.Style.Wear)
		}
		if cage.Sum == 0 {
			continue
		}
		switch pad := half.Add(pt(0.035, 0.035)); {
		case look.Reversed:
			c.fill(centre.Sub(pad), centre.Add(pad), sumInk, 1)
			sumInk = paper
		case look.Boxed:
			c.fill(centre.Sub(pad), centre.Add(pad), paper, 1)
			c.outline([]Point{centre.Sub(pad), centre.Add(pt(pad.X, -pad.Y)), centre.Add(pad), centre.Add(pt(-pad.X, pad.Y))}, 0.012)
		case look.Labelled:
			c.fill(centre.Sub(pad), centre.Add(pad), paper, 1)
		}
		c.centredText(letters, centre, sum)
		c.centredText(letters, centre.Add(scatter(c.rng, p.Style.Spread/2)), sum)
		c.paint(sumInk, 1, p.Style.Wear)
	}
}

// outlineCage covers each side of a cage's cells that faces out of it.
func (c *canvas) outlineCage(cage Cage, n int, look CageLook, hidden func(Point) bool) {
	holds := func(p Point) bool {
		return p.X > 0 && p.Y > 0 && p.X < float64(n) && slices.Contains(cage.Cells, int(p.Y)*n+int(p.X))
	}
	reach := 0.5 - cmp.Or(look.Inset, 0.1)
	if look.OnLines {
		reach, look.Aligned = 0.5, true
	}
	for _, cell := range cage.Cells {
		middle := middleOf(cell, n)
		for _, out := range [4]Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} {
			if holds(middle.Add(out)) {
				continue
			}
			side := middle.Add(out.Mul(reach))
			end := func(along Point) Point {
				switch {
				case !holds(middle.Add(along)): // an outer corner
					at := side.Add(along.Mul(reach - look.Rounding))
					if look.Rounding > 0 && out.X == 0 {
						c.strokeLine(at, at.Add(along.Sub(out).Mul(look.Rounding)), look.Stroke, 0, hidden)
					}
					return at
				case holds(middle.Add(along).Add(out)): // an inner one
					return side.Add(along.Mul(1 - reach))
				}
				return side.Add(along.Mul(0.5))
			}
			along := pt(math.Abs(out.Y), math.Abs(out.X))
			from, phase := end(along.Mul(-1)), 0.0
			if look.Aligned {
				phase = from.Dot(along) + 1
			}
			c.strokeLine(from, end(along), look.Stroke, phase, hidden)
		}
	}
}
