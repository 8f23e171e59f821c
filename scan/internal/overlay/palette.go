package overlay

import (
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

type rgb struct{ r, g, b uint8 }

// brightness runs from 0 to 255.
func (c rgb) brightness() int { return (77*int(c.r) + 150*int(c.g) + 29*int(c.b)) >> 8 }

// A palette is a set of inks. Each meaning also has a shape of its own, so colour is never the only signal.
type palette struct {
	answer, wrong, doubt, right, variant, neutral rgb

	backing rgb // contrasts with every ink: for halos, and for lettering on an ink
}

var (
	onLightPaper = palette{
		answer: rgb{18, 62, 200}, wrong: rgb{212, 22, 44}, doubt: rgb{224, 122, 0}, right: rgb{8, 124, 68},
		variant: rgb{128, 64, 214}, neutral: rgb{44, 50, 66}, backing: rgb{255, 255, 255},
	}
	onDarkPaper = palette{
		answer: rgb{122, 196, 255}, wrong: rgb{255, 112, 120}, doubt: rgb{255, 196, 64}, right: rgb{92, 226, 150},
		variant: rgb{196, 156, 255}, neutral: rgb{222, 226, 236}, backing: rgb{14, 16, 24},
	}
)

// hues are the publishers' colours for lines, which read on light paper and on dark.
var hues = map[puzzle.Tone]rgb{
	puzzle.Grey: {96, 100, 112}, puzzle.Green: {30, 190, 70}, puzzle.Purple: {205, 70, 225},
	puzzle.Blue: {30, 170, 245}, puzzle.Orange: {250, 140, 30}, puzzle.Teal: {0, 160, 150},
}

// paletteFor picks light inks for a page printed light on dark. A dim photo of ordinary paper keeps the dark inks,
// and gets halos instead.
func paletteFor(lightOnDark bool) palette {
	if lightOnDark {
		return onDarkPaper
	}
	return onLightPaper
}

// shaded deepens a dark ink on dim paper, as the same light would a real one.
func shaded(ink, paper rgb) rgb {
	const wellLit, deepest = 210.0, 0.78 // any deeper, and blue passes for the print's black
	if ink.brightness() >= 128 {
		return ink
	}
	light := min(max(float64(paper.brightness())/wellLit, deepest), 1)
	return rgb{uint8(float64(ink.r) * light), uint8(float64(ink.g) * light * light), uint8(float64(ink.b) * light)}
}

// haloOpacity is how much backing an ink needs to stand out from a paper.
func haloOpacity(ink, paper rgb) float64 {
	const clearContrast, hopelessContrast = 85.0, 30.0 // differences in brightness
	contrast := float64(abs(ink.brightness() - paper.brightness()))
	if ink.brightness() < 128 && paper.brightness() < ink.brightness() {
		contrast = 0 // a dark ink in a deep shadow
	}
	return 0.85 * min(max((clearContrast-contrast)/(clearContrast-hopelessContrast), 0), 1)
}

// medianColour sorts the colours by brightness and returns the middle one.
func medianColour(colours []rgb) rgb {
	slices.SortFunc(colours, func(a, b rgb) int { return a.brightness() - b.brightness() })
	return colours[len(colours)/2]
}

func abs(n int) int { return max(n, -n) }
