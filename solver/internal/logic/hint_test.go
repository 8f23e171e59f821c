package logic

import (
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/constraint"
)

func positionOf(t *testing.T, model puzzle.Puzzle, solution string) Puzzle {
	t.Helper()
	model, err := model.Checked()
	if err != nil {
		t.Fatal(err)
	}
	return Puzzle{Tables: constraint.New(model), Clues: model.Clues, Board: model.Givens, Solution: puzzle.BoardOf(solution), Unique: true}
}

// ownPositions are those that following the hints through two killers passes.
func ownPositions(t *testing.T) (positions []Puzzle) {
	t.Helper()
	const solution = "365897241784132596129456873571943682846521739293678415617289354432715968958364127"
	var starts []Puzzle
	for _, letters := range []string{
		"ABCCDEFFGABHHDEEGGIBHJJKKKLIMMNNOOLLPMQQROOSSPPQTRUUSSVVQTRRUWWVXXTYZaabccddYZZbb",
		"ABBBCCCCDAEEBFFGDDHIJKFGGLLHIJKMMNNLOIJPMQNRROOSPTQRRUVVSWTXXYUZaaWbXcYUZZddbXcYU",
	} {
		model := puzzle.Puzzle{Geometry: puzzle.Geometry{Size: 9}, Rules: []string{puzzle.Killer}}
		for cell, letter := range letters {
			first := strings.IndexRune(letters, letter)
			if first == cell {
				model.Clues = append(model.Clues, puzzle.Clue{Kind: puzzle.Cage})
			}
			cage := &model.Clues[slices.IndexFunc(model.Clues, func(c puzzle.Clue) bool { return c.Cells == nil || c.Cells[0] == first })]
			cage.Cells, cage.Value = append(cage.Cells, cell), cage.Value+int(solution[cell]-'0')
		}
		starts = append(starts, positionOf(t, model, solution))
	}
	for _, p := range starts {
		for slices.Contains(p.Board, 0) {
			positions = append(positions, p)
			hint := Hint(t.Context(), p)
			placed := hint[len(hint)-1].Placements[0]
			p.Board = slices.Clone(p.Board)
			p.Board[placed.Cell] = uint8(placed.Digit)
		}
	}
	return positions
}

// stillPlaces has the techniques search afresh for each of a hint's steps but one, and reports whether a digit follows.
func stillPlaces(t *testing.T, p Puzzle, hint []*Step, spared int) bool {
	t.Helper()
	g := newGrid(t.Context(), p)
	for i, told := range hint {
		var found *Step
		for j := 0; j < len(techniques) && i != spared && found == nil; j++ {
			if techniques[j].name != told.Technique {
				continue
			}
			for step := range g.stepsBy(&techniques[j]) {
				if isSameDeduction(g.described(step), told) {
					found = step
					break
				}
			}
		}
		if found != nil && len(found.Placements) > 0 {
			return true
		} else if found != nil {
			g.apply(found)
		}
	}
	return false
}

func isSameDeduction(a, b *Step) bool {
	return slices.Equal(a.premises, b.premises) && a.houses[0].Name == b.houses[0].Name && len(a.Placements) == len(b.Placements)
}

func wantNoSpareStep(t *testing.T, p Puzzle, hint []*Step) {
	t.Helper()
	if last := slices.IndexFunc(hint, func(s *Step) bool { return len(s.Placements) > 0 }); last < 0 || last != len(hint)-1 {
		t.Fatalf("step %d of %d is the first to place a digit", last+1, len(hint))
	}
	// A technique that searches the whole grid gives only its first find, so its step can't be asked for again.
	if !slices.ContainsFunc(hint, func(s *Step) bool { return s.again == nil }) && !stillPlaces(t, p, hint, -1) {
		t.Errorf("the steps do not lead to %s", hint[len(hint)-1].Text)
	}
	for i, step := range hint[:len(hint)-1] {
		serves := func(later *Step) bool {
			return slices.ContainsFunc(later.premises, func(p premise) bool {
				return slices.ContainsFunc(step.Eliminations, func(c Candidate) bool { return p.cells.Has(c.Cell) && p.digits.Has(c.Digit) })
			})
		}
		if !slices.ContainsFunc(hint[i+1:], serves) || len(hint) < 20 && stillPlaces(t, p, hint, i) {
			t.Errorf("step %d of %d can be spared: %s", i+1, len(hint), step.Text)
		}
	}
}

