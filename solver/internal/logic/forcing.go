package logic

import (
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

const maxChainLinks = 48 // nobody follows a longer one

// Patterns are costly to seek, so the search for a chain that uses them is bounded.
const (
	maxPatterns  = 16  // in one supposition
	maxSuspects  = 100 // suppositions
	enoughChains = 3   // to choose the shortest from
)

// patterns may be links of a forcing chain, beside singles.
var patterns = []finder{
	cageCombinations, clues, neighbours(anyRule), locked(anyHouse),
	cagePointings, impliedSum(2), neighbourPlaces(anyRule), cluePointings, nakedSet(2), hiddenSet(2),
}

// link is a single, a pattern, or the contradiction that ends a chain.
type link struct {
	Candidate        // the single; in a contradiction, a cell without a digit or a digit without a place
	house     *Group // where the single is hidden or the digit has no place; else nil
	pattern   *Step
}

func (l link) premise() premise {
	switch {
	case l.pattern != nil:
		return l.pattern.premises[0] // a pattern has one
	case l.house != nil:
		return premise{l.house.Set, only(l.Digit)}
	}
	return premise{cellsOf(l.Cell), anyDigit}
}

// trial follows a supposition on a copy of the grid.
type trial struct {
	grid
	before  *grid
	links   []link // in the order of their taking effect, the supposition first
	queue   []link
	removed []Candidate                         // by the latest link
	cause   [maxArea][puzzle.MaxDigit + 1]int16 // the link that removed each candidate
}

// forcingChain finds the candidate that is quickest shown false by supposing it true.
func forcingChain(withPatterns bool) func(*grid) *Step {
	return func(g *grid) *Step {
		t := &trial{before: g}
		var best *Step
		limit, found := maxChainLinks, 0
		for i, c := range g.suspects() {
			if g.ctx.Err() != nil || withPatterns && (found == enoughChains || i == maxSuspects) {
				break
			}
			if !t.refute(c, withPatterns) {
				continue
			}
			proof := t.proof()
			if len(proof) <= limit {
				best, limit = t.step(proof), len(proof)-1
			}
			if best != nil {
				found++
			}
		}
		return best
	}
}

// suspects lists the candidates to suppose, first those of the cells that have the fewest.
func (g *grid) suspects() []Candidate {
	// A candidate of a solution cannot be refuted, so skipping it changes nothing but the time.
	all := slices.DeleteFunc(g.candidatesIn(g.open, g.AllDigits()), func(c Candidate) bool { return c.Digit == int(g.Solution[c.Cell]) })
	slices.SortStableFunc(all, func(a, b Candidate) int { return g.candidates[a.Cell].Count() - g.candidates[b.Cell].Count() })
	return all
}

// refute reports whether supposing c leads to a contradiction, which is then the last link.
func (t *trial) refute(c Candidate, withPatterns bool) bool {
	t.grid = *t.before
	t.changed = cells{}
	t.links, t.queue = t.links[:0], append(t.queue[:0], link{Candidate: c})
	for next, used := 0, 0; ; next++ {
		if next == len(t.queue) {
			if used++; !withPatterns || used > maxPatterns || !t.queuePattern() {
				return false
			}
		}
		if l := t.queue[next]; (l.pattern != nil || t.open.Has(l.Cell)) && !t.follow(l) {
			return true
		}
	}
}

func (t *trial) queuePattern() bool {
	queued := len(t.queue)
	for _, find := range patterns {
		find(&t.grid, func(step *Step) bool {
			t.queue = append(t.queue, link{pattern: step})
			return false
		})
		if len(t.queue) > queued {
			return true
		}
	}
	return false
}

// follow applies a link and queues the singles that it leaves. It returns false at a contradiction.
func (t *trial) follow(l link) bool {
	t.removed = t.removed[:0]
	remove := func(c Candidate) {
		t.remove(c)
		t.cause[c.Cell][c.Digit] = int16(len(t.links))
		t.removed = append(t.removed, c)
	}
	if l.pattern == nil {
		t.place(l.Candidate, remove)
	} else {
		for _, c := range l.pattern.Eliminations {
			remove(c)
		}
	}
	t.links = append(t.links, l)
	for _, c := range t.removed {
		if left := t.candidates[c.Cell]; t.open.Has(c.Cell) && !left.Several() {
			if left == 0 {
				t.links = append(t.links, link{Candidate: c})
				return false
			}
			t.queue = append(t.queue, link{Candidate: Candidate{c.Cell, left.Min()}})
		}
		for _, house := range t.housesOf[c.Cell] {
			switch left := t.places[c.Digit].And(house.Set); {
			case left.Count() == 1:
				t.queue = append(t.queue, link{Candidate: Candidate{left.First(), c.Digit}, house: house})
			case left.Empty() && t.filled[c.Digit].And(house.Set).Empty():
				t.links = append(t.links, link{Candidate: c, house: house})
				return false
			}
		}
	}
	return true
}

// support lists the candidates that a link needs earlier links to have removed.
func (t *trial) support(i int) (needed []Candidate) {
	p := t.links[i].premise()
	for _, c := range t.before.candidatesIn(p.cells, p.digits) {
		if !t.candidates[c.Cell].Has(c.Digit) && int(t.cause[c.Cell][c.Digit]) < i {
			needed = append(needed, c)
		}
	}
	return needed
}

// proof maps each link that the contradiction rests on to those of its removals that matter.
func (t *trial) proof() map[int][]Candidate {
	last := len(t.links) - 1
	proof := map[int][]Candidate{0: nil, last: nil}
	for i := last; i > 0; i-- {
		if _, needed := proof[i]; needed {
			for _, c := range t.support(i) {
				cause := int(t.cause[c.Cell][c.Digit])
				proof[cause] = append(proof[cause], c)
			}
		}
	}
	return proof
}

func (t *trial) step(proof map[int][]Candidate) *Step {
	supposed, last := t.links[0].Candidate, len(t.links)-1
	used := cellsOf(supposed.Cell)
	var links []string
	var premises []premise
	for i := 1; i <= last; i++ {
		if removed, needed := proof[i]; needed {
			links, premises = append(links, t.word(i, removed)), append(premises, t.links[i].premise())
			if l := t.links[i]; l.pattern != nil {
				used = used.Or(cellsOf(l.pattern.Cells...))
			} else {
				used.Add(l.Cell)
			}
		}
	}
	step := t.eliminating([]Candidate{supposed}, used,
		t.say("suppose %s is %s: then %s; that is impossible", at(supposed.Cell), only(supposed.Digit), strings.Join(links, "; then ")))
	step.Rating, step.premises = lengthRating(2*len(links)), premises
	return step
}

// word puts one link into words.
func (t *trial) word(i int, removed []Candidate) string {
	l := t.links[i]
	if l.pattern != nil {
		return l.pattern.reason + ", so " + t.denial(removed, "can't be")
	}
	var notes []string
	for _, c := range t.support(i) {
		if cause := t.links[t.cause[c.Cell][c.Digit]]; cause.pattern == nil {
			notes = append(notes, t.rivalry(c, cause.Candidate)...)
		}
	}
	var text string
	switch contradiction := i == len(t.links)-1; {
	case contradiction && l.house == nil:
		text = t.say("%s has no digit left", at(l.Cell))
	case contradiction:
		text = t.say("%s has no place for %s", l.house, only(l.Digit))
	case l.house == nil:
		text = t.say("%s can only be %s", at(l.Cell), only(l.Digit))
	default:
		text = t.say("%s has its %s in %s", l.house, only(l.Digit), at(l.Cell))
	}
	return text + aside(notes)
}
