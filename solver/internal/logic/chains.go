package logic

import (
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// lengthRating is what Sudoku Explainer adds for a chain's length: a tenth for passing each of
// 4, 6, 8, 12, 16, 24... candidates.
func lengthRating(length int) (rating float64) {
	for bound := 4; length > bound; rating += 0.1 {
		if bound&(bound-1) == 0 {
			bound += bound / 2
		} else {
			bound += bound / 3
		}
	}
	return rating
}

// network is the candidates and the links between them, by index.
type network struct {
	nodes  []Candidate
	weak   [][]int // to the nodes that cannot be true with it
	strong [][]strongEdge
}

// strongEdge leads to a node that must be true if this one is not.
type strongEdge struct {
	to    int
	house *Group // in which they are a digit's two places; nil for a cell's two digits
}

func (g *grid) network(oneDigit bool) network {
	n := network{nodes: g.candidatesIn(g.open, g.AllDigits())}
	n.weak, n.strong = make([][]int, len(n.nodes)), make([][]strongEdge, len(n.nodes))
	var index [maxArea][puzzle.MaxDigit + 1]int16
	for i, c := range n.nodes {
		index[c.Cell][c.Digit] = int16(i)
	}
	for i, c := range n.nodes {
		for rival := range g.rivals(c) {
			if !oneDigit || rival.Digit == c.Digit {
				n.weak[i] = append(n.weak[i], int(index[rival.Cell][rival.Digit]))
			}
		}
		if other := g.candidates[c.Cell] &^ only(c.Digit); !oneDigit && other.Count() == 1 {
			n.strong[i] = append(n.strong[i], strongEdge{to: int(index[c.Cell][other.Min()])})
		}
		for _, house := range g.housesOf[c.Cell] {
			if other := g.places[c.Digit].And(house.Set).Without(cellsOf(c.Cell)); other.Count() == 1 {
				n.strong[i] = append(n.strong[i], strongEdge{int(index[other.First()][c.Digit]), house})
			}
		}
	}
	return n
}

// hop is one link of a chain: if off is false, on is true.
type hop struct {
	off, on  int
	house    *Group
	previous int // the hop whose on makes off false, or -1
	length   int
}

// alternatingChain finds the shortest chain of strong and weak links in turn. One of its two ends
// is true, so a candidate that is a rival of both is not.
func alternatingChain(oneDigit bool) func(*grid) *Step {
	return func(g *grid) *Step {
		n := g.network(oneDigit)
		var best []hop
		for start := range n.nodes {
			if len(n.strong[start]) == 0 || g.ctx.Err() != nil {
				continue
			}
			limit := len(n.nodes)
			if best != nil {
				limit = len(best) - 1
			}
			if chain := n.shortestFrom(start, limit); chain != nil {
				best = chain
			}
		}
		if best == nil {
			return nil
		}
		return g.chainStep(n, best)
	}
}

// shortestFrom searches breadth first for a useful chain of at most limit hops.
func (n network) shortestFrom(start, limit int) []hop {
	const rivalOfStart, seenOff, seenOn = 1, 2, 4
	marks := make([]uint8, len(n.nodes))
	for _, rival := range n.weak[start] {
		marks[rival] = rivalOfStart
	}
	var hops []hop
	extend := func(off, previous, length int) {
		marks[off] |= seenOff
		for _, edge := range n.strong[off] {
			if marks[edge.to]&seenOn == 0 {
				marks[edge.to] |= seenOn
				hops = append(hops, hop{off, edge.to, edge.house, previous, length})
			}
		}
	}
	extend(start, -1, 1)
	for i := 0; i < len(hops) && hops[i].length <= limit; i++ {
		for _, off := range n.weak[hops[i].on] {
			if marks[off]&rivalOfStart != 0 {
				var chain []hop
				for ; i >= 0; i = hops[i].previous {
					chain = append(chain, hops[i])
				}
				slices.Reverse(chain)
				return chain
			}
			if marks[off]&seenOff == 0 {
				extend(off, i, hops[i].length+1)
			}
		}
	}
	return nil
}

func (g *grid) chainStep(n network, chain []hop) *Step {
	var used cells
	var clauses []string
	var links []chainLink
	for i, h := range chain {
		off, on := n.nodes[h.off], n.nodes[h.on]
		used = used.Or(cellsOf(off.Cell, on.Cell))
		text := g.say("%s isn't %s", at(off.Cell), only(off.Digit))
		if i > 0 {
			text += aside(g.rivalry(off, n.nodes[chain[i-1].on]))
		}
		joint := " and "
		if i == 0 {
			joint = ", then "
		}
		if h.house == nil {
			text += joint + g.say("it is %s", only(on.Digit))
		} else {
			text += joint + g.say("%s has its %s in %s", h.house, only(on.Digit), at(on.Cell))
		}
		clauses, links = append(clauses, text), append(links, g.hopLink(off, on, h.house, i == 0, text))
	}
	start, end := chain[0].off, chain[len(chain)-1].on
	first, last := n.nodes[start], n.nodes[end]
	var removed []Candidate
	var notes []string
	for _, rival := range n.weak[start] {
		if slices.Contains(n.weak[end], rival) {
			removed = append(removed, n.nodes[rival])
			notes = slices.Concat(notes, g.rivalry(n.nodes[rival], first), g.rivalry(n.nodes[rival], last))
		}
	}
	ends := g.say("either %s is %s or %s is %s", at(first.Cell), only(first.Digit), at(last.Cell), only(last.Digit))
	step := g.eliminating(removed, used, g.say("if %s; %s", strings.Join(clauses, ", so "), ends), notes...)
	links = append(links, chainLink{
		text: g.eliminating(removed, used, "that shows that "+ends, notes...).Text, cells: cellsOf(first.Cell, last.Cell),
		plain: g.say("So either the chain’s first cell is %s, or its last is %s. The red digits clash with both.", only(first.Digit), only(last.Digit)),
	})
	step.Rating, step.links = lengthRating(2*len(chain)), links
	for _, h := range chain {
		if on := n.nodes[h.on]; h.house == nil {
			step.resting(cellsOf(on.Cell), anyDigit)
		} else {
			step.resting(h.house.Set, only(on.Digit))
		}
	}
	return step
}

// hopLink words one hop as a step: where off is not, on must be.
func (g *grid) hopLink(off, on Candidate, house *Group, first bool, clause string) chainLink {
	l := chainLink{text: sentence("then " + clause), title: "Follow the chain", cells: cellsOf(off.Cell, on.Cell), forced: []Candidate{on}, excluded: []Candidate{off}}
	cause := "The last amber digit rules out the red one."
	if first {
		l.text, l.title, cause = sentence("if "+clause), "Start a chain", "Suppose that the red digit is wrong."
	}
	l.plain = g.say("%s Then its cell must be %s.", cause, only(on.Digit))
	if house != nil {
		l.houses = []puzzle.House{*house.House}
		l.plain = g.say("%s That leaves one place for %s in %s.", cause, only(on.Digit), pointed(*house.House))
	}
	return l
}

// rivalry has a note if two candidates are rivals only by a variant rule.
func (g *grid) rivalry(a, b Candidate) []string {
	switch {
	case a.Cell == b.Cell:
		return nil
	case a.Digit != b.Digit:
		return []string{g.say("%s is next to %s", at(a.Cell), at(b.Cell))}
	}
	return g.sights(cellsOf(a.Cell), cellsOf(b.Cell))
}
