package marks

import (
	"cmp"
	"image"
	"slices"
)

// port is one end of a link.
type port struct{ link, side int }

func (p port) far() port { return port{p.link, 1 - p.side} }

func (d drawing) at(p port) image.Point { return d.links[p.link].cells[p.side] }

// way returns the step by which a port's link leaves its cell.
func (d drawing) way(p port) image.Point { return d.at(p.far()).Sub(d.at(p)) }

func (d drawing) headed(p port) bool { return d.links[p.link].heads[p.side] > 0.5 }

// ports returns the ends of the links that are there, by cell, clockwise from the top.
func (d drawing) ports() map[image.Point][]port {
	ports := map[image.Point][]port{}
	for i, l := range d.links {
		for side, at := range l.cells {
			if l.chance > 0.5 {
				ports[at] = append(ports[at], port{i, side})
			}
		}
	}
	for _, some := range ports {
		slices.SortFunc(some, func(a, b port) int { return AskLink.Place(d.way(a)) - AskLink.Place(d.way(b)) })
	}
	return ports
}

// meeting is a way in which the lines in a cell go on: each runs into the others of its group.
type meeting struct {
	groups [][]port
	cost   float64
}

// apart, in place of the index of a meeting, ends every line in the cell.
const apart = -1

// meetingsAt returns the ways in which the lines in a cell may go on, the likeliest first.
func (d drawing) meetingsAt(at image.Point, ports []port) (all []meeting) {
	if d.end(at) != Plain {
		return []meeting{{}}
	}
	ports = slices.DeleteFunc(slices.Clone(ports), d.headed)
	var divide func(m meeting, rest []port)
	divide = func(m meeting, rest []port) {
		if m.cost > mostCost+d.groupCost(ports) {
			return
		}
		if len(rest) == 0 {
			all = append(all, m)
			return
		}
		for chosen := range 1 << (len(rest) - 1) {
			group, left := []port{rest[0]}, []port{}
			for i, p := range rest[1:] {
				if chosen>>i&1 == 1 {
					group = append(group, p)
				} else {
					left = append(left, p)
				}
			}
			divide(meeting{append(slices.Clip(m.groups), group), m.cost + d.groupCost(group)}, left)
		}
	}
	divide(meeting{}, ports)
	slices.SortStableFunc(all, func(a, b meeting) int { return cmp.Compare(a.cost, b.cost) })
	for i := len(all) - 1; i >= 0; i-- {
		all[i].cost -= all[0].cost
	}
	return all
}

// groupCost says, in log-odds, how unusual it is for some ports of a cell to belong to one line.
func (d drawing) groupCost(group []port) (cost float64) {
	const (
		stopping  = 4.0 // in a cell where another line is
		bending   = 1.0 // by a right angle
		branching = 2.0 // for each further branch
		mixing    = 9.0 // for pens that are wholly unlike
	)
	switch len(group) {
	case 0:
		return 0
	case 1:
		return stopping
	case 2:
		turn := AskLink.Place(d.way(group[0])) - AskLink.Place(d.way(group[1]).Mul(-1))
		cost = bending * float64(min(turn&7, -turn&7)) / 2
	default:
		cost = branching * float64(len(group)-2)
	}
	for _, p := range group[1:] {
		if a, b := d.links[group[0].link], d.links[p.link]; a.look != b.look {
			cost += mixing * min(max(a.unlike(b.pen)-0.7, 0), 1)
		}
	}
	return cost
}
