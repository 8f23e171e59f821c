package scan_test

import (
	"image"
	"image/color"
	"reflect"
	"slices"
	"testing"

	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func killerPage() synth.Puzzle { return synth.Killer(synth.KillerCages, synth.Solution9) }

// closeUp is a photo in colour, near enough for a killer's sums.
func closeUp(p synth.Puzzle, turn float64) []byte {
	camera := everyday
	camera.Width, camera.Height, camera.Grey, camera.Turn = 800, 800, false, turn+3
	return synth.Render(synth.Scene{Seed: 1, Puzzle: p, Camera: camera}).JPEG(85)
}

func cagesOf(p synth.Puzzle) (cages []solver.Cage) {
	for _, cage := range p.Variant.Cages {
		named := solver.Cage{Sum: cage.Sum}
		for _, cell := range cage.Cells {
			named.Cells = append(named.Cells, solver.Cell(puzzle.Geometry{Size: 9}.CellName(cell)))
		}
		cages = append(cages, named)
	}
	return cages
}

func wantKiller(t *testing.T, p scan.Puzzle) {
	t.Helper()
	same := func(a, b solver.Cage) bool { return a.Sum == b.Sum && slices.Equal(a.Cells, b.Cells) }
	if !slices.EqualFunc(p.Cages, cagesOf(killerPage()), same) || p.Solution != synth.Solution9 {
		t.Fatalf("got the status %s with the cages %v", p.Status, p.Cages)
	}
}

func hasWarning(result *scan.Result, code string) bool {
	return slices.ContainsFunc(result.Warnings, func(w scan.Warning) bool { return w.Code == code })
}

func TestAKillerIsReadInAnyLookAndAnyWayUp(t *testing.T) {
	for turn, look := range []synth.CageLook{
		{},
		{Stroke: synth.Stroke{Width: 0.025, Gap: 0.06}, Inset: 0.06, Height: 0.16},
		{Stroke: synth.Stroke{Width: 0.02, Colour: synth.RGB(0xc04040)}, Inset: 0.12, Rounding: 0.06, Labelled: true},
		{Stroke: synth.Stroke{Width: 0.02, Dash: 0.1, Gap: 0.07}, Corner: 2, Height: 0.22},
	} {
		page := killerPage()
		page.Variant.Look.Cage = look
		p := read(t, closeUp(page, 90*float64(turn)), scan.Options{})
		if wantKiller(t, p); len(p.Review) > 0 {
			t.Errorf("turn %d: got the review %v", turn, p.Review)
		}
	}
}

func TestAMirroredKillerIsRefused(t *testing.T) {
	photo := synth.Render(synth.Scene{Puzzle: killerPage(), Camera: synth.Camera{Width: 700, Height: 700, Grey: true}})
	picture := photo.Image.(*image.Gray)
	for row := range slices.Chunk(picture.Pix, picture.Stride) {
		slices.Reverse(row)
	}
	_, err := attempt(t, photo.JPEG(85), scan.Options{})
	wantRefusal(t, err, scan.NoGrid, "mirrored")
}

func TestAFilledKillerIsChecked(t *testing.T) {
	page := killerPage()
	page.Entries = with(synth.Solution9, 40, '7')
	p := read(t, closeUp(page, 0), scan.Options{})
	if wantKiller(t, p); p.Check == nil || len(p.Check.Mistakes) != 1 || p.Check.Mistakes[0].Cell != "r5c5" {
		t.Errorf("got the check %+v", p.Check)
	}
}

func TestAColouredKillersPrintedSolutionIsNoGame(t *testing.T) {
	page, tints := killerPage(), []uint32{0xfffd98, 0xcfe799, 0xcbe8fa, 0xf8cfdf}
	page.Givens, page.Variant.Tints = synth.Solution9, map[int]color.RGBA{}
	for i, cage := range page.Variant.Cages {
		for _, cell := range cage.Cells {
			page.Variant.Tints[cell] = synth.RGB(tints[i%len(tints)])
		}
	}
	scene := synth.Scene{Puzzle: page, Paper: synth.Paper{Colour: synth.RGB(0xffffff)}, Camera: synth.Camera{Fill: 0.9}}
	wantGrids(t, read(t, synth.Render(scene).PNG(), scan.Options{}), synth.Solution9, noEntries)
}

func TestAMissingSumIsAskedAboutAndSentCagesSettleIt(t *testing.T) {
	page := killerPage()
	lost := &page.Variant.Cages[6]
	lost.Sum = 0
	photo := closeUp(page, 0)
	p := read(t, photo, scan.Options{})
	if first := p.Cells[lost.Cells[0]]; !slices.Contains(p.Review, first.Cell) || first.Doubt != "cage" {
		t.Errorf("got the review %v and the doubt %q", p.Review, first.Doubt)
	}
	p = read(t, photo, scan.Options{Cages: cagesOf(killerPage())})
	if wantKiller(t, p); len(p.Review) > 0 {
		t.Errorf("got the review %v", p.Review)
	}
}

func TestNamedRulesAreTakenAtTheirWord(t *testing.T) {
	photo := closeUp(killerPage(), 0)
	wantKiller(t, read(t, photo, scan.Options{Rules: []string{"killer"}}))

	result := scanned(t, photo, scan.Options{Rules: []string{"classic"}})
	if p := result.Puzzles[0]; len(p.Cages) > 0 || !hasWarning(result, "variant_seen") || !slices.Contains(p.SuggestedRules, "killer") {
		t.Errorf("got the cages %v, the warnings %v and the suggestions %v", p.Cages, result.Warnings, p.SuggestedRules)
	}
	_, err := attempt(t, snap(1, synth.Puzzle{Givens: synth.Givens9}), scan.Options{Rules: []string{"killer"}})
	wantRefusal(t, err, scan.BadRequest, "cages: the killer rule needs them, and none could be read")
}

// marked returns a page with some of the solution's digits, and the signs that its neighbours call for.
func marked(every int, sign func(a, b int) synth.Sign) synth.Puzzle {
	p, digits := synth.Puzzle{Givens: noEntries, Variant: &synth.Variant{}}, puzzle.BoardOf(synth.Solution9)
	for cell := 0; cell < 81; cell += every {
		p.Givens = with(p.Givens, cell, synth.Solution9[cell])
	}
	for _, pair := range (puzzle.Geometry{Size: 9}).Neighbours() {
		if digits[pair[0]] < digits[pair[1]] {
			pair[0], pair[1] = pair[1], pair[0]
		}
		if s := sign(int(digits[pair[0]]), int(digits[pair[1]])); s != 0 {
			p.Variant.Edges = append(p.Variant.Edges, synth.EdgeMark{Sign: s, A: pair[0], B: pair[1]})
		}
	}
	return p
}

func TestMarksOnEdgesAreRead(t *testing.T) {
	for rule, page := range map[solver.Rule]synth.Puzzle{
		"kropki": marked(20, func(high, low int) synth.Sign {
			return map[int]synth.Sign{2 * low: synth.Disc, low + 1: synth.Ring}[high]
		}),
		"all-white-dots": marked(20, func(high, low int) synth.Sign { return map[int]synth.Sign{1: synth.Bar}[high-low] }),
		"xv": marked(4, func(high, low int) synth.Sign {
			return map[int]synth.Sign{10: synth.LetterX, 5: synth.LetterV}[high+low]
		}),
		"greater-than": marked(7, func(int, int) synth.Sign { return synth.Greater }),
	} {
		p := read(t, closeUp(page, 90), scan.Options{})
		if !slices.Contains(p.Rules, rule) || len(p.Clues) != len(page.Variant.Edges) || p.Solution != synth.Solution9 {
			t.Errorf("%s: got the rules %v, %d clues of %d, and the status %s", rule, p.Rules, len(p.Clues), len(page.Variant.Edges), p.Status)
		}
	}
}

func TestEachGridOnAPageHasItsOwnVariant(t *testing.T) {
	jigsaw := synth.Puzzle{Givens: synth.JigsawGivens, Regions: synth.JigsawRegions}
	page := synth.Render(synth.Scene{
		Puzzle: killerPage(),
		Extras: []synth.Extra{{At: synth.Point{X: 10}, Side: 8, Puzzle: jigsaw}, {At: synth.Point{X: -9}, Side: 8, Puzzle: synth.Puzzle{Givens: synth.Givens9}}},
		Camera: synth.Camera{Width: 1600, Height: 600, Fill: 0.8, Grey: true},
	})
	var rules []solver.Rule
	for _, p := range scanned(t, page.PNG(), scan.Options{}).Puzzles {
		if rules = append(rules, p.Rules...); p.Status != solver.Solved {
			t.Errorf("the %v puzzle is %s", p.Rules, p.Status)
		}
	}
	if slices.Sort(rules); !slices.Equal(rules, []solver.Rule{"classic", "jigsaw", "killer"}) {
		t.Errorf("got the rules %v", rules)
	}
}

func TestDecorationIsNoRule(t *testing.T) {
	windows := map[int]color.RGBA{}
	for _, window := range (puzzle.Geometry{Size: 9}).Windows() {
		for _, cell := range window.Cells {
			windows[cell] = synth.RGB(0xc8c8c8)
		}
	}
	for name, variant := range map[string]synth.Variant{
		"diagonals":   {Diagonals: [2]bool{true, true}},
		"windows":     {Tints: windows},
		"prize rings": {Figures: map[int]synth.Figure{31: synth.Circle, 40: synth.Circle, 48: synth.Circle}, Letters: map[int]string{31: "A", 40: "B", 48: "C"}},
	} {
		result := scanned(t, closeUp(synth.Puzzle{Givens: synth.Givens9, Variant: &variant}, 0), scan.Options{})
		if p := result.Puzzles[0]; !slices.Equal(p.Rules, []solver.Rule{"classic"}) || p.Solution != synth.Solution9 || len(result.Warnings) > 0 {
			t.Errorf("%s: got the rules %v, the status %s and the warnings %v", name, p.Rules, p.Status, result.Warnings)
		}
	}
}

func TestLinesAreReadWithTheirRuleNamedOrNot(t *testing.T) {
	for kind, ends := range [][2]marks.End{{marks.Bulb, marks.Plain}, {marks.Circled, marks.Arrowhead}} {
		page := marked(5, func(int, int) synth.Sign { return 0 })
		look := synth.PathLook{Stroke: synth.Stroke{Width: []float64{0.25, 0.06}[kind]}}
		page.Variant.Paths = []synth.Path{
			{From: ends[0], To: ends[1], Cells: []image.Point{{2, 1}, {3, 1}, {4, 1}, {4, 2}}, Look: look},
			{From: ends[0], To: ends[1], Cells: []image.Point{{3, 7}, {3, 6}, {4, 6}, {4, 5}}, Look: look},
		}
		rules := [][]string{nil, {"arrow"}}[kind]
		result := scanned(t, closeUp(page, 0), scan.Options{Rules: rules})
		name := []string{"thermometer", "arrow"}[kind]
		want := []solver.Clue{{Kind: name, Cells: []solver.Cell{"r2c3", "r2c4", "r2c5", "r3c5"}}, {Kind: name, Cells: []solver.Cell{"r8c4", "r7c4", "r7c5", "r6c5"}}}
		if p := result.Puzzles[0]; p.Givens != page.Givens || !reflect.DeepEqual(p.Clues, want) {
			t.Errorf("got the givens %s and the clues %v, want %v", p.Givens, p.Clues, want)
		}
	}
}
