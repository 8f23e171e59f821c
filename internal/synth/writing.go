package synth

import "math"

// noteLayout is where a person puts their candidates.
type noteLayout int

const (
	alongTop noteLayout = iota
	keypad
	inCorners
	alongBottom
	fromTopRight
	acrossMiddle
)

// noteLayouts holds each layout as often as people use it.
var noteLayouts = []noteLayout{alongTop, alongTop, alongTop, keypad, inCorners, alongBottom, fromTopRight, acrossMiddle}

// fillIn writes all that belongs in one cell.
func (w pen) fillIn(p Puzzle, cell int, corner Point) {
	mark, entry := p.Marks[cell], digitAt(p.Entries, cell)
	if ghost := digitAt(p.Ghosts, cell); ghost != 0 {
		centre, height := w.aim(corner)
		w.smudge(centre, between(w.rng, 0.3, 0.55))
		w.lay(between(w.rng, 0, 0.1))
		w.write(ghost, centre, height, w.Width*1.4)
		w.lay(between(w.rng, 0.04, 0.16))
	}
	if notes := p.Notes[cell]; notes != "" && mark != PrintedNotes {
		w.writeNotes(notes, corner, entry != 0)
		if mark == ErasedNotes {
			w.lay(between(w.rng, 0.05, 0.2))
		} else {
			w.lay(between(w.rng, 0.75, 1))
		}
	}
	centre, height := w.aim(corner)
	if entry != 0 {
		w.writeEntry(entry, mark, corner, centre, height)
	}
	switch mark {
	case Scribbled:
		w.scribble(centre, height*between(w.rng, 0.45, 0.65))
		w.lay(1)
	case Blotted:
		for range 6 {
			drop := corner.Add(pt(0.5, 0.5))
			w.segment(drop, drop.Add(scatter(w.rng, 0.06)), between(w.rng, 0.62, 0.74), 1)
		}
		w.paint(newsInk, 1, 0)
	case Stray:
		from := corner.Add(pt(w.rng.Float64(), w.rng.Float64()))
		w.segment(from, from.Add(scatter(w.rng, 0.05)), w.Width*between(w.rng, 0.7, 1.5), 1)
		w.lay(between(w.rng, 0.5, 1))
	default:
	}
}

// aim returns where the hand puts its next digit in a cell, and how high it writes it.
func (w pen) aim(corner Point) (centre Point, height float64) {
	centre = corner.Add(pt(0.5, 0.5)).Add(w.Offset).Add(scatter(w.rng, 0.015+0.055*w.Mess))
	return centre, w.Height * (1 + between(w.rng, -1, 1)*(0.04+0.14*w.Mess))
}

func (w pen) writeEntry(digit int, mark Mark, corner, centre Point, height float64) {
	other := 1 + (digit+w.rng.IntN(8))%9
	passes := 1
	switch mark {
	case Overwritten:
		if w.rng.IntN(3) > 0 { // otherwise it is only gone over again
			w.write(other, centre.Add(scatter(w.rng, 0.03)), height*0.92, w.Width*0.8)
			w.lay(between(w.rng, 0.3, 0.7))
		}
		passes = 3
	case Corrected:
		away := pt(float64(2*w.rng.IntN(2)-1), between(w.rng, -1, 1))
		struck, size := corner.Add(pt(0.5, 0.5)).Add(away.Mul(0.27)), between(w.rng, 0.25, 0.42)
		w.write(other, struck, size, w.Width*0.8)
		w.scribble(struck, size*0.5)
		w.lay(1)
		centre, height = corner.Add(pt(0.5-0.17*away.X, 0.5-0.08*away.Y)), min(height, 0.6)
	case Circled:
		height = min(height, 0.55)
		w.stroke(w.loops(centre, between(w.rng, 0.38, 0.46), between(w.rng, 0.92, 1.15), 0.04), w.Width*0.9)
	default:
	}
	glyph, at := w.shape(digit, w.rng), w.place(centre, height)
	for range passes {
		w.trace(glyph, at, w.Width)
		w.lay(1)
		at.centre = centre.Add(scatter(w.rng, 0.018))
	}
}

// writeNotes covers a cell's candidates. Beside an answer, some of them are struck through.
func (w pen) writeNotes(notes string, corner Point, answered bool) {
	height := w.noteHeight
	switch {
	case len(notes) > 4 || answered || w.noteLayout == keypad:
		height = min(height, 0.26)
	case len(notes) == 1: // or it would be an answer
		height = min(height, 0.32)
	}
	edge, pitch := 0.06+height/2, height*between(w.rng, 0.55, 1)
	perRow := max(int(0.9/pitch), 3)
	pitch = min(pitch, (0.88-edge)/float64(max(min(perRow, len(notes))-1, 1)))
	for i, note := range notes {
		at := pt(edge+float64(i%perRow)*pitch, edge+float64(i/perRow)*height*1.2)
		switch w.noteLayout {
		case keypad:
			at = keypadPlace(int(note - '0'))
		case inCorners:
			at = keypadPlace(int("137928465"[(i+int(notes[0]))%4+i/4*4%8] - '0'))
		case alongBottom:
			at.Y = 1 - at.Y
		case acrossMiddle:
			if len(notes) > 1 && len(notes) <= perRow && !answered {
				at = pt(0.5+pitch*(float64(i)-float64(len(notes)-1)/2), 0.5)
			}
		case fromTopRight:
			at.X = 1 - at.X
		default:
		}
		at = corner.Add(at).Add(scatter(w.rng, 0.01+0.018*w.Mess))
		w.write(int(note-'0'), at, height*between(w.rng, 0.88, 1.12), min(w.Width*0.85, height*0.18))
		if len(notes) > 1 && w.rng.Float64() < 0.15*w.Mess {
			slash := direction(between(w.rng, -1.2, -0.4)).Mul(height * 0.7)
			w.stroke([]Point{at.Sub(slash), at, at.Add(slash)}, w.Width*0.8)
		}
	}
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