func TestNoStepOfAHintCanBeSpared(t *testing.T) {
	longer := 0
	for _, p := range ownPositions(t) {
		hint := Hint(t.Context(), p)
		wantNoSpareStep(t, p, hint)
		longer += min(len(hint)-1, 1)
	}
	if longer < 10 {
		t.Errorf("only %d hints have a step to spare", longer)
	}
}

func TestFirstHintsOfTheSharedVariantsAreShort(t *testing.T) {
	file, err := os.ReadFile("../../../../shared/puzzles/variants.jsonl")
	if err != nil {
		t.Skipf("needs the puzzle lists in ../shared: %v", err)
	}
	var killers []int
	total := 0
	for line := range strings.Lines(string(file)) {
		var v struct {
			Givens, Regions, Solution string
			Rules                     []string
			Cages                     []struct {
				Sum   int
				Cells []string
			}
		}
		if err := json.Unmarshal([]byte(line), &v); err != nil {
			t.Fatal(err)
		}
		model := puzzle.Puzzle{Geometry: puzzle.Geometry{Size: puzzle.SizeOf(len(v.Givens)), Regions: v.Regions}, Rules: v.Rules, Givens: puzzle.BoardOf(v.Givens)}
		for _, cage := range v.Cages {
			clue := puzzle.Clue{Kind: puzzle.Cage, Value: cage.Sum}
			for _, name := range cage.Cells {
				cell, _ := model.ParseCell(name)
				clue.Cells = append(clue.Cells, cell)
			}
			model.Clues = append(model.Clues, clue)
		}
		p := positionOf(t, model, v.Solution)
		hint := Hint(t.Context(), p)
		wantNoSpareStep(t, p, hint)
		if total += len(hint); len(v.Cages) > 0 {
			killers = append(killers, len(hint))
		}
	}
	slices.Sort(killers)
	t.Logf("%d steps in all; the killers' first hints have %v", total, killers)
	if total > 220 || killers[len(killers)/2] > 4 {
		t.Error("want at most 220 steps in all, and a median of 4 on killers")
	}
}

func TestLevelsTellNoMoreThanTheyShould(t *testing.T) {
	notation, digit := regexp.MustCompile(`r\dc\d|(box|row|column)s? \d`), regexp.MustCompile(`\d`)
	names := regexp.MustCompile(`r\dc\d|(box|row|column) \d|\d+ cage`)
	for _, p := range ownPositions(t) {
		for _, step := range Hint(t.Context(), p) {
			for _, level := range []Level{Where, Why, Digit} {
				told := step.Told(level, false)
				words := told.Title + " " + told.Caption
				if len(told.Houses) == 0 || told.Title == "" || notation.MatchString(words) || strings.ContainsAny(words+told.Text, "%{") {
					t.Fatalf("%s: %+v", level, told)
				}
				changes := len(told.Placements) + len(told.Eliminations) + len(told.Candidates)
				if level != Digit && (changes > 0 || digit.MatchString(words+names.ReplaceAllString(told.Text, ""))) {
					t.Fatalf("%s gives digits away: %+v", level, told)
				}
				if (level == Where) != (len(told.Cells) == 0 && told.Technique == "") {
					t.Fatalf("%s: %+v", level, told)
				}
			}
		}
	}
}

func TestEveryTechniqueHasItsIdea(t *testing.T) {
	for _, name := range Names() {
		if ideas[name].title == "" {
			t.Errorf("%s has none", name)
		}
	}
}

func TestHousesAreNamedByTheirPlace(t *testing.T) {
	for size, want := range map[int]string{
		9:  "the top left box, the middle left box, the centre box, the fourth row, the right column",
		6:  "the top left box, the middle right box, the bottom left box, the fourth row, the right column",
		16: "the outlined box, the outlined box, the outlined box, the outlined row, the outlined column",
	} {
		g := newGrid(t.Context(), positionOf(t, puzzle.Puzzle{Geometry: puzzle.Geometry{Size: size}}, ""))
		boxes := g.BoxGroups()
		var names []string
		for _, house := range []Group{boxes[0], boxes[3], boxes[4], g.Rows(0)[3], g.Columns(0)[size-1]} {
			names = append(names, g.point(*house.House))
		}
		if got := strings.Join(names, ", "); got != want {
			t.Errorf("size %d: %s", size, got)
		}
	}
}
