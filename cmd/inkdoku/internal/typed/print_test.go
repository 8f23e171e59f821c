package typed

import (
	"bytes"
	"os/exec"
	"testing"

	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/clitest"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
)

func TestPrint(t *testing.T) {
	scanned := `{"puzzles":[{"givens":"` + clitest.Easy + `","number":"117","title":"Gentle"},{"givens":"` + clitest.Solution + `","number":"9","answer_key":true}]}`
	sh := clitest.InFolderOf(t, map[string][]byte{"scan.json": []byte(scanned), "mine.pdf": []byte("%PDF of somebody's own")})
	sh.Run(console.Yes, "print", "-o", "book.pdf", "scan.json", clitest.Small)
	sh.Run(console.Yes, "print", "-o", "book.pdf", "--solutions", "--rules=classic", "scan.json", clitest.Small)
	text, err := exec.CommandContext(t.Context(), "pdftotext", "book.pdf", "-").Output()
	if (clitest.Transcript{T: t, Stdout: string(text)}).Prints("117", "Gentle", "Solutions"); err != nil || bytes.Count(text, []byte("\f")) != 3 {
		t.Errorf("two puzzles and their solutions are not three pages: %v\n%s", err, text)
	}
	sh.Run(console.Yes, "print", clitest.Small).Prints("%PDF-")
	sh.Run(console.Yes, "print", "-o", "one.SVG", clitest.Small).PrintsOnly("")

	sh.Run(console.BadInput, "print", "-o", "mine.pdf", clitest.Small).Complains("--force")
	sh.Run(console.BadInput, "print", "-o", "book.pdf", clitest.Small).Complains("--force")
	sh.Run(console.BadInput, "print", "-o", "scan.json", clitest.Small).Complains(".svg")
	sh.Run(console.BadInput, "print", "--per-page=13", clitest.Small).Complains("per_page")
	sh.Run(console.BadInput, "print", clitest.Small, clitest.Easy[1:]).PrintsOnly("").Complains("80 cells")
	clitest.Shell{T: t, Terminal: true}.Run(console.BadInput, "print", clitest.Small).Complains("-o")
}
