package reprint_test

import (
	"bytes"
	"context"
	"fmt"
	"log"

	"github.com/inkdoku/inkdoku/reprint"
	"github.com/inkdoku/inkdoku/solver"
)

func ExampleWrite() {
	puzzle, err := solver.New(solver.Spec{Givens: "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"})
	if err != nil {
		log.Fatal(err)
	}
	var book bytes.Buffer
	puzzles := []reprint.Puzzle{{Puzzle: puzzle, Number: "117", Title: "Monday"}}
	if err := reprint.Write(context.Background(), &book, puzzles, reprint.Options{Solutions: true}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(book.Bytes()[:4]))
	// Output: %PDF
}
