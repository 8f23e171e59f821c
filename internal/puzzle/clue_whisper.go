package puzzle

import "fmt"

func init() {
	addRule(Rule{
		Name: "whisper", Aliases: []string{"german-whispers"},
		Description: "Neighbours on a green line differ by at least half the highest digit, rounded up: 5 in a 9x9 grid.",
		Words: worded("whisper*, fluster*, murmure*, chuchot*, susurr*, fluister*",
			"line different at-least -diamond", "line different five"),
	}, Kind{
		Name: "whisper", Noun: "whisper line", Form: OnLine, revisits: true, FPuzzles: FPuzzlesKey{Key: "whispers"},
		Look: pathLook(PlainEnd, PlainEnd, GreenHue),
		says: func(p Puzzle, _ Clue) string {
			return fmt.Sprint("keeps its neighbours at least ", whisperGap(p.Geometry), " apart")
		},
		constrain: func(g Geometry, clue Clue) (all []Constraint) {
			law := pairWhere(func(a, b int) bool { return abs(a-b) >= whisperGap(g) })
			for i := range len(clue.Cells) - 1 {
				all = append(all, Constraint{Cells: clue.Cells[i : i+2], Law: law})
			}
			return all
		},
		shapes: band(Green),
	})
}

func whisperGap(g Geometry) int { return (g.Digits() + 1) / 2 }
