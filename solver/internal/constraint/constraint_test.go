package constraint

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

func tablesOf(t *testing.T, p puzzle.Puzzle) *Tables {
	t.Helper()
	checked, err := p.Checked()
	if err != nil {
		t.Fatal(err)
	}
	return New(checked)
}

// fullGrid is a valid grid, with its digits renamed at random.
func fullGrid(rng *rand.Rand, g puzzle.Geometry) puzzle.Board {
	rows, columns := g.Box()
	board, names := make(puzzle.Board, g.Area()), rng.Perm(g.Size)
	for cell := range board {
		row, column := g.Place(cell)
		board[cell] = uint8(1 + names[(row%rows*columns+row/rows+column)%g.Size])
	}
	return board
}

func total(values []int) (sum int) {
	for _, value := range values {
		sum += value
	}
	return sum
}

func setOf(values []int) (set digits) {
	for _, value := range values {
		set |= puzzle.Only(value)
	}
	return set
}

// laws makes, from the digits of some cells, a law that they may well meet, and a plain reading of it.
var laws = map[string]func(rng *rand.Rand, values []int, highest int) (puzzle.Law, func([]int) bool){
	"sum": func(rng *rand.Rand, values []int, _ int) (puzzle.Law, func([]int) bool) {
		minus := rng.IntN(2) * rng.IntN(len(values)+1)
		signed := func(v []int) int { return total(v[minus:]) - total(v[:minus]) }
		want := signed(values)
		return puzzle.Sum{Minus: minus, Total: want}, func(v []int) bool { return signed(v) == want }
	},
	"number": func(_ *rand.Rand, values []int, _ int) (puzzle.Law, func([]int) bool) {
		excess := func(v []int) int { return total(v[1:]) - 10*v[0] }
		return puzzle.Sum{Minus: 1, Factors: []int{10}, Total: excess(values)}, func(v []int) bool { return excess(v) == excess(values) }
	},
	"sets": func(rng *rand.Rand, values []int, highest int) (puzzle.Law, func([]int) bool) {
		var sets []digits
		for i := range 1 + rng.IntN(maxSets) {
			set := setOf(values)
			for i > 0 && set == setOf(values) && rng.IntN(9) > 0 || set.Count() != len(values) {
				set = 0
				for _, digit := range rng.Perm(highest)[:len(values)] {
					set |= 1 << digit
				}
			}
			sets = append(sets, set)
		}
		return puzzle.Distinct{Sets: sets}, func(v []int) bool { return slices.Contains(sets, setOf(v)) }
	},
	"rising": func(*rand.Rand, []int, int) (puzzle.Law, func([]int) bool) {
		return puzzle.Rising{}, func(v []int) bool { return slices.IsSorted(v) && setOf(v).Count() == len(v) }
	},
	"pair": func(rng *rand.Rand, _ []int, highest int) (puzzle.Law, func([]int) bool) {
		law := new(puzzle.Pair)
		for range highest * highest / 2 {
			a, b := rng.IntN(highest), rng.IntN(highest)
			law.Second[a] |= 1 << b
			law.First[b] |= 1 << a
		}
		return law, func(v []int) bool { return law.Second[v[0]-1].Has(v[1]) }
	},
	"automaton": func(_ *rand.Rand, values []int, _ int) (puzzle.Law, func([]int) bool) {
		const modulus = 5
		want := total(values) % modulus
		next := func(state, index, digit int) int {
			if state = (state + digit) % modulus; index == len(values)-1 && state != want {
				return puzzle.Rejected
			}
			return state
		}
		return puzzle.Automaton{Next: next}, func(v []int) bool { return total(v)%modulus == want }
	},
}

// fillings lists the ways to give each cell one of its candidates, with peers different.
func fillings(tables *Tables, list []int, candidates []digits) [][]int {
	all := [][]int{nil}
	for i, cell := range list {
		var longer [][]int
		for _, start := range all {
			left := candidates[i]
			for j, digit := range start {
				if tables.Peers[cell].Has(list[j]) {
					left &^= puzzle.Only(digit)
				}
			}
			for digit := range left.All() {
				longer = append(longer, append(slices.Clone(start), digit))
			}
		}
		all = longer
	}
	return all
}

// randomCase picks cells, half the time within one house, with their digits in a full grid and a few more candidates.
func randomCase(rng *rand.Rand, tables *Tables, count int) (list, values []int, candidates []digits) {
	pool, board := tables.Cells(), fullGrid(rng, tables.Geometry)
	if rng.IntN(2) == 0 {
		pool = tables.Houses[rng.IntN(len(tables.Houses))].Cells
	}
	for _, i := range rng.Perm(len(pool))[:count] {
		own := puzzle.Only(int(board[pool[i]]))
		for range rng.IntN(4) {
			own |= 1 << rng.IntN(tables.Digits())
		}
		if own.Several() && rng.IntN(4) == 0 {
			own &^= puzzle.Only(int(board[pool[i]]))
		}
		list, values, candidates = append(list, pool[i]), append(values, int(board[pool[i]])), append(candidates, own)
	}
	return list, values, candidates
}

// wantSound fails unless a narrower keeps each filling that holds, and judges the first few exactly. It
// reports whether the narrower concluded anything.
func wantSound(t *testing.T, n Narrower, candidates []digits, all [][]int, holds func([]int) bool) bool {
	t.Helper()
	narrowed, scratch := slices.Clone(candidates), new(Scratch)
	required, ok := n.Narrow(narrowed, scratch)
	for i, filling := range all {
		kept, settled := ok && required&^setOf(filling) == 0, make([]digits, len(filling))
		for j, digit := range filling {
			kept, settled[j] = kept && narrowed[j].Has(digit) && narrowed[j]&^candidates[j] == 0, puzzle.Only(digit)
		}
		if holds(filling) && !kept {
			t.Fatalf("%T loses %v: %b became %b, requiring %b, %v", n, filling, candidates, narrowed, required, ok)
		}
		if i < 20 {
			if _, accepted := n.Narrow(settled, scratch); accepted != holds(filling) {
				t.Fatalf("%T says %v of %v", n, accepted, filling)
			}
		}
	}
	return !ok || !slices.Equal(narrowed, candidates)
}

