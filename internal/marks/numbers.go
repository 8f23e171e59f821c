package marks

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// Number holds the probabilities of the classes of each of NumberQuestions, for one spot.
type Number [][]float64

// NumberOf decodes the number net's output. For each question that has a plane which says where to look, and a plane
// for each class. The classes' logits are averaged under the softmax of the first.
func NumberOf(output []float32) (n Number) {
	planes := len(NumberQuestions)
	for _, classes := range NumberQuestions {
		planes += classes
	}
	area := len(output) / planes
	for _, classes := range NumberQuestions {
		attention, logits := make([]float64, area), make([]float64, classes)
		for i := range attention {
			attention[i] = float64(output[i])
		}
		for i, weight := range softmax(attention) {
			for class := range logits {
				logits[class] += weight * float64(output[(1+class)*area+i])
			}
		}
		n, output = append(n, softmax(logits)), output[(1+classes)*area:]
	}
	return n
}

func (n Number) signed() float64  { return n[Places][1] }
func (n Number) turns() []float64 { return n[Places+1] }

// there returns the probability that a spot holds a number. Both nets say so, each from its own view.
func (n Number) there(seen float64) float64 {
	return 1 / (1 + math.Exp(-(logOdds(seen)+logOdds(1-n[0][NoDigit]))/2))
}

// guesses returns the readings of up to so many digits that are allowed, the likeliest first.
func (n Number) guesses(places int, allowed func(digits []int) bool) (all []Guess) {
	const negligible = 1e-7
	var extend func(g Guess)
	extend = func(g Guess) {
		place := len(g.Digits)
		whole := g
		if place < Places {
			whole.Chance *= n[place][NoDigit]
		}
		if place > 0 && allowed(g.Digits) {
			all = append(all, whole)
		}
		for digit := 0; digit < NoDigit && place < places; digit++ {
			if chance := g.Chance * n[place][digit]; chance > negligible {
				extend(Guess{append([]int{digit}, g.Digits...), chance})
			}
		}
	}
	extend(Guess{Chance: 1 / (1 - n[0][NoDigit] + negligible)})
	slices.SortStableFunc(all, func(a, b Guess) int { return cmp.Compare(b.Chance, a.Chance) })
	return all
}

// readSpot reads a spot of a grid. If that leaves a doubt, it averages the logits with those of two closer views.
func readSpot(spot Spot, size int, read func(Spot) Number) Number {
	const clearly = 0.995
	n := read(spot)
	if n[0][NoDigit] > 0.9 || !slices.ContainsFunc(n[:Places], func(chances []float64) bool { return slices.Max(chances) < clearly }) {
		return n
	}
	views := []Number{n, read(spot.closer(size, 0.9)), read(spot.closer(size, 0.8))}
	for question, chances := range n {
		for class := range chances {
			mean := 0.0
			for _, view := range views {
				mean += math.Log(view[question][class]) / float64(len(views))
			}
			chances[class] = mean
		}
		softmax(chances)
	}
	return n
}

// closer returns a spot that is smaller by a share. A sum's keeps its cell's corner in view, and a label's the grid's border.
func (s Spot) closer(size int, share float64) Spot {
	towards := func(at float64) float64 {
		switch s.Kind {
		case OfSum:
			return math.Copysign(0.8, math.Round(at)-at)
		case OfLabel:
			return min(max(at, 0), float64(size)) - at
		default:
			return 0
		}
	}
	s.Middle = s.Middle.Add(lattice.Point{X: towards(s.Middle.X), Y: towards(s.Middle.Y)}.Mul(s.Span * (1 - share) / 2))
	s.Span *= share
	return s
}

func isNumeral(digits []int) bool { return digits[0] != 0 || len(digits) == 1 }

func hasNoZero(digits []int) bool { return !slices.Contains(digits, 0) }

// ReadNumbers fills in a page's sums, the digits on its corners and its labels, and which way up they are.
// It drops the corners and labels that turn out to hold nothing.
func (p *Page) ReadNumbers(read func(Spot) Number) {
	const (
		turnDoubt   = 0.02 // keeps any one number from outvoting the rest
		mostGuesses = 12
		leastChance = 0.02
	)
	votes := [...]float64{0: 2, MirroredTurn: -6} // most photos are upright, and few are mirrored
	look := func(spot Spot, seen float64) (Number, float64) {
		n := readSpot(spot, p.Size, read)
		there := n.there(seen)
		for turn, chance := range n.turns() {
			votes[turn] += seen * there * math.Log(chance+turnDoubt)
		}
		return n, there
	}
	p.Sums = make([]Sum, len(p.Cells))
	corner := p.usualCorner()
	for cell := range p.Cells {
		seen, sum := &p.Cells[cell], &p.Sums[cell]
		there := seen.HasSum()
		if there <= worthReading {
			for value := range sum {
				sum[value] = there / MaxSum
			}
		} else {
			var n Number
			n, there = look(SumSpot(placeOf(cell, p.Size), corner), there)
			seen.Operator = there * n.signed()
			for _, g := range n.guesses(3, isNumeral) {
				if g.Value() <= MaxSum {
					sum[g.Value()] = there * g.Chance
				}
			}
		}
		sum[0] = 1 - there
	}
	fill := func(spot Spot, chance *float64, places int, allowed func([]int) bool) []Guess {
		n, there := look(spot, *chance)
		all := n.guesses(places, allowed)
		*chance = there
		return all[:min(len(all), mostGuesses)]
	}
	for i := range p.Corners {
		c := &p.Corners[i]
		c.Guesses = fill(CornerSpot(placeOf(c.Cell, p.Size)), &c.Chance, Places, hasNoZero)
	}
	for i := range p.Margin {
		l := &p.Margin[i]
		l.Guesses = fill(LabelSpot(image.Pt(l.Column, l.Row)), &l.Chance, 2, isNumeral)
	}
	p.Corners = slices.DeleteFunc(p.Corners, func(c Corner) bool { return c.Chance < leastChance || len(c.Guesses) == 0 })
	p.Margin = slices.DeleteFunc(p.Margin, func(l Label) bool { return l.Chance < leastChance || len(l.Guesses) == 0 })
	// Small digits on their sides can pass for mirror images, so those too are given a way up, to be seen again.
	p.Turns, p.Mirrored = likeliest(votes[:MirroredTurn]), likeliest(votes[:]) == MirroredTurn
}

// usualCorner returns the corner that a page's sums stand in: publishers keep to one.
func (p *Page) usualCorner() image.Point {
	var totals [4]float64
	for _, cell := range p.Cells {
		for corner, chance := range cell.Corner {
			totals[corner] += chance
		}
	}
	return Corners[likeliest(totals[:])]
}
