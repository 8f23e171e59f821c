package solver_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// A kind's plain reading is its test: clued_test.go compares solving, conflicts, steps and links with it.
func init() {
	readings["skyscraper"] = func(f filled) bool {
		seen := 0
		for i, digit := range f.digits {
			if digit == slices.Max(f.digits[:i+1]) {
				seen++
			}
		}
		return seen == f.Value
	}
	readings["x-sum"] = func(f filled) bool { return sum(f.digits[:f.digits[0]]) == f.Value }
	readings["double-arrow"] = func(f filled) bool { return 2*(f.digits[0]+f.digits[len(f.digits)-1]) == sum(f.digits) }
	readings["lockout"] = func(f filled) bool {
		last := len(f.digits) - 1
		low, high := min(f.digits[0], f.digits[last]), max(f.digits[0], f.digits[last])
		return high-low >= 4 && !slices.ContainsFunc(f.digits[1:last], func(digit int) bool { return low <= digit && digit <= high })
	}
	readings["zipper"] = func(f filled) bool {
		var sums []int
		for i, digit := range f.digits {
			if j := len(f.digits) - 1 - i; i != j {
				digit += f.digits[j]
			}
			sums = append(sums, digit)
		}
		return distinct(sums) == 1
	}
	readings["entropic"] = func(f filled) bool {
		return threeInARowDiffer(f.digits, func(digit int) int { return (digit - 1) / (f.highest / 3) })
	}
	readings["modular"] = func(f filled) bool { return threeInARowDiffer(f.digits, func(digit int) int { return digit % 3 }) }
	readings["clone"] = func(f filled) bool { return distinct(f.digits) == 1 }
	readings["candidates"] = func(f filled) bool { return slices.Contains(f.Digits, f.digits[0]) }
	readings["pill-arrow"] = func(f filled) bool {
		number := 0
		for _, cell := range slices.Sorted(slices.Values(f.Cells[:f.Value])) {
			number = 10*number + f.digits[slices.Index(f.Cells, cell)]
		}
		return number == sum(f.digits[f.Value:])
	}

	proposals["pill-arrow"] = func(rng *rand.Rand, g puzzle.Geometry, solution puzzle.Board) puzzle.Clue {
		cells := g.Cells()
		rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
		left, end := 10*int(solution[min(cells[0], cells[1])])+int(solution[max(cells[0], cells[1])]), 2
		for ; left > 0 && end < len(cells); end++ {
			left -= int(solution[cells[end]])
		}
		return puzzle.Clue{Kind: "pill-arrow", Cells: cells[:end], Value: 2}
	}
	proposals["candidates"] = func(rng *rand.Rand, g puzzle.Geometry, _ puzzle.Board) puzzle.Clue {
		digits := puzzle.Digits(rng.Uint32()) & g.AllDigits()
		return puzzle.Clue{Kind: "candidates", Cells: randomCells(rng, g, puzzle.InCell), Digits: slices.Collect(digits.All())}
	}
}

func threeInARowDiffer(digits []int, class func(int) int) bool {
	for i, digit := range digits {
		if slices.ContainsFunc(digits[max(i-2, 0):i], func(other int) bool { return class(other) == class(digit) }) {
			return false
		}
	}
	return true
}

func TestACageWithoutASumIsAnExtraRegion(t *testing.T) {
	p := mustNew(t, killer("1..."+"..1."+"...."+"....", cage(0, "r1c1", "r2c3")))
	if got := fmt.Sprint(p.Rules(), p.Spec().Cages, p.Conflicts()); got != "[extra-region] [] [{extra-region 1 [r1c1 r2c3]}]" {
		t.Errorf("rules, cages and conflicts: %s", got)
	}
}

func TestAnArrowMayLeaveTheGrid(t *testing.T) {
	p := mustNew(t, solver.Spec{Givens: empty9, Clues: []solver.Clue{{Kind: "arrow", Cells: []solver.Cell{"r1c5", "r1c3", "r2c2"}}}})
	if shaft := p.Shapes()[0].Points; len(shaft) != 4 || shaft[1][1] >= 0 {
		t.Errorf("the shaft should pass above r1c4, but runs through %v", shaft)
	}
}

func TestABranchOfAThermometerHasNoBulb(t *testing.T) {
	p := mustNew(t, solver.Spec{Givens: empty9, Clues: []solver.Clue{
		{Kind: "thermometer", Cells: []solver.Cell{"r1c1", "r1c2", "r1c3"}}, {Kind: "thermometer", Cells: []solver.Cell{"r1c2", "r2c2"}},
	}})
	if bulbs := strings.Count(fmt.Sprint(p.Shapes()), "circle"); bulbs != 1 {
		t.Errorf("there are %d bulbs", bulbs)
	}
}

func TestAClueIsRefusedInAGridThatItsRuleDoesNotFit(t *testing.T) {
	_, err := solver.New(solver.Spec{Givens: empty9[:64], Clues: []solver.Clue{{Kind: "entropic", Cells: []solver.Cell{"r1c1", "r1c2"}}}})
	wantRefusal(t, err, "rules", "entropic does not fit a 8x8")
}
