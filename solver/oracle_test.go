package solver_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/solver"
)

const symbols = ".123456789ABCDEFG"

func cellName(cell, size int) solver.Cell {
	return solver.Cell(fmt.Sprintf("r%dc%d", cell/size+1, cell%size+1))
}

func cellIndex(name solver.Cell, size int) int {
	var row, column int
	_, _ = fmt.Sscanf(string(name), "r%dc%d", &row, &column)
	return (row-1)*size + column - 1
}

// oracle is the rules written out again, as plainly as can be, sharing nothing with the solver.
type oracle struct {
	solver.Spec
	size   int
	cageOf map[int]int // from 1
}

func oracleFor(puzzle *solver.Puzzle) oracle {
	o := oracle{puzzle.Spec(), puzzle.Size(), map[int]int{}}
	for i, cage := range o.Cages {
		for _, name := range cage.Cells {
			o.cageOf[cellIndex(name, o.size)] = i + 1
		}
	}
	return o
}

// broken lists the rules that two digits in two cells break.
func (o oracle) broken(a, b, digitA, digitB int) (rules []string) {
	if digitA == 0 || digitB == 0 || max(digitA-digitB, digitB-digitA) > 1 {
		return nil
	}
	n, box := o.size, o.Box
	r1, c1, r2, c2 := a/n, a%n, b/n, b%n
	down, across := max(r1-r2, r2-r1), max(c1-c2, c2-c1)
	add := func(rule string, applies bool) {
		if applies && (slices.Contains(o.Rules, rule) || slices.Contains([]string{"row", "column", "box", "region"}, rule)) {
			rules = append(rules, rule)
		}
	}
	if digitA != digitB {
		add("non-consecutive", down+across == 1)
		return rules
	}
	window := func(x, y int) bool {
		step := box.Rows + 1
		return x%step != 0 && y%step != 0 && x/step == y/step
	}
	add("row", down == 0)
	add("column", across == 0)
	add("box", o.Regions == "" && r1/box.Rows == r2/box.Rows && c1/box.Columns == c2/box.Columns)
	add("region", o.Regions != "" && o.Regions[a] == o.Regions[b])
	add("anti-knight", down*across == 2)
	add("anti-king", max(down, across) == 1)
	add("diagonal", r1 == c1 && r2 == c2 || r1+c1 == n-1 && r2+c2 == n-1)
	add("windoku", window(r1, r2) && window(c1, c2))
	add("disjoint-groups", down%box.Rows == 0 && across%box.Columns == 0)
	add("killer", o.cageOf[a] != 0 && o.cageOf[a] == o.cageOf[b])
	return rules
}

func digitsOf(grid string) []int {
	digits := make([]int, len(grid))
	for i := range digits {
		digits[i] = strings.IndexByte(symbols, grid[i])
	}
	return digits
}

func (o oracle) fits(digits []int, cell int) bool {
	for other := range digits {
		if other != cell && o.broken(cell, other, digits[cell], digits[other]) != nil {
			return false
		}
	}
	if o.cageOf[cell] == 0 {
		return true
	}
	cage := o.Cages[o.cageOf[cell]-1]
	for other, number := range o.cageOf {
		if number == o.cageOf[cell] {
			if digits[other] == 0 {
				return true
			}
			cage.Sum -= digits[other]
		}
	}
	return cage.Sum == 0
}

