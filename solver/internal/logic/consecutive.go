package logic

// consecutiveCandidates finds a cell whose candidates are all equal or next to a digit of a neighbour.
func (g *grid) consecutiveCandidates() *Step {
	if g.NeighbourRule == "" {
		return nil
	}
	for cell := range g.open.All() {
		removed := g.candidatesIn(cellsOf(g.Neighbours[cell]...), g.candidates[cell].DeniedToNeighbours())
		if len(removed) > 0 {
			step := g.eliminating(removed, cellsOf(cell),
				g.say("%s is %s, and a cell beside it can be neither the same nor consecutive", at(cell), eitherDigit(g.candidates[cell])))
			step.premise = premise{cellsOf(cell), g.AllDigits()}
			return step
		}
	}
	return nil
}

// consecutivePlaces finds a cell that is, or is next to, every place of a digit in a house.
func (g *grid) consecutivePlaces() *Step {
	if g.NeighbourRule == "" {
		return nil
	}
	for s := range g.spreads(anyHouse) {
		victims := g.open
		for cell := range s.places.All() {
			around := cellsOf(g.Neighbours[cell]...)
			around.Add(cell)
			if victims = victims.And(around); victims.Empty() {
				break
			}
		}
		if removed := g.candidatesIn(victims, beside(s.digit)); len(removed) > 0 {
			step := g.eliminating(removed, s.places,
				g.say("in %s, %s can only go in %s, and no consecutive digit can be beside it", s.house, only(s.digit), eitherCell(s.places)))
			step.premise = premise{s.house.Set, only(s.digit)}
			return step
		}
	}
	return nil
}
