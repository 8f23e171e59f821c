package synth

import "strings"

// Puzzles with one solution each, for tests and samples.
const (
	Givens9   = "..58.7..1784.......29..6.....19...82..6...7..29...84.....2..35.......9689..3.41.."
	Solution9 = "365897241784132596129456873571943682846521739293678415617289354432715968958364127"
	Givens6   = "....1...3.2..41.6563.14..1.4...5...."
	Solution6 = "524613163524241365635142312456456231"
	Givens4   = ".2..1.2..4.3..4."
	Solution4 = "4231132424133142"

	JigsawRegions  = "111122333111222333114222233444555663444555666744555666778888699777888999777889999"
	JigsawGivens   = "96....27....6..19...65..84...41.7....32...68....2.63...28..54...53..9....97....14"
	JigsawSolution = "961843275345672198276591843584137926732954681419286357128765439853419762697328514"

	// KillerCages has a letter for each cage of a killer whose one solution, without any givens, is Solution9.
	KillerCages = "ABBCDEEFFAGGCDHEIIJJKKHHLIIJMKNNOLPQJMKROOLPQSMTRRUUVQSWTXXYUVZSWWXaYbVZccaaaYbdd"
)

// Killer returns the puzzle without givens whose cages, a letter each, add up as they do in a solution.
func Killer(letters, solution string) Puzzle {
	var cages []Cage
	indexes := map[rune]int{}
	for cell, letter := range letters {
		if _, seen := indexes[letter]; !seen {
			indexes[letter], cages = len(cages), append(cages, Cage{})
		}
		cage := &cages[indexes[letter]]
		cage.Cells, cage.Sum = append(cage.Cells, cell), cage.Sum+int(solution[cell]-'0')
	}
	return Puzzle{Givens: strings.Repeat(".", len(letters)), Variant: &Variant{Cages: cages}}
}

// Remaining returns the entries that complete givens: the solution without the printed digits.
func Remaining(givens, solution string) string {
	entries := []byte(solution)
	for i := range entries {
		if digitAt(givens, i) != 0 {
			entries[i] = '.'
		}
	}
	return string(entries)
}
