package main

import (
	"compress/gzip"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/synth"
)

// writer holds examples of each digit, as the pictures that they are and traced into strokes.
type writer struct{ pictures, traced [10][]synth.Glyph }

// add takes an example; thickest is the widest stroke, as a share of its height, that is still a line and no blob.
func (w *writer) add(digit int, ink *image.Alpha, thickest float64) {
	if ink = cropped(ink); ink.Rect.Dy() < 8 {
		return
	}
	w.pictures[digit] = append(w.pictures[digit], synth.Glyph{Ink: ink})
	if strokes, width := trace(ink); len(strokes) > 0 && width <= thickest {
		w.traced[digit] = append(w.traced[digit], synth.Glyph{Strokes: strokes})
	}
}

func cropped(ink *image.Alpha) *image.Alpha {
	var box image.Rectangle
	for y := ink.Rect.Min.Y; y < ink.Rect.Max.Y; y++ {
		for x := ink.Rect.Min.X; x < ink.Rect.Max.X; x++ {
			if ink.AlphaAt(x, y).A > inkThreshold {
				box = box.Union(image.Rect(x-1, y-1, x+2, y+2))
			}
		}
	}
	return ink.SubImage(box).(*image.Alpha)
}

func faceWriters(families []family) []*writer {
	var writers []*writer
	for _, face := range slices.Concat(families...) {
		w := &writer{}
		for digit := 1; digit <= 9; digit++ {
			w.add(digit, face.Digit(digit, 40), 1)
		}
		writers = append(writers, w)
	}
	return writers
}

// loadMNIST reads the half of MNIST with the given prefix; its two halves have different writers.
func loadMNIST(folder, prefix string) (*writer, error) {
	const side, imageHeader, labelHeader = 28, 16, 8
	images, err := readGzip(filepath.Join(folder, prefix+"-images-idx3-ubyte.gz"))
	if err != nil {
		return nil, err
	}
	digits, err := readGzip(filepath.Join(folder, prefix+"-labels-idx1-ubyte.gz"))
	if err != nil {
		return nil, err
	}
	if len(digits) < labelHeader || len(images) != imageHeader+(len(digits)-labelHeader)*side*side {
		return nil, fmt.Errorf("%s: the %s images and labels do not match", folder, prefix)
	}
	w := &writer{}
	for i, digit := range digits[labelHeader:] {
		if digit >= 1 && digit <= 9 {
			w.add(int(digit), &image.Alpha{Pix: images[imageHeader+i*side*side:][:side*side], Stride: side, Rect: image.Rect(0, 0, side, side)}, 0.24)
		}
	}
	return w, nil
}

func readGzip(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	reader, err := gzip.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return io.ReadAll(reader)
}

// loadSwiss reads a sheet for each writer, whose row n holds the digit n.
func loadSwiss(folder string) ([]*writer, error) {
	paths, err := filepath.Glob(filepath.Join(folder, "writer-*.jpg"))
	if err != nil || len(paths) == 0 {
		return nil, fmt.Errorf("%s has no writer-*.jpg", folder)
	}
	var writers []*writer
	for _, path := range paths {
		rows, err := readSheet(path)
		if err != nil {
			return nil, err
		}
		w := &writer{}
		for row, tiles := range rows[:min(len(rows), 9)] {
			for _, tile := range tiles {
				w.add(row+1, inkOf(tile), 1)
			}
		}
		writers = append(writers, w)
	}
	return writers, nil
}

// readSheet returns a sheet's tiles by row, without the black ones that pad it.
func readSheet(path string) ([][]*image.Gray, error) {
	const side = lattice.TileSide
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	sheet, err := jpeg.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	rows := make([][]*image.Gray, sheet.Bounds().Dy()/side)
	for row := range rows {
		for column := range sheet.Bounds().Dx() / side {
			tile := image.NewGray(image.Rect(0, 0, side, side))
			draw.Draw(tile, tile.Rect, sheet, image.Pt(column*side, row*side), draw.Src)
			if slices.Max(tile.Pix) > 64 {
				rows[row] = append(rows[row], tile)
			}
		}
	}
	return rows, nil
}

// inkOf turns dark writing on even paper into coverage.
func inkOf(tile *image.Gray) *image.Alpha {
	sorted := slices.Sorted(slices.Values(tile.Pix))
	const noise = 6 // grey levels
	paper, darkest := int(sorted[len(sorted)/2])-noise, int(sorted[len(sorted)/100])
	ink := image.NewAlpha(tile.Rect)
	for i, level := range tile.Pix {
		depth := min(max(float64(paper-int(level))/float64(max(paper-darkest, 16)), 0), 1)
		ink.Pix[i] = uint8(255 * math.Pow(depth, 0.65)) // lifts the faint strokes, which tracing would lose
	}
	return ink
}
