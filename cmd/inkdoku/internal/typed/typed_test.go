package typed

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/clitest"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/program"
	"github.com/inkdoku/inkdoku/solver"
)

func TestMain(m *testing.M) {
	clitest.Main(m, program.Of("", func() Commands { return Commands{} }, Vars()))
}

func TestSolveWritesEachFormat(t *testing.T) {
	sh := clitest.Shell{T: t}
	sh.Run(console.Yes, "solve", clitest.Easy).PrintsOnly(clitest.Solution + "\n")
	sh.Run(console.Yes, "solve", "--format=sdk", clitest.Small).PrintsOnly("1234\n3412\n2143\n4321\n")
	clitest.Shell{T: t, Terminal: true}.Run(console.Yes, "solve", clitest.Small).Prints("+-----+-----+\n| 1 2 | 3 4 |\n")
	link := sh.Run(console.Yes, "solve", "--rules=x", "--format=link", "123434..........").Stdout
	sh.Run(console.Yes, "solve", strings.TrimSpace(link)).PrintsOnly("1234341243212143\n")
}

func TestJSONHasALinkForEachSite(t *testing.T) {
	for _, entries := range []string{clitest.Empty, ".2.............."} {
		var got wire.SolveAnswer
		err := json.Unmarshal([]byte(clitest.Shell{T: t}.Run(console.Yes, "solve", "--json", "--entries", entries, clitest.Small).Stdout), &got)
		want, _ := solver.New(solver.Spec{Givens: clitest.Small, Entries: entries})
		if err != nil || got.Link != want.Link() || got.PadLink != want.PadLink() {
			t.Errorf("with entries %s: %+v, %v", entries, got, err)
		}
	}
}

func TestSolveSaysWhyNot(t *testing.T) {
	sh := clitest.Shell{T: t}
	sh.Run(console.No, "solve", "123434..........").Prints(" multiple\n").Complains("more than one", "--rules diagonal")
	sh.Run(console.No, "solve", clitest.Stuck).PrintsOnly("unsolvable\n")
	sh.Run(console.No, "solve", clitest.Clash).PrintsOnly("invalid\n").Complains("row: r1c1 and r1c4 are both 1")
	sh.Run(console.NeedsPerson, "solve", "--timeout=1ns", clitest.Hard).PrintsOnly("undecided\n")
	sh.Run(console.BadInput, "solve", clitest.Easy[1:]).PrintsOnly("").Complains("80 cells")
	sh.Run(console.BadInput, "solve", "no-such-file.sdk").Complains("no-such-file.sdk: no such file")
	sh.Run(console.BadInput, "solve", t.TempDir()).Complains("is a directory")
	sh.Run(console.BadInput, "solve", "--rules=bishop", clitest.Easy).Complains("anti-knight")
	sh.Run(console.BadInput, "solve", "--all", "--count", clitest.Easy)
	sh.Run(console.BadInput, "solve").Complains("no puzzle")
}

func TestSolveAllAndCount(t *testing.T) {
	sh := clitest.Shell{T: t}
	sh.Run(console.Yes, "solve", "--count", clitest.Empty).PrintsOnly("288\n")
	sh.Run(console.Yes, "solve", "--count", "--limit=288", clitest.Empty).PrintsOnly("288\n")
	sh.Run(console.Yes, "solve", "--count", "--limit=10", clitest.Empty).PrintsOnly("10+\n").Complains("--limit")
	sh.Run(console.No, "solve", "--count", clitest.Stuck).PrintsOnly("0\n")
	sh.Run(console.No, "solve", "--all", clitest.Stuck).PrintsOnly("")
	sh.Run(console.Yes, "solve", "--all", "--json", clitest.Empty).Prints(`"count":288,"exhaustive":true`)
	if lines := strings.Fields(sh.Run(console.Yes, "solve", "--all", clitest.Empty).Stdout); len(lines) != 288 {
		t.Errorf("--all printed %d lines", len(lines))
	}
}

