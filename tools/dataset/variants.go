package main

import (
	"image/color"
	"maps"
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// designer adds random clues to a 9x9 puzzle whose grids and style are set. They agree with no solution.
type designer struct {
	random
	*synth.Puzzle
	*synth.Variant
	n int
}

func newDesigner(r random, p *synth.Puzzle) designer {
	p.Variant = &synth.Variant{
		Figures: map[int]synth.Figure{}, Tints: map[int]color.RGBA{}, Letters: map[int]string{},
		Corners: map[int]string{}, Blocks: map[int]synth.Block{}, Look: newLook(r),
	}
	return designer{r, p, p.Variant, pageSide}
}

// vary makes the puzzle a variant of up to four parts, or only decorates it.
func (d designer) vary() {
	first := []func(){d.killer, d.killer, d.killer, d.killer, d.killer, d.killer, d.killer, d.killer, d.killer, d.killer, d.cousin, d.cousin}
	later := []func(){
		d.jigsaw, d.jigsaw, d.diagonals, d.diagonals, d.windows, d.dots, d.dots, d.dots, d.letters, d.letters, d.signs, d.figures, d.figures, d.figures,
		d.paths, d.paths, d.paths, d.paths, d.paths, d.paths, d.paths, d.paths, d.paths, d.paths, d.paths, d.paths, d.paths, d.paths,
		d.corners, d.decorate, d.decorate, d.ornaments,
	}
	pick(d.random, slices.Concat(first, later)...)()
	for range pick(d.random, 0, 0, 0, 1, 1, 1, 2) {
		if len(d.Blocks) == 0 {
			pick(d.random, later...)()
		}
	}
}

func (d designer) neighbours(cell int) (cells []int) {
	for _, other := range [4]int{cell - d.n, cell - 1, cell + 1, cell + d.n} {
		if other >= 0 && other < d.n*d.n && (other/d.n == cell/d.n || other%d.n == cell%d.n) {
			cells = append(cells, other)
		}
	}
	return cells
}

// grow returns a connected group of up to size cells that were not taken, and takes them.
func (d designer) grow(first, size int, taken []bool) []int {
	cells := []int{first}
	taken[first] = true
	for try := 0; len(cells) < size && try < 8*size; try++ {
		if next := pick(d.random, d.neighbours(pick(d.random, cells...))...); !taken[next] {
			cells, taken[next] = append(cells, next), true
		}
	}
	slices.Sort(cells)
	return cells
}

// groups divides the grid into connected groups of up to about the given size.
func (d designer) groups(largest int) (groups [][]int) {
	taken := make([]bool, d.n*d.n)
	for _, cell := range d.Perm(d.n * d.n) {
		if taken[cell] {
			continue
		}
		cells := d.grow(cell, 2+d.IntN(largest-1), taken)
		beside := pick(d.random, d.neighbours(cell)...)
		i := slices.IndexFunc(groups, func(group []int) bool { return slices.Contains(group, beside) })
		if len(cells) == 1 && i >= 0 && d.chance(0.7) { // few publishers leave many lone cells
			groups[i] = append(groups[i], cell)
			continue
		}
		groups = append(groups, cells)
	}
	return groups
}

func (d designer) killer() {
	look, groups, partial := &d.Look.Cage, d.groups(pick(d.random, 3, 4, 4, 5, 6, 9)), d.chance(0.27)
	share, sumless := d.between(0.2, 0.85), pick(d.random, 0, 0.1, 0.3, 1)
	var caged []int
	for _, cells := range groups {
		if !partial || d.chance(share) {
			cage := synth.Cage{Cells: cells, Sum: 1 + d.IntN(pick(d.random, 20, 20, 20, 45, 45, 45, 45, 45, 45, 45, 99, marks.MaxSum))}
			if partial && d.chance(sumless) {
				cage.Sum = 0
			}
			d.Cages, caged = append(d.Cages, cage), append(caged, cells...)
		}
	}
	switch roll := d.Float64(); {
	case partial:
		if roll < 0.1 {
			d.tintApart(groups, 4)
			maps.DeleteFunc(d.Tints, func(cell int, _ color.RGBA) bool { return !slices.Contains(caged, cell) })
		}
		d.tintWhere(func(cell int) bool { return roll < 0.3 && slices.Contains(caged, cell) })
	case roll < 0.3:
		d.tintApart(groups, 4+d.IntN(3))
		look.Bare = roll < 0.2
	case roll < 0.35: // heavy cages, so the boxes are shaded
		look.Bare, look.Margin = true, look.Margin.Add(synth.Point{X: 0.03, Y: 0.03})
		d.divide(groups)
		d.tintWhere(d.inOddBox)
	case roll < 0.42:
		d.tintWhere(d.inOddBox)
	}
}

// tintApart tints groups of cells so that neighbours differ.
func (d designer) tintApart(groups [][]int, count int) {
	colours := d.palette(count)
	for _, cells := range groups {
		free := slices.Clone(colours)
		for _, cell := range cells {
			for _, other := range d.neighbours(cell) {
				free = slices.DeleteFunc(free, func(c color.RGBA) bool { return c == d.Tints[other] })
			}
		}
		if len(free) == 0 {
			free = []color.RGBA{shade(d.between(140, 170), 0, 0)}
		}
		tint := pick(d.random, free...)
		for _, cell := range cells {
			d.Tints[cell] = tint
		}
	}
}

// divide moves the heavy lines to between the groups.
func (d designer) divide(groups [][]int) {
	regions := make([]byte, d.n*d.n)
	for i, cells := range groups {
		for _, cell := range cells {
			regions[cell] = byte('!' + i)
		}
	}
	d.Regions = string(regions)
}

// jigsaw starts from the boxes and trades cells between them. Its regions stay connected, but only roughly equal.
func (d designer) jigsaw() {
	if d.Regions != "" || d.Style.Shading == synth.ColouredRegions {
		return
	}
	byRegion := map[int][]int{}
	region := make([]int, d.n*d.n)
	for cell := range region {
		region[cell] = d.Region(cell)
		byRegion[region[cell]] = append(byRegion[region[cell]], cell)
	}
	for range d.n * d.n * pick(d.random, 2, 6, 20) {
		cell := d.IntN(len(region))
		from, to := region[cell], region[pick(d.random, d.neighbours(cell)...)]
		rest := slices.DeleteFunc(slices.Clone(byRegion[from]), func(c int) bool { return c == cell })
		if from != to && len(rest) >= d.n-1 && len(byRegion[to]) <= d.n && d.connected(rest) {
			region[cell], byRegion[from], byRegion[to] = to, rest, append(byRegion[to], cell)
		}
	}
	var groups [][]int
	for _, key := range slices.Sorted(maps.Keys(byRegion)) {
		groups = append(groups, byRegion[key])
	}
	coloured := len(d.Tints) == 0 && len(d.Cages) == 0 && d.chance(0.5)
	if !coloured || d.chance(0.85) { // else the heavy lines stay round the boxes
		d.divide(groups)
	}
	if coloured {
		d.tintApart(groups, pick(d.random, 4, 5, 9))
		if d.chance(0.4) {
			d.Style.Shading = synth.ColouredRegions
		}
	}
}

func (d designer) connected(cells []int) bool {
	reached := []int{cells[0]}
	for i := 0; i < len(reached); i++ {
		for _, other := range d.neighbours(reached[i]) {
			if slices.Contains(cells, other) && !slices.Contains(reached, other) {
				reached = append(reached, other)
			}
		}
	}
	return len(reached) == len(cells)
}

// tintWhere gives the chosen cells one pale colour, unless the page is coloured already.
func (d designer) tintWhere(chosen func(cell int) bool) {
	if len(d.Tints) > 0 {
		return
	}
	tint := d.someShade(0.35, 130, 232)
	for cell := range d.n * d.n {
		if chosen(cell) {
			d.Tints[cell] = tint
		}
	}
}

func (d designer) inOddBox(cell int) bool {
	return (cell/d.n/3+cell%d.n/3)%2 == 1
}

func (d designer) diagonals() {
	if d.chance(0.3) {
		d.tintWhere(func(cell int) bool { return cell/d.n == cell%d.n || cell/d.n+cell%d.n == d.n-1 })
	} else {
		d.Diagonals = pick(d.random, [2]bool{true, true}, [2]bool{true, true}, [2]bool{true, true}, [2]bool{true, false})
	}
}

func (d designer) windows() {
	d.tintWhere(func(cell int) bool { return cell/d.n%4 != 0 && cell%d.n%4 != 0 })
}

// scatterSigns marks a share of the edges.
func (d designer) scatterSigns(share float64, signs ...synth.Sign) {
	if len(d.Paths)+len(d.Cages)+len(d.Corners) > 0 { // setters leave room
		share, d.Look.Edge.Bent = share/3, false
	}
	if len(d.Edges) > 0 {
		return
	}
	for cell := range d.n * d.n {
		for _, other := range d.neighbours(cell) {
			if other > cell && d.chance(share) {
				sign := pick(d.random, signs...)
				d.Edges = append(d.Edges, pick(d.random, synth.EdgeMark{Sign: sign, A: cell, B: other}, synth.EdgeMark{Sign: sign, A: other, B: cell}))
			}
		}
	}
}

func (d designer) dots() {
	signs := pick(d.random, []synth.Sign{synth.Ring, synth.Ring, synth.Disc}, []synth.Sign{synth.Ring, synth.Disc}, []synth.Sign{synth.Ring}, []synth.Sign{synth.Disc}, []synth.Sign{synth.Bar}, []synth.Sign{synth.Bar}, []synth.Sign{synth.Ring, synth.Disc, synth.LetterX, synth.LetterV})
	d.scatterSigns(d.between(0.04, 0.45), signs...)
}

func (d designer) letters() { d.scatterSigns(d.between(0.05, 0.4), synth.LetterX, synth.LetterV) }

func (d designer) signs() { d.scatterSigns(d.between(0.15, 0.9), synth.Greater) }

func (d designer) figures() {
	kinds := pick(d.random, []synth.Figure{synth.Circle, synth.Square}, []synth.Figure{synth.Circle, synth.Square}, []synth.Figure{synth.Triangle, synth.Square}, []synth.Figure{synth.Circle}, []synth.Figure{synth.Square})
	share := d.between(0.05, 0.45)
	for cell := range d.n * d.n {
		if !d.onPath(cell) && d.chance(share) {
			d.Figures[cell] = pick(d.random, kinds...)
		}
	}
}

// decorate adds what is no rule: shaded boxes, givens or patches, prize squares, or an app's highlights.
func (d designer) decorate() {
	chosen := d.IntN(d.n * d.n)
	switch d.IntN(7) {
	case 0:
		d.tintWhere(d.inOddBox)
	case 1:
		d.tintWhere(func(cell int) bool { return d.Givens[cell] != '.' })
	case 2:
		prizes := d.Perm(d.n * d.n)[:3+d.IntN(d.n)]
		d.tintWhere(func(cell int) bool { return slices.Contains(prizes, cell) })
		for i, cell := range prizes[:3] {
			if len(d.Cages) == 0 {
				d.Letters[cell] = string(rune('A' + i))
			}
		}
	case 3:
		taken := make([]bool, d.n*d.n)
		for range 4 {
			d.grow(d.IntN(len(taken)), d.n, taken)
		}
		d.tintWhere(func(cell int) bool { return taken[cell] })
	default:
		d.highlight(chosen)
	}
}

// highlight darkens a cell's row, column and box, as an app does.
func (d designer) highlight(chosen int) {
	if d.Look.Cage.Bare && len(d.Cages) > 0 || d.Style.Shading == synth.ColouredRegions {
		return // it would hide where the colours change
	}
	veil := shade(d.between(195, 232), pick(d.random, 0.0, 12), 2)
	for cell := range d.n * d.n {
		if cell/d.n == chosen/d.n || cell%d.n == chosen%d.n || d.Region(cell) == d.Region(chosen) {
			under, tinted := d.Tints[cell]
			if !tinted {
				under = synth.RGB(0xf4f4f4)
			}
			through := func(a, b uint8) uint8 { return uint8(int(a) * int(b) / 255) }
			d.Tints[cell] = color.RGBA{R: through(under.R, veil.R), G: through(under.G, veil.G), B: through(under.B, veil.B), A: 255}
		}
	}
	if d.chance(0.6) {
		d.Framed = []int{chosen}
	}
}
