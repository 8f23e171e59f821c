package logic

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// maxNotes is how many uses of a variant rule a sentence points out before it would bury the step.
const maxNotes = 3

// Arguments for say, besides cells and digits, which it lists with "and".
type (
	at          int          // a cell
	eitherCell  cells        // listed with "or"
	eitherDigit digits       // listed with "or"
	pointed     puzzle.House // as the picture of a step lets it be named
)

// say is Sprintf that spells cells and digits as a person would.
func (g *grid) say(sentence string, args ...any) string {
	if g.mute {
		return ""
	}
	words := slices.Clone(args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case at:
			words[i] = g.CellName(int(arg))
		case cells:
			words[i] = puzzle.List(g.cellNames(arg), "and")
		case eitherCell:
			words[i] = puzzle.List(g.cellNames(cells(arg)), "or")
		case digits:
			words[i] = puzzle.List(g.digitNames(arg), "and")
		case eitherDigit:
			words[i] = puzzle.List(g.digitNames(digits(arg)), "or")
		case *Group:
			words[i] = arg.Name
		case pointed:
			words[i] = g.point(puzzle.House(arg))
		}
	}
	return fmt.Sprintf(sentence, words...)
}

func (g *grid) cellNames(set cells) (names []string) {
	for cell := range set.All() {
		names = append(names, g.CellName(cell))
	}
	return names
}

func (g *grid) digitNames(set digits) (names []string) {
	for digit := range set.All() {
		names = append(names, g.Symbols.Text(digit))
	}
	return names
}

// sentence starts with a capital, unless it starts with a cell's name.
func sentence(text string) string {
	if len(text) < 2 {
		return text
	}
	if text[1] < '0' || text[1] > '9' {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	return strings.TrimSuffix(text, ".") + "."
}

func placing(cell, digit int, because cells, text string) *Step {
	return &Step{Placements: []Candidate{{cell, digit}}, Cells: because.List(), Text: text}
}

// eliminating makes the step "reason, so these can't be", or nil if there is nothing to remove.
// The notes are on how a variant rule takes part.
func (g *grid) eliminating(removed []Candidate, because cells, reason string, notes ...string) *Step {
	if len(removed) == 0 {
		return nil
	}
	return &Step{
		Eliminations: removed,
		Cells:        because.List(),
		Text:         sentence(reason + ", so " + g.denial(removed, "can't be") + aside(notes)),
		reason:       reason,
		notes:        notes,
	}
}

// denial words eliminations, together where cells lose the same digits.
func (g *grid) denial(removed []Candidate, verb string) string {
	if g.mute {
		return ""
	}
	var lost [maxArea]digits
	var losers cells
	for _, c := range removed {
		lost[c.Cell] |= only(c.Digit)
		losers.Add(c.Cell)
	}
	var clauses []string
	for !losers.Empty() {
		var alike cells
		gone := lost[losers.First()]
		for cell := range losers.All() {
			if lost[cell] == gone {
				alike.Add(cell)
			}
		}
		clauses = append(clauses, g.say("%s %s %s", alike, verb, eitherDigit(gone)))
		losers = losers.Without(alike)
	}
	if len(clauses) > 1 {
		clauses[len(clauses)-2] += ","
	}
	return puzzle.List(clauses, "and")
}

func aside(notes []string) string {
	var distinct []string
	for _, note := range notes {
		if note != "" && !slices.Contains(distinct, note) {
			distinct = append(distinct, note)
		}
	}
	if len(distinct) > maxNotes {
		distinct = append(distinct[:maxNotes], "and so on")
	}
	if len(distinct) == 0 {
		return ""
	}
	return " (" + strings.Join(distinct, "; ") + ")"
}

// variantRelation says how two peers stand to each other, unless a row, column or box makes it plain.
func (g *grid) variantRelation(a, b int) string {
	for _, house := range g.housesOf[a] {
		if house.Set.Has(b) && puzzle.RuleOf(house.Rule) == nil {
			return ""
		}
	}
	for i := range g.Groups {
		if group := &g.Groups[i]; group.Set.Has(a) && group.Set.Has(b) {
			return group.Relation
		}
	}
	return ""
}

// sights has a note for each cell of one set that sees one of the other only by a variant rule.
func (g *grid) sights(from, to cells) (notes []string) {
	if g.mute {
		return nil
	}
	for a := range from.All() {
		for b := range to.And(g.Peers[a]).All() {
			if relation := g.variantRelation(a, b); relation != "" {
				joint := "as"
				if strings.HasSuffix(relation, " away") {
					joint = "from"
				}
				notes = append(notes, g.say("%s is %s %s %s", at(a), relation, joint, at(b)))
			}
		}
	}
	return notes
}

// uncapitalised starts a sentence in lower case, so that it can follow another word.
func uncapitalised(text string) string { return strings.ToLower(text[:1]) + text[1:] }

// whyNot finds the filled cell that rules a candidate out, or -1 if an earlier step did.
// There is a note if it takes a variant rule.
func (g *grid) whyNot(c Candidate) (culprit int, note string) {
	culprit = -1
	for cell := range g.filled[c.Digit].And(g.Peers[c.Cell]).All() {
		relation := g.variantRelation(c.Cell, cell)
		if relation == "" {
			return cell, ""
		}
		culprit, note = cell, g.say("%s can't be %s: %s is %s", at(c.Cell), only(c.Digit), at(cell), relation)
	}
	for link := range g.ruleLinks(c.Cell) {
		if digit := int(g.digit[link.Other]); culprit < 0 && digit != 0 && !link.Allowed[c.Digit-1].Has(digit) {
			return link.Other, g.say("%s can't be %s: it is next to the %s in %s", at(c.Cell), only(c.Digit), only(digit), at(link.Other))
		}
	}
	return culprit, note
}
