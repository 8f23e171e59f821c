package solver_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/solver"
)

func init() {
	readings["thermometer"] = func(f filled) bool { return eachStep(f.digits, func(a, b int) bool { return a < b }) }
}

func TestThermometer(t *testing.T) {
	spec := solver.Spec{
		Givens: "...." + "3..." + "2..." + "...3",
		Clues:  []solver.Clue{{Kind: "thermometer", Cells: []solver.Cell{"r1c1", "r1c2", "r1c3", "r1c4"}}},
	}
	p := mustNew(t, spec)
	wantUnique(t, "the thermometer", p, "1234"+"3412"+"2341"+"4123")

	e := explainSoundly(t, p, solver.ExplainOptions{Techniques: []string{"clue"}})
	if len(e.Steps) == 0 || len(e.Steps[0].Eliminations) != 8 || !strings.Contains(e.Steps[0].Text, "rises from its bulb") {
		t.Errorf("one step should leave each of its cells one digit, but got %+v", e.Steps)
	}
	if got := fmt.Sprint(with(t, p, ".3..............").Conflicts()); got != "[{thermometer 0 [r1c1 r1c2 r1c3 r1c4]}]" {
		t.Errorf("a 3 with two cells still to rise: %s", got)
	}
	if shapes := p.Shapes(); len(shapes) != 2 || len(shapes[0].Points) != 4 || fmt.Sprint(shapes[1].Kind, shapes[1].Points) != "circle[[0.5 0.5]]" {
		t.Errorf("want a line and its bulb, got %+v", shapes)
	}

	spec.Clues[0].Cells = append(spec.Clues[0].Cells, "r2c4")
	_, err := solver.New(spec)
	wantRefusal(t, err, "clues", "clue 1 (thermometer) has 5 cells")
}
