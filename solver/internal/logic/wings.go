package logic

import "slices"

// wing finds a pivot whose candidates x and y each force z into one of two cells that it sees.
// With two candidates in the pivot that is an XY-wing; with z as a third, an XYZ-wing.
func wing(pivotCount int) func(*grid) *Step {
	return func(g *grid) *Step {
		pairs := g.withCount(2)
		for pivot := range g.withCount(pivotCount).All() {
			arms := pairs.And(g.Peers[pivot]).List()
			for i, a := range arms {
				for _, b := range arms[i+1:] {
					if step := g.wingOf(pivot, a, b); step != nil {
						return step
					}
				}
			}
		}
		return nil
	}
}

func (g *grid) wingOf(pivot, a, b int) *Step {
	z := g.candidates[a] & g.candidates[b]
	x, y := g.candidates[a]&^z, g.candidates[b]&^z
	if z.Count() != 1 || g.candidates[pivot]&^z != x|y {
		return nil
	}
	holders := cellsOf(pivot, a, b).And(g.places[z.Min()])
	victims := g.seeing(holders, z.Min())
	if victims.Empty() {
		return nil
	}
	reason := g.say("%s is %s; if it is %s then %s is %s, and if it is %s then %s is %[5]s, which puts %[5]s in %[8]s",
		at(pivot), eitherDigit(g.candidates[pivot]), x, at(a), z, y, at(b), eitherCell(holders))
	return g.eliminating(g.candidatesIn(victims, z), cellsOf(pivot, a, b), reason,
		append(g.sights(cellsOf(a, b), cellsOf(pivot)), g.sights(victims, holders)...)...).resting(cellsOf(pivot, a, b), anyDigit).
		plainly(g.say("however the three framed cells are filled, one of them is %s, so the red ones would clash", z))
}

// wWing finds two cells with the same two candidates, which cannot both be x without leaving a house no place for it.
func (g *grid) wWing() *Step {
	pairs := g.withCount(2).List()
	for i, a := range pairs {
		for _, b := range pairs[i+1:] {
			if g.candidates[a] != g.candidates[b] || g.Peers[a].Has(b) {
				continue
			}
			for x := range g.candidates[a].All() {
				if step := g.wWingOf(a, b, x); step != nil {
					return step
				}
			}
		}
	}
	return nil
}

func (g *grid) wWingOf(a, b, x int) *Step {
	ends, y := cellsOf(a, b), g.candidates[a]&^only(x)
	victims := g.seeing(ends, y.Min())
	if victims.Empty() {
		return nil
	}
	for i := range g.Houses {
		house := &g.Houses[i]
		places := g.places[x].And(house.Set)
		if places.Empty() || !places.Within(g.Peers[a].Or(g.Peers[b])) || !places.And(ends).Empty() {
			continue
		}
		reason := g.say("%s are each %s, and if both were %s then %s would have no place for it (%s), which makes one of them %s",
			ends, eitherDigit(g.candidates[a]), only(x), house, eitherCell(places), y)
		return g.eliminating(g.candidatesIn(victims, y), ends.Or(places), reason,
			slices.Concat(g.sights(places, ends), g.sights(victims, ends))...).resting(ends, anyDigit).about(house, only(x)).
			plainly(g.say("if both cells that are %s were %s, %s would have no place for it. So one is %s, and the red ones would clash",
				eitherDigit(g.candidates[a]), only(x), pointed(*house.House), y))
	}
	return nil
}
