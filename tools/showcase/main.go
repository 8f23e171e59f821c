// Showcase makes the README's before-and-after picture by scanning the sample photos:
//
//	go run -tags gocv_specific_modules ./tools/showcase samples docs/images/before-after.jpg
package main

import (
	"bytes"
	"context"
	"image"
	"image/jpeg"
	"log"
	"os"
	"path/filepath"

	"golang.org/x/image/draw"

	"github.com/inkdoku/inkdoku/scan"
)

const (
	panelSide = 520
	gap       = 12
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: showcase SAMPLES PICTURE")
	}
	if err := run(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func run(samples, target string) error {
	scanner, err := scan.New(scan.Config{})
	if err != nil {
		return err
	}
	defer scanner.Close()

	var panels [][]byte
	for i, name := range [...]string{"killer.jpg", "handwritten.jpg"} {
		photo, err := os.ReadFile(filepath.Join(samples, name))
		if err != nil {
			return err
		}
		result, err := scanner.Scan(context.Background(), photo, scan.Options{})
		if err != nil {
			return err
		}
		if i == 0 {
			panels = append(panels, photo)
		}
		panels = append(panels, result.Overlay)
	}

	canvas := image.NewRGBA(image.Rect(0, 0, len(panels)*(panelSide+gap)-gap, panelSide))
	draw.Draw(canvas, canvas.Rect, image.White, image.Point{}, draw.Src)
	for i, file := range panels {
		panel, err := jpeg.Decode(bytes.NewReader(file))
		if err != nil {
			return err
		}
		place := image.Rect(0, 0, panelSide, panelSide).Add(image.Pt(i*(panelSide+gap), 0))
		draw.CatmullRom.Scale(canvas, place, panel, middleSquare(panel.Bounds()), draw.Src, nil)
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, canvas, &jpeg.Options{Quality: 82}); err != nil {
		return err
	}
	return os.WriteFile(target, file.Bytes(), 0o644)
}

func middleSquare(r image.Rectangle) image.Rectangle {
	side := min(r.Dx(), r.Dy())
	return image.Rect(0, 0, side, side).Add(r.Size().Sub(image.Pt(side, side)).Div(2))
}