func TestNarrowingAgreesWithBruteForce(t *testing.T) {
	const rounds = 400
	for _, size := range []int{4, 6, 9, 12, 16} {
		tables := tablesOf(t, puzzle.Puzzle{Geometry: puzzle.Geometry{Size: size}})
		for name, makeLaw := range laws {
			t.Run(fmt.Sprint(name, size), func(t *testing.T) {
				rng, concluded := rand.New(rand.NewPCG(uint64(size), 1)), 0
				for range rounds {
					count := 1 + rng.IntN(min(size, 8))
					if name == "pair" {
						count = 2
					}
					list, values, candidates := randomCase(rng, tables, count)
					law, holds := makeLaw(rng, values, size)
					check, all := tables.newCheck(&puzzle.Constraint{Cells: list, Law: law}), fillings(tables, list, candidates)
					if wantSound(t, check.Narrower, candidates, all, holds) {
						concluded++
					}
					if check.Sets != nil {
						wantSound(t, check.Sets, candidates, all, holds)
					}
				}
				if concluded < rounds/4 {
					t.Errorf("only %d of %d cases were narrowed", concluded, rounds)
				}
			})
		}
	}
}

func TestClosedSetsAreNotUsed(t *testing.T) {
	for _, highest := range []int{9, 12} {
		sets := newSets([]digits{setOf([]int{1, 2, 7}), setOf([]int{1, 3, 6}), setOf([]int{2, 3, 5})}, 3, highest)
		candidates := slices.Repeat([]digits{puzzle.Span(1, highest)}, 3)
		left, required := sets.Keep(candidates, sets.Having[0])
		if left != 0b011 || required != puzzle.Only(1) || candidates[2] != setOf([]int{1, 2, 3, 6, 7}) {
			t.Errorf("up to %d: sets %b, requiring %b, leave %b", highest, left, required, candidates)
		}
	}
}

// randomKiller covers most of a full grid with cages.
func randomKiller(rng *rand.Rand, g puzzle.Geometry, board puzzle.Board) puzzle.Puzzle {
	p := puzzle.Puzzle{Geometry: g, Rules: []string{puzzle.Killer}}
	var taken cells
	for _, cell := range g.Cells()[rng.IntN(3):] {
		cage, used := puzzle.Clue{Kind: puzzle.Cage}, digits(0)
		for len(cage.Cells) < 4 && g.Inside(cell) && !taken.Has(cell) && !used.Has(int(board[cell])) {
			taken.Add(cell)
			cage.Cells, cage.Value, used = append(cage.Cells, cell), cage.Value+int(board[cell]), used|puzzle.Only(int(board[cell]))
			cell += []int{1, g.Size}[rng.IntN(2)]
		}
		if cage.Cells != nil {
			p.Clues = append(p.Clues, cage)
		}
	}
	return p
}

func TestImpliedSumsHoldInTheSolution(t *testing.T) {
	for seed := range 30 {
		rng, g := rand.New(rand.NewPCG(uint64(seed), 2)), puzzle.Geometry{Size: []int{6, 9, 12}[seed%3]}
		board := fullGrid(rng, g)
		sums := tablesOf(t, randomKiller(rng, g, board)).ImpliedSums(8)
		if len(sums) == 0 {
			t.Errorf("seed %d: no sum is implied", seed)
		}
		for _, sum := range sums {
			got := 0
			for cell := range sum.Plus.All() {
				got += int(board[cell])
			}
			for cell := range sum.Minus.All() {
				got -= int(board[cell])
			}
			if got != sum.Total || sum.Count() > 8 {
				t.Fatalf("seed %d, %s: %v less %v is %d, not %d", seed, sum.Area(), sum.Plus.List(), sum.Minus.List(), got, sum.Total)
			}
		}
	}
}

func TestSwapIsSafeOnlyIfNoClueNotices(t *testing.T) {
	// r1c1 and r2c4 hold one digit, r1c4 and r2c1 another.
	a, b := puzzle.CellsOf(0, 12), puzzle.CellsOf(3, 9)
	for _, c := range []struct {
		clue puzzle.Clue
		safe bool
	}{
		{puzzle.Clue{Kind: puzzle.Thermometer, Cells: []int{40, 41}}, true},
		{puzzle.Clue{Kind: puzzle.Thermometer, Cells: []int{0, 9}}, false},
		{puzzle.Clue{Kind: puzzle.Odd, Cells: []int{0}}, false},
		{puzzle.Clue{Kind: puzzle.ExtraRegion, Cells: []int{0, 9, 10}}, true},
		{puzzle.Clue{Kind: puzzle.ExtraRegion, Cells: []int{0, 40}}, false},
		{puzzle.Clue{Kind: puzzle.Arrow, Cells: []int{18, 9, 0}}, true},
		{puzzle.Clue{Kind: puzzle.Arrow, Cells: []int{0, 9, 18}}, false},
	} {
		tables := tablesOf(t, puzzle.Puzzle{Geometry: puzzle.Geometry{Size: 9}, Clues: []puzzle.Clue{c.clue}})
		if got := tables.SwapIsSafe(a, b); got != c.safe {
			t.Errorf("%s on %v: safe is %v", c.clue.Kind, c.clue.Cells, got)
		}
	}
}
