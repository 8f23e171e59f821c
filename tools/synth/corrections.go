package synth

import "math"

// writeEntry writes an answer, with whatever its mark says went before it.
func (w pen) writeEntry(symbol string, mark Mark, corner, centre Point, height float64) {
	passes, width, strength, stray := 1, w.Width, 1.0, 0.018
	switch mark {
	case Overwritten:
		if w.rng.IntN(4) > 0 { // otherwise it is only gone over again
			w.write(w.otherThan(symbol), centre.Add(scatter(w.rng, 0.03)), height*between(w.rng, 0.8, 1.05), w.Width*0.8)
			w.lay(between(w.rng, 0.3, 1))
		}
		w = w.perhapsSpare()
		passes, width, strength = 2+w.rng.IntN(3), w.Width*between(w.rng, 1, 1.3), 1.15
	case HeavilyOverwritten:
		for range 1 + w.rng.IntN(2) {
			w.write(w.otherThan(symbol), centre.Add(scatter(w.rng, 0.04)), height*0.95, w.Width*0.9)
			w.lay(1)
		}
		w = w.perhapsSpare()
		height, stray = max(height, between(w.rng, 0.5, 0.9)), between(w.rng, 0.01, 0.03)
		passes, width, strength = 3, min(max(w.Width, 0.04)*between(w.rng, 1.4, 5.5), height*0.28), 1.3
	case Corrected:
		centre, height = w.perhapsSpare().strikeOut(w.otherThan(symbol), corner, height)
		passes = 1 + w.rng.IntN(4)/3
	case Circled:
		height = min(height, 0.6)
		w.stroke(w.loops(centre, between(w.rng, 0.33, 0.47), between(w.rng, 0.85, 1.2), 0.05), w.Width*0.9)
	case Underlined:
		height = min(height, 0.72)
		under := centre.Add(pt(between(w.rng, -0.1, 0.1), height/2+between(w.rng, 0.04, 0.13)))
		half := pt(between(w.rng, 0.12, 0.45), between(w.rng, -0.03, 0.03))
		w.stroke([]Point{under.Sub(half), under, under.Add(half)}, w.Width*0.8)
	case Faint:
		strength = between(w.rng, 0.45, 0.7)
	case SparePen:
		w = w.spare()
		passes, width = 1+w.rng.IntN(2), w.Width
	default:
	}
	glyph, at := w.shape(symbol, w.rng), w.place(centre, height)
	for range passes {
		w.trace(glyph, at, width)
		w.lay(strength)
		at.centre = centre.Add(scatter(w.rng, stray))
	}
}

// spare returns the same hand with its second pen.
func (w pen) spare() pen {
	hand := *w.Hand
	hand.Colour, hand.Opacity, hand.Grain, hand.Width = w.Spare, 0.95, 0.1, max(w.Width, 0.045)
	return pen{w.canvas, &hand}
}

// perhapsSpare returns the pen for a correction, which may be made on another day.
func (w pen) perhapsSpare() pen {
	if w.Spare.A > 0 && w.rng.IntN(4) == 0 {
		return w.spare()
	}
	return w
}

// strikeOut writes a wrong digit and cancels it, and returns the room left for the right one, which may touch it.
func (w pen) strikeOut(wrong string, corner Point, height float64) (Point, float64) {
	away := pt(float64(2*w.rng.IntN(2)-1), between(w.rng, -1, 1))
	struck, size := corner.Add(pt(0.5, 0.5)).Add(away.Mul(between(w.rng, 0.05, 0.29))), between(w.rng, 0.25, 0.52)
	w.write(wrong, struck, size, w.Width*0.8)
	switch w.rng.IntN(4) {
	case 0: // a few slashes
		angle := between(w.rng, -1.3, 0.3)
		for range 2 + w.rng.IntN(3) {
			middle, half := struck.Add(scatter(w.rng, size*0.13)), direction(angle+between(w.rng, -0.3, 0.3)).Mul(size*0.55)
			w.stroke([]Point{middle.Sub(half), middle, middle.Add(half)}, w.Width)
		}
	case 1: // a blot that follows the digit
		for range 3 + w.rng.IntN(4) {
			w.write(wrong, struck.Add(scatter(w.rng, size*0.08)), size, w.Width*1.2)
		}
		w.scribble(struck, size*0.3)
	default:
		w.scribble(struck, size*0.45)
	}
	w.lay(between(w.rng, 0.9, 1.3))
	height = min(height, between(w.rng, 0.28, 0.65))
	return pt(struck.X-away.X*(0.08+0.38*(size+height))*between(w.rng, 0.65, 1.05), corner.Y+0.5-between(w.rng, 0, 0.25)*away.Y), height
}

