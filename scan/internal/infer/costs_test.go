package infer

import (
	"slices"
	"testing"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/marks"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/internal/wording"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// Each test here shows what one cost is for, by a case on either side of it.

const needed = 35 // a given of the sample puzzle, without which it has several solutions

func TestAFaintGivenIsRestoredUnlessItIsTooFaintOrCellsAreCovered(t *testing.T) {
	for name, c := range map[string]struct {
		trace          float64
		byHand, covers bool
		restored       bool
	}{
		"faint":                 {trace: 0.005, restored: true},
		"too faint":             {trace: 0.001},
		"faint, in a copy":      {trace: 0.005, byHand: true},
		"less so, in a copy":    {trace: 0.05, byHand: true, restored: true},
		"beside a cover":        {trace: 0.05, covers: true},
		"plain, beside a cover": {trace: 0.3, covers: true, restored: true},
	} {
		s := clearSheet(synth.Givens9, empty)
		s.beliefs[needed], s.byHand = torn(None, Given(2), c.trace), c.byHand
		if c.covers {
			s.covered = []int{0}
		}
		if r := read(t, under(t), s); (r.contents[needed] == Given(2)) != c.restored {
			t.Errorf("%s: read as %v", name, r.contents[needed])
		}
	}
}

func TestOnlyACheapRepairIsMadeWithoutAsking(t *testing.T) {
	for trace, asked := range map[float64]bool{0.1: false, 0.02: true} {
		s := clearSheet(synth.Givens9, empty)
		s.beliefs[2] = torn(Given(8), Given(5), trace)
		if r := read(t, under(t), s); r.contents[2] != Given(5) || slices.Contains(r.asked(), 2) != asked {
			t.Errorf("at %v: read as %v, asking about %v", trace, r.contents[2], r.asked())
		}
	}
}

func TestWithoutSpoilersASmudgeIsNotReadAsTheSolutionsDigit(t *testing.T) {
	e := Evidence{Geometry: grid, Cells: readingsOf(synth.Givens9, entries)}
	e.Cells[0].Kinds[features.Handwritten], e.Cells[0].Kinds[features.Empty] = 0.01, 0.99
	r, err := Infer(t.Context(), e, Told{Auto: true})
	if hidden := r.WithoutSpoilers(); err != nil || r.Entries[0] != 3 || hidden.Entries[0] != 0 || hidden.Cells[0].Digit != 0 {
		t.Errorf("read as %d, and without spoilers as %+v; %v", r.Entries[0], hidden.Cells[0], err)
	}
}

func TestSeveralDearRepairsAreNotMadeAtOnce(t *testing.T) {
	for trace, repairs := range map[float64]int{0.06: 3, 0.01: 0} {
		s := clearSheet(synth.Givens9, empty)
		s.beliefs[2], s.beliefs[9], s.beliefs[70] = torn(Given(8), Given(5), trace), torn(Given(8), Given(7), trace), torn(Given(8), Given(6), trace)
		if r := read(t, under(t), s); len(repaired(r)) != repairs {
			t.Errorf("at %v: repaired %v", trace, repaired(r))
		}
	}
}

func TestOneNeatDigitDoesNotMakeACopyAPrintedPuzzle(t *testing.T) {
	for printed, byHand := range map[float64]bool{0.95: true, 0.999: false} {
		s := clearSheet(empty, synth.Givens9)
		s.beliefs[2] = torn(Entry(5), Given(5), printed)
		if s.assignRoles(t.Context(), under(t), false); s.byHand != byHand {
			t.Errorf("at %v: by hand is %v", printed, s.byHand)
		}
	}
}

func TestASumIsNotTakenForAGiven(t *testing.T) {
	for printed, want := range map[float64]Content{0.9: None, 0.995: Given(4)} {
		e := Evidence{Geometry: grid, Marks: newPage().cage(cages).Page, Cells: readingsOf("4"+noGivens[1:], noGivens)}
		e.Cells[0].Kinds[features.Printed], e.Cells[0].Kinds[features.Empty] = printed, 1-printed
		if got := e.sheet().beliefs[0].Best(); got != want {
			t.Errorf("at %v: read as %v", printed, got)
		}
	}
}

func TestAHiddenDigitThatThePuzzleDoesNotNeedGoesWithTheRest(t *testing.T) {
	for written, want := range map[string]Content{empty: Given(3), entries: Entry(3)} {
		s := clearSheet(synth.Givens9[:80]+"3", empty[:1]+written[1:])
		s.beliefs[80], s.covered = torn(Given(int(synth.Solution9[80]-'0')), None, 0), []int{0, 80}
		if err := s.correct(Told{Filled: "3" + string(slices.Repeat([]byte{asRead}, 80))}); err != nil {
			t.Fatal(err)
		}
		if r := read(t, under(t), s); r.contents[0] != want {
			t.Errorf("read as %v, want %v", r.contents[0], want)
		}
	}
}

func TestARivalMarkIsAskedAboutOnlyIfItIsClose(t *testing.T) {
	for rival, asked := range map[float64]bool{0.15: true, 0.01: false} {
		p := newPage().sign(consecutive(marks.Ring))
		first := &p.Edges[slices.IndexFunc(p.Edges, func(e marks.Edge) bool { return e.Sign[marks.Ring] > 0.5 })]
		first.Sign[marks.Ring], first.Sign[marks.NoSign] = 1-rival, rival
		if v := p.recognised(t, synth.Givens9); (len(v.doubts) > 0) != asked {
			t.Errorf("at %v: doubting %v", rival, v.doubts)
		}
	}
}

func TestAClearMarkIsNeverOverruled(t *testing.T) {
	for rival, status := range map[float64]solver.Status{0.003: solver.Solved, 0.0002: solver.Unsolvable} {
		p := newPage().cage(cages)
		sum := &p.Sums[cages[1].Cells[0]]
		sum[cages[1].Sum], sum[cages[1].Sum+1] = rival, 1-rival
		if r := p.inferred(t, noGivens, wording.Said{}); r.Puzzle.Solve(t.Context(), 0).Status != status {
			t.Errorf("at %v: got %v", rival, r.Puzzle.Spec().Cages)
		}
	}
}

func TestADoubtfulGivenMayBeWhatBreaksARightReadingOfTheMarks(t *testing.T) {
	p := newPage().sign(consecutive(marks.Ring))
	e := Evidence{Geometry: grid, Marks: p.Page, Cells: readingsOf(with(keep(20), 1, '1'), noGivens)}
	e.Cells[1].Kinds[features.Printed], e.Cells[1].Kinds[features.Empty] = 0.7, 0.3
	r, err := Infer(t.Context(), e, Told{Auto: true})
	if err != nil {
		t.Fatal(err)
	}
	wantSolved(t, r, puzzle.AllWhiteDots, puzzle.Kropki)
}

func with(grid string, cell int, digit byte) string {
	return grid[:cell] + string(digit) + grid[cell+1:]
}

func TestColourEndsAndRarityOrderTheKindsOfALine(t *testing.T) {
	order := func(from, to marks.End, colour [3]uint8, said wording.Said, named ...string) (kinds []string) {
		v := &variant{Geometry: grid, auto: true, said: said, told: solver.Spec{Rules: named}}
		line := marks.Line{Cells: []int{1, 2, 3}, From: from, To: to}
		line.Colour.R, line.Colour.G, line.Colour.B = colour[0], colour[1], colour[2]
		for _, o := range newChoice(0, markMargin, v.kindsOf([]marks.Line{line})...).options {
			kinds = append(kinds, o.clues[0].Kind)
		}
		return kinds
	}
	greyInk, greenInk := [3]uint8{190, 190, 190}, [3]uint8{100, 220, 100}
	for name, c := range map[string]struct {
		got        []string
		first      string
		rivals, no []string
	}{
		"green":          {order(marks.Plain, marks.Plain, greenInk, wording.Said{}), "whisper", []string{"renban"}, []string{"zipper"}},
		"grey":           {order(marks.Plain, marks.Plain, greyInk, wording.Said{}), "palindrome", []string{"renban", "zipper"}, nil},
		"a hollow bulb":  {order(marks.Circled, marks.Arrowhead, greyInk, wording.Said{}), "arrow", nil, []string{"thermometer"}},
		"a solid circle": {order(marks.Bulb, marks.Plain, greyInk, wording.Said{}), "thermometer", nil, []string{"arrow"}},
		"stated":         {order(marks.Plain, marks.Plain, greenInk, stating("renban")), "renban", nil, []string{"whisper"}},
		"named":          {order(marks.Plain, marks.Plain, greenInk, wording.Said{}, "renban"), "renban", nil, []string{"whisper"}},
	} {
		among := func(kind string) bool { return slices.Contains(c.got, kind) }
		if c.got[0] != c.first || count(c.rivals, among) < len(c.rivals) || count(c.no, among) > 0 {
			t.Errorf("%s: the likely kinds are %v", name, c.got)
		}
	}
}

func TestACageWithNoSumIsAGroupWhoseDigitsDiffer(t *testing.T) {
	p := newPage().cage(cages[:12])
	bare := cages[slices.IndexFunc(cages, func(c synth.Cage) bool { return len(c.Cells) > 1 })].Cells
	sure(p.Sums[bare[0]][:], 0)
	p.Cells[bare[0]].Corner[0] = 0
	r := p.inferred(t, synth.Givens9, wording.Said{})
	if wantSolved(t, r, puzzle.Killer, puzzle.ExtraRegion); len(r.Puzzle.Spec().Cages) != 11 {
		t.Errorf("got the cages %v", r.Puzzle.Spec().Cages)
	}
}

func TestShadedGroupsOfEveryDigitAreExtraRegions(t *testing.T) {
	v := &variant{Geometry: grid, page: newPage().shade(inWindow).Page}
	if regions := v.shadedRegions(v.shaded()); len(regions) != 4 || !slices.Equal(regions[0].Cells, []int{10, 11, 12, 19, 20, 21, 28, 29, 30}) {
		t.Errorf("got %v", regions)
	}
	v.page = newPage().shade(func(cell int) bool { return cell/9%3 == 1 && cell%3 == 1 }).Page
	if regions := v.shadedRegions(v.shaded()); len(regions) != 1 {
		t.Errorf("the boxes' centres are %v", regions)
	}
}

func TestWindowsThatBreakAPuzzleAreDecoration(t *testing.T) {
	if r := newPage().shade(inWindow).inferred(t, twoWays, wording.Said{}); len(r.Puzzle.Conflicts()) > 0 || !slices.Equal(r.Unused, []string{puzzle.Windoku}) {
		t.Errorf("got the rules %v, with %v unused", r.Puzzle.Rules(), r.Unused)
	}
}

func TestARivalThatWasNeverTriedKeepsSomeOfItsChance(t *testing.T) {
	s := clearSheet(synth.Givens9, empty)
	s.beliefs[2] = torn(Given(5), Given(8), 0.001)
	if chance := read(t, under(t), s).beliefs[2][Given(8)]; chance < 1e-6 || chance > 1e-5 {
		t.Errorf("a chance of one in a thousand became %v", chance)
	}
}

func TestCostsKeepTheirOrder(t *testing.T) {
	for why, pair := range map[string][2]float64{
		"a hard puzzle keeps its negative rule":                {negativeRuleCost + undecidedCost, multipleCost},
		"a hard puzzle in black and white keeps its kind":      {greyLineCost + undecidedCost, multipleCost},
		"a rare kind does not win by being hard":               {multipleCost, rareKindCost + undecidedCost},
		"dots of the other colour are tried before any words":  {unusualCost + negativeRuleCost, markMargin},
		"a hollow bulb is tried before any words":              {otherEndCost, markMargin},
		"a clearly plain line among thermometers gets no bulb": {splitLookCost, maxMarkCost},
		"a kind that solves beats a named one that breaks":     {otherHueCost - namedKindCost, brokenCost},
		"the rules may overrule a hidden digit's likely role":  {likelyRoleCost, maxDigitCost},
		"a sum that was not seen at all still makes a cage":    {surprise(0), uncagedCost},
	} {
		if pair[0] >= pair[1] {
			t.Errorf("%s only if %v is less than %v", why, pair[0], pair[1])
		}
	}
}
