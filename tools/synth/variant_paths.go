package synth

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/marks"
)

// Path is a line through the middles of cells, which are given by column and row and may lie in the margin.
type Path struct {
	Cells    []image.Point
	From, To marks.End
	Pill     [2]image.Point // the pill's first and last cells, if the path starts in one
	Look     PathLook
}

// PathLook is a way of drawing paths. Lengths are in cells.
type PathLook struct {
	Stroke         // grey, and 0.25 wide, unless set
	Clear  float64 // how much of what lies beneath shows through
	Over   bool    // it hides the grid's lines
	Square bool    // its ends are flat, and its joins sharp
	Hollow bool    // it is only outlined
	Curve  float64 // how far before a cell's middle a bend begins
	Short  float64 // how far before its last cell's middle it stops
	Shift  Point   // off the cells' middles

	Radius    float64    // of a bulb, ring, pill or diamond; 0.39 unless set
	Rim       float64    // the width of a ring's line; that of the path unless set
	RimColour color.RGBA // the path's unless set
	Filling   color.RGBA // of a ring or a hollow path; where it is not set, what lies beneath shows
	Head      float64    // the length of an arrowhead; 0.25 unless set
	Barb      float64    // the angle between its sides and the line, in radians; 0.65 unless set
	SolidHead bool
}

func centreOf(cell image.Point) Point { return pt(float64(cell.X)+0.5, float64(cell.Y)+0.5) }

func along(from, to Point) Point { return to.Sub(from).Mul(1 / to.Sub(from).Len()) }

func isHollow(end marks.End) bool {
	return end == marks.Circled || end == marks.Pill || end == marks.Diamond
}

// drawPaths draws those that lie over the grid's lines, or else those under them. Rings come last, as they hide lines.
func (c *canvas) drawPaths(paths []Path, over bool) {
	const outline = 0.025 // of a hollow path
	paths = slices.DeleteFunc(slices.Clone(paths), func(p Path) bool { return p.Look.Over != over })
	papers := make([]color.RGBA, len(paths))
	for i := range paths {
		look := &paths[i].Look
		look.Colour, look.Width, look.Radius = cmp.Or(look.Colour, figureGrey), cmp.Or(look.Width, 0.25), cmp.Or(look.Radius, 0.39)
		papers[i] = c.colourAt(centreOf(paths[i].Cells[0]))
	}
	for _, path := range paths {
		c.coverPath(path, 0)
		c.paint(path.Look.Colour, 1-path.Look.Clear, 0)
	}
	for i, path := range paths {
		if path.Look.Hollow {
			c.coverPath(path, outline)
			c.paint(cmp.Or(path.Look.Filling, papers[i]), 1, 0)
		}
	}
	for _, path := range paths {
		first, last := path.Cells[0], path.Cells[len(path.Cells)-1]
		span := [2]image.Point{first, first}
		if path.From == marks.Pill {
			span = path.Pill
		}
		c.drawRing(path.From, span, path.Look)
		c.drawRing(path.To, [2]image.Point{last, last}, path.Look)
	}
}

// coverPath covers a path's line, bulb and arrowhead, but for an inset.
func (c *canvas) coverPath(path Path, inset float64) {
	look, points := path.Look, make([]Point, len(path.Cells))
	for i, cell := range path.Cells {
		points[i] = centreOf(cell).Add(look.Shift)
	}
	width, last := look.Width-2*inset, len(points)-1
	out, back := along(points[0], points[1]), along(points[last], points[last-1])
	if path.From == marks.Bulb {
		c.segment(points[0], points[0], 2*(look.Radius-inset), 1)
	}
	reach := func(end marks.End, way Point) float64 {
		if end == marks.Diamond {
			return look.Radius * diamondReach / (math.Abs(way.X) + math.Abs(way.Y))
		}
		return look.Radius
	}
	if isHollow(path.From) {
		points[0] = points[0].Add(out.Mul(reach(path.From, out)))
	}
	if isHollow(path.To) {
		points[last] = points[last].Add(back.Mul(reach(path.To, back)))
	} else if !slices.Contains(path.Cells[:last], path.Cells[last]) {
		points[last] = points[last].Add(back.Mul(look.Short))
	}
	if path.To == marks.Arrowhead {
		tip, length, angle := points[last], cmp.Or(look.Head, 0.25), cmp.Or(look.Barb, 0.65)
		barbs := []Point{tip.Add(rotate(back, angle).Mul(length)), tip, tip.Add(rotate(back, -angle).Mul(length))}
		if look.SolidHead {
			c.convex(barbs)
			points[last] = tip.Add(back.Mul(length / 3))
		} else {
			c.polyline(barbs, Stroke{Width: width}, look.Square)
		}
	}
	look.Width = width
	c.polyline(curved(points, look.Curve), look.Stroke, look.Square)
}

// curved rounds a line's bends.
func curved(points []Point, reach float64) []Point {
	if reach == 0 {
		return points
	}
	smooth := []Point{points[0]}
	for i := 1; i < len(points)-1; i++ {
		at := points[i]
		in, out := at.Add(along(at, points[i-1]).Mul(reach)), at.Add(along(at, points[i+1]).Mul(reach))
		for t := 0.0; t <= 1; t += 0.25 {
			smooth = append(smooth, in.Towards(at, t).Towards(at.Towards(out, t), t))
		}
	}
	return append(smooth, points[len(points)-1])
}

func (c *canvas) polyline(points []Point, s Stroke, square bool) {
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		way := along(from, to)
		side := pt(-way.Y, way.X).Mul(s.Width / 2)
		switch {
		case s.Gap > 0:
			c.strokeLine(from, to, s, 0, nil)
		case !square || s.Width*c.scale < 2:
			c.segment(from, to, s.Width, 1)
		default:
			if i+1 < len(points) { // each piece runs on as far as the corner's outer point, or a bevel
				c.segment(to, to, s.Width, 1)
				to = to.Add(way.Mul(mitre(way, along(to, points[i+1])) * s.Width))
			}
			if i > 1 {
				from = from.Sub(way.Mul(mitre(along(points[i-2], from), way) * s.Width))
			}
			c.convex([]Point{from.Sub(side), to.Sub(side), to.Add(side), from.Add(side)})
		}
	}
}

// mitre returns how far a bend's outer point lies past its middle, in widths, but no more than at a right angle.
func mitre(in, out Point) float64 { return min(math.Abs(in.Cross(out))/(1+in.Dot(out)+1e-9), 1) / 2 }

// diamondReach is the distance to a diamond's corners, in radii.
const diamondReach = 1.15

func (c *canvas) drawRing(end marks.End, span [2]image.Point, look PathLook) {
	if !isHollow(end) {
		return
	}
	from, to := centreOf(span[0]).Add(look.Shift), centreOf(span[1]).Add(look.Shift)
	corners := regular(from, look.Radius, 24, math.Pi/24)
	for i, corner := range corners {
		if corner.Sub(from).Dot(to.Sub(from)) > 0 {
			corners[i] = corner.Add(to.Sub(from))
		}
	}
	if end == marks.Diamond {
		corners = regular(from, look.Radius*diamondReach, 4, 0)
	}
	if look.Filling != (color.RGBA{}) {
		c.convex(corners)
		c.paint(look.Filling, 1, 0)
	}
	c.outline(corners, cmp.Or(look.Rim, look.Width))
	c.paint(cmp.Or(look.RimColour, look.Colour), 1, 0)
}
