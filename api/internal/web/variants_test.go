package web_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

var killer = synth.Killer(synth.KillerCages, synth.Solution9)

func killerScene() synth.Scene {
	scene := newspaper(killer)
	scene.Camera.Width, scene.Camera.Height, scene.Camera.Fill = videoWidth, videoHeight, 0.85
	return scene
}

func TestCorrectsACageWithThePhotoInView(t *testing.T) {
	cages := killer.Variant.Cages
	first, second := cages[0], cages[len(cages)/2]
	s := startService(t, api.Config{})
	s.doubt(map[int]string{first.Cells[0]: "cage", second.Cells[0]: "cage"})
	b := openTab(t, s.url)
	b.send(photoFile(t, killerScene()))
	row := func(cage synth.Cage) string { return doubtAbout(cage.Cells[0]) }
	b.see(row(first), fmt.Sprintf("a cage of %d cells, with the sum %d?", len(first.Cells), first.Sum))
	b.settle()
	b.look("cage-doubts")
	b.tap(row(first) + " .confirm")
	b.settle()
	b.counts(row(first), 0)

	b.tap(row(second) + " .change")
	b.see("#board-photo canvas", "")
	b.see("#group-crop canvas", "")
	b.counts(".cell.held", len(second.Cells))
	b.see("#group-tally", "Sums total 405, as they should")
	b.look("cage-over-photo")
	b.drawGroup(fmt.Sprint(second.Sum + 1))
	b.see("#group-tally", "Sums total 406, not 405")
	b.tap("#group-done")
	b.see("#status-title", "The cages don’t add up")
	b.look("cage-total")

	b.reload()
	b.tap(`[data-offer="cages"]`)
	b.drawGroup(fmt.Sprint(second.Sum), second.Cells[0])
	b.tap("#group-done")
	b.confirmDoubts(noDigits)
	b.see("#status-title", "Solved")
	b.wantGrid(".cell", synth.Solution9)

	b.tap("#rules-chip")
	b.see("#rule-list", "Recognised on this page: Killer")
	b.look("rules-recognised")
}

const cageSums = `#board-lines .label[data-rule="killer"]`

func TestLosesNoCageWithoutAWord(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.paste("1234" + "34.." + "...." + "....")
	b.see("#status-title", "solutions")
	b.toggleRule("killer")
	b.tap(`[data-offer="missing"]`)
	b.drawGroup("1", 9)
	b.drawGroup("6", 8, 12)
	b.drawGroup("2", 7)
	b.counts(cageSums, 3)

	b.tap(cell(8)) // a stray tap
	b.counts(".cell.held", 2)
	b.tap("#group-discard")
	b.tap(cell(10))
	b.tap("#group-done")
	b.see("#toast", "needs its sum")
	b.look("cages")
	b.reload()
	b.counts(cageSums, 3)
	b.see(cell(10)+".held", "")
	b.tap("#group-value")
	b.press("4")
	b.tap("#group-done")
	b.see("#status-title", "Solved")
	b.wantGrid(".cell", "1234"+"3412"+"2143"+"4321")

	b.toggleRule("killer")
	b.see("#toast", "4 cages set aside")
	b.counts(cageSums, 0)
	b.toggleRule("killer")
	b.counts(cageSums, 4)

	b.paste(b.copied("#copy-puzzle"))
	b.see("#status-title", "Solved")
	b.counts(cageSums, 4)

	b.expectedFailures = []string{"status of 400"}
	b.tap("#draw")
	b.drawGroup("30", 8)
	b.see("#group-task.complaint", "30")
	b.tap("#group-done")
	b.settle()
	b.tap("#copy-link")
	b.see("#toast", "Nothing was copied")
	b.see("#status-text", "r3c1")
	b.holds(`document.querySelector(".refused").getBBox().height === 2`)
	b.counts(cageSums, 3)
	b.look("cage-refused")
	b.tap(`[data-offer="refused"]`)
	b.tap("#group-delete")
	b.see("#toast", "Cage deleted")
	b.tap("#toast button")
	b.see("#group-tally", "4 cages")
}

func TestDrawsRegionsAndClues(t *testing.T) {
	b := openTab(t, startService(t, api.Config{}).url)
	b.toggleRule("jigsaw")
	b.paste("1234" + "4..." + "..1." + "...2")
	b.tap(`[data-offer="missing"]`)
	for _, index := range []int{0, 1, 2, 4, 3, 7, 6, 5, 8, 9, 12, 13} {
		b.tap(cell(index))
	}
	b.see("#group-tally", "4 of 4 complete")
	b.tap("#group-done")
	b.see("#status-title", "Solved")
	b.wantGrid(".cell", "1234"+"4321"+"2413"+"3142")
	b.look("jigsaw")

	b.tap("#draw")
	b.choose("#group-kind", "thermometer")
	b.drawGroup("", 7, 6, 5)
	b.see(`#board-under [data-rule="thermometer"]`, "")
	b.choose("#group-kind", "sandwich")
	b.drawNumber("Left of row 1", "5")
	b.see(`.label[data-rule="sandwich"]`, "5")
	b.choose("#group-kind", "greater-than")
	b.drawGroup("", 8, 9)
	b.tap("#group-done")
	b.see("#status-title", "No solution")
	b.tap("#draw")
	b.choose("#group-kind", "greater-than")
	b.tap(cell(9))
	b.look("clues")
	b.tap("#group-nearby button")
	b.tap("#turn")
	b.tap("#group-done")
	b.reload()
	b.see("#status-title", "Solved")
	b.see("#rules-chip", "Thermometer")
}

