package infer

import (
	"image/color"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// fewestIdleLineCells is for a puzzle that is proper without its lines: shorter ones, such as a pen's strokes, may fit it by chance.
const fewestIdleLineCells = 8

var ends = [...]puzzle.End{
	marks.Plain: puzzle.PlainEnd, marks.Bulb: puzzle.BulbEnd, marks.Circled: puzzle.RingEnd,
	marks.Pill: puzzle.PillEnd, marks.Arrowhead: puzzle.ArrowEnd, marks.Diamond: puzzle.DiamondEnd,
}

// lines offers a meaning for each way to trace the page's lines. In each, the lines of one look and the same ends share a kind.
func (v *variant) lines() []option {
	if len(v.page.Tracings) == 0 || v.cluesTold || v.proper && traced(v.page).Count() < fewestIdleLineCells {
		return nil
	}
	var meanings []option
	for _, tracing := range v.page.Tracings {
		meaning := option{cost: tracing.Cost}
		groups := byLook(tracing.Lines)
		for i, alike := range groups {
			if slices.ContainsFunc(groups[:i], func(other []marks.Line) bool { return isSplit(other[0], alike[0]) }) {
				meaning.cost += splitLookCost
			}
			kinds := newChoice(alike[0].Weakest, brokenCost, v.kindsOf(alike)...)
			kinds.meaning = true
			meaning.open(kinds)
		}
		meanings = append(meanings, meaning)
	}
	return meanings
}

// isSplit reports two lines of one look, of which only one has a bulb or a ring: the other's was probably missed.
func isSplit(a, b marks.Line) bool {
	return a.Look == b.Look && (a.From == marks.Plain) != (b.From == marks.Plain)
}

// traced returns the cells on the likeliest lines.
func traced(page marks.Page) (cells puzzle.Cells) {
	if len(page.Tracings) > 0 {
		for _, line := range page.Tracings[0].Lines {
			cells = cells.Or(puzzle.CellsOf(slices.Concat(line.Cells, line.Pill)...))
		}
	}
	return cells
}

func byLook(lines []marks.Line) (groups [][]marks.Line) {
	for _, line := range lines {
		alike := func(group []marks.Line) bool {
			return group[0].Look == line.Look && group[0].From == line.From && group[0].To == line.To
		}
		if i := slices.IndexFunc(groups, alike); i >= 0 {
			groups[i] = append(groups[i], line)
		} else {
			groups = append(groups, []marks.Line{line})
		}
	}
	return groups
}

// kindsOf prices each kind of clue that some lines of one look may be, and that they are none.
func (v *variant) kindsOf(lines []marks.Line) []option {
	options, hue := []option{{cost: ignoredCost}}, hueOf(lines[0].Colour)
	stated := 0.0
	for _, kind := range v.kinds(puzzle.PathMark) {
		look := kind.Look
		cost := endCost(ends[lines[0].From], look.Start) + endCost(ends[lines[0].To], look.End) + hueCost(hue, look)
		if clues, ok := v.alongLines(kind, lines); ok && !math.IsInf(cost, 1) {
			said := v.said.Line(kind.Name, string(hue)) - v.namedCost(kind)
			options, stated = append(options, option{cost: cost + rarityCost(look) - said, clues: clues}), max(stated, said)
		}
	}
	// Words choose among the kinds, and make no line likelier to be there.
	for i := range options[1:] {
		options[1+i].cost += stated
	}
	return options
}

// endCost is that of seeing one end where a kind has another. In black and white a bulb is often hollow, and small ends get lost.
func endCost(seen, usual puzzle.End) float64 {
	round := []puzzle.End{puzzle.BulbEnd, puzzle.RingEnd, puzzle.DiamondEnd}
	slight := []puzzle.End{puzzle.PlainEnd, puzzle.ArrowEnd}
	switch {
	case seen == usual:
		return 0
	case slices.Contains(round, seen) && slices.Contains(round, usual), slices.Contains(slight, seen) && slices.Contains(slight, usual):
		return otherEndCost
	}
	return math.Inf(1)
}

func hueCost(hue puzzle.Hue, look puzzle.Look) float64 {
	switch {
	case slices.Contains(look.Hues, hue), look.Start != puzzle.PlainEnd: // its ends say more than its colour
		return 0
	case hue == puzzle.GreyHue:
		return greyLineCost
	}
	return otherHueCost
}

func rarityCost(look puzzle.Look) float64 {
	if look.Rare {
		return rareKindCost
	}
	return 0
}

// hueOf names a colour by its angle on the colour wheel.
func hueOf(c color.RGBA) puzzle.Hue {
	const leastChroma = 20 // of 255
	r, g, b := float64(c.R), float64(c.G), float64(c.B)
	if max(r, g, b)-min(r, g, b) < leastChroma {
		return puzzle.GreyHue
	}
	degrees := math.Mod(math.Atan2(math.Sqrt(3)*(g-b), 2*r-g-b)*180/math.Pi+360, 360)
	for _, sector := range []struct {
		to  float64
		hue puzzle.Hue
	}{
		{15, puzzle.RedHue}, {45, puzzle.OrangeHue}, {70, puzzle.YellowHue}, {160, puzzle.GreenHue},
		{185, puzzle.TealHue}, {250, puzzle.BlueHue}, {310, puzzle.PurpleHue}, {345, puzzle.PinkHue},
	} {
		if degrees < sector.to {
			return sector.hue
		}
	}
	return puzzle.RedHue
}

// alongLines makes clues of a kind of some lines, and reports whether they all suit it.
func (v *variant) alongLines(kind *puzzle.Kind, lines []marks.Line) (clues []puzzle.Clue, ok bool) {
	if kind.Look.Whole {
		lines = v.wholeDrawings(lines)
	}
	for _, line := range lines {
		clue := puzzle.Clue{Kind: kind.Name, Cells: slices.Concat(line.Pill, line.Cells), Value: len(line.Pill)}
		if line.Closed {
			clue.Cells = v.roundLoop(kind, line.Cells)
		}
		if v.CheckClue(clue) != nil {
			return nil, false
		}
		clues = append(clues, clue)
	}
	return clues, true
}

// roundLoop lists a loop's cells back to the first, if the kind allows that. It starts where the loop enters
// a box, since a stretch within one box must not be cut in two.
func (v *variant) roundLoop(kind *puzzle.Kind, loop []int) []int {
	boxes, start := v.BoxIndexes(), 0
	for i, cell := range slices.Backward(loop) {
		if boxes[cell] != boxes[loop[(i+len(loop)-1)%len(loop)]] {
			start = i
		}
	}
	cells := slices.Concat(loop[start:], loop[:start+1])
	if v.CheckClue(puzzle.Clue{Kind: kind.Name, Cells: cells}) != nil {
		return cells[:len(loop)]
	}
	return cells
}

// wholeDrawings joins the lines of each drawing that branches into one, which goes out along each branch and back.
func (v *variant) wholeDrawings(lines []marks.Line) (whole []marks.Line) {
	for rest := slices.Clone(lines); len(rest) > 0; {
		line := rest[0]
		rest = rest[1:]
		for {
			meets := func(branch marks.Line) bool {
				return branch.Drawing == line.Drawing && slices.ContainsFunc(branch.Cells, puzzle.CellsOf(line.Cells...).Has)
			}
			i := slices.IndexFunc(rest, meets)
			if i < 0 {
				break
			}
			line.Cells, rest = withBranch(line.Cells, rest[i].Cells), slices.Delete(rest, i, i+1)
		}
		line.Closed = false
		whole = append(whole, line)
	}
	return whole
}

func withBranch(walk, branch []int) []int {
	from := slices.IndexFunc(branch, puzzle.CellsOf(walk...).Has)
	var detour []int
	for i := from - 1; i >= 0; i-- {
		detour = append(detour, branch[i])
	}
	detour = append(detour, branch[1:]...)
	for i := len(branch) - 2; i >= from; i-- {
		detour = append(detour, branch[i])
	}
	return slices.Insert(slices.Clone(walk), slices.Index(walk, branch[from])+1, detour...)
}
