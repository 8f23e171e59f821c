package solver

import (
	"slices"
	"strings"
	"unicode"

	"github.com/inkdoku/inkdoku/solver/internal/layout"
)

// shapeOf checks all of a spec but its givens, for a grid of this size.
func shapeOf(spec Spec, size int) (layout.Shape, error) {
	shape := layout.Shape{Size: size}
	rules, err := ParseRules(spec.Rules...)
	if err != nil {
		return shape, err
	}
	for _, rule := range rules {
		shape.Rules = append(shape.Rules, string(rule))
	}
	given := map[string]bool{"regions": regionLetters(spec.Regions) != "", "cages": len(spec.Cages) > 0}
	for _, rule := range layout.Rules {
		chosen := slices.Contains(shape.Rules, rule.Name)
		switch {
		case chosen && !slices.Contains(rule.Sizes, size):
			return shape, refuse("rules", "%s does not fit a %dx%d grid", rule.Name, size, size)
		case chosen && rule.Needs != "" && !given[rule.Needs]:
			return shape, refuse(rule.Needs, "the %s rule needs %s", rule.Name, rule.Needs)
		case !chosen && given[rule.Needs]:
			return shape, refuse(rule.Needs, "%s need the %s rule; add it to the rules", rule.Needs, rule.Name)
		}
	}
	box, err := boxOf(spec.Box, size)
	if err != nil {
		return shape, err
	}
	// A link has no way to say which boxes the groups come from, once regions replace them.
	if box.Rows > box.Columns && given["regions"] && slices.Contains(shape.Rules, "disjoint-groups") {
		return shape, refuse("box", "with jigsaw, disjoint-groups goes by the usual boxes; leave the box out")
	}
	shape.BoxRows, shape.BoxColumns = box.Rows, box.Columns
	if given["regions"] {
		if shape.Regions, err = regionsOf(spec.Regions, shape); err != nil {
			return shape, err
		}
	}
	shape.Cages, err = cagesOf(spec.Cages, shape)
	return shape, err
}

func boxOf(box Box, size int) (Box, error) {
	rows, columns := layout.UsualBox(size)
	if box == (Box{}) {
		return Box{rows, columns}, nil
	}
	if box != (Box{rows, columns}) && box != (Box{columns, rows}) {
		return box, refuse("box", "boxes of %d rows and %d columns do not fit a %dx%d grid; the usual ones have %d rows and %d columns",
			box.Rows, box.Columns, size, size, rows, columns)
	}
	return box, nil
}

// regionLetters drops the spaces, line breaks and punctuation that lay regions out.
func regionLetters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, text)
}

func regionsOf(text string, shape layout.Shape) ([][]int, error) {
	size, letters := shape.Size, []rune(regionLetters(text))
	if len(letters) != size*size {
		return nil, refuse("regions", "there are %d letters, but a %dx%d grid needs one for each of its %d cells", len(letters), size, size, size*size)
	}
	var names []rune
	var regions [][]int
	for cell, letter := range letters {
		i := slices.Index(names, letter)
		if i < 0 {
			i, names, regions = len(names), append(names, letter), append(regions, nil)
		}
		regions[i] = append(regions[i], cell)
	}
	for i, cells := range regions {
		if len(cells) != size {
			return nil, refuse("regions", "region %c has %d cells, but each needs %d", names[i], len(cells), size)
		}
	}
	for i, cells := range regions {
		if stray := cutOff(cells, size); stray >= 0 {
			return nil, refuse("regions", "region %c is in pieces: %s is not joined to %s", names[i], shape.CellName(stray), shape.CellName(cells[0]))
		}
	}
	return regions, nil
}

// cutOff is a cell that no path through the sides of the others joins to the first, or else -1.
func cutOff(cells []int, size int) int {
	rest := layout.CellsOf(cells[1:]...)
	for reached := []int{cells[0]}; len(reached) > 0; reached = reached[1:] {
		from := reached[0]
		for cell := range rest.All() {
			if gap := max(cell-from, from-cell); gap == size || gap == 1 && cell/size == from/size {
				rest.Remove(cell)
				reached = append(reached, cell)
			}
		}
	}
	return rest.First()
}

func cagesOf(given []Cage, shape layout.Shape) ([]layout.Cage, error) {
	var cages []layout.Cage
	size, owner := shape.Size, map[int]int{}
	for i, cage := range given {
		number, count := i+1, len(cage.Cells)
		if count == 0 || count > size {
			return nil, refuse("cages", "cage %d has %d cells, but its digits differ, so it needs 1 to %d", number, count, size)
		}
		cells := make([]int, count)
		for j, name := range cage.Cells {
			cell, ok := layout.ParseCell(string(name), size)
			switch {
			case !ok:
				return nil, refuse("cages", "cage %d has the cell %.20q, but cells run from r1c1 to r%dc%d", number, name, size, size)
			case owner[cell] == number:
				return nil, refuse("cages", "cage %d lists %s twice", number, shape.CellName(cell))
			case owner[cell] != 0:
				return nil, refuse("cages", "cages %d and %d overlap at %s", owner[cell], number, shape.CellName(cell))
			}
			cells[j], owner[cell] = cell, number
		}
		if least, most := count*(count+1)/2, count*(2*size-count+1)/2; cage.Sum < least || cage.Sum > most {
			return nil, refuse("cages", "cage %d, at %s, is impossible: its sum is %d, but its cells can make only %d to %d",
				number, shape.CellName(cells[0]), cage.Sum, least, most)
		}
		cages = append(cages, layout.Cage{Sum: cage.Sum, Cells: cells})
	}
	return cages, nil
}