func TestPaintsEveryKindOfClue(t *testing.T) {
	type clue struct {
		Kind   string   `json:"kind"`
		Cells  []string `json:"cells"`
		Value  int      `json:"value,omitempty"`
		Digits []int    `json:"digits,omitempty"`
	}
	of := func(kind, cells string, value int, digits ...int) clue {
		return clue{kind, strings.Fields(cells), value, digits}
	}
	clues, _ := json.Marshal([]clue{
		of("white-dot", "r1c1 r1c2", 0), of("black-dot", "r1c1 r2c1", 0), of("x", "r1c3 r1c4", 0), of("v", "r2c3 r2c4", 0),
		of("greater-than", "r1c5 r1c6", 0), of("odd", "r2c5", 0), of("even", "r2c6", 0), of("thermometer", "r3c1 r3c2 r4c3", 0),
		of("arrow", "r3c4 r3c5 r4c6", 0), of("renban", "r5c1 r5c2", 0), of("whisper", "r6c1 r6c2", 0), of("palindrome", "r6c3 r6c4 r7c4", 0),
		of("between", "r5c4 r5c5 r5c6", 0), of("region-sum", "r8c2 r8c3 r8c4", 0), of("little-killer", "r1c8 r2c9", 9),
		of("sandwich", "r9c1 r9c2 r9c3 r9c4 r9c5 r9c6 r9c7 r9c8 r9c9", 12), of("quadruple", "r7c7 r7c8 r8c7 r8c8", 0, 1, 2, 3),
		of("extra-region", "r4c8 r4c9 r5c9", 0), of("skyscraper", "r1c5 r2c5 r3c5 r4c5 r5c5 r6c5 r7c5 r8c5 r9c5", 3),
		of("x-sum", "r9c2 r8c2 r7c2 r6c2 r5c2 r4c2 r3c2 r2c2 r1c2", 20), of("pill-arrow", "r2c7 r2c8 r3c8 r3c9", 2),
		of("double-arrow", "r6c6 r6c7 r6c8", 0), of("lockout", "r7c1 r7c2 r7c3", 0), of("zipper", "r9c1 r9c2 r9c3", 0),
		of("entropic", "r9c4 r9c5 r9c6", 0), of("modular", "r9c7 r9c8 r9c9", 0), of("clone", "r4c1 r8c6", 0), of("candidates", "r5c7", 0, 1, 2),
	})
	b := openTab(t, startService(t, api.Config{}).url)
	b.paste(fmt.Sprintf(`{"givens": %q, "clues": %s}`, with(noDigits, map[int]byte{13: '3', 14: '4'}), clues))
	for _, rule := range solver.Rules() {
		if len(rule.Clues) > 0 && strings.Contains(string(clues), `"`+rule.Clues[0].Kind+`"`) {
			b.see(`.shape[data-rule="`+string(rule.Name)+`"]`, "")
		}
	}
	b.holds(`[...document.querySelectorAll(".shape")].every(shape => {
		const {left, right} = shape.getBoundingClientRect(), {fill, stroke} = getComputedStyle(shape);
		return left >= 0 && right <= 360 && (!shape.dataset.stroke || shape.matches(".label") || stroke !== "none") && (!shape.dataset.fill || fill !== "none");
	})`)
	b.settle()
	b.look("every-clue")
}

func samurai() (givens, solution []byte) {
	g := puzzle.Geometry{Size: puzzle.SamuraiSize}
	solution, givens = bytes.Repeat([]byte{'#'}, g.Size*g.Size), bytes.Repeat([]byte{'#'}, g.Size*g.Size)
	for _, index := range g.Cells() {
		row, column := g.Place(index)
		solution[index] = '1' + byte((row%3*3+row/3+column)%9)
		if givens[index] = solution[index]; index%5 == 0 {
			givens[index] = '.'
		}
	}
	return givens, solution
}

func TestCorrectsAPhotoOfASamurai(t *testing.T) {
	const last = 440
	givens, solution := samurai()
	b := openTab(t, startService(t, api.Config{}).url)
	b.send(photoFile(t, synth.Scene{Puzzle: synth.Puzzle{Givens: string(givens)}, Camera: synth.Camera{Grey: true, Fill: 0.9}}))
	b.see("#rules-chip", "Auto: Samurai")
	b.settle()
	b.look("samurai-photo")
	b.write(last, "given", solution[last])
	b.holds(`document.querySelector(".cell").clientWidth >= 35`)
	b.confirmDoubts(string(givens))
	b.see("#status-title", "Solved")
	b.see(cell(last)+".printed.edited", "")
	b.wantGrid(".cell", strings.ReplaceAll(string(solution), "#", ""))
	b.look("samurai-photo-zoomed")
}

func TestZoomsIntoBigGridsAndUsesTheirSymbols(t *testing.T) {
	const cellWidth = `document.querySelector(".cell").clientWidth`
	b := openTab(t, startService(t, api.Config{}).url)
	b.tap("#type-in")
	b.choose("#sizes", "16")
	b.press("1ag")
	b.choose("#symbols", "1-16")
	b.see("#board [role=row]", "11016")
	b.look("sixteen")
	b.choose("#symbols", "0-F")
	b.see("#keys", "0123456789ABCDEF")
	b.tap(cell(255))
	b.holds(cellWidth + " >= 35")
	b.press("0")
	b.look("sixteen-zoomed")
	b.reload()
	b.wantGrid(".printed", "09F"+strings.Repeat(".", 252)+"0")
	b.see("#keypad", "")

	b.goHome()
	b.tap("#type-in")
	b.choose("#sizes", "21")
	b.counts(".cell", 369)
	b.holds(cellWidth + " >= 35")
	b.press("1234567891")
	b.see(cell(12), "1")
	b.look("samurai-zoomed")
	b.tap("#zoom")
	b.holds(cellWidth + " < 20")
	b.look("samurai")
}
