package logic

import "strings"

// locked finds a digit whose places in a house are all seen from some cell outside it:
// pointing, if the house is a box, and otherwise claiming.
func locked(kind houseKind) finder {
	return eachSpread(kind, func(g *grid, s spread) *Step {
		if victims := g.seeing(s.places, s.digit); !victims.Empty() {
			return g.lockedStep(s, victims)
		}
		return nil
	})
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
	return g.eliminating(g.candidatesIn(victims, only(s.digit)), s.places, reason, notes...).about(s.house, only(s.digit)).
		plainly(g.say("in %s, %s can only go in a framed cell. Whichever it takes, the red ones clash with it", pointed(*s.house.House), only(s.digit)))
}

// directLocked finds a locked digit that at once has one place left in a house like the first.
func directLocked(kind houseKind) finder {
	return eachSpread(kind, func(g *grid, s spread) *Step {
		victims := g.seeing(s.places, s.digit)
		for victim := range victims.All() {
			for _, house := range g.housesOf[victim] {
				left := g.places[s.digit].And(house.Set).Without(victims)
				if house.Rule == s.house.Rule && left.Count() == 1 {
					return g.leaving(g.lockedStep(s, victims.And(house.Set)), spread{house, s.digit, left})
				}
			}
		}
		return nil
	})
}

// leaving adds to a step the hidden single that its eliminations leave.
func (g *grid) leaving(step *Step, single spread) *Step {
	step.Placements = []Candidate{{single.places.First(), single.digit}}
	step.Text = g.say("%s, which leaves %s as the only place for %s in %s.",
		strings.TrimSuffix(step.Text, "."), single.places, only(single.digit), single.house)
	if single.house.Name != step.houses[0].Name {
		step.within(*single.house.House)
	}
	return step.resting(single.house.Set, only(single.digit)).
		plainly(g.say("%s That leaves one place for %s in %s", step.plain, only(single.digit), pointed(*single.house.House)))
}
