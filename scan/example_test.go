package scan_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/inkdoku/inkdoku/scan"
)

func Example() {
	photo, err := os.ReadFile("../samples/puzzle.jpg")
	if err != nil {
		log.Fatal(err)
	}
	scanner, err := scan.New(scan.Config{})
	if err != nil {
		log.Fatal(err)
	}
	defer scanner.Close()

	result, err := scanner.Scan(context.Background(), photo, scan.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	puzzle := result.Puzzles[0] // result.Overlay is the JPEG with the answer drawn on it
	fmt.Println(puzzle.Status, puzzle.Solution[:9])
	// Output: solved 365897241
}

func Example_checkHandwriting() {
	photo, err := os.ReadFile("../samples/handwritten.jpg")
	if err != nil {
		log.Fatal(err)
	}
	scanner, err := scan.New(scan.Config{})
	if err != nil {
		log.Fatal(err)
	}
	defer scanner.Close()

	result, err := scanner.Scan(context.Background(), photo, scan.Options{Overlay: "none"})
	if err != nil {
		fmt.Println(err)
		return
	}
	check := result.Puzzles[0].Check
	fmt.Println(check.Verdict)
	for _, mistake := range check.Mistakes {
		fmt.Printf("%s is %d, not %d\n", mistake.Cell, mistake.Expected, mistake.Written)
	}
	// Output:
	// mistakes
	// r5c5 is 2, not 3
}
