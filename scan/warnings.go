package scan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/vision"
)

const variantSeen = "variant_seen"

var (
	illegibleGrids = Warning{Code: "more_grids",
		Detail: "The page has another grid, whose digits can't be read. If it is a sudoku, photograph it alone."}
	covered = Warning{Code: "covered",
		Detail: "Part of the grid can't be seen. Move the finger or the pen away, or tilt the page out of the glare."}
	differentPuzzle = Warning{Code: "different_puzzle",
		Detail: "The print on this sheet is not the expected puzzle, so it was read as it stands."}
	openPuzzle = Warning{Code: solver.OpenPuzzle,
		Detail: "The puzzle as it was read has several solutions, so a rule or a digit may be missing. Compare it with the page, and name any rule that it has."}
	noTop = Warning{Code: "no_top",
		Detail: "Nothing in the grid shows which way is up, so its cells are named as it lies in the photo."}
	spareMarks = Warning{Code: variantSeen,
		Detail: "The grid has marks that were not read. The puzzle has one solution without them."}
)

func morePages(pages int) Warning {
	return Warning{Code: "more_pages", Detail: fmt.Sprintf("The file has %d pages, and only the first was read. Choose another with the option page.", pages)}
}

func warningsOf(flaws []vision.Flaw) []Warning {
	warnings := []Warning{}
	for _, flaw := range flaws {
		warnings = append(warnings, Warning{Code: string(flaw), Detail: advice[flaw]})
	}
	return warnings
}

// warningsAbout lists those that concern one grid.
func (j *job) warningsAbout(index int, p Puzzle) []Warning {
	s := j.sheets[index]
	warnings := warningsOf(s.grid.FlawsIn(s.sampler.Tiles()))
	add := func(holds bool, w Warning) {
		if holds {
			warnings = append(warnings, w)
		}
	}
	add(j.expectedOf(index) != "" && !s.expected && !s.AnswerKey, differentPuzzle)
	add(slices.ContainsFunc(p.Cells, func(c Cell) bool { return c.Kind == Covered }), covered)
	add(s.reading.NoTop, noTop)
	add(s.reading.Unread != "", Warning{Code: solver.UnreadMarks, Detail: fmt.Sprintf(
		"The grid has %s that can't be read. Take a closer, sharper photo, or enter them by hand.", unreadNouns[s.reading.Unread])})
	add(s.reading.Spare, spareMarks)
	add(len(s.reading.Unused) > 0, Warning{Code: variantSeen, Detail: fmt.Sprintf(
		"The page shows a rule that was not used: %s. Add it to the rules if it applies.", strings.Join(s.reading.Unused, ", "))})
	add(p.Status == solver.Multiple && j.told(index).Auto, openPuzzle)
	return warnings
}

var unreadNouns = map[string]string{solver.AboutCage: "cages", solver.AboutRegion: "regions", solver.AboutClue: "lines, numbers or other marks"}
