package solver_test

import (
	"math/rand/v2"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// filled is a clue with a digit in each of its cells.
type filled struct {
	puzzle.Clue
	digits  []int
	highest int
	boxes   []int // of each cell
}

func sum(digits []int) (total int) {
	for _, digit := range digits {
		total += digit
	}
	return total
}

func distinct(digits []int) int { return len(slices.Compact(slices.Sorted(slices.Values(digits)))) }

func eachStep(digits []int, holds func(a, b int) bool) bool {
	for i := 1; i < len(digits); i++ {
		if !holds(digits[i-1], digits[i]) {
			return false
		}
	}
	return true
}

// readings is each kind of clue written out again, as plainly as can be, sharing nothing with the solver.
var readings = map[string]func(filled) bool{
	"cage":          func(f filled) bool { return distinct(f.digits) == len(f.digits) && sum(f.digits) == f.Value },
	"white-dot":     func(f filled) bool { return slices.Max(f.digits) == slices.Min(f.digits)+1 },
	"black-dot":     func(f filled) bool { return slices.Max(f.digits) == slices.Min(f.digits)*2 },
	"x":             func(f filled) bool { return sum(f.digits) == 10 },
	"v":             func(f filled) bool { return sum(f.digits) == 5 },
	"greater-than":  func(f filled) bool { return f.digits[0] > f.digits[1] },
	"odd":           func(f filled) bool { return f.digits[0]%2 == 1 },
	"even":          func(f filled) bool { return f.digits[0]%2 == 0 },
	"arrow":         func(f filled) bool { return f.digits[0] == sum(f.digits[1:]) },
	"little-killer": func(f filled) bool { return sum(f.digits) == f.Value },
	"extra-region":  func(f filled) bool { return distinct(f.digits) == len(f.digits) },
	"renban": func(f filled) bool {
		return eachStep(slices.Sorted(slices.Values(f.digits)), func(a, b int) bool { return b == a+1 })
	},
	"whisper": func(f filled) bool {
		return eachStep(f.digits, func(a, b int) bool { return 2*max(a-b, b-a) >= f.highest })
	},
	"palindrome": func(f filled) bool {
		backwards := slices.Clone(f.digits)
		slices.Reverse(backwards)
		return slices.Equal(f.digits, backwards)
	},
	"between": func(f filled) bool {
		first, last, inner := f.digits[0], f.digits[len(f.digits)-1], f.digits[1:len(f.digits)-1]
		return slices.Min(inner) > min(first, last) && slices.Max(inner) < max(first, last)
	},
	"region-sum": func(f filled) bool {
		var sums []int
		for i, digit := range f.digits {
			if i == 0 || f.boxes[i] != f.boxes[i-1] {
				sums = append(sums, 0)
			}
			sums[len(sums)-1] += digit
		}
		return distinct(sums) == 1
	},
	"sandwich": func(f filled) bool {
		low, high := slices.Index(f.digits, 1), slices.Index(f.digits, f.highest)
		return low >= 0 && high >= 0 && sum(f.digits[min(low, high)+1:max(low, high)]) == f.Value
	},
	"quadruple": func(f filled) bool {
		left := slices.Clone(f.digits)
		for _, digit := range f.Digits {
			i := slices.Index(left, digit)
			if i < 0 {
				return false
			}
			left[i] = 0
		}
		return true
	},
}

// unmarkedPairs says, for the rules that make a missing mark a clue, which marks count and what their lack forbids.
var unmarkedPairs = map[string]struct{ marks, forbidden []string }{
	"all-kropki":     {[]string{"white-dot", "black-dot"}, []string{"white-dot", "black-dot"}},
	"all-white-dots": {[]string{"white-dot", "black-dot"}, []string{"white-dot"}},
	"all-xv":         {[]string{"x", "v"}, []string{"x", "v"}},
}

// meets reports whether a clue holds, or else has an empty cell.
func meets(g puzzle.Geometry, clue puzzle.Clue, board puzzle.Board) bool {
	f := filled{Clue: clue, highest: g.Digits()}
	rows, columns := g.Box()
	for _, cell := range clue.Cells {
		if board[cell] == 0 {
			return true
		}
		box := cell/g.Size/rows*g.Size + cell%g.Size/columns
		if g.Regions != "" {
			box = int(g.Regions[cell])
		}
		f.digits, f.boxes = append(f.digits, int(board[cell])), append(f.boxes, box)
	}
	return readings[clue.Kind](f)
}

// breaksUnmarked lists the pairs of filled neighbours that break one of the unmarkedPairs rules.
func breaksUnmarked(m puzzle.Puzzle, rule string, board puzzle.Board) (pairs [][]int) {
	for _, pair := range m.Neighbours() {
		marked := slices.ContainsFunc(m.Clues, func(clue puzzle.Clue) bool {
			return slices.Contains(unmarkedPairs[rule].marks, clue.Kind) && slices.Contains(clue.Cells, pair[0]) && slices.Contains(clue.Cells, pair[1])
		})
		fits := func(kind string) bool { return meets(m.Geometry, puzzle.Clue{Kind: kind, Cells: pair[:]}, board) }
		if !marked && board[pair[0]] != 0 && board[pair[1]] != 0 && slices.ContainsFunc(unmarkedPairs[rule].forbidden, fits) {
			pairs = append(pairs, pair[:])
		}
	}
	return pairs
}

// proposals make up clues of the kinds that cells picked at random would seldom meet.
var proposals = map[string]func(*rand.Rand, puzzle.Geometry, puzzle.Board) puzzle.Clue{}

// randomClue is a clue of a kind that a solution meets, if one turns up.
func randomClue(rng *rand.Rand, g puzzle.Geometry, kind *puzzle.Kind, solution puzzle.Board) (puzzle.Clue, bool) {
	for try := 0; try < 200 && slices.Contains(puzzle.RuleOf(kind.Rule).Sizes, g.Size); try++ {
		clue := puzzle.Clue{Kind: kind.Name, Cells: randomCells(rng, g, kind.Form)}
		if propose := proposals[kind.Name]; propose != nil {
			if clue = propose(rng, g, solution); g.CheckClue(clue) == nil && meets(g, clue, solution) {
				return clue, true
			}
			continue
		}
		if kind.Takes == puzzle.TakesDigits {
			for _, i := range rng.Perm(len(clue.Cells))[:1+rng.IntN(len(clue.Cells))] {
				clue.Digits = append(clue.Digits, int(solution[clue.Cells[i]]))
			}
		}
		for kind.Takes == puzzle.TakesValue && clue.Value < g.Area()*2 && !meets(g, clue, solution) {
			clue.Value++
		}
		if g.CheckClue(clue) == nil && distinct(clue.Cells) == len(clue.Cells) && meets(g, clue, solution) {
			return clue, true
		}
	}
	return puzzle.Clue{}, false
}

// randomCells lie in a form more often than not.
func randomCells(rng *rand.Rand, g puzzle.Geometry, form puzzle.Form) []int {
	all := g.Cells()
	cells := []int{all[rng.IntN(len(all))]}
	walk := func(down, across int) bool {
		row, column := g.Place(cells[len(cells)-1])
		next, ok := g.At(row+down, column+across)
		if ok {
			cells = append(cells, next)
		}
		return ok
	}
	switch form {
	case puzzle.InCell:
	case puzzle.OnCorner:
		_ = walk(0, 1) && walk(1, 0) && walk(0, -1)
	case puzzle.OnRowOrColumn:
		cells = g.Houses()[rng.IntN(2*g.Digits()*len(g.Grids()))].Cells
	case puzzle.OnDiagonal:
		down, across := 1-2*rng.IntN(2), 1-2*rng.IntN(2)
		for walk(down, across) {
			cells = cells[1:]
		}
		for more := true; more; {
			more = walk(-down, -across)
		}
	case puzzle.OnEdge:
		walk(rng.IntN(3)-1, rng.IntN(3)-1)
	default:
		for range 1 + rng.IntN(6) {
			walk(rng.IntN(3)-1, rng.IntN(3)-1)
		}
	}
	return cells
}
