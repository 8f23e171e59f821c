package scan

import "github.com/inkdoku/inkdoku/vision"

var advice = map[vision.Flaw]string{
	vision.CutOff: "The grid is cut off. Step back until all four of its corners are in the photo.",
	vision.Dark:   "The photo is too dark. Turn on a light, or move to a window.",
	vision.Blurry: "The photo is blurred. Hold the phone still, a little further away.",
	vision.Small:  "The grid is too small. Move closer, or send the photo at its full size.",
}

func noGrid(flaws []vision.Flaw, blankGrid bool) error {
	detail := "No sudoku was found. Photograph the whole grid from above, so that it fills most of the picture."
	switch {
	case blankGrid:
		detail = "The grid in the photo has no digits that can be read. Photograph a sudoku with its givens, in good light."
	case len(flaws) > 0:
		detail = "No sudoku was found. " + advice[flaws[0]]
	}
	return &Error{Code: NoGrid, Detail: detail}
}

func warnings(flaws []vision.Flaw) []Warning {
	list := []Warning{}
	for _, flaw := range flaws {
		list = append(list, Warning{Code: string(flaw), Detail: advice[flaw]})
	}
	return list
}
