package logic

import (
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

const (
	maxChainLinks = 48 // nobody follows a longer one
	maxChains     = 8  // offered from one position
)

// Patterns are costly to seek, so the search for a chain that uses them is bounded.
const (
	maxPatterns  = 16  // in one supposition
	maxSuspects  = 100 // suppositions
	enoughChains = 3   // to choose the shortest from
)

// patterns may be links of a forcing chain, beside singles.
var patterns = [...]finder{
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
	before       *grid
	withPatterns bool
	unseen       [len(patterns)]cells // by pattern: the cells that have changed since it last found nothing
	links        []link               // in the order of their taking effect, the supposition first
	queue        []link
	removed      []Candidate                         // by the latest link
	cause        [maxArea][puzzle.MaxDigit + 1]int16 // the link that removed each candidate
}

// forcingChains finds the candidates that are shown false by supposing them true, the shortest chain first.
func forcingChains(withPatterns bool) finder {
	type refuted struct {
		Candidate
		links int
	}
	return func(g *grid, found func(*Step) bool) {
		t := &trial{before: g, withPatterns: withPatterns}
		var all []refuted
		for i, c := range g.suspects() {
			if g.ctx.Err() != nil || withPatterns && (len(all) == enoughChains || i == maxSuspects) {
				break
			}
			if t.refute(c, true) {
				if links := len(t.proof()); links <= maxChainLinks {
					all = append(all, refuted{c, links})
				}
			}
		}
		slices.SortStableFunc(all, func(a, b refuted) int { return a.links - b.links })
		for _, r := range all[:min(len(all), maxChains)] {
			if t.refute(r.Candidate, false); !found(t.step(t.proof())) {
				return
			}
		}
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
func (t *trial) refute(c Candidate, mute bool) bool {
	t.grid = *t.before
	t.mute, t.changed, t.unseen = mute, cells{}, [len(patterns)]cells{}
	t.links, t.queue = t.links[:0], append(t.queue[:0], link{Candidate: c})
	for next, used := 0, 0; ; next++ {
		if next == len(t.queue) {
			if used++; !t.withPatterns || used > maxPatterns || !t.queuePattern() {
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
	for i := range t.unseen {
		t.unseen[i] = t.unseen[i].Or(t.changed)
	}
	defer func() { t.changed = cells{} }()
	for i, find := range patterns {
		t.changed = t.unseen[i]
		find(&t.grid, func(step *Step) bool {
			t.queue = append(t.queue, link{pattern: step})
			return false
		})
		if len(t.queue) > queued {
			return true
		}
		t.unseen[i] = cells{}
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
	used, opening := cellsOf(supposed.Cell), t.say("suppose %s is %s", at(supposed.Cell), only(supposed.Digit))
	links := []chainLink{{
		text: sentence(opening), title: "Start a chain", cells: used, forced: []Candidate{supposed},
		plain: t.say("Suppose that the framed cell is %s, and see what follows.", only(supposed.Digit)),
	}}
	var clauses []string
	var premises []premise
	for i := 1; i <= last; i++ {
		if removed, needed := proof[i]; needed {
			l := t.worded(i, removed)
			clauses, premises, used = append(clauses, l.text), append(premises, t.links[i].premise()), used.Or(l.cells)
			l.text, l.title, l.plain = sentence("then "+l.text), "Follow the chain", sentence("then "+l.plain)
			links = append(links, l)
		}
	}
	const impossible = "that is impossible"
	step := t.eliminating([]Candidate{supposed}, used, t.say("%s: then %s; %s", opening, strings.Join(clauses, "; then "), impossible))
	end := &links[len(links)-1]
	end.text += " " + t.eliminating(step.Eliminations, used, impossible).Text
	end.title, end.plain = "The chain ends in a clash", t.say("%s So the %s that the chain began with is wrong.", end.plain, only(supposed.Digit))
	step.Rating, step.premises, step.links = lengthRating(2*len(clauses)), premises, links
	return step
}

// worded puts one link into words that can follow "then".
func (t *trial) worded(i int, removed []Candidate) chainLink {
	l := t.links[i]
	if p := l.pattern; p != nil {
		return chainLink{
			text: p.reason + ", so " + t.denial(removed, "can't be"), plain: uncapitalised(p.plain),
			cells: cellsOf(p.Cells...), houses: p.houses, excluded: removed,
		}
	}
	w := chainLink{cells: cellsOf(l.Cell), excluded: t.support(i)}
	contradiction := i == len(t.links)-1
	switch {
	case contradiction && l.house == nil:
		w.text, w.plain = t.say("%s has no digit left", at(l.Cell)), "the framed cell has no digit left"
	case contradiction:
		w.cells = w.cells.Or(cellsIn(w.excluded))
		w.text, w.plain = t.say("%s has no place for %s", l.house, only(l.Digit)), t.say("%s has no place for %s", pointed(*l.house.House), only(l.Digit))
	case l.house == nil:
		w.text, w.plain = t.say("%s can only be %s", at(l.Cell), only(l.Digit)), t.say("the framed cell can only be %s", only(l.Digit))
	default:
		w.text = t.say("%s has its %s in %s", l.house, only(l.Digit), at(l.Cell))
		w.plain = t.say("the framed cell is the only place for %s in %s", only(l.Digit), pointed(*l.house.House))
	}
	if !contradiction {
		w.forced = []Candidate{l.Candidate}
	}
	if l.house != nil {
		w.houses = []puzzle.House{*l.house.House}
	}
	var notes []string
	for _, c := range w.excluded {
		if cause := t.links[t.cause[c.Cell][c.Digit]]; cause.pattern == nil {
			notes = append(notes, t.rivalry(c, cause.Candidate)...)
		}
	}
	w.text += aside(notes)
	return w
}
