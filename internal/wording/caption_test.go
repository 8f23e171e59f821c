package wording

import (
	"strings"
	"testing"
)

func TestACaptionsNumber(t *testing.T) {
	for row, want := range map[string]string{
		"No. 117|Medium": "117", "117": "117", "#7": "7", "Nr. 12 schwer": "12", "N° 305": "305", "Sudoku 4,226": "4226",
		"Rätsel 9": "9", "Solution to 31": "31", "12. Spiral": "12", "2.16: X-Sums Sudoku|50 Points": "2.16", "Easy14": "14", "0": "", "once in rows 1 to 9": "",
		"Level 3|Puzzle 88": "88", "Sudoku 9x9": "", "Medium": "", "March 3, 2024": "", "Answer on page 31": "",
		"17|35|14": "", "12/03/2021": "", "Time 10 minutes": "", "Marathon 5": "5",
		"Fill the grid with the digits from 1 to 9 so that no 2 repeat": "",
	} {
		if got := Captions([]Surroundings{{Above: Caption{{Parts: strings.Split(row, "|")}}}})[0].Number(); got != want {
			t.Errorf("%q has the number %q, want %q", row, got, want)
		}
	}
}

func TestATitleIsTheLargestPrint(t *testing.T) {
	caption := Caption{{Parts: []string{"by A. Setter"}, Height: 10}, {Parts: []string{"Spiral", "Hard"}, Height: 20}}
	if got := caption.Title(); got != "Spiral Hard" {
		t.Errorf("the title is %q", got)
	}
}

func TestAPageKeepsItsCaptionsToOneSide(t *testing.T) {
	row := func(text string, gap float64) Row { return Row{Parts: []string{text}, Gap: gap, Height: 10} }
	for name, c := range map[string]struct {
		page []Surroundings
		want string
	}{
		"above, though nearer to the grid before": {
			[]Surroundings{{Above: Caption{row("No. 1", 0.1)}, Below: Caption{row("No. 2", 0.05)}}, {Above: Caption{row("No. 2", 0.1)}}},
			"1/No. 1 2/No. 2 ",
		},
		"below, under a heading": {
			[]Surroundings{{Above: Caption{row("Solutions", 0.2)}, Below: Caption{row("1", 0.05)}}, {Above: Caption{row("1", 0.05)}, Below: Caption{row("2", 0.05)}}},
			"1/1 2/2 ",
		},
		"above, under a heading": {
			[]Surroundings{{Above: Caption{row("1", 0.05), {Parts: []string{"Solutions"}, Height: 30}}}, {Above: Caption{row("2", 0.05)}}},
			"1/1 2/2 ",
		},
		"title above and number below": {[]Surroundings{{Above: Caption{row("Spiral", 0.05)}, Below: Caption{row("#8", 0.05)}}}, "8/Spiral "},
		"a page's number":              {[]Surroundings{{Above: Caption{row("Hard", 0.05)}, Below: Caption{row("31", 0.3)}}}, "/Hard "},
		"a clue in the margin":         {[]Surroundings{{Above: Caption{row("12", 0.03)}, HasMarginClues: true}}, "/ "},
	} {
		got := ""
		for _, caption := range Captions(c.page) {
			got += caption.Number() + "/" + caption.Title() + " "
		}
		if got != c.want {
			t.Errorf("%s: %q, want %q", name, got, c.want)
		}
	}
}
