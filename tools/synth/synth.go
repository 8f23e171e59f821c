// Package synth renders photographs of sudoku pages, for tests, samples and training.
//
// The zero value of every option is the plain case, and the same Scene always gives the same Photo.
// Lengths on the paper are in cells of the main puzzle, measured from its top left corner.
package synth

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math/rand/v2"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// Point is a position on the paper, in cells, or in the photo, in pixels.
type Point = lattice.Point

// Scene is a page and the way it is photographed.
type Scene struct {
	Seed   uint64 // decides the hand, the text, the creases, the shadow and the noise
	Puzzle Puzzle // leave it empty for a page without a sudoku
	Hand   *Hand  // nil for a tidy one chosen by Seed
	Paper  Paper
	Extras []Extra
	Covers []Cover
	Camera Camera
}

// Paper is what the puzzle is printed on.
type Paper struct {
	Colour      color.RGBA // off-white unless set; a dark one with a light Style.Ink is dark mode
	Margin      float64    // where set, the paper ends this many cells from the puzzle, on a table
	Title       string     // a heading above the puzzle
	Text        bool       // columns of newsprint all around
	ShowThrough float64    // the strength of the mirrored back page; 0.1 is thin newsprint
	Squared     float64    // where set, the pitch in cells of graph paper's faint lines
	Wear        float64    // sharp creases and smudges over the puzzle, from 0 to 1
	Specks      int        // bits of dust and stray toner over the puzzle
}

// Photo is a rendered Scene.
type Photo struct {
	Image   image.Image       // *image.RGBA, or *image.Gray with Camera.Grey
	Lattice lattice.Lattice   // the main puzzle's true crossings, from its own top left
	Others  []lattice.Lattice // those of the sudokus among the Extras
}

// Render photographs a scene. It panics on a grid that is not square.
func Render(scene Scene) Photo {
	rng := rand.New(rand.NewPCG(scene.Seed, 0x1d0c))
	side := 9.0
	if scene.Puzzle.present() {
		side = float64(scene.Puzzle.size())
	}
	hand := scene.Hand
	if hand == nil {
		hand = NewHand(scene.Seed, tidy)
	}
	view := newView(scene.Camera, side, rng)
	from, to := view.visible()
	sheet := newCanvas(from, to, view.sheetScale(), scene.Camera.Grey, rng)
	sheet.drawPaper(scene, side)

	var photo Photo
	for _, extra := range scene.Extras {
		sheet.drawExtra(extra, hand)
		if extra.Kind == Sudoku {
			photo.Others = append(photo.Others, view.lattice(extra.Puzzle.size(), extra.At, extra.Side))
		}
	}
	if scene.Puzzle.present() {
		sheet.drawPuzzle(scene.Puzzle, hand, Point{}, 1)
		photo.Lattice = view.lattice(scene.Puzzle.size(), Point{}, side)
	}
	if scene.Paper.Wear > 0 {
		sheet.drawWear(scene.Paper, side)
	}
	sheet.drawSpecks(scene.Paper.Specks, side)
	if scene.Paper.Margin > 0 {
		sheet.drawTable(scene.Paper.Margin, side)
	}
	for _, cover := range scene.Covers {
		if cover.Kind == Glare {
			view.glares = append(view.glares, cover)
		} else {
			sheet.drawCover(cover)
		}
	}
	photo.Image = view.shoot(sheet, rng)
	return photo
}

// JPEG returns the photo as a file of the given quality, from 1 to 100.
func (p Photo) JPEG(quality int) []byte {
	var file bytes.Buffer
	must(jpeg.Encode(&file, p.Image, &jpeg.Options{Quality: quality}))
	return file.Bytes()
}

// PNG returns the photo as a lossless file.
func (p Photo) PNG() []byte {
	var file bytes.Buffer
	must((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, p.Image))
	return file.Bytes()
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func pt(x, y float64) Point { return Point{X: x, Y: y} }

func between(rng *rand.Rand, low, high float64) float64 { return low + (high-low)*rng.Float64() }

func scatter(rng *rand.Rand, spread float64) Point {
	return pt(rng.NormFloat64()*spread, rng.NormFloat64()*spread)
}
