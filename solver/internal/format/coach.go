package format

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/base32"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// readCoachCode reads what follows "SCv" in one of Sudoku Coach's codes: JSON, packed by zlib, in base 32.
func readCoachCode(_, code string) (Found, error) {
	packed, known := strings.CutPrefix(code, "7_32_")
	if !known {
		version, _, _ := strings.Cut(code, "_")
		return Found{}, finalError{fmt.Errorf("of Sudoku Coach's codes only SCv7_32 is read, not SCv%.9s; open this one there, and share it again", version)}
	}
	// The last group may be short. The zlib stream ends before whatever fills it.
	stream, err := base32.HexEncoding.DecodeString(strings.ToUpper(packed) + strings.Repeat("0", -len(packed)&7))
	if err != nil {
		return Found{}, errDamaged
	}
	var text []byte
	unpacked, err := zlib.NewReader(bytes.NewReader(stream))
	if err == nil {
		text, err = io.ReadAll(io.LimitReader(unpacked, maxUnpacked+1))
	}
	switch {
	case len(text) > maxUnpacked:
		return Found{}, errTooLarge
	case err != nil:
		return Found{}, errCutShort
	}
	return readCoach(text)
}

func readCoach(text []byte) (Found, error) {
	var c coachCode
	err := json.Unmarshal(text, &c.keys)
	size := take[scalar](c.keys, "gridSize").number()
	if err != nil || size < 0 {
		return Found{}, finalError{errors.New("the code does not hold a grid of Sudoku Coach")}
	}
	if err := checkSize(size); err != nil {
		return Found{}, err
	}
	c.Found = blankGrid(size)
	c.readCells()
	for _, constraint := range take[[]jsonObject](c.keys, "givenConstraints") {
		c.readConstraint(constraint)
	}
	c.addSwitches()
	if strings.Trim(take[string](c.keys, "givenColours"), ",") != "" {
		c.Unread = append(c.Unread, colouredCells)
	}
	maps.DeleteFunc(c.keys, func(key string, _ json.RawMessage) bool { // the player's colours, and bookkeeping
		return strings.HasPrefix(key, "user") || strings.HasPrefix(key, "quickDraw") || slices.Contains([]string{"colours", "cells", "meta", "acid"}, key)
	})
	return c.finish()
}

// coachCode is a code being read.
type coachCode struct {
	linkReader
	switches         []string // the types that hold for the whole grid
	minima, maxima   puzzle.Cells
	noWhite, noBlack bool // neighbours without that dot are not so related
}

func (c *coachCode) readCells() {
	for _, key := range []string{"givenDigits", "userDigits"} {
		digits := take[string](c.keys, key)
		grid, _, ok := wholeGrid(digits, puzzle.OneToG)
		if digits != "" && (!ok || len(grid) != c.Area()) {
			c.refuse("%q that do not fit the grid", key)
			continue
		}
		for cell, digit := range puzzle.BoardOf(grid) {
			if c.Givens[cell] == 0 {
				c.place(cell, int(digit), key == "givenDigits")
			}
		}
	}
	for _, key := range []string{"userCellCandidates", "userBoxCandidates"} {
		for cell, mask := range strings.Split(take[string](c.keys, key), "-") {
			if bits, _ := strconv.Atoi(mask); c.Inside(cell) {
				c.note(cell, puzzle.Digits(bits>>1))
			}
		}
	}
	if c.keys["regions"] == nil {
		return
	}
	if regions := take[[]int](c.keys, "regions"); len(regions) == c.Area() {
		c.setRegions(regions)
	} else {
		c.refuse("a grid without boxes or regions")
	}
}

// coachKinds are the types that are a kind of clue. A setting or parameter that is named must have that value, if it has any.
var coachKinds = map[string]struct {
	kind, parameter string
	usual           int
}{
	"region": {kind: puzzle.ExtraRegion}, "odd": {kind: puzzle.Odd}, "even": {kind: puzzle.Even},
	"difference": {puzzle.WhiteDot, "difference", 1}, "ratio": {puzzle.BlackDot, "ratio", 2},
	"thermometer": {kind: puzzle.Thermometer}, "arrow": {kind: puzzle.Arrow}, "pillArrow": {kind: puzzle.PillArrow},
	"betweenLine": {kind: "between"}, "lockoutLine": {kind: "lockout"}, "whisper": {kind: "whisper"},
	"renban": {kind: "renban"}, "palindromeLine": {kind: "palindrome"}, "regionSumLine": {kind: "region-sum"},
	"entropicLine": {kind: "entropic"}, "modularLine": {kind: "modular"},
	"cage": {kind: puzzle.Cage}, "twoCellSum": {kind: puzzle.X}, "greaterLess": {kind: puzzle.GreaterThan},
	"quadruple": {kind: "quadruple"}, "sandwich": {kind: "sandwich"}, "littleKiller": {kind: "little-killer"},
}

