package marks

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// link is a piece of line between the middles of two neighbours.
type link struct {
	cells  [2]image.Point
	chance float64
	heads  [2]float64 // the chance that it ends in an arrowhead, at each cell
	pen
	look int
}

// pen is what a piece of line looks like.
type pen struct {
	width float64    // in cells
	ink   [3]float64 // its levels in the flat picture's planes, less the paper's
}

// links returns the pieces of line that may be there.
func (a Answers) links(flat lattice.Picture) (links []link) {
	const possible = 0.004
	for _, at := range places(a.reach()) {
		for _, step := range Steps[2:6] {
			next := at.Add(step)
			if !next.In(a.reach()) || !at.In(a.bounds()) && !next.In(a.bounds()) {
				continue
			}
			classes := a.between(AskLink, at, next)
			l := link{cells: [2]image.Point{at, next}, chance: 1 - classes[0]}
			if l.chance < possible {
				continue
			}
			for class, width := range Widths {
				l.width += classes[1+class] / l.chance * math.Log(width)
			}
			l.width, l.ink = math.Exp(l.width), inkBetween(flat, at, next)
			l.heads = [2]float64{a.chances(AskHead, view{at, step})[1], a.chances(AskHead, view{next, step.Mul(-1)})[1]}
			links = append(links, l)
		}
	}
	return links
}

// inkBetween measures a link's colour at places that the grid's lines leave clear. The median ignores what crosses it.
func inkBetween(flat lattice.Picture, from, to image.Point) (ink [3]float64) {
	const slack = 2 // pixels by which a fine line may lie off its place
	var samples [3][]float64
	way := to.Sub(from)
	for _, share := range []float64{0.2, 0.28, 0.36, 0.42, 0.58, 0.64, 0.72, 0.8} {
		p := middle(from).Towards(middle(to), share).Mul(CellSide)
		at := image.Pt(int(p.X)+CellSide+Margin, int(p.Y)+CellSide+Margin)
		darkest := uint8(math.MaxUint8)
		for off := -slack; off <= slack; off++ {
			darkest = min(darkest, flat.Luma.GrayAt(at.X-off*way.Y, at.Y+off*way.X).Y)
		}
		for plane, level := range [3]uint8{darkest, flat.Cb.GrayAt(at.X/Fold, at.Y/Fold).Y, flat.Cr.GrayAt(at.X/Fold, at.Y/Fold).Y} {
			samples[plane] = append(samples[plane], float64(level)-Even)
		}
	}
	for plane := range ink {
		ink[plane] = median(samples[plane])
	}
	return ink
}

func median(values []float64) float64 {
	slices.Sort(values)
	return (values[len(values)/2] + values[(len(values)-1)/2]) / 2
}

// colour undoes what Flatten did, as if the paper were white.
func (p pen) colour() color.RGBA {
	const white = 255 + flare
	level := func(value float64) uint8 { return uint8(min(max(value, 0), 255)) }
	chroma := func(plane int) uint8 { return level(lattice.Neutral + p.ink[plane]*white/chromaGain) }
	r, g, b := color.YCbCrToRGB(level(white*math.Exp(p.ink[0]/lumaGain)-flare), chroma(1), chroma(2))
	return color.RGBA{R: r, G: g, B: b, A: 255}
}

// unlike returns how far apart two pens are: above 1, they are taken for different ones.
// Brightness counts for little, since shadows and tints change it.
func (p pen) unlike(q pen) float64 {
	const (
		widthRatio = 2.3
		hueSlack   = 16   // levels
		hueShare   = 0.45 // of the stronger colour
		lumaSlack  = 70   // levels
	)
	strongest := max(math.Hypot(p.ink[1], p.ink[2]), math.Hypot(q.ink[1], q.ink[2]))
	return max(
		math.Abs(math.Log(p.width/q.width))/math.Log(widthRatio),
		math.Hypot(p.ink[1]-q.ink[1], p.ink[2]-q.ink[2])/(hueSlack+hueShare*strongest),
		math.Abs(p.ink[0]-q.ink[0])/lumaSlack,
	)
}

// usualPen returns the median of some pens.
func usualPen(pens []pen) (usual pen) {
	of := func(part func(pen) float64) float64 {
		values := make([]float64, len(pens))
		for i, p := range pens {
			values[i] = part(p)
		}
		return median(values)
	}
	usual.width = of(func(p pen) float64 { return p.width })
	for plane := range usual.ink {
		usual.ink[plane] = of(func(p pen) float64 { return p.ink[plane] })
	}
	return usual
}

// sortPens numbers pens so that those alike share a number.
func sortPens(pens []pen) []int {
	var sorts [][]pen
	var usual []pen
	numbers := make([]int, len(pens))
	for i, p := range pens {
		nearest, least := len(sorts), 1.0
		for sort, u := range usual {
			if apart := p.unlike(u); apart < least {
				nearest, least = sort, apart
			}
		}
		if nearest == len(sorts) {
			sorts, usual = append(sorts, nil), append(usual, p)
		}
		sorts[nearest] = append(sorts[nearest], p)
		usual[nearest], numbers[i] = usualPen(sorts[nearest]), nearest
	}
	return numbers
}

// withoutDiagonals takes the grid's own diagonals out of the links, and keeps Cell.Diagonal only on those.
// A line along a diagonal stops in the middle of the corner cells, where a diagonal runs on.
func withoutDiagonals(page *Page, links []link) []link {
	for i, step := range [2]image.Point{{1, 1}, {-1, 1}} {
		first := image.Pt(i*(page.Size-1), 0)
		on := func(at image.Point) bool { return at.X == first.X+at.Y*step.X }
		along := func(l link) bool { return on(l.cells[0]) && on(l.cells[1]) }
		var pens []pen
		for _, l := range links {
			if along(l) && l.chance > 0.5 {
				pens = append(pens, l.pen)
			}
		}
		last, total := first.Add(step.Mul(page.Size-1)), 0.0
		for at := first; at.Y < page.Size; at = at.Add(step) {
			total += page.Cells[at.Y*page.Size+at.X].Diagonal[i]
		}
		corners := page.Cells[first.X].Diagonal[i] + page.Cells[last.Y*page.Size+last.X].Diagonal[i]
		drawn := corners > 0.7 && total > float64(page.Size)/2
		for cell := range page.Cells {
			if !drawn || !on(placeOf(cell, page.Size)) {
				page.Cells[cell].Diagonal[i] = 0
			}
		}
		if drawn {
			links = slices.DeleteFunc(links, func(l link) bool {
				return along(l) && (l.chance <= 0.5 || l.width < 2*usualPen(pens).width)
			})
		}
	}
	return links
}