func TestVariantFlags(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("regions.txt", []byte("\uFEFFAAAB\r\nACBB\r\nCCDB\r\nCDDD\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	sh := clitest.Shell{T: t}
	sh.Run(console.No, "validate", "--rules=jigsaw", "--regions=regions.txt", "..1.1...........").Prints("region: r1c3 and r2c1")
	sh.Run(console.No, "validate", "--rules=killer", `--cages=[{"sum":4,"cells":["r1c1","r1c2"]}]`, "12..............").Prints("cannot make its sum")
	tall := "1" + strings.Repeat(".", 12) + "1" + strings.Repeat(".", 22)
	sh.Run(console.Yes, "validate", tall).PrintsOnly("valid so far\n")
	sh.Run(console.No, "validate", "--box=3x2", tall).Prints("box: r1c1 and r3c2")
	sh.Run(console.BadInput, "validate", "--box=big", tall).Complains("2x3")
	sh.Run(console.BadInput, "validate", "--cages=12", tall).Complains(`"sum":12`)
}

func TestCluesAndSymbols(t *testing.T) {
	sh := clitest.Shell{T: t}
	const sign = `--clues=[{"kind":"greater-than","cells":["r1c4","r1c3"]}]`
	sh.Run(console.Yes, "solve", "--count", sign, "12..............").PrintsOnly("12\n")
	sh.Run(console.No, "validate", sign, "1243............").Prints("greater-than: broken at r1c4 and r1c3. A sign")
	sh.Run(console.BadInput, "solve", "--json", `--clues=[{"kind":"x","cells":["r1c1"]}]`, clitest.Small).Prints(`clue 1`, `"cells":["r1c1"]`)
	sh.Run(console.Yes, "solve", "--symbols=0-f", "0..3.3..1..2.21.").PrintsOnly("0123230110323210\n")
	sh.Run(console.No, "check", "--symbols=A-P", "A..D.D..B..C.CB.", ".C..............").Prints("r1c2: C should be B")
	sh.Run(console.BadInput, "solve", "--symbols=I-X", clitest.Small).Complains("0-F")
	sh.Run(console.BadInput, "solve", "--format=link", strings.Repeat(".", 441)).Complains("cannot hold", "samurai")

	link := sh.Run(console.Yes, "solve", "--format=link", "--entries=.3..............", clitest.Small).Stdout
	clitest.Typing(t, link).Run(console.No, "check", "-").Prints("r1c2: 3 should be 2")
	clitest.Typing(t, "#C Rules: no threes\n1..4\n.4..\n2..3\n.32.").Run(console.Yes, "solve").Complains("warning: ", "no threes")
}

func TestOptionsInJSONAreHonoured(t *testing.T) {
	const empty = `{"givens":"` + clitest.Empty + `",`
	clitest.Typing(t, empty+`"limit":"3"}`).Run(console.No, "solve", "--json").Prints(`"count":3,`)
	clitest.Typing(t, empty+`"limit":"3"}`).Run(console.Yes, "solve", "--count", "--limit=5").PrintsOnly("5+\n")
	clitest.Typing(t, empty+`"limit":3.0}`).Run(console.No, "solve", "--json").Prints(`"count":3,`)
	clitest.Typing(t, empty+`"Rules":"x"}`).Run(console.Yes, "solve", "--count").PrintsOnly("48\n")
	clitest.Typing(t, empty+`"limit":"few"}`).Run(console.BadInput, "solve").Complains("limit: it must be a whole number")
	clitest.Typing(t, `{"givens":"`+clitest.Small+`","maxSteps":"1"}`).Run(console.Yes, "explain", "--json").Prints(`"grid":"12.4.4..2..3.32."`)
}

func TestAPipedScanKeepsItsDoubtsAndItsSecrets(t *testing.T) {
	scanned := func(review string) clitest.Shell {
		return clitest.Typing(t, `{"puzzles":[{"givens":"`+clitest.Small+`","entries":".3..............","review":[`+review+`]}]}`)
	}
	scanned(`"r1c2"`).Run(console.NeedsPerson, "check", "-").PrintsOnly("unsure\n").Complains("in doubt at r1c2")
	scanned(`"r1c2"`).Run(console.Yes, "check", "-", ".2..............").PrintsOnly("correct-so-far\n")
	scanned(`"r1c2"`).Run(console.Yes, "explain", "--hint").PrintsOnly("").Complains("settle the cells in doubt")
	scanned("").Run(console.No, "explain", "--hint").PrintsOnly("Mend these mistakes first:\n  r1c2: 3 does not fit\n")
	scanned("").Run(console.No, "check", "--no-spoilers", "-").Prints("3 does not fit")
}

func TestAListIsAnsweredInOrder(t *testing.T) {
	var list, want strings.Builder
	for i := range 1000 {
		cell := i % 81
		grid := clitest.Solution[:cell] + "." + clitest.Solution[cell+1:]
		solution := clitest.Solution
		if i%7 == 0 {
			grid, solution = clitest.Hard, "812753649943682175675491283154237896369845721287169534521974368438526917796318452"
		}
		fmt.Fprintln(&list, grid)
		fmt.Fprintln(&want, solution)
	}
	clitest.Typing(t, list.String()).Run(console.Yes, "solve").PrintsOnly(want.String())

	mixed := clitest.Typing(t, clitest.Easy+"\n"+clitest.Easy[1:]+"\n535"+clitest.Easy[3:]+"\n")
	mixed.Run(console.BadInput, "solve", "-").PrintsOnly(clitest.Solution+"\ninvalid\n").Complains("line 2: there are 80 cells", "puzzle 3: ")
	lines := strings.Split(mixed.Run(console.BadInput, "solve", "--json").Stdout, "\n")
	for i, start := range []string{`{"file":"-","status":"solved"`, `{"file":"-","title":"Bad Request","status":400,"code":"bad_request"`, `{"file":"-","status":"invalid"`} {
		if !strings.HasPrefix(lines[i], start) {
			t.Errorf("line %d is %s", i+1, lines[i])
		}
	}
}

func TestAnswersComeBeforeTheInputEnds(t *testing.T) {
	stdin, keyboard := io.Pipe()
	screen, stdout := io.Pipe()
	status := make(chan int)
	go func() {
		status <- clitest.Program.Run(t.Context(), []string{"solve"}, console.New(stdin, stdout, io.Discard))
	}()
	answers := bufio.NewScanner(screen)
	for range 2 {
		fmt.Fprintln(keyboard, clitest.Easy)
		if !answers.Scan() || answers.Text() != clitest.Solution {
			t.Fatalf("got %q", answers.Text())
		}
	}
	if keyboard.Close(); <-status != 0 {
		t.Error("it did not exit 0")
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestAFailedWriteEndsAnEndlessList(t *testing.T) {
	args := []string{"solve", "--all", "--limit=0", strings.Repeat(".", 81)}
	if got := clitest.Program.Run(t.Context(), args, console.New(strings.NewReader(""), fullDisk{}, io.Discard)); got != int(console.BadInput) {
		t.Errorf("it exits %d", got)
	}
}

func TestAFailedWriteIsAnError(t *testing.T) {
	for _, args := range [][]string{
		{"check", clitest.Easy, clitest.Solution}, {"solve", clitest.Easy}, {"explain", clitest.Easy}, {"validate", "--judge", clitest.Easy}, {"--help"}, {"--version"},
	} {
		var stderr strings.Builder
		got := clitest.Program.Run(t.Context(), args, console.New(nil, fullDisk{}, &stderr))
		if got != int(console.BadInput) || strings.Count(stderr.String(), "no space left") != 1 {
			t.Errorf("%q exits %d, saying %q", args, got, &stderr)
		}
	}
}

func TestJudge(t *testing.T) {
	const noHorse = "864315297517962384329784156436871925175239648982546713691457832753128469248693571"
	nineLines := func(grid string) (text string) {
		for i, digit := range grid {
			text += string(digit) + map[bool]string{false: " ", true: "\n"}[i%9 == 8]
		}
		return text
	}
	for text, want := range map[string]string{
		nineLines(noHorse):           "1\n",
		nineLines(clitest.Solution):  "0\n",
		nineLines("0" + noHorse[1:]): "0\n",
		"1" + nineLines(noHorse):     "0\n",
		"-" + nineLines(noHorse):     "0\n",
		"":                           "0\n",
		strings.Replace(nineLines(noHorse), "1 7 5", "one 7 5", 1): "0\n",
	} {
		if got := clitest.Typing(t, text).Run(console.Yes, "validate", "--rules", "no-horse", "--judge").PrintsOnly(want); got.Stderr != "" {
			t.Errorf("it also says %s", got.Stderr)
		}
	}
	clitest.Typing(t, "").Run(console.BadInput, "validate", "--judge", "no-such-file").PrintsOnly("")
}

func TestCheckCommand(t *testing.T) {
	sh := clitest.Shell{T: t}
	sh.Run(console.Yes, "check", clitest.Easy, clitest.Solution).PrintsOnly("correct\n")
	clitest.Typing(t, ".2..\n....\n....\n....\n").Run(console.Yes, "check", clitest.Small, "-").PrintsOnly("correct-so-far\n")
	sh.Run(console.No, "check", clitest.Small, ".3..............").PrintsOnly("mistakes\n  r1c2: 3 should be 2\n")
	sh.Run(console.No, "check", "--json", clitest.Small, ".3..............").Prints(`"mistakes":[{"cell":"r1c2","written":3,"expected":2}]`)
	sh.Run(console.No, "check", clitest.Stuck, clitest.Empty).Prints("uncheckable").Complains("no solution")
	sh.Run(console.NeedsPerson, "check", "--timeout=1ns", clitest.Easy, clitest.Solution)
	sh.Run(console.BadInput, "check", clitest.Easy, clitest.Small).Complains("entries: the grid is 4x4")
	sh.Run(console.BadInput, "check", "-", "-")
}

func TestExplainCommand(t *testing.T) {
	sh := clitest.Shell{T: t}
	sh.Run(console.Yes, "explain", clitest.Easy).Prints("  1. [hidden-single-box] ", " 51. ", clitest.Solution, "Rating: 1.2 (easy)")
	sh.Run(console.Yes, "explain", "--hint", clitest.Small).PrintsOnly("  1. [hidden-single-box] r1c2 is the only place left for 2 in box 1.\n")
	sh.Run(console.Yes, "explain", "--hint-level=where", "--json", clitest.Small).Prints(`"placements":[]`, `"grid":"`+clitest.Small)
	sh.Run(console.Yes, "explain", "--hint", "--entries", clitest.Solution, clitest.Easy).PrintsOnly("").Complains("nothing to explain")
	sh.Run(console.No, "explain", "--entries=.3..............", clitest.Small).Prints("r1c2: 3 should be 2")
	sh.Run(console.Yes, "explain", "--techniques=naked-single", clitest.Hard).Complains("no further")
	sh.Run(console.BadInput, "explain", "--techniques=luck", clitest.Easy).Complains("x-wing")
	sh.Run(console.No, "explain", clitest.Clash).Complains("r1c1 and r1c4")

	const staged = "..9.78.46......78....9..1.235..4....7.......5....2..341.7..5....63......24.63.9.."
	boards := sh.Run(console.Yes, "explain", "--stages", staged).Prints("| . . 9 | . 7 8 | . 4 6 |", "| 5 . 9 | . 7 8 | 3 4 6 |", "| 5 2 9 | 1 7 8 | 3 4 6 |")
	if got := strings.Count(boards.Stdout, "+-------+-------+-------+\n"); got != 4*4 {
		t.Errorf("four boards have 16 borders, not %d", got)
	}
}

func TestRepeatedCluesAddUp(t *testing.T) {
	clitest.Shell{T: t}.Run(console.No, "validate", "1...............",
		"--clues", `[{"kind":"even","cells":["r1c1"]}]`, "--clues", `[{"kind":"odd","cells":["r2c2"]}]`).Prints("r1c1")
}

func TestEntriesAreReadInThePuzzlesSymbols(t *testing.T) {
	var full strings.Builder
	for cell := range 256 {
		full.WriteByte("0123456789ABCDEF"[(cell/16%4*4+cell/64+cell%16)%16])
	}
	givens, entries := "0.."+full.String()[3:], ".1"+strings.Repeat(".", 254)
	clitest.Shell{T: t}.Run(console.Yes, "explain", "--hint", "--entries", entries, givens).Prints("r1c3")
}

func TestAScansWarningOfUnreadMarksGoesDownThePipe(t *testing.T) {
	answer := `{"puzzles":[{"givens":".2..1.2..4.3..4."}],"warnings":[{"code":"unread_marks","detail":"Arrows!"}]}`
	clitest.Typing(t, answer).Run(console.Yes, "validate").Complains("Arrows!")
}

func TestNotesGoThroughCheckAndExplain(t *testing.T) {
	const lastTwo = "12343412214343.."
	notes := func(digits string) string {
		return `--notes=[{"cell":"r4c3","digits":[` + digits + `]},{"cell":"r4c4","digits":[1]}]`
	}
	sh := clitest.Shell{T: t}
	sh.Run(console.Yes, "check", notes("1,2"), lastTwo).PrintsOnly("correct-so-far\n")
	sh.Run(console.Yes, "check", notes("1"), lastTwo).PrintsOnly("correct-so-far\n  r4c3: its notes lack the true digit\n")
	sh.Run(console.Yes, "explain", "--hint", notes("1"), lastTwo).Prints("r4c3: its notes lack the true digit")
	sh.Run(console.BadInput, "check", notes("7"), lastTwo).Complains("notes")
}

func TestAnExampleIsNotTheAnswerWhereARuleMayBeMissing(t *testing.T) {
	open := clitest.Typing(t, `{"givens":"123434..........","warnings":[{"code":"open_puzzle","detail":"A rule may be missing."}]}`)
	open.Run(console.No, "solve").PrintsOnly("multiple\n").Complains("A rule may be missing.")
	open.Run(console.No, "solve", "--format=board").PrintsOnly("multiple\n")
	open.Run(console.Yes, "solve", "--rules=x").PrintsOnly("1234341243212143\n")
	open.Run(console.NeedsPerson, "check", "-", "......12........").Prints("unsure\n")
}
