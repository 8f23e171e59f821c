package scanning

import (
	"bytes"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/clitest"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestAWorksheetIsMarkedAndCorrected(t *testing.T) {
	wrong := "5" + strings.Repeat(".", 80)
	var page bytes.Buffer
	if err := png.Encode(&page, pageOf(sheetPhoto(synth.Givens9, wrong), sheetPhoto(clitest.Easy, ""), sheetPhoto(clitest.Hard, ""))); err != nil {
		t.Fatal(err)
	}
	sh := clitest.InFolderOf(t, map[string][]byte{"=a.png": page.Bytes(), "set.txt": []byte(clitest.Small + "\n" + clitest.Easy + "\n" + synth.Givens9)})
	command := []string{"scan", "--expect=set.txt", "--format=csv", "--no-captions", "=a.png"}
	table := sh.Run(console.No, command...).Stdout
	wantRows(t, tableOf(t, table, "verdict", "right", "warnings"), "mistakes,0,", ",0,", ",,different_puzzle")

	// As a spreadsheet in half of Europe saves it.
	edited := strings.NewReplacer(",", ";", "\n", "\r\n", wrong, "3"+wrong[1:], clitest.Easy+",...", clitest.Easy+";..4").Replace(table)
	if err := os.WriteFile("marks.csv", []byte("\uFEFF"+edited+"gone.jpg;1;1;;;;;;;;"+clitest.Easy), 0o600); err != nil {
		t.Fatal(err)
	}
	got := sh.Run(console.NeedsPerson, append(command, "--corrections=marks.csv")...).Complains("1 row not used", "line 5")
	wantRows(t, tableOf(t, got.Stdout, "verdict", "right", "warnings"), "correct-so-far,1,", "correct-so-far,1,", ",,different_puzzle")
	sh.Run(console.BadInput, append(command, "--corrections=set.txt")...).Complains("must be the table")
}

func TestOnlyEditedCellsAreCorrections(t *testing.T) {
	read := scan.Puzzle{Size: 4, Givens: "1234............", Entries: "....34..........", Review: []solver.Cell{"r2c1", "r2c2"}}
	full := scan.Puzzle{Size: 4, Givens: "1234341221434321", Entries: clitest.Empty}
	rest := strings.Repeat("?", 8)
	for _, c := range []struct {
		read   scan.Puzzle
		edited editedRow
		want   string
	}{
		{read, editedRow{givens: read.Givens, entries: read.Entries, review: []string{"r2c1", "r2c2"}}, rest + rest + " " + rest + rest},
		{read, editedRow{givens: read.Givens, entries: read.Entries, review: []string{"r2c1"}}, "?????.??" + rest + " ?????4??" + rest},
		{read, editedRow{givens: "1230" + rest + "????", entries: "....34.2........"}, "???.???." + rest + " ???.???2" + rest},
		{full, editedRow{givens: "1,23434E+15"}, rest + rest + " " + rest + rest},
		{full, editedRow{givens: "1234341221434320"}, rest + rest + " " + rest + rest},
		{read, editedRow{entries: "34"}, " "},
	} {
		if givens, entries, err := c.edited.changes(c.read); givens+" "+entries != c.want || (err != nil) != (c.want == " ") {
			t.Errorf("%+v gives %s %s, %v", c.edited, givens, entries, err)
		}
	}
}

func TestAGridThatMayBeEitherOfTwoPuzzlesIsNeither(t *testing.T) {
	killer := func(sum int) expectedPuzzle {
		return expectedPuzzle{Spec: solver.Spec{Givens: clitest.Empty, Cages: []solver.Cage{{Sum: sum, Cells: []solver.Cell{"r1c1"}}}}, isVariant: true}
	}
	both := expectation{killer(1), killer(2), killer(2)}
	if got := both.likeliest(scan.Puzzle{Givens: clitest.Empty, Cages: killer(2).Cages}); got != &both[1] {
		t.Errorf("its cages point to %v", got)
	}
	if got := both.likeliest(scan.Puzzle{Givens: clitest.Empty}); got != nil {
		t.Errorf("nothing points to %v", got)
	}
}
