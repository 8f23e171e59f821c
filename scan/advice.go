package scan

import (
	"slices"

	"github.com/inkdoku/inkdoku/vision"
)

// The reasons for finding no sudoku that show only once the cells are read.
const (
	mirrored      vision.Flaw = "mirrored"
	noDigits      vision.Flaw = "no_digits"
	unknownDigits vision.Flaw = "unknown_digits"
	otherPuzzle   vision.Flaw = "other_puzzle"
)

var advice = map[vision.Flaw]string{
	vision.CutOff:           "A grid is cut off. Step back until all four of its corners are in the photo.",
	vision.Dark:             "The photo is too dark. Turn on a light, or move to a window.",
	vision.Blurry:           "The photo is blurred. Hold the phone still, a little further away.",
	vision.Small:            "The grid is too small. Move closer, or send the photo at its full size.",
	vision.UnsupportedShape: "The grid has a shape that can't be read. Those that can are 4x4, 6x6, 8x8, 9x9, 12x12, 16x16 and samurai.",
	mirrored:                "The photo is mirrored. Use the back camera, or flip the picture.",
	noDigits:                "The grid in the photo has no digits that can be read. Photograph a sudoku with its givens, in good light.",
	vision.MoreGrids:        "The page has more grids than were read. Photograph it in parts.",
	unknownDigits:           "The grid is printed in numerals or symbols that can't be read. Only Western digits can, so type the puzzle in.",
	otherPuzzle:             "This is another kind of puzzle, such as a KenKen, Kakuro, Futoshiki or Str8ts. Only sudokus can be read.",
	vision.NotFound:         "Photograph the whole grid from above, so that it fills most of the picture.",
}

func noGrid(reason vision.Flaw) error {
	detail := advice[reason]
	if !slices.Contains([]vision.Flaw{noDigits, mirrored, unknownDigits, otherPuzzle, vision.UnsupportedShape}, reason) {
		detail = "No sudoku was found. " + detail
	}
	return &Error{Code: NoGrid, Detail: detail, Reason: string(reason)}
}
