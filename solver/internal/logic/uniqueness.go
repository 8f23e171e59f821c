package logic

import (
	"slices"
)

// rectangle is four open cells that could all be the two digits of pair, and then swap them.
type rectangle struct {
	corners cells
	pair    digits
	roof    cells // the corners that have other candidates too
}

// uniqueRectangle keeps four cells from a pattern that would give the puzzle a second solution.
func (g *grid) uniqueRectangle() *Step {
	if !g.Unique {
		return nil
	}
	rectangles := g.rectangles()
	for _, avoid := range []func(rectangle) *Step{g.oneRoofCell, g.oneExtraDigit, g.lockedInRoof, g.roofAsOneCell} {
		for _, r := range rectangles {
			if step := avoid(r); step != nil {
				return step
			}
		}
	}
	return nil
}

func (g *grid) rectangles() (found []rectangle) {
	pairs := g.withCount(2)
	for first := range pairs.All() {
		pair := g.candidates[first]
		fits := g.places[pair.Min()].And(g.places[pair.Max()])
		for opposite := range fits.Without(g.Peers[first]).All() {
			across, down := first/g.Size*g.Size+opposite%g.Size, opposite/g.Size*g.Size+first%g.Size
			corners := cellsOf(first, across, opposite, down)
			roof := corners.Without(pairs)
			if corners.Count() == 4 && corners.Within(fits) && !roof.Empty() && g.SwapIsSafe(cellsOf(first, opposite), cellsOf(across, down)) {
				found = append(found, rectangle{corners, pair, roof})
			}
		}
	}
	return found
}

func (g *grid) rectangleStep(r rectangle, removed []Candidate, helpers cells, consequence string, notes ...string) *Step {
	reason := g.say("if %s held only %s, the two could swap and give a second solution", r.corners, r.pair)
	return g.eliminating(removed, r.corners.Or(helpers), reason+consequence, notes...).resting(r.corners.Or(helpers), anyDigit).
		plainly(g.say("a red digit would leave only %s for four framed cells. Those could then swap, but the puzzle has one solution", r.pair))
}

func (g *grid) oneRoofCell(r rectangle) *Step {
	if r.roof.Count() != 1 {
		return nil
	}
	return g.rectangleStep(r, g.candidatesIn(r.roof, r.pair), cells{}, "")
}

func (g *grid) oneExtraDigit(r rectangle) *Step {
	extra := g.union(r.roof) &^ r.pair
	if extra.Several() {
		return nil
	}
	victims := g.seeing(r.roof, extra.Min())
	return g.rectangleStep(r, g.candidatesIn(victims, extra), cells{},
		g.say("; that puts %s in %s", extra, eitherCell(r.roof)), g.sights(victims, r.roof)...)
}

// roofHouses lists the houses that hold a roof of two cells.
func (g *grid) roofHouses(r rectangle) []*Group {
	return slices.DeleteFunc(slices.Clone(g.housesOf[r.roof.First()]), func(house *Group) bool {
		return r.roof.Count() != 2 || !r.roof.Within(house.Set)
	})
}

func (g *grid) lockedInRoof(r rectangle) *Step {
	for _, house := range g.roofHouses(r) {
		for digit := range r.pair.All() {
			if g.places[digit].And(house.Set) == r.roof {
				return g.rectangleStep(r, g.candidatesIn(r.roof, r.pair&^only(digit)), cells{},
					g.say("; %s needs its %s in %s", house, only(digit), eitherCell(r.roof))).about(house, only(digit))
			}
		}
	}
	return nil
}

// roofAsOneCell treats the roof's extra digits, one of which it must hold, as a cell of a naked set.
func (g *grid) roofAsOneCell(r rectangle) *Step {
	extras := g.union(r.roof) &^ r.pair
	for size := 2; size <= 4; size++ {
		for _, house := range g.roofHouses(r) {
			others := g.open.And(house.Set).Without(r.roof)
			list, masks := others.List(), []uint16{uint16(extras)}
			for _, cell := range list {
				masks = append(masks, uint16(g.candidates[cell]))
			}
			for chosen, union := range closedSets(masks, size) {
				partners, held := pick(list, chosen>>1), digits(union)
				if removed := g.candidatesIn(others.Without(partners), held); chosen&1 != 0 && len(removed) > 0 {
					step := g.rectangleStep(r, removed, partners, g.say("; that puts %s in %s, which with %s uses up %s in %s",
						eitherDigit(extras), eitherCell(r.roof), partners, held, house))
					step.Rating = 0.1 * float64(size-2)
					return step
				}
			}
		}
	}
	return nil
}

// bugPlusOne finds the one candidate without which every cell would have two digits and every
// digit two places in each house: a "bivalue universal grave", whose solutions come in pairs.
func (g *grid) bugPlusOne() *Step {
	odd := g.open.Without(g.withCount(2))
	if !g.Unique || odd.Count() != 1 || g.union(odd).Count() != 3 || !g.OnlyHousesBind(g.open) {
		return nil
	}
	for digit := range g.union(odd).All() {
		grave := true
		for s := range g.spreads(anyHouse) {
			if s.digit == digit {
				s.places = s.places.Without(odd)
			}
			grave = grave && s.places.Count() == 2
		}
		if grave {
			return placing(odd.First(), digit, g.open, g.say("%s is %s: without that candidate, every empty cell would have two digits "+
				"and every digit two places in each row, column and box, which never leaves exactly one solution.", odd, only(digit))).
				resting(g.open, anyDigit)
		}
	}
	return nil
}
