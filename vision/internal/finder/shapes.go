package finder

import "image"

// shape is a layout of cells that is a sudoku.
type shape struct {
	size  int           // cells along a side
	boxes []image.Point // the columns and rows that a box may have
	// minInner is the share of the lines inside it that must be found. Clutter and pieces of other grids
	// mimic a small grid more easily, and a doubtful grid is likeliest to be a 9x9.
	minInner float64
	parts    []node // where its 9x9 grids start, if it has several
}

var classic = shape{size: 9, boxes: []image.Point{{3, 3}}, minInner: 0.66}

// sudokus are the shapes that are read, in the order in which they are tried on a mesh.
var sudokus = [...]shape{
	{size: 21, boxes: classic.boxes, minInner: 0.66, parts: []node{{}, {X: 12}, {X: 6, Y: 6}, {Y: 12}, {X: 12, Y: 12}}}, // samurai
	{size: 16, boxes: []image.Point{{4, 4}}, minInner: 0.66},
	{size: 12, boxes: []image.Point{{4, 3}, {3, 4}}, minInner: 0.75},
	classic,
	{size: 8, boxes: []image.Point{{4, 2}, {2, 4}}, minInner: 0.8},
	{size: 6, boxes: []image.Point{{3, 2}, {2, 3}}, minInner: 0.85},
	{size: 4, boxes: []image.Point{{2, 2}}, minInner: 0.85},
}

// window is a shape laid on a mesh.
type window struct {
	origin node
	*shape
}

// cells returns the square around the window's cells, each numbered as its top left crossing.
func (w window) cells() image.Rectangle {
	return image.Rectangle{Min: w.origin, Max: w.origin.Add(node{X: w.size, Y: w.size})}
}

// squares returns the whole grids that make up the window.
func (w window) squares() []window {
	if w.parts == nil {
		return []window{w}
	}
	squares := make([]window, len(w.parts))
	for i, part := range w.parts {
		squares[i] = window{w.origin.Add(part), &classic}
	}
	return squares
}

// hasCell reports whether a cell is one of the window's.
func (w window) hasCell(cell node) bool {
	for _, part := range w.parts {
		if cell.In(window{w.origin.Add(part), &classic}.cells()) {
			return true
		}
	}
	return w.parts == nil && cell.In(w.cells())
}

// hasNode reports whether a crossing is a corner of one of the window's cells.
func (w window) hasNode(n node) bool {
	return w.hasCell(n) || w.hasCell(n.Sub(axes[0])) || w.hasCell(n.Sub(axes[1])) || w.hasCell(n.Sub(node{X: 1, Y: 1}))
}

// nodes returns the crossings of the window's square, row by row, with those in the gaps between its grids.
func (w window) nodes() []node { return nodesOf(w.cells()) }

// nodesOf returns the crossings of a block of cells, row by row.
func nodesOf(cells image.Rectangle) []node {
	nodes := make([]node, 0, (cells.Dx()+1)*(cells.Dy()+1))
	for y := cells.Min.Y; y <= cells.Max.Y; y++ {
		for x := cells.Min.X; x <= cells.Max.X; x++ {
			nodes = append(nodes, node{X: x, Y: y})
		}
	}
	return nodes
}

// node returns the crossing that lies along cells down the line with the given index, of the lines in one direction.
func (w window) node(axis, along, index int) node { return w.origin.Add(onLine(axis, along, index)) }

func onLine(axis, along, index int) node {
	if axis == 0 {
		return node{X: along, Y: index}
	}
	return node{X: index, Y: along}
}

// coordinate returns n's column for axis 0, and its row for axis 1.
func coordinate(n node, axis int) int { return [2]int{n.X, n.Y}[axis] }
