package ocr_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/inkdoku/inkdoku/ocr"
	"github.com/inkdoku/inkdoku/vision"
)

func Example() {
	file, err := os.ReadFile("../samples/handwritten.jpg")
	if err != nil {
		log.Fatal(err)
	}
	photo, err := vision.Open(context.Background(), file, vision.Options{})
	if err != nil {
		log.Fatal(err)
	}
	grids, err := photo.Grids(context.Background())
	if err != nil || len(grids) == 0 {
		log.Fatal("no grid: ", err)
	}
	picture, err := photo.Colour(max(photo.Size().X, photo.Size().Y))
	if err != nil {
		log.Fatal(err)
	}

	reader, err := ocr.NewReader()
	if err != nil {
		log.Fatal(err)
	}
	defer reader.Close()
	cells, err := reader.Read(picture, grids[0])
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, cell := range cells[:3] {
		fmt.Println(cell.Kind, cell.Digit)
	}
	// Output:
	// handwritten 3
	// handwritten 6
	// printed 5
}
