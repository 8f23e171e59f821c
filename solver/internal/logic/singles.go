package logic

func (g *grid) lastCell() *Step {
	for i := range g.Houses {
		house := &g.Houses[i]
		if open := g.open.And(house.Set); open.Count() == 1 {
			cell := open.First()
			digit := g.candidates[cell]
			return placing(cell, digit.Min(), house.Set.Without(open),
				g.say("%s is the last empty cell in %s, so it is the missing %s.", at(cell), house, digit))
		}
	}
	return nil
}

func (g *grid) nakedSingle() *Step {
	cell := g.withCount(1).First()
	if cell < 0 {
		return nil
	}
	digit := g.candidates[cell]
	var others []Candidate
	for other := range (g.AllDigits() &^ digit).All() {
		others = append(others, Candidate{cell, other})
	}
	culprits, notes, earlier := g.ruledOut(others)
	why := "every other digit is ruled out by a cell that it sees"
	if len(earlier) > 0 {
		var gone digits
		for _, c := range earlier {
			gone |= only(c.Digit)
		}
		culprits.Add(cell)
		why = g.say("earlier steps ruled out %s, and the cells that it sees rule out the rest", gone)
		if len(earlier) == len(others) {
			why = "earlier steps ruled out every other digit"
		}
	}
	return placing(cell, digit.Min(), culprits, g.say("%s can only be %s: %s%s.", at(cell), digit, why, aside(notes)))
}

func hiddenSingle(kind houseKind) func(*grid) *Step {
	return func(g *grid) *Step {
		for s := range g.spreads(kind) {
			if s.places.Count() != 1 {
				continue
			}
			var elsewhere []Candidate
			for cell := range g.open.And(s.house.Set).Without(s.places).All() {
				elsewhere = append(elsewhere, Candidate{cell, s.digit})
			}
			culprits, notes, earlier := g.ruledOut(elsewhere)
			for _, c := range earlier {
				culprits.Add(c.Cell)
			}
			if culprits.Empty() {
				culprits = s.house.Set.Without(s.places)
			}
			return placing(s.places.First(), s.digit, culprits,
				g.say("%s is the only place left for %s in %s%s.", s.places, only(s.digit), s.house, aside(notes)))
		}
		return nil
	}
}

// ruledOut accounts for candidates that are gone: the filled cells that rule them out, notes on
// the variant rules by which they do, and the candidates that earlier steps removed instead.
func (g *grid) ruledOut(gone []Candidate) (culprits cells, notes []string, earlier []Candidate) {
	for _, c := range gone {
		culprit, note := g.whyNot(c)
		if culprit < 0 {
			earlier = append(earlier, c)
			continue
		}
		culprits.Add(culprit)
		notes = append(notes, note)
	}
	return culprits, notes, earlier
}
