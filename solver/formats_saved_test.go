package solver_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// described is what a file says of each puzzle, or its error.
func described(text, symbols string) (got []string) {
	for parsed, err := range solver.Parse(strings.NewReader(text), symbols) {
		if err != nil {
			got = append(got, err.Error())
			continue
		}
		parts := slices.Concat([]string{parsed.Givens}, parsed.Rules, []string{parsed.Regions, parsed.Symbols, parsed.Entries}, parsed.Warnings)
		got = append(got, strings.Join(strings.Fields(strings.Join(parts, " ")), " "))
	}
	return got
}

func wantDescribed(t *testing.T, text, symbols string, want ...string) {
	t.Helper()
	got := described(text, symbols)
	holds := func(got, want string) bool {
		return got == want || strings.HasPrefix(got, "givens: ") && strings.Contains(got, want)
	}
	if !slices.EqualFunc(got, want, holds) {
		t.Errorf("%.300q:\n got %q\nwant %q", text, got, want)
	}
}

const (
	savedGivens = "...2....8..57..13.6.9.......23....65.5..9..21..7.2...443....57...29.8.4.7.645...2"
	savedPacked = "KgS5R1DGxA2h6FPT2LHW44h5b2JIEH64Z2"
)

// playedCells writes savedGivens, with 3 and 7 entered in the first two cells.
func playedCells(given, entry func(digit int) string, blank string) (text string) {
	for cell, digit := range puzzle.BoardOf("37" + savedGivens[2:]) {
		switch {
		case digit == 0:
			text += blank
		case cell < 2:
			text += entry(int(digit))
		default:
			text += given(int(digit))
		}
	}
	return text
}

func TestSavedGamesKeepTheirEntries(t *testing.T) {
	as := func(format string) func(int) string {
		return func(digit int) string { return fmt.Sprintf(format, digit) }
	}
	base32 := func(flag int) func(int) string {
		return func(digit int) string {
			const digits = "0123456789abcdefghijklmnopqrstuv"
			n := 1<<digit | flag
			return string([]byte{digits[n/32], digits[n%32]})
		}
	}
	game := func(data string) string {
		return `<opensudoku version="2"><folder><game data="` + data + `"/></folder></opensudoku>`
	}
	for _, text := range []string{
		game("version: 1&#10;" + playedCells(as("%d|-|0|"), as("%d|1,2,|1|"), "0|-|1|")),
		game("version: 2\n" + playedCells(as("%d|0||0|"), as("%d|0||1|"), "0|6||1|")),
		game("version: 3&#10;" + playedCells(as("%d|0|0|"), as("%d|0|1|"), "0|9|1|")),
		playedCells(as("%d"), as("+%d"), "."),
		":0000:x:" + playedCells(as("%d"), as("+%d"), ".") + ":298 997::",
		"https://www.sudokuwiki.org/sudoku.htm?bd=S9B" + playedCells(as("0%d"), func(digit int) string { return "0" + string(rune('a'+digit-1)) }, "1u"),
		"https://www.sudokuwiki.org/sudoku.htm?bd=" + playedCells(base32(1), base32(0), "vu"),
		"[Puzzle]\n" + laidOut(savedGivens, "", "\n", ".") + "\n[State]\n" + laidOut("37"+savedGivens[2:], "", "\n", ".") + "\n[PencilMarks]\n1,2,3,4",
		"File; Rules; Givens; Entries\n\"a\nb\";classic; " + savedGivens + ";37" + empty9[2:],
		mustNew(t, solver.Spec{Givens: savedGivens, Entries: "37" + savedGivens[2:]}).Link(),
	} {
		wantDescribed(t, text, "", savedGivens+" 37"+empty9[2:])
	}
	wantDescribed(t, game("version: 3&#10;1|0|0|"), "", "for each of 81 cells")
}

func TestNoRuleIsDropped(t *testing.T) {
	zeros, wiki := strings.ReplaceAll(savedGivens, ".", "0"), "https://www.sudokuwiki.org/"
	regions := strings.Repeat("111222333", 3) + strings.Repeat("444555666", 3) + strings.Repeat("777888999", 3)
	rows := laidOut(savedGivens, "", "\n", ".")
	for text, want := range map[string]string{
		"https://sudokuexchange.com/play/?s=" + savedPacked:       savedGivens,
		"https://sudokuexchange.com/play/?s=" + savedPacked[1:]:   "copy all of it",
		"https://sudokupad.app/scf" + savedPacked:                 savedGivens,
		"sudokupad.app/scf" + savedPacked + "xw?setting-nogrid=1": savedGivens + " diagonal windoku",
		"https://sudokupad.app/scf" + savedPacked + "k":           `"k" after the digits`,
		"https://sudokupad.app/scl" + strings.Repeat("N4Ig", 20):  "/scl link holds a drawing",
		"https://sudokupad.app/ctc" + strings.Repeat("N4Ig", 20):  "/ctc link holds a drawing",
		wiki + "SudokuX.aspx?bd=" + zeros:                         savedGivens + " diagonal",
		"SudokuX.aspx?bd=" + zeros:                                savedGivens + " diagonal",
		wiki + "Windoku.aspx?bd=" + zeros:                         savedGivens + " windoku",
		wiki + "jigsaw.aspx?bd=" + zeros + "&jigmap=" + regions:   savedGivens + " jigsaw " + regions,
		wiki + "jigsaw.aspx?shape=4&bd=" + zeros:                  "no jigmap=",
		wiki + "KillerSudoku.aspx?bd=" + zeros:                    `page "KillerSudoku"`,
		"#C Rules: no-horse, x\n" + rows:                          savedGivens + " anti-knight diagonal",
		"#C Rules: killer\n" + rows:                               savedGivens + " The file names the rule killer, but does not hold its cages.",
	} {
		wantDescribed(t, text, "", want)
	}
}

