package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
)

const (
	typedEasy     = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	typedSolution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	typedHard     = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
	typedSmall    = "1..4.4..2..3.32."
	typedEmpty    = "................"
	typedStuck    = "12.....3...4...." // no clash, and no solution
	typedClash    = "1..1............"
)

func (got transcript) printsOnly(want string) transcript {
	got.t.Helper()
	if got.stdout != want {
		got.t.Errorf("got %q, want %q", got.stdout, want)
	}
	return got
}

func typing(t *testing.T, text string) shell { return shell{t: t, stdin: []byte(text)} }

func TestSolveWritesEachFormat(t *testing.T) {
	sh := shell{t: t}
	sh.run(exitYes, "solve", typedEasy).printsOnly(typedSolution + "\n")
	sh.run(exitYes, "solve", "--format=sdk", typedSmall).printsOnly("1234\n3412\n2143\n4321\n")
	shell{t: t, terminal: true}.run(exitYes, "solve", typedSmall).prints("+-----+-----+\n| 1 2 | 3 4 |\n")
	link := sh.run(exitYes, "solve", "--rules=x", "--format=link", "123434..........").stdout
	sh.run(exitYes, "solve", strings.TrimSpace(link)).printsOnly("1234341243212143\n")
}

func TestSolveSaysWhyNot(t *testing.T) {
	sh := shell{t: t}
	sh.run(exitNo, "solve", "123434..........").prints(" multiple\n").complains("more than one", "--rules diagonal")
	sh.run(exitNo, "solve", typedStuck).printsOnly("unsolvable\n")
	sh.run(exitNo, "solve", typedClash).printsOnly("invalid\n").complains("row: r1c1 and r1c4 are both 1")
	sh.run(exitNeedsPerson, "solve", "--timeout=1ns", typedHard).printsOnly("undecided\n")
	sh.run(exitBadInput, "solve", typedEasy[1:]).printsOnly("").complains("80 cells")
	sh.run(exitBadInput, "solve", "no-such-file.sdk").complains("no-such-file.sdk: no such file")
	sh.run(exitBadInput, "solve", t.TempDir()).complains("is a directory")
	sh.run(exitBadInput, "solve", "--rules=bishop", typedEasy).complains("anti-knight")
	sh.run(exitBadInput, "solve", "--all", "--count", typedEasy)
	sh.run(exitBadInput, "solve").complains("no puzzle")
}

func TestSolveAllAndCount(t *testing.T) {
	sh := shell{t: t}
	sh.run(exitYes, "solve", "--count", typedEmpty).printsOnly("288\n")
	sh.run(exitYes, "solve", "--count", "--limit=288", typedEmpty).printsOnly("288\n")
	sh.run(exitYes, "solve", "--count", "--limit=10", typedEmpty).printsOnly("10+\n").complains("--limit")
	sh.run(exitNo, "solve", "--count", typedStuck).printsOnly("0\n")
	sh.run(exitNo, "solve", "--all", typedStuck).printsOnly("")
	sh.run(exitYes, "solve", "--all", "--json", typedEmpty).prints(`"count":288,"exhaustive":true`)
	if lines := strings.Fields(sh.run(exitYes, "solve", "--all", typedEmpty).stdout); len(lines) != 288 {
		t.Errorf("--all printed %d lines", len(lines))
	}
}

