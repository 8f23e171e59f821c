package logic

func (g *grid) lastCell(house *Group) *Step {
	open := g.open.And(house.Set)
	if open.Count() != 1 {
		return nil
	}
	cell := open.First()
	digit := g.candidates[cell]
	return placing(cell, digit.Min(), house.Set.Without(open),
		g.say("%s is the last empty cell in %s, so it is the missing %s.", at(cell), house, digit)).
		within(*house.House).plainly(g.say("it is the last empty cell in %s, which lacks only %s", pointed(*house.House), digit))
}

func (g *grid) nakedSingle(cell int) *Step {
	if g.candidates[cell].Count() != 1 {
		return nil
	}
	digit := g.candidates[cell]
	var others []Candidate
	for other := range (g.AllDigits() &^ digit).All() {
		others = append(others, Candidate{cell, other})
	}
	culprits, notes, earlier := g.ruledOut(others)
	why, plain := "every other digit is ruled out by a cell that it sees", "the framed cells rule out every other digit"
	if len(earlier) > 0 {
		var gone digits
		for _, c := range earlier {
			gone |= only(c.Digit)
		}
		culprits.Add(cell)
		why = g.say("%s ruled out %s, and the cells that it sees rule out the rest", g.removedBy(earlier), gone)
		plain = g.say("%s ruled out %s, and the framed cells rule out the rest", g.removedBy(earlier), gone)
		if len(earlier) == len(others) {
			why = g.removedBy(earlier) + " ruled out every other digit"
			plain = why
		}
	}
	return placing(cell, digit.Min(), culprits, g.say("%s can only be %s: %s%s.", at(cell), digit, why, aside(notes))).
		resting(cellsOf(cell), anyDigit).plainly(plain)
}

func hiddenSingle(kind houseKind) finder {
	return eachSpread(kind, func(g *grid, s spread) *Step {
		if s.places.Count() != 1 {
			return nil
		}
		var elsewhere []Candidate
		for cell := range g.open.And(s.house.Set).Without(s.places).All() {
			elsewhere = append(elsewhere, Candidate{cell, s.digit})
		}
		culprits, notes, earlier := g.ruledOut(elsewhere)
		plain := g.say("it is the only place left for %s in %s", only(s.digit), pointed(*s.house.House))
		if len(earlier) > 0 {
			culprits = culprits.Or(cellsIn(earlier))
			notes = append([]string{g.say("%s ruled it out of %s", g.removedBy(earlier), cellsIn(earlier))}, notes...)
			plain += ": " + g.removedBy(earlier) + " ruled it out of the empty framed cells"
		}
		if culprits.Empty() {
			culprits = s.house.Set.Without(s.places)
		}
		return placing(s.places.First(), s.digit, culprits,
			g.say("%s is the only place left for %s in %s%s.", s.places, only(s.digit), s.house, aside(notes))).
			about(s.house, only(s.digit)).plainly(plain)
	})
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
