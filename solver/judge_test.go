package solver_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/solver"
)

func doubting(cell solver.Cell, about string, rivals ...int) solver.Reading {
	return solver.Reading{Review: []solver.Cell{cell}, Doubts: []solver.Doubt{{Cell: cell, About: about, Rivals: rivals}}}
}

func warned(code string) solver.Reading {
	return solver.Reading{Warnings: []solver.Warning{{Code: code}}}
}

func TestJudge(t *testing.T) {
	five, right, wrong := workedExamples(t).AllSolutions, written(9, "r1c3=4"), written(9, "r1c3=1")
	for name, c := range map[string]struct {
		givens, entries string
		reading         solver.Reading
		want            string
	}{
		"a doubt that can hide nothing":  {newspaper, right, doubting("r1c3", solver.AboutKind), "correct-so-far []"},
		"a rival that would be wrong":    {newspaper, right, doubting("r1c3", solver.AboutDigit, 9), "unsure []"},
		"a rival that would be right":    {newspaper, right, doubting("r1c4", solver.AboutDigit, 6), "correct-so-far []"},
		"a wrong entry in doubt":         {newspaper, wrong, doubting("r1c3", solver.AboutDigit), "unsure []"},
		"a covered cell":                 {newspaper, right, doubting("r1c4", solver.AboutCovered), "unsure []"},
		"a mistake beside a doubt":       {newspaper, wrong, doubting("r1c4", solver.AboutCovered), "mistakes [{r1c3 1 4}]"},
		"regions in doubt":               {newspaper, wrong, doubting("r1c4", solver.AboutRegion), "unsure []"},
		"a doubt that was settled":       {newspaper, right, solver.Reading{Doubts: doubting("r1c4", solver.AboutCovered).Doubts}, "correct-so-far []"},
		"an open puzzle":                 {five.Givens, five.Solutions[3], warned(solver.OpenPuzzle), "unsure []"},
		"a link with an unread rule":     {five.Givens, five.Solutions[3], warned(solver.UnreadRules), "unsure []"},
		"a clash in an open puzzle":      {five.Givens, written(9, "r1c7=4", "r1c8=4"), warned(solver.OpenPuzzle), "mistakes [{r1c7 4 0} {r1c8 4 0}]"},
		"only together wrong, and open":  {five.Givens, written(9, "r1c7=4", "r9c9=2"), warned(solver.OpenPuzzle), "unsure []"},
		"open no longer":                 {newspaper, newspaperSolution, warned(solver.OpenPuzzle), "correct []"},
		"unread marks":                   {newspaper, newspaperSolution, warned(solver.UnreadMarks), "unsure []"},
		"a flaw of the photo":            {five.Givens, five.Solutions[3], warned("dark"), "correct []"},
		"a full copy":                    {newspaperSolution, "", solver.Reading{ByHand: true}, "correct []"},
		"a full copy with a slip, 4x4":   {"1134341221434321", "", solver.Reading{ByHand: true}, "mistakes [{r1c1 1 0} {r1c2 1 0} {r3c2 1 0}]"},
		"the same digits, but all print": {"1134341221434321", "", solver.Reading{}, "uncheckable []"},
	} {
		judged, err := puzzleOf(t, c.givens).Judge(t.Context(), c.entries, c.reading)
		if got := fmt.Sprint(judged.Check.Verdict, " ", judged.Check.Mistakes); err != nil || got != c.want {
			t.Errorf("%s: got %s, %v; want %s", name, got, err, c.want)
		}
	}
}

func TestAnOpenPuzzlesCluesBlameNobody(t *testing.T) {
	p := mustNew(t, solver.Spec{Givens: empty9, Clues: []solver.Clue{{Kind: "whisper", Cells: []solver.Cell{"r1c1", "r1c2"}}}})
	for code, want := range map[string]solver.Verdict{"dark": solver.Mistakes, solver.OpenPuzzle: solver.Unsure} {
		if judged, _ := p.Judge(t.Context(), written(9, "r1c1=5"), warned(code)); judged.Check.Verdict != want {
			t.Errorf("with %s: %+v", code, judged.Check)
		}
	}
}

func TestPrintThatIsInDoubtBearsNoBlameAndNoHint(t *testing.T) {
	// Without the 1 in r1c1, the 1s and 2s of the first two columns can change places.
	p, doubt := puzzleOf(t, "1.343412..434321"), doubting("r1c1", solver.AboutDigit)
	if judged, _ := p.Judge(t.Context(), written(4, "r1c2=1", "r3c2=1"), doubt); judged.Status != solver.Solved || judged.Check.Verdict != solver.Unsure {
		t.Errorf("two entries of which either may be right: %+v", judged)
	}
	if hint, _ := p.Explain(t.Context(), solver.ExplainOptions{UntilPlacement: true, Reading: doubt}); len(hint.Steps) > 0 {
		t.Errorf("the hint %+v", hint.Steps)
	}
}

func TestAJigsawCopiedByHandIsNotJudgedByBoxes(t *testing.T) {
	reading := doubting("r1c1", solver.AboutRegion)
	reading.ByHand = true
	if judged, _ := puzzleOf(t, "1234234134124123").Judge(t.Context(), "", reading); judged.Check.Verdict != solver.Unsure {
		t.Errorf("got %+v", judged.Check)
	}
}

func TestASavedGameIsCheckedWithItsEntries(t *testing.T) {
	for parsed, err := range solver.Parse(strings.NewReader(":0000:x:53+9"+newspaper[3:]+":::"), "") {
		if err != nil {
			t.Fatal(err)
		}
		game := mustNew(t, parsed.Spec)
		check, _ := game.Check(t.Context(), "")
		hint, _ := game.Hint(t.Context(), "")
		if check.Verdict != solver.Mistakes || len(hint.Mistakes) != 1 {
			t.Errorf("check %+v, hint %+v", check, hint)
		}
	}
}

func TestNoHintRestsOnAGuess(t *testing.T) {
	five := workedExamples(t).AllSolutions
	for code, steps := range map[string]bool{"dark": true, solver.OpenPuzzle: false} {
		hint, err := puzzleOf(t, five.Givens).Explain(t.Context(), solver.ExplainOptions{Entries: written(9, "r1c7=4"), UntilPlacement: true, Reading: warned(code)})
		if err != nil || (len(hint.Steps) > 0) != steps {
			t.Errorf("with %s: %+v, %v", code, hint.Steps, err)
		}
	}
}

func TestOnlyFullNotesCanLoseTheTrueDigit(t *testing.T) {
	notes := []solver.PencilMarks{{Cell: "r1c1", Digits: []int{1, 2}}, {Cell: "r1c2", Digits: []int{1, 3}}}
	for noted, want := range map[int]string{2: "[r1c2]", 1: "[]"} {
		check, _ := mustNew(t, solver.Spec{Givens: "..34341221434321", Notes: notes[2-noted:]}).Check(t.Context(), "")
		if fmt.Sprint(check.RuledOut) != want || check.Verdict != solver.CorrectSoFar {
			t.Errorf("with notes in %d cells: %+v", noted, check)
		}
	}
}
