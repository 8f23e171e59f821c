package logic

import "strings"

// locked finds a digit whose places in a house are all seen from some cell outside it:
// pointing, if the house is a box, and otherwise claiming.
func locked(kind houseKind) func(*grid) *Step {
	return func(g *grid) *Step {
		for s := range g.spreads(kind) {
			if victims := g.seeing(s.places, s.digit); !victims.Empty() {
				return g.lockedStep(s, victims)
			}
		}
		return nil
	}
}

func (g *grid) lockedStep(s spread, victims cells) *Step {
	reason := g.say("in %s, %s can only go in %s", s.house, only(s.digit), eitherCell(s.places))
	notes := g.sights(victims, s.places)
	for _, other := range g.housesOf[s.places.First()] {
		if other != s.house && s.places.Or(victims).Within(other.Set) {
			reason, notes = g.say("%s, within %s", reason, other), nil
			break
		}
	}
	step := g.eliminating(g.candidatesIn(victims, only(s.digit)), s.places, reason, notes...)
	step.premise = premise{s.house.Set, only(s.digit)}
	return step
}

// directLocked finds a locked digit that at once has one place left in a house like the first.
func directLocked(kind houseKind) func(*grid) *Step {
	return func(g *grid) *Step {
		for s := range g.spreads(kind) {
			victims := g.seeing(s.places, s.digit)
			for victim := range victims.All() {
				for _, house := range g.housesOf[victim] {
					left := g.places[s.digit].And(house.Set).Without(victims)
					if house.Rule == s.house.Rule && left.Count() == 1 {
						return g.leaving(g.lockedStep(s, victims.And(house.Set)), spread{house, s.digit, left})
					}
				}
			}
		}
		return nil
	}
}

// leaving adds to a step the hidden single that its eliminations leave.
func (g *grid) leaving(step *Step, single spread) *Step {
	step.Placements = []Candidate{{single.places.First(), single.digit}}
	step.Text = g.say("%s, which leaves %s as the only place for %s in %s.",
		strings.TrimSuffix(step.Text, "."), single.places, only(single.digit), single.house)
	return step
}
