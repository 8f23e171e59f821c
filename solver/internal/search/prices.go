package search

import (
	"math"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// Sums that cross the same houses compete for their high and low digits, which no one of them can see. Prices
// weigh them all at once, as the dual of a linear programme does.
//
// Each digit of each house is given a price, and so is each unit of each sum. A candidate is worth the prices
// of all that it supplies. Whatever the prices are, every solution is worth the same: it supplies each house with
// each digit, and each sum with its total. So if the dearest candidates of all cells are together worth less than
// that, there is no solution; and if only a little more, no solution has a cheap candidate.
//
// Telling prices are sought by sharing each cell out among its candidates, the dearer getting more, and raising
// the price of whatever is then in short supply.

const (
	maxRounds = 400   // of repricing in one look at a grid
	balanced  = 0.001 // a shortage so small that there is no more to learn
	stepSize  = 1.4   // shared among the prices that bear on a cell; much more, and they swing
	tolerance = 1e-6  // far above any error of rounding

	// Pricing costs as much as hundreds of guesses, so it waits for a part of the search that has taken as many.
	firstPatience = 500
	leastPatience = 64
)

// term is a cell's part in one of the sums.
type term struct {
	sum    int
	weight float64
}

// market is what each cell supplies.
type market struct {
	housesOf [][]int  // by cell
	termsOf  [][]term // by cell
	totals   []float64
	step     float64 // by how much a price follows a shortage
}

// newMarket is called once the engine has its houses.
func newMarket(e *Engine) (m market) {
	m.housesOf, m.termsOf = make([][]int, e.tables.Area()), make([][]term, e.tables.Area())
	for house, t := range e.tasks[:e.houses] {
		for _, cell := range t.cells {
			m.housesOf[cell] = append(m.housesOf[cell], house)
		}
	}
	for _, check := range e.tables.Checks {
		if law, isSum := check.Law.(puzzle.Sum); isSum {
			for i, cell := range check.Cells {
				m.termsOf[cell] = append(m.termsOf[cell], term{len(m.totals), float64(law.Weight(i))})
			}
			m.totals = append(m.totals, float64(law.Total))
		}
	}
	load := 0
	for cell := range m.housesOf {
		load += len(m.housesOf[cell]) + len(m.termsOf[cell])
	}
	m.step = stepSize * float64(e.tables.Every.Count()) / float64(load)
	return m
}

func (m *market) hasSums() bool { return len(m.totals) > 0 }

// good is a digit of a house, or a unit of a sum.
type good struct {
	price, previous float64 // previous is the price before the last round's momentum was added
	supply          float64
	variance        float64 // of a sum's supply
}

// prices is the working memory of pricing.
type prices struct {
	patience int                     // in guesses; it grows while pricing rules nothing out
	digits   [][puzzle.MaxDigit]good // by house
	sums     []good
	discount [][puzzle.MaxDigit]float64 // by cell and digit: how much less it is worth than the cell's dearest
	deepest  float64                    // the greatest discount
}

// survivesPricing narrows the grid by prices, and returns false if they show that it has no solution.
func (s *search) survivesPricing() bool {
	if !s.market.hasSums() {
		return true
	}
	if s.narrowByPrices() && s.propagate() {
		s.prices.patience += s.prices.patience / 4
		return true
	}
	s.prices.patience = max(s.prices.patience/2, leastPatience)
	s.forget()
	return false
}

func (s *search) narrowByPrices() bool {
	p := &s.prices
	if p.discount == nil {
		p.digits, p.sums = make([][puzzle.MaxDigit]good, s.houses), make([]good, len(s.market.totals))
		p.discount = make([][puzzle.MaxDigit]float64, len(s.solution))
	}
	clear(p.digits)
	clear(p.sums)
	for round := range maxRounds {
		surplus := s.shareOut()
		if surplus < -tolerance || !s.dropCheap(surplus+tolerance) {
			return false
		}
		if s.reprice(float64(round)/float64(round+3)) < balanced || s.limit.spend(1) {
			break
		}
	}
	return true
}

// dropCheap removes the candidates whose discount would leave a solution worth too little.
func (s *search) dropCheap(surplus float64) bool {
	if surplus >= s.prices.deepest {
		return true
	}
	for cell := range s.tables.Every.All() {
		for digit := range s.candidates[cell].All() {
			if s.prices.discount[cell][digit-1] > surplus && !s.narrow(index(cell), ^puzzle.Only(digit)) {
				return false
			}
		}
	}
	return true
}

// shareOut finds the supplies at the present prices. It gives by how much the dearest candidates are worth more than a solution.
func (s *search) shareOut() (surplus float64) {
	p := &s.prices
	for house := range p.digits {
		for d := range s.tables.Digits() {
			g := &p.digits[house][d]
			surplus, g.supply = surplus-g.price, 0
		}
	}
	for i := range p.sums {
		g := &p.sums[i]
		surplus, g.supply, g.variance = surplus-g.price*s.market.totals[i], 0, 0
	}
	p.deepest = 0
	for cell := range s.tables.Every.All() {
		surplus += s.appraise(cell)
		s.supplyFrom(cell)
	}
	return surplus
}

// appraise sets the discounts of a cell's candidates, and gives the worth of the dearest.
func (s *search) appraise(cell int) (dearest float64) {
	p, discount, perUnit := &s.prices, &s.prices.discount[cell], 0.0
	for _, t := range s.market.termsOf[cell] {
		perUnit += p.sums[t.sum].price * t.weight
	}
	dearest = math.Inf(-1)
	for digit := range s.candidates[cell].All() {
		worth := perUnit * float64(digit)
		for _, house := range s.market.housesOf[cell] {
			worth += p.digits[house][digit-1].price
		}
		discount[digit-1], dearest = -worth, max(dearest, worth)
	}
	for digit := range s.candidates[cell].All() {
		if discount[digit-1] += dearest; discount[digit-1] > p.deepest {
			p.deepest = discount[digit-1]
		}
	}
	return dearest
}

// supplyFrom shares a cell out among its candidates, and adds the shares to the supplies.
func (s *search) supplyFrom(cell int) {
	var shares [puzzle.MaxDigit]float64
	var whole, mean, square float64
	p := &s.prices
	for digit := range s.candidates[cell].All() {
		shares[digit-1] = decay(p.discount[cell][digit-1])
		whole += shares[digit-1]
	}
	for digit := range s.candidates[cell].All() {
		share := shares[digit-1] / whole
		for _, house := range s.market.housesOf[cell] {
			p.digits[house][digit-1].supply += share
		}
		mean, square = mean+share*float64(digit), square+share*float64(digit*digit)
	}
	for _, t := range s.market.termsOf[cell] {
		p.sums[t.sum].supply += t.weight * mean
		p.sums[t.sum].variance += t.weight * t.weight * (square - mean*mean)
	}
}

// decay is close to exp(-x), and quicker.
func decay(x float64) float64 {
	y := 1 + x/16
	y *= y
	y *= y
	y *= y
	return 1 / (y * y)
}

// reprice raises the price of what is in short supply, and goes on by a share of each price's last move, as Nesterov's
// method does. It gives the sum of the squared shortages.
func (s *search) reprice(momentum float64) (imbalance float64) {
	move := func(g *good, by float64) {
		next := g.price + s.market.step*by
		g.price, g.previous = next+momentum*(next-g.previous), next
	}
	for house := range s.prices.digits {
		for d := range s.tables.Digits() {
			g := &s.prices.digits[house][d]
			shortage := 1 - g.supply
			imbalance += shortage * shortage
			move(g, 2*shortage/(1+g.supply))
		}
	}
	for i := range s.prices.sums {
		g := &s.prices.sums[i]
		shortage := s.market.totals[i] - g.supply
		imbalance += shortage * shortage / (g.variance + 1)
		move(g, shortage/(g.variance+1+math.Abs(shortage)))
	}
	return imbalance
}
