package wording

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// Caption is the rows of text on one side of a grid, the nearest first.
type Caption []Row

// Row is one row of a caption.
type Row struct {
	Parts  []string // from the left; wide gaps lie between them
	Gap    float64  // from the grid, in heights of the grid
	Height float64  // of its letters, in pixels
}

const (
	number       = `(0*[1-9]\d{0,5}(?:[.,-]\d{1,3})?[a-z]?)`
	numberSigns  = `#|n[o0°º?*]\.?|n[ru]\.?|num\.?|numero|nummer|number`
	puzzleWords  = `puzzles?|sudokus?|grid|problem[ae]?|game|solutions?|answers?|ratsel|losung|aufgabe|grille|jeu|solucion|juego|puzzel|oplossing`
	notANumberOf = `points?|pts|punkte?|puntos?|punten|min\w*|stars?|x ?\d+|clues|givens`
	months       = `jan(?:uary?)?|feb(?:ruary?)?|mar(?:ch|z|s)?|apr(?:il)?|ma[yi]|jun[ei]?|jul[yi]?|aug(?:ust)?|sept?(?:ember)?|o[ck]t(?:ober)?|nov(?:ember)?|de[cz](?:ember)?`
)

// numberPatterns find a puzzle's number in a folded part of a row, the surest first.
var numberPatterns = []*regexp.Regexp{
	regexp.MustCompile(`(?:^|[^a-z])(?:` + numberSigns + `)[ :]*` + number + `(?:$|[^\d/])`),
	regexp.MustCompile(`(?:` + puzzleWords + `)(?: to| for| zu| du| de| van)?[ :-]*` + number + `(?:$|[^\d/x])`),
	regexp.MustCompile(`^[(\[]?` + number + `[)\].:]*$`),
	regexp.MustCompile(`^[(\[]?` + number + `(?:[)\].:]+| [-–—]) `),
	regexp.MustCompile(`^[a-z ]{3,}[ -]*` + number + `$`),
	regexp.MustCompile(`^` + number + ` [a-z ]+$`),
}

// otherNumbers are those of a caption that are not the puzzle's: scores, sizes, pages, levels and dates.
var otherNumbers = regexp.MustCompile(`[\d+]+ ?(?:` + notANumberOf + `)\b|\b(?:page|p\.|seite|pagina|level|niveau|nivel|stufe|difficulty)[ :]*\d+|` +
	`(?:\d{1,2}\w{0,2}\.? )?\b(?:` + months + `)\.? \d[\d, ]*|\d+[./-]\d+[./-]\d+|\d+:\d\d`)

// Number returns the puzzle's printed number, or "".
func (c Caption) Number() string {
	for _, pattern := range numberPatterns {
		for _, row := range c {
			for _, part := range row.Parts {
				if match := pattern.FindStringSubmatch(strings.TrimSpace(otherNumbers.ReplaceAllString(fold(part), ""))); match != nil {
					return strings.ReplaceAll(match[1], ",", "")
				}
			}
		}
	}
	return ""
}

// Title returns the row in the largest print, or the nearest of those that are about as large.
func (c Caption) Title() string {
	if len(c) == 0 {
		return ""
	}
	largest := slices.MaxFunc(c, func(a, b Row) int { return cmp.Compare(a.Height, b.Height) })
	return strings.Join(c[slices.IndexFunc(c, func(r Row) bool { return r.Height > 0.7*largest.Height })].Parts, " ")
}
