package reader

import (
	"cmp"
	"context"
	"image"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/reader/internal/tesseract"
	"github.com/inkdoku/inkdoku/internal/reader/internal/textline"
	"github.com/inkdoku/inkdoku/internal/wording"
)

// Quad is the corners of a grid in a photo, clockwise from its top left.
type Quad = textline.Quad

// TextSide is the most pixels that a grid's side needs for the text around it to be read.
const TextSide = textline.MaxSide

// Tesseract's confidence in a line.
const (
	legible = 0.55 // under it, a line is a picture's grain or lies the wrong way up
	plain   = 0.75 // over it, a line lies the right way up, unless it reads better turned over
	certain = 0.9  // over it, that need not be tried
)

// Place is where a grid lies in a photo, among the other grids of its page.
type Place struct {
	Photo  *image.Gray
	Grid   Quad
	Others []Quad
	// Upright says that the grid's top is known, so that its text need not be tried other ways up.
	Upright bool
}

// ReadWords reads the words that concern a grid, whichever way up they lie, and leaves out those of its neighbours.
func (r *Reader) ReadWords(ctx context.Context, at Place) (text wording.Text, err error) {
	const maxLength = 700 // in line heights, which is about 1,500 letters: it bounds the time on a newspaper's page
	page, err := at.surroundings()
	if err != nil {
		return text, err
	}
	if !at.Upright {
		if text.Turns, err = r.turnsOf(page); err != nil {
			return text, err
		}
	}
	page = page.Upright(text.Turns)
	blocks, length := page.Blocks(page.Lines()), 0.0
	for _, block := range blocks {
		paragraph := wording.Paragraph{Shared: block.Shared}
		for _, line := range block.Lines {
			if length += float64(line.Box.Dx()) / line.Height; length > maxLength || ctx.Err() != nil {
				break
			}
			reading, err := r.readLine(page, line)
			if err != nil {
				return text, err
			}
			paragraph.Text += reading.Text + " "
			if 2*line.Box.Dx() < block.Box.Dx() { // a title, or the end of a paragraph
				paragraph.Text += "\n"
			}
		}
		if paragraph.Text != "" {
			text.Paragraphs = append(text.Paragraphs, paragraph)
		}
	}
	return text, ctx.Err()
}

// ReadTitles reads the starts of the few largest titles in a photo, whichever way up they lie.
func (r *Reader) ReadTitles(photo *image.Gray) (text wording.Text, err error) {
	const maxTitles = 8
	page, err := textline.Whole(photo)
	if err != nil {
		return text, err
	}
	if text.Turns, err = r.turnsOf(page); err != nil {
		return text, err
	}
	page = page.Upright(text.Turns)
	titles := textline.Titles(page.Lines())
	for _, line := range titles[:min(len(titles), maxTitles)] {
		reading, err := r.readLine(page, line.Start())
		if err != nil {
			return text, err
		}
		text.Paragraphs = append(text.Paragraphs, wording.Paragraph{Text: reading.Text})
	}
	return text, nil
}

func (at Place) surroundings() (textline.Page, error) {
	reach := lattice.Point{X: 1.25, Y: 1} // an app's panel of rules is about as wide as its grid
	if len(at.Others) > 0 {
		reach = lattice.Point{X: 2.5, Y: 3} // to a heading over them all
	}
	return textline.Around(at.Photo, at.Grid, at.Others, reach)
}

func (r *Reader) readLine(page textline.Page, line textline.Line) (tesseract.Reading, error) {
	return r.tesseract.ReadText(page.Cut(line, tesseract.TextHeight))
}

// turnsOf returns the quarter turns clockwise by which a page's text lies, or 0 where none reads plainly.
// The lines' shapes tell which way they run, and a sample read each way tells which side is up.
func (r *Reader) turnsOf(page textline.Page) (int, error) {
	way, lines := 0, page.Lines()
	if sideways := page.Upright(1).Lines(); textline.Order(sideways) > textline.Order(lines) {
		way, lines = 1, sideways
	}
	likeliest, best := 0, plain
	for _, turns := range []int{way, way + 2} {
		turned := page.Upright(turns)
		if turns != way {
			lines = turned.Lines()
		}
		if textline.Order(lines) == 0 {
			break
		}
		sample := slices.MaxFunc(lines, func(a, b textline.Line) int {
			return cmp.Compare(textline.Order([]textline.Line{a}), textline.Order([]textline.Line{b}))
		})
		reading, err := r.readLine(turned, sample.Start())
		if err != nil || reading.Confidence >= certain {
			return turns, err
		}
		if reading.Confidence >= best {
			likeliest, best = turns, reading.Confidence
		}
	}
	return likeliest, nil
}

// ReadCaptions reads the rows of text straight above an upright grid, and straight below it.
func (r *Reader) ReadCaptions(at Place) (around wording.Surroundings, err error) {
	page, err := textline.Around(at.Photo, at.Grid, at.Others, lattice.Point{X: 0.6, Y: 0.45})
	if err != nil {
		return around, err
	}
	lines := page.Lines()
	if around.Above, err = r.readRows(page, page.Rows(lines, false)); err != nil {
		return around, err
	}
	around.Below, err = r.readRows(page, page.Rows(lines, true))
	return around, err
}

func (r *Reader) readRows(page textline.Page, rows [][]textline.Line) (caption wording.Caption, err error) {
	const maxParts = 4 // more are numbers in the margin, or the columns' names
	for _, row := range rows {
		if len(row) > maxParts {
			continue
		}
		read := wording.Row{Gap: page.Gap(row[0])}
		for _, line := range row {
			reading, err := r.readLine(page, line)
			if err != nil {
				return nil, err
			}
			if reading.Confidence >= legible && strings.ContainsFunc(reading.Text, wording.IsLetterOrDigit) {
				read.Parts, read.Height = append(read.Parts, strings.Trim(reading.Text, " ,|_‘’")), max(read.Height, line.Height)
			}
		}
		if len(read.Parts) > 0 {
			caption = append(caption, read)
		}
	}
	return caption, nil
}
