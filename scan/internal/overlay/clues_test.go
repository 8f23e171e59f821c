package overlay

import (
	"testing"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

func finished4(rule string, clues ...puzzle.Clue) Grid {
	const full = "1234341221434321"
	g := Grid{Mode: Solution, At: curved, Puzzle: puzzleOf(full), Solution: puzzle.BoardOf(full), Status: solver.Solved}
	g.Rules, g.Clues = []string{rule}, clues
	g.Drawing = g.Shapes()
	return g
}

func TestCluesAreDrawnButForAHintOnAPageThatHasThem(t *testing.T) {
	for _, c := range []struct {
		grid Grid
		want []string
	}{
		{finished4("diagonal"), []string{"r1c1", "r1c4", "r2c2", "r2c3", "r3c2", "r3c3", "r4c1", "r4c4"}},
		{finished4("killer", puzzle.Clue{Kind: puzzle.Cage, Cells: []int{0, 1}, Value: 3}), []string{"r1c1", "r1c2"}},
		{finished4("kropki", puzzle.Clue{Kind: puzzle.WhiteDot, Cells: []int{4, 5}}), []string{"r2c1", "r2c2"}},
		{finished4("arrow", puzzle.Clue{Kind: puzzle.Arrow, Cells: []int{11, 7, 6}}), []string{"r2c3", "r2c4", "r3c4"}},
	} {
		g := c.grid
		photo := printed(g, newsprint, printInk, 0.55)
		wantCells(t, changed(g, photo, drawnOn(photo, g), 0.44), c.want...)
		g.Mode = Hint
		wantCells(t, changed(g, photo, drawnOn(photo, g), 0.44))
		told, unsolved := g, g
		told.Told, unsolved.Status = g.Rules, solver.Multiple
		wantCells(t, changed(g, photo, drawnOn(photo, told), 0.44), c.want...)
		wantCells(t, changed(g, photo, drawnOn(photo, unsolved), 0.44), c.want...)
	}
}

func TestALetterOnAGridLineIsDrawn(t *testing.T) {
	g := finished4("xv", puzzle.Clue{Kind: puzzle.V, Cells: []int{1, 2}})
	g.Told = g.Rules
	photo := printed(g, newsprint, printInk, 0.55)
	newSheet(photo, &g).line(point{2, 0}, point{2, 4}, 0.03, printInk, 1)
	wantCells(t, changed(g, photo, drawnOn(photo, g), 0.47), "r1c2", "r1c3")
}

func TestACagesSumLeavesThePagesOwnInSight(t *testing.T) {
	g := finished4("killer", puzzle.Clue{Kind: puzzle.Cage, Cells: []int{0, 1}, Value: 3})
	g.Status = solver.Unsolvable
	photo, sum := printed(g, newsprint, printInk, 0.55), point{0.16, 0.18}
	newSheet(photo, &g).fill(disc(sum, 0.04), printInk, 1)
	s := newSheet(drawnOn(photo, g), &g)
	if s.pixel(sum) != printInk || s.isBlank(point{0.15, 0.82}, 0.1) {
		t.Errorf("the page's sum became %v; ours is missing: %v", s.pixel(sum), s.isBlank(point{0.15, 0.82}, 0.1))
	}
}

func TestANumberInTheMarginIsDrawnOnTheBorder(t *testing.T) {
	g := finished4("sandwich", puzzle.Clue{Kind: "sandwich", Cells: []int{4, 5, 6, 7}, Value: 0})
	s := newSheet(drawnOn(printed(g, newsprint, printInk, 0.55), g), &g)
	if s.isBlank(point{0, 1.5}, 0.2) || !s.isBlank(point{-0.45, 1.5}, 0.4) {
		t.Error("ours should be on the border, and leave the place of the page's own alone")
	}
}
