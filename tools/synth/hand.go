package synth

import (
	"image"
	"image/color"
	"math/rand/v2"
)

// Hand is one person's way of writing, and their pen. Change its fields freely after NewHand.
type Hand struct {
	Colour  color.RGBA
	Opacity float64 // 1 for ink; 0.3 is faint pencil
	Grain   float64 // 0 for ink; 0.5 for pencil
	Width   float64 // of the stroke, in cells

	Height  float64 // of a digit, in cells
	Stretch float64 // a factor on a digit's width
	Slant   float64 // how far the top leans right, as a share of the height
	Offset  Point   // from the middle of the cell
	Mess    float64 // how much one digit differs from the next, from 0 to 1
	Sprawl  float64 // how far level strokes may run on, such as a 4's bar, in cells

	Spare   color.RGBA // the ink of a second pen
	Residue float64    // how much more than usual the eraser leaves, as a share of the writing's strength

	// Samples holds real examples of each digit, which are used in place of the built-in strokes.
	Samples [10][]Glyph

	forms      [10][]form
	noteLayout noteLayout
	noteHeight float64
}

// Glyph is a handwritten digit: the paths of the pen, one unit high about the origin, or else a picture of
// its ink, cropped close.
type Glyph struct {
	Strokes [][]Point
	Ink     *image.Alpha

	ordered bool // whether the strokes are in the order and direction of writing
}

// tidy is the Mess of a hand that nobody would misread.
const tidy = 0.25

// NewHand returns the seed's own hand, with a blue ballpoint. The messier, from 0 to 1, the stranger its digits.
func NewHand(seed uint64, mess float64) *Hand {
	rng := rand.New(rand.NewPCG(seed, 0x4a2d))
	h := &Hand{
		Colour: RGB(0x24348c), Opacity: 0.92, Grain: 0.1, Width: between(rng, 0.038, 0.052),
		Height:     0.6 + between(rng, -0.2, 0.2)*mess,
		Stretch:    1 + between(rng, -0.3, 0.4)*mess,
		Slant:      0.08 + between(rng, -0.3, 0.35)*mess,
		Offset:     scatter(rng, 0.05*mess),
		Mess:       mess,
		noteLayout: noteLayouts[rng.IntN(len(noteLayouts))],
		noteHeight: between(rng, 0.17, 0.22+0.36*mess),
	}
	for digit := 1; digit <= 9; digit++ {
		choices, habits := forms[digit], 1
		if mess <= tidy {
			choices = choices[:3]
		} else if rng.IntN(3) == 0 {
			habits = 2
		}
		for range habits {
			h.forms[digit] = append(h.forms[digit], parseForm(choices[rng.IntN(len(choices))]).varied(rng, 0.015+0.035*mess))
		}
	}
	return h
}

// Pencil gives the hand a pencil, whose darkness runs from 0.3 (faint) to 0.9 (soft and pressed), and returns it.
func (h *Hand) Pencil(darkness float64) *Hand {
	h.Colour, h.Opacity, h.Grain = RGB(0x333336), darkness, 0.45
	return h
}

// shape returns the hand's next try at a digit, a capital letter or a number of two digits.
func (h *Hand) shape(symbol string, rng *rand.Rand) Glyph {
	if len(symbol) == 2 {
		var pair Glyph
		for i := range 2 {
			glyph := h.shape(symbol[i:i+1], rng)
			if glyph.Ink != nil {
				glyph = h.drawn(symbol[i], rng)
			}
			for _, stroke := range glyph.Strokes {
				moved := make([]Point, len(stroke))
				for k, p := range stroke {
					moved[k] = pt(p.X*0.65+[2]float64{-0.3, 0.22}[i], p.Y*0.92)
				}
				pair.Strokes = append(pair.Strokes, moved)
			}
		}
		return pair
	}
	if digit := symbol[0] - '0'; digit <= 9 && len(h.Samples[digit]) > 0 {
		return h.Samples[digit][rng.IntN(len(h.Samples[digit]))]
	}
	return h.drawn(symbol[0], rng)
}

// drawn returns a symbol in the built-in strokes.
func (h *Hand) drawn(symbol byte, rng *rand.Rand) Glyph {
	if choices, ok := letterForms[symbol]; ok {
		return parseForm(choices[rng.IntN(len(choices))]).varied(rng, 0.015+0.035*h.Mess).glyph()
	}
	habits := h.forms[symbol-'0']
	return habits[rng.IntN(len(habits))].varied(rng, 0.01+0.022*h.Mess).glyph()
}
