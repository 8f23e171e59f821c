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

func TestAHintsCaptionStaysOffAGridThatFillsThePhoto(t *testing.T) {
	g := solved(Hint)
	g.At = func(u, v float64) (x, y float64) { return 40 * u, 40 * v }
	g.Step = &Step{Title: "Hint", Sentence: strings.Repeat("A long sentence. ", 30), Placements: []puzzle.Candidate{{Cell: 76, Digit: 8}}}
	captioned := Draw(image.NewRGBA(image.Rect(0, 0, 360, 360)), g)
	g.NoCaption = true
	bare := Draw(image.NewRGBA(image.Rect(0, 0, 360, 360)), g)
	if !bytes.HasPrefix(captioned.Pix, bare.Pix) || captioned.Rect.Dy() <= 360 || float64(captioned.Rect.Dy()) > 360*(1+captionRoom) {
		t.Errorf("the caption should be in a strip beneath the photo, but the picture is %v", captioned.Rect)
	}
}

func TestACaptionClearsTheNumbersInTheMargin(t *testing.T) {
	g := finished4("sandwich", puzzle.Clue{Kind: "sandwich", Cells: []int{13, 9, 5, 1}, Value: 0})
	s := newSheet(printed(g, newsprint, printInk, 0.55), &g)
	if p, ok := s.placeCaption(s.draw(), []*sheet{s}); !ok || p.centre.y-p.height/2 < g.Drawing[0].Points[0][1]+0.2 {
		t.Errorf("the plate is %+v, and the number at %v", p, g.Drawing[0].Points)
	}
}

func TestACheckNamesTheVariantAndPointsAtLostNotes(t *testing.T) {
	g := solved(Check)
	g.Rules, g.Verdict, g.RuledOut = []string{"diagonal"}, solver.CorrectSoFar, []int{2}
	photo := printed(g, newsprint, printInk, 0.55)
	wantCells(t, changed(g, photo, drawnOn(photo, g), 0.4), "r1c3")
	if title := titleOf(g); title != "Correct so far · diagonal · a note is missing in 1 cell" {
		t.Errorf("the caption is %q", title)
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