func TestVariantFlags(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("regions.txt", []byte("\uFEFFAAAB\r\nACBB\r\nCCDB\r\nCDDD\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	sh := shell{t: t}
	sh.run(exitNo, "validate", "--rules=jigsaw", "--regions=regions.txt", "..1.1...........").prints("region: r1c3 and r2c1")
	sh.run(exitNo, "validate", "--rules=killer", `--cages=[{"sum":4,"cells":["r1c1","r1c2"]}]`, "12..............").prints("cannot make its sum")
	tall := "1" + strings.Repeat(".", 12) + "1" + strings.Repeat(".", 22)
	sh.run(exitYes, "validate", tall).printsOnly("valid so far\n")
	sh.run(exitNo, "validate", "--box=3x2", tall).prints("box: r1c1 and r3c2")
	sh.run(exitBadInput, "validate", "--box=big", tall).complains("2x3")
	sh.run(exitBadInput, "validate", "--cages=12", tall).complains("JSON")
}

func TestCluesAndSymbols(t *testing.T) {
	sh := shell{t: t}
	const sign = `--clues=[{"kind":"greater-than","cells":["r1c4","r1c3"]}]`
	sh.run(exitYes, "solve", "--count", sign, "12..............").printsOnly("12\n")
	sh.run(exitNo, "validate", sign, "1243............").prints("greater-than: broken at r1c4 and r1c3. A sign")
	sh.run(exitBadInput, "solve", "--json", `--clues=[{"kind":"x","cells":["r1c1"]}]`, typedSmall).prints(`clue 1`, `"cells":["r1c1"]`)
	sh.run(exitYes, "solve", "--symbols=0-f", "0..3.3..1..2.21.").printsOnly("0123230110323210\n")
	sh.run(exitNo, "check", "--symbols=A-P", "A..D.D..B..C.CB.", ".C..............").prints("r1c2: C should be B")
	sh.run(exitBadInput, "solve", "--symbols=I-X", typedSmall).complains("0-F")
	sh.run(exitBadInput, "solve", "--format=link", strings.Repeat(".", 441)).complains("cannot hold", "samurai")

	link := sh.run(exitYes, "solve", "--format=link", "--entries=.3..............", typedSmall).stdout
	typing(t, link).run(exitNo, "check", "-").prints("r1c2: 3 should be 2")
	typing(t, "#C Rules: no threes\n1..4\n.4..\n2..3\n.32.").run(exitYes, "solve").complains("warning: ", "no threes")
}

func TestOptionsInJSONAreHonoured(t *testing.T) {
	const empty = `{"givens":"` + typedEmpty + `",`
	typing(t, empty+`"limit":"3"}`).run(exitNo, "solve", "--json").prints(`"count":3,`)
	typing(t, empty+`"limit":"3"}`).run(exitYes, "solve", "--count", "--limit=5").printsOnly("5+\n")
	typing(t, empty+`"limit":3.0}`).run(exitNo, "solve", "--json").prints(`"count":3,`)
	typing(t, empty+`"Rules":"x"}`).run(exitYes, "solve", "--count").printsOnly("48\n")
	typing(t, empty+`"limit":"few"}`).run(exitBadInput, "solve").complains("limit: it must be a whole number")
	typing(t, `{"givens":"`+typedSmall+`","maxSteps":"1"}`).run(exitYes, "explain", "--json").prints(`"grid":"12.4.4..2..3.32."`)
}

func TestAPipedScanKeepsItsDoubtsAndItsSecrets(t *testing.T) {
	scanned := func(review string) shell {
		return typing(t, `{"puzzles":[{"givens":"`+typedSmall+`","entries":".3..............","review":[`+review+`]}]}`)
	}
	scanned(`"r1c2"`).run(exitNeedsPerson, "check", "-").printsOnly("unsure\n").complains("in doubt at r1c2")
	scanned(`"r1c2"`).run(exitYes, "check", "-", ".2..............").printsOnly("correct-so-far\n")
	scanned(`"r1c2"`).run(exitYes, "explain", "--hint").printsOnly("").complains("settle the cells in doubt")
	scanned("").run(exitNo, "explain", "--hint").printsOnly("Mend these mistakes first:\n  r1c2: 3 does not fit\n")
	scanned("").run(exitNo, "check", "--no-spoilers", "-").prints("3 does not fit")
}

func TestAListIsAnsweredInOrder(t *testing.T) {
	var list, want strings.Builder
	for i := range 1000 {
		cell := i % 81
		grid := typedSolution[:cell] + "." + typedSolution[cell+1:]
		solution := typedSolution
		if i%7 == 0 {
			grid, solution = typedHard, "812753649943682175675491283154237896369845721287169534521974368438526917796318452"
		}
		fmt.Fprintln(&list, grid)
		fmt.Fprintln(&want, solution)
	}
	typing(t, list.String()).run(exitYes, "solve").printsOnly(want.String())

	mixed := typing(t, typedEasy+"\n"+typedEasy[1:]+"\n535"+typedEasy[3:]+"\n")
	mixed.run(exitBadInput, "solve", "-").printsOnly(typedSolution+"\ninvalid\n").complains("line 2: there are 80 cells", "puzzle 3: ")
	lines := strings.Split(mixed.run(exitBadInput, "solve", "--json").stdout, "\n")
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
	go func() { status <- run(t.Context(), []string{"solve"}, newConsole(stdin, stdout, io.Discard)) }()
	answers := bufio.NewScanner(screen)
	for range 2 {
		fmt.Fprintln(keyboard, typedEasy)
		if !answers.Scan() || answers.Text() != typedSolution {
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
	if got := run(t.Context(), args, newConsole(strings.NewReader(""), fullDisk{}, io.Discard)); got != int(exitBadInput) {
		t.Errorf("it exits %d", got)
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
		nineLines(typedSolution):     "0\n",
		nineLines("0" + noHorse[1:]): "0\n",
		"1" + nineLines(noHorse):     "0\n",
		"-" + nineLines(noHorse):     "0\n",
		"":                           "0\n",
		strings.Replace(nineLines(noHorse), "1 7 5", "one 7 5", 1): "0\n",
	} {
		if got := typing(t, text).run(exitYes, "validate", "--rules", "no-horse", "--judge").printsOnly(want); got.stderr != "" {
			t.Errorf("it also says %s", got.stderr)
		}
	}
	typing(t, "").run(exitBadInput, "validate", "--judge", "no-such-file").printsOnly("")
}

func TestCheckCommand(t *testing.T) {
	sh := shell{t: t}
	sh.run(exitYes, "check", typedEasy, typedSolution).printsOnly("correct\n")
	typing(t, ".2..\n....\n....\n....\n").run(exitYes, "check", typedSmall, "-").printsOnly("correct-so-far\n")
	sh.run(exitNo, "check", typedSmall, ".3..............").printsOnly("mistakes\n  r1c2: 3 should be 2\n")
	sh.run(exitNo, "check", "--json", typedSmall, ".3..............").prints(`"mistakes":[{"cell":"r1c2","written":3,"expected":2}]`)
	sh.run(exitNo, "check", typedStuck, typedEmpty).prints("uncheckable").complains("no solution")
	sh.run(exitNeedsPerson, "check", "--timeout=1ns", typedEasy, typedSolution)
	sh.run(exitBadInput, "check", typedEasy, typedSmall).complains("entries: the grid is 4x4")
	sh.run(exitBadInput, "check", "-", "-")
}

func TestExplainCommand(t *testing.T) {
	sh := shell{t: t}
	sh.run(exitYes, "explain", typedEasy).prints("  1. [hidden-single-box] ", " 51. ", typedSolution, "Rating: 1.2 (easy)")
	sh.run(exitYes, "explain", "--hint", typedSmall).printsOnly("  1. [hidden-single-box] r1c2 is the only place left for 2 in box 1.\n")
	sh.run(exitYes, "explain", "--hint-level=where", "--json", typedSmall).prints(`"placements":[]`, `"grid":"`+typedSmall)
	sh.run(exitYes, "explain", "--hint", "--entries", typedSolution, typedEasy).printsOnly("").complains("nothing to explain")
	sh.run(exitNo, "explain", "--entries=.3..............", typedSmall).prints("r1c2: 3 should be 2")
	sh.run(exitYes, "explain", "--techniques=naked-single", typedHard).complains("no further")
	sh.run(exitBadInput, "explain", "--techniques=luck", typedEasy).complains("x-wing")
	sh.run(exitNo, "explain", typedClash).complains("r1c1 and r1c4")

	const staged = "..9.78.46......78....9..1.235..4....7.......5....2..341.7..5....63......24.63.9.."
	boards := sh.run(exitYes, "explain", "--stages", staged).prints("| . . 9 | . 7 8 | . 4 6 |", "| 5 . 9 | . 7 8 | 3 4 6 |", "| 5 2 9 | 1 7 8 | 3 4 6 |")
	if got := strings.Count(boards.stdout, "+-------+-------+-------+\n"); got != 4*4 {
		t.Errorf("four boards have 16 borders, not %d", got)
	}
}

func TestRepeatedCluesAddUp(t *testing.T) {
	shell{t: t}.run(exitNo, "validate", "1...............",
		"--clues", `[{"kind":"even","cells":["r1c1"]}]`, "--clues", `[{"kind":"odd","cells":["r2c2"]}]`).prints("r1c1")
}

func TestEntriesAreReadInThePuzzlesSymbols(t *testing.T) {
	var full strings.Builder
	for cell := range 256 {
		full.WriteByte("0123456789ABCDEF"[(cell/16%4*4+cell/64+cell%16)%16])
	}
	givens, entries := "0.."+full.String()[3:], ".1"+strings.Repeat(".", 254)
	shell{t: t}.run(exitYes, "explain", "--hint", "--entries", entries, givens).prints("r1c3")
}

func TestAScansWarningOfUnreadMarksGoesDownThePipe(t *testing.T) {
	answer := `{"puzzles":[{"givens":".2..1.2..4.3..4."}],"warnings":[{"code":"unread_marks","detail":"Arrows!"}]}`
	typing(t, answer).run(exitYes, "validate").complains("Arrows!")
}
