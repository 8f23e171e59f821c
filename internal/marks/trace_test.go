package marks_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/internal/lattice"
	"github.com/inkdoku/inkdoku/internal/marks"
)

const (
	size   = 9
	framed = size + 2
	sure   = 12 // logit

	fine, broad = 1, 4 // classes of link
)

// sheet makes up the drawing net's answers. A cell is written as two digits, its row and column from 1.
type sheet []float32

func newSheet() sheet {
	s := make(sheet, marks.Logits*framed*framed)
	for _, q := range marks.Questions {
		for i := range len(q.Places) * framed * framed {
			s[(q.Logit+i/(framed*framed)*q.Classes)*framed*framed+i%(framed*framed)] = sure
		}
	}
	return s
}

func place(cell int) image.Point { return image.Pt(cell%10, cell/10) }

// say answers a question about a cell, towards another, with the given log-odds against "none".
func (s sheet) say(q *marks.Question, cell, towards, class int, odds float32) sheet {
	at := place(cell)
	s[(q.Logit+q.Place(place(towards).Sub(at))*q.Classes+class)*framed*framed+at.Y*framed+at.X] = sure + odds
	return s
}

func (s sheet) both(q *marks.Question, a, b, class int, odds float32) sheet {
	return s.say(q, a, b, class, odds).say(q, b, a, class, odds)
}

func (s sheet) line(width int, cells ...int) sheet {
	for i, cell := range cells[1:] {
		s.both(marks.AskLink, cells[i], cell, width, sure)
	}
	return s
}

func (s sheet) end(end marks.End, cells ...int) sheet {
	for _, cell := range cells {
		s.say(marks.AskEnd, cell, cell, int(end), sure)
	}
	return s
}

func (s sheet) head(from, cell int) sheet { return s.say(marks.AskHead, cell, from, 1, sure) }

func (s sheet) page() marks.Page {
	blank := func(side int) *image.Gray {
		return &image.Gray{Pix: slices.Repeat([]byte{marks.Even}, side*side), Stride: side, Rect: image.Rect(0, 0, side, side)}
	}
	side := marks.FlatSide(framed)
	flat := lattice.Picture{Luma: blank(side), Cb: blank(side / marks.Fold), Cr: blank(side / marks.Fold)}
	return marks.Answers{Size: size, Framed: true, Logits: s}.Page(flat)
}

func spell(t marks.Tracing) string {
	ends := map[marks.End]string{marks.Bulb: "*", marks.Circled: "o", marks.Pill: "=", marks.Arrowhead: ">"}
	var lines []string
	for _, line := range t.Lines {
		var cells []string
		for _, cell := range slices.Concat(line.Pill, line.Cells) {
			cells = append(cells, fmt.Sprint(cell/size*10+cell%size+11))
		}
		lines = append(lines, ends[line.From]+strings.Join(cells, " ")+ends[line.To]+map[bool]string{true: " closed"}[line.Closed])
	}
	slices.Sort(lines)
	return strings.Join(lines, ", ")
}

