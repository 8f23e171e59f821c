package synth

import (
	"cmp"
	"math"
	"math/rand/v2"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// view is the geometry of a shot: which point of the bent paper each pixel sees.
type view struct {
	Camera
	side    float64 // of the main puzzle, in cells
	cell    float64 // a cell's side in the middle of the puzzle, in pixels
	creases []crease
	shadow  crease
	gloss   crease // the middle of the sheen, and how far it reaches
	glares  []Cover
	rng     *rand.Rand
}

// crease is a straight line across the paper, where the slope and the light change.
type crease struct {
	through, normal Point
	push            Point   // how far the paper moves, for each cell of distance from the line
	reach           float64 // the distance in cells at which it has flattened out
	shade           float64
}

func (c crease) distance(p Point) float64 { return p.Sub(c.through).Dot(c.normal) }

func newView(camera Camera, side float64, rng *rand.Rand) *view {
	camera.Width, camera.Height = cmp.Or(camera.Width, 800), cmp.Or(camera.Height, 800)
	v := &view{Camera: camera, side: side, rng: rng}
	v.cell = cmp.Or(camera.Fill, 0.75) * float64(min(camera.Width, camera.Height)) / side
	line := func(angle, spread float64) crease {
		through := pt(0.5+between(rng, -spread, spread), 0.5+between(rng, -spread, spread)).Mul(side)
		return crease{through: through, normal: direction(angle)}
	}
	v.shadow = line(between(rng, 0, 2*math.Pi), 0.3)
	v.shadow.reach = 0.15 + 2.5*math.Pow(rng.Float64(), 2)
	if camera.Sheen != 0 {
		v.gloss = line(between(rng, 0, math.Pi), 0.45)
		v.gloss.reach = between(rng, 1.2, 3.5)
	}
	if camera.Fold != 0 {
		fold := line(float64(rng.IntN(4))*math.Pi/2+between(rng, -0.08, 0.08), 0.2)
		fold.push, fold.reach, fold.shade = rotate(fold.normal, 1.2).Mul(0.13*camera.Fold), 2*side, 0.12*camera.Fold
		v.creases = append(v.creases, fold)
	}
	if camera.Crumple != 0 {
		for range 12 {
			c := line(between(rng, 0, 2*math.Pi), 0.5)
			c.push, c.reach = direction(between(rng, 0, 2*math.Pi)).Mul(0.11*camera.Crumple), between(rng, 0.6, 2)
			c.shade = between(rng, 0.04, 0.14) * camera.Crumple
			v.creases = append(v.creases, c)
		}
	}
	return v
}

// onPaper returns the paper position that a pixel sees.
func (v *view) onPaper(pixel Point) Point {
	centre := pt(float64(v.Width)*(0.5+v.Shift.X), float64(v.Height)*(0.5+v.Shift.Y))
	p := pixel.Sub(centre).Mul(1 / (v.cell * v.side))
	const horizon = 0.4 // nearer to it the sheet would have to be endless
	p = rotate(p.Mul(1/max(1+v.Tilt.Dot(p), horizon)), -v.Turn*math.Pi/180)
	if v.Curl != 0 {
		bow := 1 - math.Exp(-3*(p.X+0.1)*(p.X+0.1))
		p = p.Add(pt(0.04*bow, bow*(0.12*math.Tanh(p.Y)-0.07)).Mul(v.Curl))
	}
	flat := p.Add(pt(0.5, 0.5)).Mul(v.side)
	bent := flat
	for _, c := range v.creases {
		d := math.Abs(c.distance(flat))
		bent = bent.Add(c.push.Mul(d / (1 + d*d/(c.reach*c.reach))))
	}
	return bent
}

// inPhoto inverts onPaper by Newton's method.
func (v *view) inPhoto(target Point) Point {
	p := pt(float64(v.Width)*(0.5+v.Shift.X), float64(v.Height)*(0.5+v.Shift.Y))
	for range 60 {
		at := v.onPaper(p)
		miss := target.Sub(at)
		if miss.Len() < 1e-4 {
			break
		}
		right, down := v.onPaper(p.Add(pt(1, 0))).Sub(at), v.onPaper(p.Add(pt(0, 1))).Sub(at)
		step := pt(miss.Cross(down), right.Cross(miss)).Mul(1 / right.Cross(down))
		p = p.Add(step.Mul(min(1, 2*v.cell/step.Len())))
	}
	return p
}

func (v *view) lattice(size int, corner Point, side float64) lattice.Lattice {
	return lattice.New(size, func(column, row float64) Point {
		return v.inPhoto(corner.Add(pt(column, row).Mul(side / float64(size))))
	})
}

// visible returns the corners of the part of the paper that is in the frame.
func (v *view) visible() (from, to Point) {
	const steps, slack = 12, 0.1
	from, to = pt(math.Inf(1), math.Inf(1)), pt(math.Inf(-1), math.Inf(-1))
	for i := range (steps + 1) * (steps + 1) {
		p := v.onPaper(pt(float64(i%(steps+1)*v.Width)/steps, float64(i/(steps+1)*v.Height)/steps))
		from, to = pt(min(from.X, p.X-slack), min(from.Y, p.Y-slack)), pt(max(to.X, p.X+slack), max(to.Y, p.Y+slack))
	}
	return from, to
}

// sheetScale returns the pixels a cell at which to draw the paper: a little finer than the photo.
func (v *view) sheetScale() float64 { return min(v.cell*1.3, 160) }

// shaded returns how far a point of the paper is in the shadow, from 0 to 1.
func (v *view) shaded(p Point) float64 { return smoothstep(0.5 + v.shadow.distance(p)/v.shadow.reach) }

// light returns how brightly a point of the paper is lit; 1 is fully.
func (v *view) light(p Point) float64 {
	light := (1 - v.Dim) * (1 - v.Shadow*v.shaded(p))
	if v.Mottle != 0 {
		light *= 1 + v.Mottle*between(v.rng, -1, 1)
	}
	if v.Vignette != 0 {
		off := p.Mul(1 / v.side).Sub(pt(0.4, 0.35))
		light /= 1 + v.Vignette*off.Dot(off)
	}
	for _, c := range v.creases {
		d := c.distance(p)
		light *= 1 - math.Copysign(c.shade, d)/(1+4*d*d/(c.reach*c.reach))*0.7
	}
	return light
}

// sheen returns how far the ink at a point has paled towards the paper, from 0 to 1. Its patch is an oval.
func (v *view) sheen(p Point) float64 {
	if v.Sheen == 0 {
		return 0
	}
	off, across := p.Sub(v.gloss.through), v.gloss.distance(p)
	return v.Sheen * math.Exp(-(off.Dot(off)/3+across*across)/(v.gloss.reach*v.gloss.reach))
}

// glare returns how far reflected light has washed out a point of the paper, from 0 to 1.
func (v *view) glare(p Point) (glare float64) {
	for _, cover := range v.glares {
		glare = max(glare, cover.Opacity(p))
	}
	return glare
}