var coachSwitches = []string{"antiKnight", "antiKing", "nonconsecutive", "diagonalNegative", "diagonalPositive"}

// coachStyle are the words in the names of settings that only say how a constraint is drawn.
var coachStyle = []string{"colour", "thickness", "size", "opacity", "rotation"}

func (c *coachCode) readConstraint(constraint jsonObject) {
	name, settings, segments := take[string](constraint, "type"), take[jsonObject](constraint, "settings"), take[[]jsonObject](constraint, "segments")
	constraint.drop("id")
	_, isKind := coachKinds[name]
	switch {
	case name == "fog": // it changes no solution
		return
	case slices.Contains(coachSwitches, name):
		c.switches = append(c.switches, name)
	case name == "minimum":
		c.minima = c.minima.Or(c.allCells(name, segments))
	case name == "maximum":
		c.maxima = c.maxima.Or(c.allCells(name, segments))
	case isKind:
		c.readSegments(name, segments)
	default:
		c.refuse("%.40q", name)
		return
	}
	switch name {
	case "difference":
		c.noWhite = settings.drop("negativeConstraint") || c.noWhite
	case "ratio":
		c.noBlack = settings.drop("negativeConstraint") || c.noBlack
	case "whisper":
		const coachGap = "5" // whatever the grid's size
		if gap := cmp.Or(take[scalar](settings, "difference"), coachGap); gap.number() != (c.Size+1)/2 {
			c.refuse(`"whisper" with the difference %.20q`, gap)
		}
	}
	maps.DeleteFunc(settings, func(key string, _ json.RawMessage) bool {
		return slices.ContainsFunc(coachStyle, func(word string) bool { return strings.Contains(strings.ToLower(key), word) })
	})
	c.refuseRest(settings, fmt.Sprintf(" in %q", name))
	c.refuseRest(constraint, fmt.Sprintf(" in %q", name))
}

func (c *coachCode) takeCells(name string, segment jsonObject) []int {
	cells := take[[]int](segment, "cells")
	if slices.ContainsFunc(cells, func(cell int) bool { return !c.Inside(cell) }) {
		c.refuse("%q in a cell that the grid does not have", name)
		return nil
	}
	return cells
}

func (c *coachCode) allCells(name string, segments []jsonObject) (all puzzle.Cells) {
	for _, segment := range segments {
		all = all.Or(puzzle.CellsOf(c.takeCells(name, segment)...))
	}
	return all
}

// addSwitches adds the rules that hold for the whole grid. It follows the constraints, as dots change some of them.
func (c *coachCode) addSwitches() {
	has := func(name string) bool { return slices.Contains(c.switches, name) }
	for _, name := range []string{"antiKnight", "antiKing"} {
		if has(name) {
			rules, _ := puzzle.ParseRules(name) // which ignores letter case and hyphens
			c.AddRules(rules)
		}
	}
	c.addDiagonals(has("diagonalNegative"), has("diagonalPositive"))
	c.addFortress(c.maxima, true)
	c.addFortress(c.minima, false)
	switch noWhite := c.noWhite || has("nonconsecutive"); {
	case noWhite && c.noBlack:
		c.AddRules([]string{puzzle.AllKropki})
	case c.noBlack:
		c.refuse(`"negativeConstraint" in "ratio" on its own`)
	case noWhite && hasDots(c.Puzzle):
		c.AddRules([]string{puzzle.AllWhiteDots})
	case noWhite:
		c.AddRules([]string{puzzle.NonConsecutive})
	}
	// There, a dot lifts only its own kind's ban; here, any dot lifts both.
	hasKind := func(kind string) bool {
		return slices.ContainsFunc(c.Clues, func(clue puzzle.Clue) bool { return clue.Kind == kind })
	}
	if c.Has(puzzle.AllKropki) && hasDots(c.Puzzle) || c.Has(puzzle.AllWhiteDots) && hasKind(puzzle.BlackDot) {
		c.Unread = append(c.Unread, "In this code 1 and 2 may not stand at a dot, which is not read; see that no solution has them there.")
	}
}