func TestLinksAreTracedIntoLines(t *testing.T) {
	for name, c := range map[string]struct {
		sheet sheet
		want  string
	}{
		"from the bulb":    {newSheet().line(broad, 11, 12, 23).end(marks.Bulb, 23), "*23 12 11"},
		"a branch":         {newSheet().line(broad, 11, 12, 13).line(broad, 12, 22).end(marks.Bulb, 11), "*11 12 13, *11 12 22"},
		"a shared bulb":    {newSheet().line(broad, 11, 12, 13).end(marks.Bulb, 12), "*12 11, *12 13"},
		"a crossing":       {newSheet().line(broad, 21, 22, 23).line(broad, 12, 22, 32), "12 22 32, 21 22 23"},
		"two pens":         {newSheet().line(broad, 21, 22, 32).line(fine, 12, 22, 23), "12 22 23, 21 22 32"},
		"a loop":           {newSheet().line(broad, 11, 12, 22, 21, 11), "11 12 22 21 closed"},
		"rings in a row":   {newSheet().line(fine, 11, 12, 13, 14, 15).end(marks.Circled, 11, 13, 15), "o11 12 13o, o13 14 15o"},
		"a head on a line": {newSheet().line(fine, 12, 22).line(fine, 21, 22, 23).end(marks.Circled, 12, 21).head(12, 22).head(22, 23), "o12 22>, o21 22 23>"},
		"a pill":           {newSheet().line(fine, 11, 21, 31).end(marks.Pill, 11, 12).both(marks.AskPill, 11, 12, 1, sure).head(21, 31), "=11 12 21 31>"},
		"off the grid":     {newSheet().line(fine, 15, 4, 13, 22).end(marks.Circled, 15).head(13, 22), "o15 13 22>"},
	} {
		if got := spell(c.sheet.page().Tracings[0]); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestRunnersUpTurnWhatIsDoubtful(t *testing.T) {
	for name, c := range map[string]struct {
		sheet sheet
		want  string
		where int
	}{
		"a faint link":    {newSheet().line(broad, 11, 12).both(marks.AskLink, 12, 13, broad, -1), "11 12 13", 2},
		"lines that kiss": {newSheet().line(broad, 21, 22, 23).line(broad, 12, 22, 32), "12 22 23, 21 22 32", 10},
		"tips that meet":  {newSheet().line(broad, 11, 22, 33, 24, 15).end(marks.Bulb, 11, 15), "*11 22 33, *15 24 33", 20},
	} {
		tracings := c.sheet.page().Tracings
		i := slices.IndexFunc(tracings, func(t marks.Tracing) bool { return spell(t) == c.want })
		if i < 0 || i > 0 && (tracings[i].Cost <= 0 || !slices.Contains(tracings[i].Where, c.where)) {
			t.Errorf("%s: %q is tracing %d of %+v", name, c.want, i, tracings)
		}
	}
}

func TestADiagonalIsALineUnlessItReachesTheCorners(t *testing.T) {
	cells := []int{11, 22, 33, 44, 55, 66, 77, 88, 99}
	s := newSheet().line(fine, cells...)
	for _, cell := range cells[1:8] {
		s.say(marks.AskDiagonal, cell, cell-11, 1, sure)
	}
	if page := s.page(); len(page.Tracings) == 0 || page.Cells[40].Diagonal[0] > 0.5 {
		t.Errorf("from middle to middle: got the tracings %v and the cell %+v", page.Tracings, page.Cells[40])
	}
	s.say(marks.AskDiagonal, 11, 0, 1, sure).say(marks.AskDiagonal, 99, 88, 1, sure)
	if page := s.page(); len(page.Tracings) > 0 || page.Cells[40].Diagonal[0] < 0.5 {
		t.Errorf("from corner to corner: got the tracings %v and the cell %+v", page.Tracings, page.Cells[40])
	}
}

func TestInkThatNoLineExplainsIsStray(t *testing.T) {
	s := newSheet().line(broad, 11, 12).end(marks.Bulb, 11, 55).say(marks.AskOther, 99, 99, 1, sure)
	if got := s.page().Stray; !slices.Equal(got, []int{40, 80}) {
		t.Errorf("got %v", got)
	}
}

// printed is the number net's sure reading of some digits that lie so many turns off upright.
func printed(digits string, turns int) (n marks.Number) {
	for question, classes := range marks.NumberQuestions {
		class := []int{marks.NoDigit, marks.NoDigit, marks.NoDigit, marks.NoDigit, 0, turns}[question]
		if question < len(digits) {
			class = int(digits[len(digits)-1-question] - '0')
		}
		chances := slices.Repeat([]float64{1e-5}, classes)
		chances[class] = 1 - 1e-5*float64(classes-1)
		n = append(n, chances)
	}
	return n
}

func TestNumbersAreReadWhereTheyStand(t *testing.T) {
	s := newSheet().say(marks.AskSum, 11, 11, 1, sure).say(marks.AskLabel, 2, 2, 1, sure).say(marks.AskLabel, 30, 30, 1, sure)
	s.say(marks.AskAim, 30, 30, marks.AskAim.Class(image.Pt(1, -1)), sure).say(marks.AskLabel, 50, 50, 1, -2)
	page := s.both(marks.AskDigits, 44, 55, 1, sure).both(marks.AskDigits, 45, 54, 1, sure).page()
	page.ReadNumbers(func(spot marks.Spot) marks.Number {
		return printed(map[marks.Spot]string{
			marks.SumSpot(image.Pt(0, 0), marks.Corners[0]): "120", marks.CornerSpot(image.Pt(3, 3)): "1229",
			marks.LabelSpot(image.Pt(1, -1)): "0", marks.LabelSpot(image.Pt(-1, 2)): "17",
		}[spot], 1)
	})
	if page.Sums[0][120] < 0.99 || page.Sums[1][0] < 0.99 || page.Turns != 1 {
		t.Errorf("got the sum %v and %d turns", page.Sums[0], page.Turns)
	}
	if c := page.Corners; len(c) != 1 || c[0].Cell != 30 || !slices.Equal(c[0].Guesses[0].Digits, []int{1, 2, 2, 9}) {
		t.Errorf("got the corners %+v", c)
	}
	var labels []string
	for _, l := range page.Margin {
		labels = append(labels, fmt.Sprint(l.Guesses[0].Value(), l.Aims[0].Cells, l.Aims[0].Diagonal))
	}
	if want := []string{"0 [1 10 19 28 37 46 55 64 73] false", "17 [9 1] true"}; !slices.Equal(labels, want) {
		t.Errorf("got the labels %q", labels)
	}
}
