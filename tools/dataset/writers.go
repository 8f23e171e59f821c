package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"io"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// writer holds one person's examples of each digit.
type writer struct {
	pictures [10][]synth.Glyph
	traced   [10][]synth.Glyph
	thickest float64 // the widest stroke, as a share of its digit's height, that is still a line and no blob
	tracing  sync.Once
}

func (w *writer) add(digit int, ink *image.Alpha) {
	if ink = cropped(ink); ink.Rect.Dy() >= 8 {
		w.pictures[digit] = append(w.pictures[digit], synth.Glyph{Ink: ink})
	}
}

// glyphs returns the examples as the pictures that they are, and traced into strokes.
func (w *writer) glyphs() (pictures, traced [10][]synth.Glyph) {
	w.tracing.Do(func() {
		for digit, glyphs := range w.pictures {
			for _, glyph := range glyphs {
				if strokes, width := trace(glyph.Ink); len(strokes) > 0 && width <= cmp.Or(w.thickest, 1) {
					w.traced[digit] = append(w.traced[digit], synth.Glyph{Strokes: strokes})
				}
			}
			if len(w.traced[digit]) == 0 {
				w.traced[digit] = glyphs
			}
		}
	})
	return w.pictures, w.traced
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
			w.add(digit, face.Digit(digit, 40))
		}
		writers = append(writers, w)
	}
	return writers
}

// inOrder lists writers by their names.
func inOrder(named map[string]*writer) (writers []*writer) {
	for _, name := range slices.Sorted(maps.Keys(named)) {
		writers = append(writers, named[name])
	}
	return writers
}

// loadMNIST reads both halves of MNIST, and sorts them by the lists of their writers.
func loadMNIST(folder, lists string) ([]*writer, error) {
	const side, imageHeader, labelHeader, thickest = 28, 16, 8, 0.24
	named := map[string]*writer{}
	for _, half := range []string{"train", "t10k"} {
		images, imagesErr := readGzip(filepath.Join(folder, half+"-images-idx3-ubyte.gz"))
		digits, digitsErr := readGzip(filepath.Join(folder, half+"-labels-idx1-ubyte.gz"))
		list, listErr := os.ReadFile(filepath.Join(lists, "mnist-"+half+"-writers.txt"))
		if err := errors.Join(imagesErr, digitsErr, listErr); err != nil {
			return nil, err
		}
		names := strings.Fields(string(list))
		if len(digits) != labelHeader+len(names) || len(images) != imageHeader+len(names)*side*side {
			return nil, fmt.Errorf("%s: the %s images, labels and writers do not match", folder, half)
		}
		for i, name := range names {
			if named[name] == nil {
				named[name] = &writer{thickest: thickest}
			}
			ink := &image.Alpha{Pix: images[imageHeader+i*side*side:][:side*side], Stride: side, Rect: image.Rect(0, 0, side, side)}
			named[name].add(int(digits[labelHeader+i]), ink)
		}
	}
	// A page needs every digit, and twice over, or its repeats would be twins as print's are.
	return slices.DeleteFunc(inOrder(named), func(w *writer) bool {
		return slices.ContainsFunc(w.pictures[1:], func(glyphs []synth.Glyph) bool { return len(glyphs) < 2 })
	}), nil
}

// loadPenDigits reads digits that were recorded as the strokes of a pen.
func loadPenDigits(path string) ([]*writer, error) {
	lines, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	named := map[string]*writer{}
	for line := range bytes.Lines(lines) {
		var example struct {
			Writer  string
			Digit   uint8
			Strokes [][][2]float64
		}
		if err := json.Unmarshal(line, &example); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		var strokes [][]synth.Point
		for _, stroke := range example.Strokes {
			var points []synth.Point
			for _, p := range stroke {
				points = append(points, synth.Point{X: p[0], Y: p[1]})
			}
			if len(points) > 1 {
				strokes = append(strokes, points)
			}
		}
		if named[example.Writer] == nil {
			named[example.Writer] = &writer{}
		}
		if w := named[example.Writer]; len(strokes) > 0 && example.Digit <= 9 {
			w.traced[example.Digit] = append(w.traced[example.Digit], synth.Glyph{Strokes: normalised(strokes)})
		}
	}
	return inOrder(named), nil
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
				w.add(row+1, inkOf(tile))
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
