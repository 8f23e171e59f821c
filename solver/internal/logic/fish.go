package logic

import (
	"strconv"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// fish finds size rows in which a digit keeps to size columns, or the other way round.
func fish(size int) func(*grid) *Step {
	return func(g *grid) *Step {
		for digit := range g.AllDigits().All() {
			for i := range g.Grids() {
				if step := g.fishIn(g.Rows(i), g.Columns(i), digit, size); step != nil {
					return step
				}
				if step := g.fishIn(g.Columns(i), g.Rows(i), digit, size); step != nil {
					return step
				}
			}
		}
		return nil
	}
}

func (g *grid) fishIn(bases, covers []Group, digit, size int) *Step {
	masks := make([]uint16, len(bases))
	for i, line := range bases {
		masks[i] = indexesOf(line.Cells, g.places[digit])
	}
	for chosen, crossed := range closedSets(masks, size) {
		base, baseName := lines(bases, chosen)
		cover, coverName := lines(covers, crossed)
		if removed := g.candidatesIn(cover.Without(base), only(digit)); len(removed) > 0 {
			step := g.eliminating(removed, base.And(g.places[digit]),
				g.say("in %s, %s can only go in %s, which uses up the %[2]s of each of those %[4]ss", baseName, only(digit), coverName, covers[0].Rule))
			for number := range digits(chosen).All() {
				step.within(*bases[number-1].House)
			}
			return step.resting(base.Without(cover), only(digit)).plainly(g.say(
				"the outlined %ss can only have their %s in the framed cells, which uses it up for each %s through those", bases[0].Rule, only(digit), covers[0].Rule))
		}
	}
	return nil
}

// lines is the cells of some rows or columns, and their name: "rows 2 and 7".
func lines(all []Group, indexes uint16) (set cells, name string) {
	var numbers []string
	for number := range digits(indexes).All() {
		set = set.Or(all[number-1].Set)
		numbers = append(numbers, strconv.Itoa(all[number-1].House.Index))
	}
	return set, all[0].Rule + "s " + puzzle.List(numbers, "and")
}

// maxLinkPlaces is the most places in a house that can split into two groups that are each seen
// whole from outside it: a box's row and column.
const maxLinkPlaces = 5

// strongLink says that a house has a digit in its tip or else in its foot.
type strongLink struct {
	house             *Group
	tip, foot         cells
	seesTip, seesFoot cells // the digit's other places that see all of each
}

func (g *grid) strongLinks(digit int) (links []strongLink) {
	for i := range g.Houses {
		house := &g.Houses[i]
		places := g.places[digit].And(house.Set)
		if count := places.Count(); count < 2 || count > maxLinkPlaces {
			continue
		}
		list := places.List()
		for split := uint16(1); split < 1<<len(list)-1; split++ {
			link := strongLink{house: house, tip: pick(list, split), foot: pick(list, ^split)}
			link.seesTip, link.seesFoot = g.seeing(link.tip, digit).Without(places), g.seeing(link.foot, digit).Without(places)
			if !link.seesTip.Empty() && !link.seesFoot.Empty() {
				links = append(links, link)
			}
		}
	}
	return links
}

// joinedLinks is the pairs of a digit's strong links whose feet see each other, and whose tips both see another of its places.
type joinedLinks struct {
	places cells // of the digit, which is all that the pairs depend on
	pairs  [][2]*strongLink
}

// joined keeps each digit's pairs until its places change, as three techniques ask for them at every step.
func (g *grid) joined(digit int) [][2]*strongLink {
	known := &g.joinedLinks[digit]
	if known.places == g.places[digit] {
		return known.pairs
	}
	*known = joinedLinks{places: g.places[digit]}
	links := g.strongLinks(digit)
	for i := range links {
		for j := i + 1; j < len(links); j++ {
			if a, b := &links[i], &links[j]; b.foot.Within(a.seesFoot) && !a.seesTip.And(b.seesTip).Empty() {
				known.pairs = append(known.pairs, [2]*strongLink{a, b})
			}
		}
	}
	return known.pairs
}

// twoLinks finds two strong links of a digit whose feet see each other, so that one of their tips holds it.
func twoLinks(shaped func(a, b strongLink) bool) func(*grid) *Step {
	return func(g *grid) *Step {
		for digit := range g.AllDigits().All() {
			for _, pair := range g.joined(digit) {
				if a, b := *pair[0], *pair[1]; shaped(a, b) {
					return g.twoLinksStep(a, b, digit)
				}
			}
		}
		return nil
	}
}

func (g *grid) twoLinksStep(a, b strongLink, digit int) *Step {
	tips, feet, victims := a.tip.Or(b.tip), a.foot.Or(b.foot), a.seesTip.And(b.seesTip)
	reason := g.say("%s goes in %s in %s, and in %s in %s; only one of %s can hold it, which puts it in %s",
		only(digit), eitherCell(a.tip.Or(a.foot)), a.house, eitherCell(b.tip.Or(b.foot)), b.house, feet, eitherCell(tips))
	return g.eliminating(g.candidatesIn(victims, only(digit)), tips.Or(feet), reason,
		append(g.sights(a.foot, b.foot), g.sights(victims, tips)...)...).
		about(a.house, only(digit)).about(b.house, only(digit)).
		plainly(g.say("each outlined part has its %s in a framed cell. However both get theirs, the red ones clash with one", only(digit)))
}

// isPlainLine reports whether the link is just two cells of a row or column.
func (l strongLink) isPlainLine() bool {
	return l.tip.Or(l.foot).Count() == 2 && (l.house.Rule == puzzle.Row || l.house.Rule == puzzle.Column)
}

func isSkyscraper(a, b strongLink) bool {
	return a.isPlainLine() && b.isPlainLine() && a.house.Rule == b.house.Rule &&
		indexesOf(a.house.Cells, a.foot) == indexesOf(b.house.Cells, b.foot)
}

func isKite(a, b strongLink) bool {
	return a.isPlainLine() && b.isPlainLine() && a.house.Rule != b.house.Rule
}

// isTurbotFish takes the other shapes: those with a box or with groups, the empty rectangle among them.
func isTurbotFish(a, b strongLink) bool { return !isSkyscraper(a, b) && !isKite(a, b) }
