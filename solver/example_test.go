package solver_test

import (
	"context"
	"fmt"
	"log"
	"strings"
	"time"

	"github.com/inkdoku/inkdoku/solver"
)

func Example() {
	puzzle, err := solver.New(solver.Spec{
		Givens: "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
	})
	if err != nil {
		log.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	result := puzzle.Solve(ctx, 1)
	fmt.Println(result.Status, result.Solutions[0])
	// Output: solved 534678912672195348198342567859761423426853791713924856961537284287419635345286179
}

func ExampleNew_killer() {
	_, err := solver.New(solver.Spec{
		Givens: strings.Repeat(".", 81),
		Rules:  []string{"killer"},
		Cages:  []solver.Cage{{Sum: 18, Cells: []solver.Cell{"r1c1", "r1c2"}}},
	})
	fmt.Println(err)
	// Output: cages: cage 1, at r1c1, is impossible: its sum is 18, but its cells can make only 3 to 17
}

func ExamplePuzzle_Conflicts() {
	puzzle, _ := solver.New(solver.Spec{Givens: "1... ..1. .... ....", Rules: []string{"no-horse"}})
	fmt.Printf("%+v\n", puzzle.Conflicts())
	// Output: [{Rule:anti-knight Digit:1 Cells:[r1c1 r2c3]}]
}

func ExamplePuzzle_Solutions() {
	puzzle, _ := solver.New(solver.Spec{Givens: "1234 3412 .... ...."})
	count := 0
	for _, err := range puzzle.Solutions(context.Background()) {
		if err != nil {
			log.Fatal(err)
		}
		count++
	}
	fmt.Println(count)
	// Output: 4
}

func ExamplePuzzle_Check() {
	puzzle, _ := solver.New(solver.Spec{Givens: "1..4 .4.. 2..3 .32."})
	check, _ := puzzle.Check(context.Background(), ".22. .... .... ....")
	fmt.Printf("%s %+v\n", check.Verdict, check.Mistakes)
	// Output: mistakes [{Cell:r1c3 Written:2 Expected:3}]
}

func ExamplePuzzle_Hint() {
	puzzle, _ := solver.New(solver.Spec{Givens: "1..4 .4.. 2..3 .32."})
	hint, _ := puzzle.Hint(context.Background(), "")
	fmt.Println(hint.Steps[0].Text)
	// Output: r1c2 is the only place left for 2 in box 1.
}

func ExamplePuzzle_Explain() {
	puzzle, _ := solver.New(solver.Spec{
		Givens: "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
	})
	explanation, _ := puzzle.Explain(context.Background(), solver.ExplainOptions{})
	fmt.Println(len(explanation.Steps), "steps:", explanation.Rating, explanation.Difficulty)
	// Output: 51 steps: 1.2 easy
}

func ExampleRead() {
	file := "Monday\n1,,,4\n,4,,\n2,,,3\n,3,2,\n\nTuesday\n1 . . 4\n. 4 .\n2 . . 3\n. 3 2 .\n"
	for spec, err := range solver.Read(strings.NewReader(file)) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		puzzle, _ := solver.New(spec)
		fmt.Print(puzzle.Board())
	}
	// Output:
	// +-----+-----+
	// | 1 . | . 4 |
	// | . 4 | . . |
	// +-----+-----+
	// | 2 . | . 3 |
	// | . 3 | 2 . |
	// +-----+-----+
	// givens: line 9: row 2 has 3 cells, but needs 4
}
