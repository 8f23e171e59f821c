package synth

import "strings"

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
		w.write(strings.ToUpper(p.Symbol(ghost)), centre, height, w.Width*1.4)
		w.lay(between(w.rng, 0.04, 0.16+w.Residue))
	}
	if notes := p.Notes[cell]; notes != "" && mark != PrintedNotes && mark != BesideNotes {
		w.writeNotes(notes, corner, entry != 0)
		if mark == ErasedNotes {
			w.lay(between(w.rng, 0.05, 0.2))
		} else {
			w.lay(between(w.rng, 0.75, 1))
		}
	}
	centre, height := w.aim(corner)
	if mark == BesideNotes {
		centre, height = w.writeBeside(p.Notes[cell], corner)
	}
	if entry != 0 {
		w.writeEntry(strings.ToUpper(p.Symbol(entry)), mark, corner, centre, height)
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
	case Slip:
		from, along := corner.Add(pt(w.rng.Float64(), w.rng.Float64())), direction(between(w.rng, -0.9, 0.5))
		w.stroke(spline([]Point{from.Sub(along.Mul(0.6)), from.Add(scatter(w.rng, 0.08)), from.Add(along.Mul(0.6))}, 4), w.Width*0.6)
		w.lay(between(w.rng, 0.3, 1))
	case Smudged:
		c := w.canvas
		c.blurWithin(c.touch(c.pixel(corner.Add(pt(0.1, 0.1))), c.pixel(corner.Add(pt(0.9, 0.9))), 0), between(w.rng, 0.13, 0.22)*c.scale)
	default:
	}
}

// aim returns where the hand puts its next digit in a cell, and how high it writes it.
func (w pen) aim(corner Point) (centre Point, height float64) {
	centre = corner.Add(pt(0.5, 0.5)).Add(w.Offset).Add(scatter(w.rng, 0.015+0.055*w.Mess))
	return centre, w.Height * (1 + between(w.rng, -1, 1)*(0.04+0.14*w.Mess))
}

// writeNotes covers a cell's candidates. Beside an answer, some of them are struck through.
func (w pen) writeNotes(notes string, corner Point, answered bool) {
	height := w.noteHeight
	switch {
	case len(notes) > 4 || answered || w.noteLayout == keypad:
		height = min(height, 0.26, 0.6*w.Height)
	case len(notes) == 1: // or it would be an answer
		height = min(height, 0.36, 0.62*w.Height)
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
		w.write(string(note), at, height*between(w.rng, 0.88, 1.12), min(w.Width*0.85, height*0.18))
		if len(notes) > 1 && w.rng.Float64() < 0.15*w.Mess {
			slash := direction(between(w.rng, -1.2, -0.4)).Mul(height * 0.7)
			w.stroke([]Point{at.Sub(slash), at, at.Add(slash)}, w.Width*0.8)
		}
	}
}
