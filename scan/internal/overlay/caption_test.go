package overlay

import (
	"bytes"
	"image"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

func titleOf(g Grid) string { return newSheet(printed(g, newsprint, printInk, 0.55), &g).draw().title }

func TestCaptionNamesASuggestedRule(t *testing.T) {
	for _, mode := range []Mode{Solution, Hint} {
		g := solved(mode)
		g.Status, g.Suggested = solver.Multiple, []string{"anti-knight"}
		if title := titleOf(g); !strings.Contains(title, "anti-knight") {
			t.Errorf("%s: the caption is %q", mode, title)
		}
	}
}

func TestUnreadMarksGetNoGuess(t *testing.T) {
	g := solved(Solution)
	g.Status, g.UnreadMarks, g.Guess = solver.Multiple, true, true
	photo := printed(g, newsprint, printInk, 0.55)
	wantCells(t, changed(g, photo, drawnOn(photo, g), 0.45))
	if title := titleOf(g); title != unreadMarks {
		t.Errorf("the caption is %q", title)
	}
}

func TestNoCaptionDrawsNoWords(t *testing.T) {
	g := solved(Check)
	photo := printed(g, newsprint, printInk, 0.55)
	captioned := drawnOn(photo, g)
	g.NoCaption = true
	if bytes.Equal(photo.Pix, captioned.Pix) || !bytes.Equal(photo.Pix, drawnOn(photo, g).Pix) {
		t.Error("the caption should be all that is drawn, and only when it is wanted")
	}
}

func TestAHintKeepsItsSentenceWhereTheGridFillsThePhoto(t *testing.T) {
	g := solved(Hint)
	g.At = func(u, v float64) (x, y float64) { return 40 * u, 40 * v }
	g.Step = &Step{Title: "Hint", Sentence: strings.Repeat("A long sentence. ", 30), Placements: []puzzle.Candidate{{Cell: 76, Digit: 8}}}
	s := newSheet(image.NewRGBA(image.Rect(0, 0, 360, 360)), &g)
	p := s.placeCaption(s.draw(), []*sheet{s})
	if top, bottom := p.centre.y-p.height/2, p.centre.y+p.height/2; top < 0 || bottom > 8 || strings.Join(p.lines, " ") != strings.TrimSpace(g.Step.Sentence) {
		t.Errorf("the plate runs from row %.1f to %.1f, and says %q", top, bottom, p.lines)
	}
}

func TestARingHidesNoCorrection(t *testing.T) {
	g := solved(Check)
	photo := printed(g, newsprint, printInk, 0.55)
	g.Givens[0], g.Entries, g.Corrected = 0, puzzle.BoardOf("9"+strings.Repeat(".", 80)), []int{0}
	plain := newSheet(drawnOn(photo, g), &g)
	g.Verdict, g.Mistakes = solver.Mistakes, []int{0}
	ringed := newSheet(drawnOn(photo, g), &g)
	for offset := -0.1; offset <= 0.1; offset += 0.02 {
		if at := plain.centre(0).plus(topLeft).plus(point{offset, offset}); plain.pixel(at) != ringed.pixel(at) {
			t.Fatalf("the label differs at %v", at)
		}
	}
}
