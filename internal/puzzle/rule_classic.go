package puzzle

func init() {
	addRule(Rule{
		Name: Classic, rank: 1,
		Description: "Every row, column and box holds each digit once.",
	})
	addRule(Rule{
		Name: Jigsaw, rank: 8, Needs: NeedsRegions,
		Description: "Irregular regions replace the boxes; each holds each digit once.",
		Words:       worded("jigsaw*, irregular*, irregulier*, chaos sudoku, freiform*, squiggly, vormsudoku*"),
		shapes:      regionBorders,
	})
	addRule(Rule{
		Name: Samurai, Sizes: []int{SamuraiSize},
		Description: "Five 9x9 grids share their corner boxes, and are solved as one puzzle.",
	})
}

func regionBorders(p Puzzle) (shapes []Shape) {
	for _, region := range p.Boxes() {
		for _, loop := range p.Outlines(region.Cells, 0) {
			shapes = append(shapes, Shape{Kind: Outline, Points: loop, Stroke: Ink, Width: 0.07})
		}
	}
	return shapes
}
