package vision_test

import (
	"context"
	"fmt"
	"log"

	"github.com/inkdoku/inkdoku/vision"
)

// Find the grids on every page of a file.
func Example() {
	ctx := context.Background()
	file, err := vision.OpenFile(ctx, "testdata/clipped-grid.png")
	if err != nil {
		log.Fatal(err)
	}
	defer file.Close()

	for page := 1; page <= file.Pages(); page++ {
		photo, err := file.Page(ctx, vision.Options{Page: page})
		if err != nil {
			log.Panic(err)
		}
		grids, err := photo.Grids(ctx)
		if err != nil {
			log.Panic(err)
		}
		for _, grid := range grids {
			fmt.Printf("page %d: a grid of %d cells\n", page, len(grid.Cells()))
		}
		fmt.Println("missed:", photo.Missed())
	}
	// Output:
	// page 1: a grid of 81 cells
	// page 1: a grid of 81 cells
	// page 1: a grid of 81 cells
	// missed: [cut_off]
}
