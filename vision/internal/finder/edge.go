package finder

// edge is how a mesh meets the edge of its picture.
type edge struct {
	leaving  bool    // several lines leave the picture in the middle of a cell
	touching bool    // several lines reach the edge
	spans    [2]bool // along this axis they reach it at both ends, as in a picture that was cropped to fit
}

func (m *mesh) atEdge() (e edge) {
	const several = 3
	var reached [2][2]int
	left := 0
	for _, n := range m.placed {
		for axis := range axes {
			for end, sign := range [2]int{-1, 1} {
				if reaches, leaves := m.lineToEdge(n, axis, sign); leaves {
					left++
				} else if reaches {
					reached[axis][end]++
				}
			}
		}
	}
	e.leaving = left >= several
	for axis, ends := range reached {
		e.touching = e.touching || ends[0]+ends[1]+left >= several
		e.spans[axis] = min(ends[0], ends[1]) >= several
	}
	return e
}

// lineToEdge reports whether a line runs on from its last crossing to the picture's edge,
// and whether that is in the middle of a cell.
func (m *mesh) lineToEdge(n node, axis, sign int) (reaches, leaves bool) {
	const stub, rest = 0.1, 0.2 // of a cell: a piece of line that is clear of the crossing
	way := axes[axis].Mul(sign)
	at, behind := m.get(n).at, m.get(n.Sub(way))
	step := at.Sub(behind.at)
	if !behind.placed || m.get(n.Add(way)).placed || m.holds(at.Add(step.Mul(1+stub))) {
		return false, false
	}
	if !m.holds(at.Add(step.Mul(rest))) {
		return true, false
	}
	_, basis, _ := m.fitPlane(n)
	reaches = m.bold(m.probe(at.Add(step.Mul(stub)), at.Add(step.Mul(rest)), basis[1-axis], pinned, pinned))
	return reaches, reaches && !m.holds(at.Add(step.Mul(1-rest)))
}
