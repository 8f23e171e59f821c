package synth

import (
	"image/color"
	"maps"
	"math/rand/v2"
	"slices"
)

// Vary makes p, whose grids and style are set, a random variant in a random look, or only decorates it.
// Its clues are random too, and agree with no solution.
func Vary(rng *rand.Rand, p *Puzzle) {
	p.Variant = &Variant{Figures: map[int]Figure{}, Tints: map[int]color.RGBA{}, Letters: map[int]string{}, Look: NewLook(rng)}
	d := designer{rng: rng, Puzzle: p, Variant: p.Variant, n: p.size()}
	parts := []func(){
		d.killer, d.killer, d.killer, d.killer, d.killer, d.killer, d.killer, d.killer,
		d.jigsaw, d.jigsaw, d.diagonals, d.windows, d.dots, d.dots, d.dots, d.letters, d.letters, d.signs,
		d.figures, d.figures, d.paths, d.paths, d.paths, d.decorate, d.decorate,
	}
	oneOf(rng, parts...)()
	for range oneOf(rng, 0, 0, 1, 1, 2) {
		oneOf(rng, parts[8:]...)()
	}
}

// designer adds a variant's parts to a puzzle.
type designer struct {
	*Puzzle
	*Variant
	rng *rand.Rand
	n   int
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
		if next := oneOf(d.rng, d.neighbours(oneOf(d.rng, cells...))...); !taken[next] {
			cells, taken[next] = append(cells, next), true
		}
	}
	slices.Sort(cells)
	return cells
}

func (d designer) killer() {
	look, taken := &d.Look.Cage, make([]bool, d.n*d.n)
	largest, partial := oneOf(d.rng, 3, 4, 4, 5, 6, 9), odds(d.rng, 0.15)
	var groups [][]int
	for _, cell := range d.rng.Perm(d.n * d.n) {
		if taken[cell] {
			continue
		}
		cells := d.grow(cell, 2+d.rng.IntN(largest-1), taken)
		beside := oneOf(d.rng, d.neighbours(cell)...)
		i := slices.IndexFunc(groups, func(group []int) bool { return slices.Contains(group, beside) })
		if len(cells) == 1 && i >= 0 && odds(d.rng, 0.7) { // few publishers leave many lone cells
			groups[i] = append(groups[i], cell)
			continue
		}
		groups = append(groups, cells)
	}
	share := between(d.rng, 0.25, 0.85)
	var caged []int
	for _, cells := range groups {
		if !partial || odds(d.rng, share) {
			cage := Cage{Cells: cells, Sum: 1 + d.rng.IntN(oneOf(d.rng, 20, 45, 45))}
			if partial && odds(d.rng, 0.08) {
				cage.Sum = 0
			}
			d.Cages, caged = append(d.Cages, cage), append(caged, cells...)
		}
	}
	switch roll := d.rng.Float64(); {
	case partial:
		d.tintWhere(func(cell int) bool { return roll < 0.2 && slices.Contains(caged, cell) })
	case roll < 0.27:
		d.colour(groups, 4+d.rng.IntN(3))
		look.Bare = roll < 0.14
	case roll < 0.32: // heavy cages, so the boxes are shaded
		look.Bare, look.Margin = true, look.Margin.Add(pt(0.03, 0.03))
		d.divide(groups)
		d.tintWhere(d.inOddBox)
	case roll < 0.4:
		d.tintWhere(d.inOddBox)
	}
}

