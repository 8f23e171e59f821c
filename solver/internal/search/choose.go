package search

import "github.com/inkdoku/inkdoku/internal/puzzle"

const (
	blameGrowth  = 1.0002 // of a dead end's weight over the last one's, so that old blame fades
	blameCeiling = 1e100
)

// blame weighs where the dead ends have come from.
type blame struct {
	cells    []float64                  // guessed wrongly, or left without a digit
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

// choose picks a guess among the digits of a cell, or the places of a digit in a house: wherever
// the blame, divided by the square of the number of choices, is greatest. A full grid gives no digit.
func (s *search) choose() (cell index, digit puzzle.Digits) {
	bestBlame, bestSquare := -1.0, 1.0
	for i, digits := range s.candidates[:len(s.solution)] {
		if digits.Several() {
			if square := float64(digits.Count() * digits.Count()); s.blame.cells[i]*bestSquare > bestBlame*square {
				cell, digit, bestBlame, bestSquare = index(i), digits&-digits, s.blame.cells[i], square
			}
		}
	}
	if !s.blame.anyPlace || digit == 0 {
		return cell, digit
	}
	best := bestBlame / bestSquare
	for house := range s.blame.places {
		for i, blame := range s.blame.places[house][:s.tables.Digits()] {
			if blame <= 2*2*best {
				continue
			}
			if place, count := s.placesOf(house, 1<<i); count > 1 && blame > count*count*best {
				cell, digit, best = place, 1<<i, blame/(count*count)
			}
		}
	}
	return cell, digit
}

// placesOf counts the cells of a house that may hold a digit, and names one.
func (s *search) placesOf(house int, digit puzzle.Digits) (place index, count float64) {
	for _, cell := range s.tasks[house].cells {
		if s.candidates[cell]&digit != 0 {
			place = cell
			count++
		}
	}
	return place, count
}