func (w pen) otherThan(symbol string) string {
	return string(rune('1' + (int(symbol[0]-'0')+w.rng.IntN(8))%9))
}

// writeBeside writes candidates on one side of a cell, some of them blotted out, and returns the room left for an answer.
func (w pen) writeBeside(notes string, corner Point) (centre Point, height float64) {
	height = min(w.Height, between(w.rng, 0.4, 0.62))
	small := min(height*between(w.rng, 0.45, 0.72), 0.33)
	if len(notes) > 2 {
		small = min(small, 0.28)
	}
	place := func(x, y float64) Point {
		switch w.noteLayout {
		case fromTopRight:
			x = 1 - x
		case alongBottom, inCorners: // the notes run along the top, and the answer goes under them
			x, y = y, x
		default:
		}
		return corner.Add(pt(x, y)).Add(scatter(w.rng, 0.02))
	}
	for i, note := range notes {
		at := place(0.2+0.27*float64(i/2), 0.25+0.41*float64(i%2))
		w.write(string(note), at, small, min(w.Width*0.9, small*0.18))
		if len(notes) > 1 && w.rng.IntN(4) == 0 {
			w.scribble(at, small*0.42)
		}
	}
	w.lay(between(w.rng, 0.8, 1))
	return place(between(w.rng, 0.58, 0.7)+0.11*float64((len(notes)-1)/2), between(w.rng, 0.42, 0.66)), height
}

// scribble covers a patch with a zigzag, with loops, or with crosses.
func (w pen) scribble(centre Point, radius float64) {
	switch w.rng.IntN(5) {
	case 0:
		w.stroke(w.loops(centre, radius*0.75, between(w.rng, 3.5, 7), 0.35), w.Width)
	case 1:
		for i := range 2 + 2*w.rng.IntN(2) {
			arm := direction(quarterTurn*(float64(i)+0.5) + between(w.rng, -0.25, 0.25)).Mul(radius * (1.2 + 0.2*w.Mess))
			middle := centre.Add(scatter(w.rng, radius*0.1))
			w.stroke(spline([]Point{middle.Sub(arm), middle.Add(scatter(w.rng, radius*0.05)), middle.Add(arm)}, 3), w.Width)
		}
	default:
		for range 1 + w.rng.IntN(2) {
			angle, turns := between(w.rng, 0, math.Pi), 6+w.rng.IntN(9)
			path := make([]Point, turns)
			for i := range path {
				p := pt(float64(2*(i%2)-1)*between(w.rng, 0.6, 1), 1.7*float64(i)/float64(turns-1)-0.85)
				path[i] = centre.Add(rotate(p.Add(scatter(w.rng, 0.08)), angle).Mul(radius))
			}
			w.stroke(spline(path, 3), w.Width)
		}
	}
}

// loops returns a path that circles centre a number of times, straying by a share of the radius.
func (w pen) loops(centre Point, radius, turns, stray float64) []Point {
	const perTurn = 7
	start := between(w.rng, 0, 2*math.Pi)
	path := make([]Point, int(turns*perTurn)+2)
	for i := range path {
		angle := start + 2*math.Pi*turns*float64(i)/float64(len(path)-1)
		path[i] = centre.Add(direction(angle).Add(scatter(w.rng, stray)).Mul(radius))
	}
	return spline(path, 4)
}