// colour tints groups of cells so that neighbours differ.
func (d designer) colour(groups [][]int, count int) {
	colours := palette(d.rng, count)
	for _, cells := range groups {
		free := slices.Clone(colours)
		for _, cell := range cells {
			for _, other := range d.neighbours(cell) {
				free = slices.DeleteFunc(free, func(c color.RGBA) bool { return c == d.Tints[other] })
			}
		}
		if len(free) == 0 {
			free = []color.RGBA{shade(between(d.rng, 140, 170), 0, 0)}
		}
		tint := oneOf(d.rng, free...)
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
	if d.Regions != "" || d.Style.Shading == ColouredRegions {
		return
	}
	byRegion := map[int][]int{}
	region := make([]int, d.n*d.n)
	for cell := range region {
		region[cell] = d.region(cell)
		byRegion[region[cell]] = append(byRegion[region[cell]], cell)
	}
	for range d.n * d.n * oneOf(d.rng, 2, 6, 20) {
		cell := d.rng.IntN(len(region))
		from, to := region[cell], region[oneOf(d.rng, d.neighbours(cell)...)]
		rest := slices.DeleteFunc(slices.Clone(byRegion[from]), func(c int) bool { return c == cell })
		if from != to && len(rest) >= d.n-1 && len(byRegion[to]) <= d.n && d.connected(rest) {
			region[cell], byRegion[from], byRegion[to] = to, rest, append(byRegion[to], cell)
		}
	}
	var groups [][]int
	for _, key := range slices.Sorted(maps.Keys(byRegion)) {
		groups = append(groups, byRegion[key])
	}
	coloured := len(d.Tints) == 0 && len(d.Cages) == 0 && odds(d.rng, 0.5)
	if !coloured || odds(d.rng, 0.85) { // else the heavy lines stay round the boxes
		d.divide(groups)
	}
	if coloured {
		d.colour(groups, oneOf(d.rng, 4, 5, 9))
		if odds(d.rng, 0.4) {
			d.Style.Shading = ColouredRegions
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
	tint := someShade(d.rng, 0.35, 130, 220)
	for cell := range d.n * d.n {
		if chosen(cell) {
			d.Tints[cell] = tint
		}
	}
}

func (d designer) inOddBox(cell int) bool {
	row, column := d.box(cell)
	return (row+column)%2 == 1
}

func (d designer) diagonals() {
	if odds(d.rng, 0.3) {
		d.tintWhere(func(cell int) bool { return cell/d.n == cell%d.n || cell/d.n+cell%d.n == d.n-1 })
	} else {
		d.Diagonals = oneOf(d.rng, [2]bool{true, true}, [2]bool{true, true}, [2]bool{true, true}, [2]bool{true, false})
	}
}

func (d designer) windows() {
	d.tintWhere(func(cell int) bool { return cell/d.n%4 != 0 && cell%d.n%4 != 0 })
}

// scatterSigns marks a share of the edges.
func (d designer) scatterSigns(share float64, signs ...Sign) {
	if len(d.Edges) > 0 {
		return
	}
	for cell := range d.n * d.n {
		for _, other := range d.neighbours(cell) {
			if other > cell && odds(d.rng, share) {
				sign := oneOf(d.rng, signs...)
				d.Edges = append(d.Edges, oneOf(d.rng, EdgeMark{sign, cell, other}, EdgeMark{sign, other, cell}))
			}
		}
	}
}

func (d designer) dots() {
	signs := oneOf(d.rng, []Sign{Ring, Ring, Disc}, []Sign{Ring, Disc}, []Sign{Ring}, []Sign{Disc}, []Sign{Bar}, []Sign{Bar}, []Sign{Ring, Disc, LetterX, LetterV})
	d.scatterSigns(between(d.rng, 0.08, 0.45), signs...)
}

func (d designer) letters() { d.scatterSigns(between(d.rng, 0.1, 0.4), LetterX, LetterV) }

func (d designer) signs() { d.scatterSigns(between(d.rng, 0.15, 0.9), Greater) }

func (d designer) figures() {
	kinds := oneOf(d.rng, []Figure{Circle, Square}, []Figure{Circle, Square}, []Figure{Triangle, Square}, []Figure{Circle}, []Figure{Square})
	share := between(d.rng, 0.05, 0.45)
	for cell := range d.n * d.n {
		if len(d.Paths) == 0 && odds(d.rng, share) {
			d.Figures[cell] = oneOf(d.rng, kinds...)
		}
	}
}

func (d designer) paths() {
	kind, taken := oneOf(d.rng, Thermometer, Thermometer, Arrow, Arrow, PlainLine, PlainLine, Between, Quadruple), map[int]bool{}
	for range 3 + d.rng.IntN(d.n) {
		var cells []int
		row, column, down, right := d.rng.IntN(d.n), d.rng.IntN(d.n), 0, 0
		if first := row*d.n + column; kind == Quadruple && max(row, column) < d.n-1 {
			cells = []int{first, first + 1, first + d.n, first + d.n + 1}
		}
		for range 2 + d.rng.IntN(6) {
			if kind == Quadruple || min(row, column) < 0 || max(row, column) >= d.n || taken[row*d.n+column] {
				break
			}
			cells, taken[row*d.n+column] = append(cells, row*d.n+column), true
			for turn := odds(d.rng, 0.4); turn || down == 0 && right == 0; turn = false {
				down, right = d.rng.IntN(3)-1, d.rng.IntN(3)-1
			}
			row, column = row+down, column+right
		}
		if len(cells) > 1 && len(d.Figures) == 0 {
			d.Paths = append(d.Paths, Path{kind, cells})
		}
	}
}

// decorate adds what is no rule: shaded boxes, givens or patches, prize squares, or an app's highlights.
func (d designer) decorate() {
	chosen := d.rng.IntN(d.n * d.n)
	switch d.rng.IntN(7) {
	case 0:
		d.tintWhere(d.inOddBox)
	case 1:
		d.tintWhere(func(cell int) bool { return digitAt(d.Givens, cell) != 0 })
	case 2:
		prizes := d.rng.Perm(d.n * d.n)[:3+d.rng.IntN(d.n)]
		d.tintWhere(func(cell int) bool { return slices.Contains(prizes, cell) })
		for i, cell := range prizes[:3] {
			if len(d.Cages) == 0 {
				d.Letters[cell] = string(rune('A' + i))
			}
		}
	case 3:
		taken := make([]bool, d.n*d.n)
		for range 4 {
			d.grow(d.rng.IntN(len(taken)), d.n, taken)
		}
		d.tintWhere(func(cell int) bool { return taken[cell] })
	default:
		d.highlight(chosen)
	}
}

// highlight darkens a cell's row, column and box, as an app does.
func (d designer) highlight(chosen int) {
	if d.Look.Cage.Bare && len(d.Cages) > 0 || d.Style.Shading == ColouredRegions {
		return // it would hide where the colours change
	}
	veil := shade(between(d.rng, 195, 232), oneOf(d.rng, 0.0, 12), 2)
	for cell := range d.n * d.n {
		if cell/d.n == chosen/d.n || cell%d.n == chosen%d.n || d.region(cell) == d.region(chosen) {
			under, tinted := d.Tints[cell]
			if !tinted {
				under = RGB(0xf4f4f4)
			}
			through := func(a, b uint8) uint8 { return uint8(int(a) * int(b) / 255) }
			d.Tints[cell] = color.RGBA{R: through(under.R, veil.R), G: through(under.G, veil.G), B: through(under.B, veil.B), A: 255}
		}
	}
	if odds(d.rng, 0.6) {
		d.Framed = []int{chosen}
	}
}
