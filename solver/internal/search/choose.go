package search

import (
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/constraint"
)

const (
	blameGrowth  = 1.0002 // of a dead end's weight over the last one's, so that old blame fades
	blameCeiling = 1e100
	clueWeight   = 3 // of the blame that a broken clue shares out

	choiceWeight  = 8     // of a guess at a cage's combinations over one at a cell, since it narrows several cells
	placeWeight   = 24    // of a guess at a digit's place over one at a cell, where there are no sums
	extremeWeight = 0.025 // by the square of a digit's distance from the middle: high and low digits tell sums most
)

// perSquare is, by a number of candidates, one over its square, and isOpen is 1. Both are 0 where there
// is no choice, which spares the hottest loops a branch.
var perSquare, isOpen = func() (perSquare, isOpen [2 * puzzle.MaxDigit]float64) {
	for count := 2; count <= puzzle.MaxDigit; count++ {
		perSquare[count], isOpen[count] = 1/float64(count*count), 1
	}
	return perSquare, isOpen
}()

// blame weighs where the dead ends have come from.
type blame struct {
	cells    []float64                  // guessed wrongly, or left without a candidate
	places   [][puzzle.MaxDigit]float64 // by house and digit: left without a cell
	anyPlace bool
	weight   float64
}

func (b *blame) reset() {
	for cell := range b.cells {
		b.cells[cell] = 1
	}
	clear(b.places)
	b.anyPlace, b.weight = false, 1
}

func (b *blame) addCell(cell index) { b.cells[cell] += b.weight }

// addClue shares a dead end among the cells of the clue that it broke. Otherwise a long sum, which fails without
// emptying any cell, would never draw the search to itself. Cages do that by their combinations.
func (b *blame) addClue(cells []index) {
	for _, cell := range cells {
		b.cells[cell] += clueWeight * b.weight / float64(len(cells))
	}
}

func (b *blame) addPlaces(house int, digits puzzle.Digits) {
	for digit := range digits.All() {
		b.places[house][digit-1] += b.weight
		b.anyPlace = true
	}
}

func (b *blame) fade() {
	if b.weight *= blameGrowth; b.weight < blameCeiling {
		return
	}
	b.weight /= blameCeiling
	for cell := range b.cells {
		b.cells[cell] /= blameCeiling
	}
	for house := range b.places {
		for digit := range b.places[house] {
			b.places[house][digit] /= blameCeiling
		}
	}
}

// guess is some of a cell's candidates, to be tried before the rest.
type guess struct {
	cell   index
	digits digits
	score  float64 // the blame, divided by the square of the number of candidates
}

// choose picks the guess with the highest score: at a cell's digits, a cage's combinations, or the places
// of a digit in a house. A full grid gives no digits.
//
// Sums learn most from a cell's range being halved, and other rules from a digit being placed.
func (s *search) choose() guess {
	best := s.chooseCell()
	if best.digits == 0 {
		return best
	}
	if s.market.hasSums() {
		best.digits &= puzzle.Span(1, (best.digits.Min()+best.digits.Max())/2)
		best = s.chooseCage(best)
	} else {
		best.digits &= -best.digits
		best.score /= placeWeight
	}
	if s.blame.anyPlace {
		return s.choosePlace(best)
	}
	return best
}

// chooseCell gives the open cell with the highest score, and all its candidates.
func (s *search) chooseCell() guess {
	best := guess{score: -1}
	for cell, digits := range s.candidates[:len(s.solution)] {
		count := digits.Count()
		if score := s.blame.cells[cell]*perSquare[count] + (isOpen[count] - 1); score > best.score {
			best = guess{index(cell), digits, score}
		}
	}
	return best
}

// chooseCage guesses that a cage has some digit, if that beats the best guess so far. Its blame is the
// mean of its open cells'.
func (s *search) chooseCage(best guess) guess {
	var chosen *check
	for _, c := range s.choices {
		if !c.IsCage {
			continue
		}
		var blame, open float64
		for _, cell := range c.Cells {
			counts := isOpen[s.candidates[cell%cellRoom].Count()]
			blame, open = blame+counts*s.blame.cells[cell], open+counts
		}
		if score := choiceWeight * blame * perSquare[s.candidates[c.choice].Count()]; score > best.score*open {
			chosen, best.score = c, score/open
		}
	}
	if chosen != nil {
		best.cell, best.digits = chosen.choice, s.halve(chosen)
	}
	return best
}

// halve gives the sets with the digit that parts a check's open sets most evenly.
func (s *search) halve(c *check) (half constraint.Choice) {
	open, middle, best := s.candidates[c.choice], float64(s.tables.Digits()-1)/2, 0.0
	for i, having := range c.Sets.Having[:s.tables.Digits()] {
		evenness, distance := (open&having).Count()*(open&^having).Count(), float64(i)-middle
		if worth := float64(evenness) * (1 + extremeWeight*distance*distance); worth > best {
			best, half = worth, having
		}
	}
	return half
}

// choosePlace guesses where a digit goes in a house, if that beats the best guess so far.
func (s *search) choosePlace(best guess) guess {
	for house := range s.blame.places {
		for i, blame := range s.blame.places[house][:s.tables.Digits()] {
			if blame <= 2*2*best.score {
				continue
			}
			if place, count := s.placesOf(house, 1<<i); blame*perSquare[count] > best.score {
				best = guess{place, 1 << i, blame * perSquare[count]}
			}
		}
	}
	return best
}

// placesOf counts the cells of a house that may hold a digit, and names one.
func (s *search) placesOf(house int, digit puzzle.Digits) (place index, count int) {
	for _, cell := range s.tasks[house].cells {
		if s.candidates[cell]&digit != 0 {
			place = cell
			count++
		}
	}
	return place, count
}
