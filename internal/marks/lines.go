package marks

import (
	"image"
	"slices"
)

// walker follows a drawing's links from end to end.
type walker struct {
	drawing
	onward map[port][]port // the ports by which a line goes on that came in by one
	walked []bool          // by link
	found  [][]port        // each line, as the ports by which it leaves its cells
	count  int             // of drawings so far
	owners []int           // each line's drawing
}

// lines follows the links: first from bulbs and rings, then from loose ends, and what is left is loops.
func (d drawing) lines() []Line {
	w := walker{drawing: d, onward: map[port][]port{}, walked: make([]bool, len(d.links))}
	byCell := d.ports()
	var all []port
	for _, at := range places(d.reach()) {
		ports := byCell[at]
		if all = append(all, ports...); len(ports) < 2 || d.meetings[at] == apart {
			continue
		}
		meetings := d.meetingsAt(at, ports)
		for _, group := range meetings[min(d.meetings[at], len(meetings)-1)].groups {
			for _, p := range group {
				w.onward[p] = slices.DeleteFunc(slices.Clone(group), func(other port) bool { return other == p })
			}
		}
	}
	for _, starts := range []func(port) bool{
		func(p port) bool { return w.endOf(p) == Bulb || w.endOf(p) == Pill },
		func(p port) bool { return w.endOf(p) == Circled || w.endOf(p) == Diamond },
		func(p port) bool { return len(w.onward[p]) == 0 && !d.headed(p) },
		func(p port) bool { return len(w.onward[p]) == 0 },
		func(port) bool { return true },
	} {
		for _, p := range all {
			if !w.walked[p.link] && starts(p) {
				w.walk([]port{p})
				w.count++
			}
		}
	}
	return w.described()
}

func (w *walker) endOf(p port) End {
	if w.headed(p) {
		return Arrowhead
	}
	return w.end(w.at(p))
}

func (w *walker) walk(path []port) {
	last, ended := path[len(path)-1], true
	w.walked[last.link] = true
	for _, next := range w.onward[last.far()] {
		if !w.walked[next.link] {
			w.walk(append(slices.Clip(path), next))
			ended = false
		}
	}
	if ended {
		w.found, w.owners = append(w.found, path), append(w.owners, w.count)
	}
}

func (w *walker) described() (lines []Line) {
	var pens []pen
	for i, path := range w.found {
		if line, pen := w.describe(path); len(line.Cells)+len(line.Pill) > 1 {
			line.Drawing = w.owners[i]
			lines, pens = append(lines, line), append(pens, pen)
		}
	}
	for i, look := range sortPens(pens) {
		lines[i].Look = look
	}
	return lines
}

func (w *walker) describe(path []port) (Line, pen) {
	first, last := path[0], path[len(path)-1].far()
	line := Line{From: w.endOf(first), To: w.endOf(last), Sure: 1, Closed: slices.Contains(w.onward[last], first)}
	weigh := func(chance float64, at image.Point) {
		if chance < line.Sure && at.In(w.bounds()) {
			line.Sure, line.Weakest = chance, w.cell(at)
		}
	}
	visit := func(at image.Point) {
		if at.In(w.bounds()) {
			line.Cells = append(line.Cells, w.cell(at))
		}
		if chances, ok := w.ends[at]; ok {
			weigh(slices.Max(chances), at)
		}
	}
	var pens []pen
	for _, p := range path {
		visit(w.at(p))
		weigh(w.links[p.link].chance, w.at(p))
		pens = append(pens, w.links[p.link].pen)
	}
	if !line.Closed {
		visit(w.at(last))
	}
	head := w.links[last.link].heads[last.side]
	weigh(max(head, 1-head), w.at(last))
	if line.From == Pill {
		if line.Pill = w.pillAt(w.at(first)); len(line.Pill) > 1 {
			line.Cells = line.Cells[1:]
		} else {
			line.From, line.Pill = Circled, nil
		}
	}
	if line.From == Arrowhead {
		slices.Reverse(line.Cells)
		line.From, line.To = line.To, line.From
	}
	usual := usualPen(pens)
	line.Width, line.Colour = usual.width, usual.colour()
	return line, usual
}

// pillAt returns the cells of the pill that holds one, in reading order.
func (w *walker) pillAt(first image.Point) (cells []int) {
	cells = []int{w.cell(first)}
	for _, side := range Sides {
		for at := first; at.Add(side).In(w.bounds()) && w.between(AskPill, at, at.Add(side))[1] > 0.5; at = at.Add(side) {
			cells = append(cells, w.cell(at.Add(side)))
		}
	}
	slices.Sort(cells)
	return cells
}