// solutions tries every digit in every cell. They come out sorted.
func (o oracle) solutions(givens string) (all []string) {
	digits := digitsOf(givens)
	for cell := range digits {
		if !o.fits(digits, cell) {
			return nil
		}
	}
	var fill func()
	fill = func() {
		cell := slices.Index(digits, 0)
		if cell < 0 {
			line := make([]byte, len(digits))
			for i, digit := range digits {
				line[i] = symbols[digit]
			}
			all = append(all, string(line))
			return
		}
		for digits[cell] = 1; digits[cell] <= o.size; digits[cell]++ {
			if o.fits(digits, cell) {
				fill()
			}
		}
		digits[cell] = 0
	}
	fill()
	return all
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

var jigsaws = map[int]string{
	4: "AAABACBBCCDBCDDD",
	6: "AAAABBAACBBBCCCDDBCCDDDDEEEEFFEEFFFF",
	9: "AAAABBCCCAAABBBCCCAADBBBBCCDDDEEEFFCDDDEEEFFFGDDEEEFFFGGGHHHHFIGGHHHIIIIGGGHHIIII",
}

func with(t testing.TB, puzzle *solver.Puzzle, givens string) *solver.Puzzle {
	t.Helper()
	other, err := puzzle.WithGivens(givens)
	if err != nil {
		t.Fatal(err)
	}
	return other
}

// randomSolution fills an empty puzzle from a few random digits, or gives "" if they have no solution.
func randomSolution(t testing.TB, rng *rand.Rand, empty *solver.Puzzle) string {
	t.Helper()
	grid := []byte(empty.String())
	for _, digit := range rng.Perm(empty.Size())[:empty.Size()*2/3] {
		grid[rng.IntN(len(grid))] = symbols[digit+1]
	}
	return strings.Join(with(t, empty, string(grid)).Solve(t.Context(), 1).Solutions, "")
}

// randomVariant is a full grid of this size under one or two random rules, and sometimes cages.
func randomVariant(t testing.TB, rng *rand.Rand, size int) *solver.Puzzle {
	t.Helper()
	for {
		spec := solver.Spec{Givens: strings.Repeat(".", size*size)}
		rules := slices.DeleteFunc(solver.Rules(), func(rule solver.RuleInfo) bool {
			return rule.Needs == "clues" || strings.HasPrefix(string(rule.Name), "all-") || rule.Name == "samurai" // see clued_test.go
		})
		for range 1 + rng.IntN(2) {
			if rule := rules[rng.IntN(len(rules))]; rule.Name != "killer" && slices.Contains(rule.Sizes, size) {
				if rule.Name == "jigsaw" {
					if spec.Regions = jigsaws[size]; spec.Regions == "" {
						continue
					}
				}
				spec.Rules = append(spec.Rules, string(rule.Name))
			}
		}
		if size == 6 && rng.IntN(3) == 0 && spec.Regions == "" {
			spec.Box = solver.Box{Rows: 3, Columns: 2}
		}
		if size > 6 && len(spec.Rules) > 1 && (size > 9 || spec.Regions != "" || slices.Contains(spec.Rules, "non-consecutive")) {
			continue // filling these takes too long for a quick test
		}
		if spec.Givens = randomSolution(t, rng, mustNew(t, spec)); spec.Givens == "" {
			continue
		}
		if rng.IntN(3) == 0 {
			spec.Rules, spec.Cages = append(spec.Rules, "killer"), randomCages(rng, spec.Givens, size)
		}
		return mustNew(t, spec)
	}
}

func randomCages(rng *rand.Rand, solution string, size int) (cages []solver.Cage) {
	digits, taken := digitsOf(solution), map[int]bool{}
	for _, cell := range rng.Perm(len(digits))[:len(digits)/2+rng.IntN(len(digits)/2)] {
		var cage solver.Cage
		used := map[int]bool{}
		for range 2 + rng.IntN(5) {
			if cell < 0 || cell >= len(digits) || taken[cell] || used[digits[cell]] {
				break
			}
			taken[cell], used[digits[cell]] = true, true
			cage.Sum, cage.Cells = cage.Sum+digits[cell], append(cage.Cells, cellName(cell, size))
			cell += []int{1, size, -1, 1, size}[rng.IntN(5)]
		}
		if len(cage.Cells) > 0 {
			cages = append(cages, cage)
		}
	}
	return cages
}

// blanked empties some cells of a grid.
func blanked(rng *rand.Rand, grid string, count int) []byte {
	line := []byte(grid)
	for _, cell := range rng.Perm(len(line))[:count] {
		line[cell] = '.'
	}
	return line
}

// minimal takes givens out of a full grid for as long as the solution stays unique.
func minimal(t testing.TB, rng *rand.Rand, full *solver.Puzzle, most int) *solver.Puzzle {
	t.Helper()
	line := []byte(full.String())
	for _, cell := range rng.Perm(len(line))[:min(most, len(line))] {
		digit := line[cell]
		if line[cell] = '.'; with(t, full, string(line)).Solve(t.Context(), 1).Status != solver.Solved {
			line[cell] = digit
		}
	}
	return with(t, full, string(line))
}

// rounds is how often a property is tried: twenty times as often with -full.
func rounds(n int) int {
	if *full {
		return 20 * n
	}
	return n
}