func TestNoPuzzleVanishes(t *testing.T) {
	blanked := func(blank string) string { return strings.ReplaceAll(savedGivens, ".", blank) }
	link := "https://sudokupad.app/scf" + savedPacked
	for middle, want := range map[string][]string{
		blanked("o"):                                                  {savedGivens},
		blanked("O") + " hard":                                        {savedGivens},
		laidOut(savedGivens, " ", "\n", "o"):                          {savedGivens},
		blanked("-") + " 7.2":                                         {savedGivens},
		"#12 " + savedGivens:                                          {savedGivens},
		blanked("n"):                                                  {`holds "n"`},
		blanked("○"):                                                  {`holds "○"`},
		laidOut(savedGivens, "", "\n", "n"):                           {`holds "n"`},
		savedGivens[1:] + " from Monday's newspaper":                  {"80 cells"},
		savedGivens + " " + newspaper:                                 {savedGivens, newspaper},
		savedGivens + "," + newspaperSolution:                         {savedGivens, newspaperSolution},
		savedGivens + "\t" + newspaper[1:]:                            {savedGivens, "80 cells"},
		savedGivens + " " + newspaper[:50]:                            {savedGivens, "50 cells"},
		"https://sudokupad.app/ab12cd34ef":                            {"never fetched"},
		"https://example.com/mondays":                                 {},
		link + " " + link + "x":                                       {savedGivens, savedGivens + " diagonal"},
		newspaper + " " + link:                                        {newspaper, savedGivens},
		savedGivens + " " + link:                                      {savedGivens},
		savedGivens + " https://example.com/?s=20":                    {savedGivens},
		"<!-- a remark -->" + savedGivens:                             {savedGivens},
		`<opensudoku><game data="` + savedGivens + `"/></opensudoku>`: {savedGivens},
		strings.Repeat("*", 64) + "\nMIDDLE PAGE":                     {},
	} {
		wantDescribed(t, newspaper+"\n"+middle+"\n"+newspaper, "", slices.Concat([]string{newspaper}, want, []string{newspaper})...)
	}
}

func TestEverySetOfSymbolsAndEveryShapeIsReadBack(t *testing.T) {
	for i, g := range everyGrid {
		rng := seeded(i)
		var rules []string
		if g.Regions != "" {
			rules = []string{"jigsaw"}
		}
		m := emptied(rng, randomGrid(t, rng, g, rules...), 0.4)
		for _, m.Symbols = range puzzle.AllSymbols {
			p := fromModel(t, m)
			told := map[string]string{p.SDK(): "", p.Board(): string(m.Symbols)}
			if g.Size == 16 { // the grid shows its symbols
				told[p.Board()], told[strings.ReplaceAll(strings.NewReplacer("|", "", "+", "", "-", "", "\n", "").Replace(p.Board()), "  ", " ")] = "", ""
			}
			if m.Symbols == puzzle.OneToG {
				told[p.String()+" # a remark"], told[strings.ReplaceAll(p.String(), "#", "")] = "", ""
			}
			for text, symbols := range told {
				if got := described(text, symbols); len(got) != 1 || !strings.HasPrefix(got[0], p.String()) {
					t.Errorf("%s: got %.500q from\n%s", m.Symbols, got, text)
				}
			}
		}
	}
}

func TestALinkKeepsEveryKindOfClue(t *testing.T) {
	words := func(m puzzle.Puzzle) []string {
		all := []string{fmt.Sprint(m.BoxIndexes(), m.Givens, m.Entries)}
		for _, clue := range m.Clues {
			all = append(all, fmt.Sprint(clue))
		}
		// Two links read alike where a rule adds nothing to another.
		for _, rule := range m.Rules {
			if !m.Has(puzzle.AllKropki) || rule != puzzle.AllWhiteDots {
				all = append(all, strings.Replace(rule, puzzle.NonConsecutive, puzzle.AllWhiteDots, 1))
			}
		}
		return slices.Sorted(slices.Values(all))
	}
	eachClued(t, len(smallGrids), smallGrids, func(t *testing.T, rng *rand.Rand, full puzzle.Puzzle) {
		m := emptied(rng, full, 0.7)
		m.Entries = make(puzzle.Board, m.Area())
		empty := slices.Index(m.Givens, 0)
		m.Entries[empty] = full.Givens[empty]
		link := fromModel(t, m).Link()
		if link == "" {
			if !m.Has(puzzle.NonConsecutive) {
				t.Errorf("no link for %v", m.Rules)
			}
			return
		}
		if got, want := words(readOne(t, link).Model()), words(m); !slices.Equal(got, want) {
			t.Errorf("got\n%q, want\n%q", got, want)
		}
	})
}

func TestRealLinksGiveTheirSolutions(t *testing.T) {
	links := 0
	for _, line := range sharedLines(t, "clued.jsonl", 1) {
		var listed struct{ Name, Link, Solution string }
		if err := json.Unmarshal([]byte(line), &listed); err != nil {
			t.Fatal(err)
		}
		if listed.Link == "" {
			continue
		}
		links++
		p := readOne(t, listed.Link)
		if conflicts := with(t, p, listed.Solution).Conflicts(); len(conflicts) > 0 {
			t.Errorf("%s: its solution breaks %v", listed.Name, conflicts)
		}
		if found := readOne(t, p.Link()).Solve(t.Context(), 1); found.Status != solver.Solved || found.Solutions[0] != listed.Solution {
			t.Errorf("%s: %s, %q", listed.Name, found.Status, found.Solutions)
		}
	}
	if links != 17 {
		t.Errorf("there are %d links", links)
	}
}
