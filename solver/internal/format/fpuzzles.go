package format

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

// flink is an f-puzzles link being read.
type flink struct {
	linkReader
	words []string // its rules in words
}

// readFpuzzlesLink unpacks a payload, and undoes what chats and mail do to one. Whatever follows its end is passed over.
func readFpuzzlesLink(_, payload string) (Found, error) {
	// A space was a '+', or else the break in a wrapped line.
	packed := strings.ReplaceAll(payload, " ", "+")
	text, err := unpackJSON(packed, maxUnpacked)
	if err == nil {
		return readFpuzzles(text)
	}
	repairs := []string{strings.ReplaceAll(payload, " ", "")}
	const mostRepairs, longestRepaired = 400, 1 << 16
	for i := 0; errors.Is(err, errDamaged) && i < len(packed) && len(packed) < longestRepaired && len(repairs) < mostRepairs; i++ {
		if packed[i] == '/' { // some apps fold "//"
			repairs = append(repairs, packed[:i+1]+packed[i:])
		}
	}
	for _, repaired := range repairs {
		if text, err := unpackJSON(repaired, longestRepaired); err == nil {
			return readFpuzzles(text)
		}
	}
	return Found{}, err
}

func unpackJSON(packed string, limit int) (string, error) {
	text, err := decompress(packed, limit)
	if err == nil && !json.Valid([]byte(text)) {
		err = errDamaged
	}
	return text, err
}

func readFpuzzles(text string) (Found, error) {
	var l flink
	err := json.Unmarshal([]byte(text), &l.keys)
	size, grid := take[scalar](l.keys, "size").number(), take[[][]jsonObject](l.keys, "grid")
	switch {
	case err != nil || size < 0:
		return Found{}, finalError{errors.New("the link does not hold an f-puzzles grid")}
	case checkSize(size) != nil:
		return Found{}, checkSize(size)
	case len(grid) != size || slices.ContainsFunc(grid, func(row []jsonObject) bool { return len(row) != size }):
		return Found{}, finalError{fmt.Errorf("the link's grid is not %d rows of %d cells", size, size)}
	}
	l.Found = blankGrid(size)
	l.readRemarks()
	if err := l.readCells(slices.Concat(grid...)); err != nil {
		return Found{}, finalError{err}
	}
	l.readClues()
	l.readSwitches()
	found, err := l.finish()
	if words := l.unknownWords(); err == nil && words != "" {
		found.Unread, found.Mentioned = append(found.Unread, inWords(words)), mentioned(words)
	}
	return found, err
}

var (
	namedRemark = regexp.MustCompile(`(?s)^([^: ]+):\s*(.+)`)
	transparent = regexp.MustCompile(`(?i)^(#[0-9a-f]{3}0|#[0-9a-f]{6}00)?$`)
)

// readRemarks reads what changes no solution: the title, the rules in words, fog and settings. SudokuPad keeps some in unseen cages.
func (l *flink) readRemarks() {
	metadata := take[jsonObject](l.keys, "metadata")
	l.Title = cmp.Or(take[string](l.keys, "title"), take[string](metadata, "title"))
	l.words = append([]string{take[string](l.keys, "ruleset"), take[string](metadata, "rules")}, take[[]string](metadata, "rules")...)
	for _, cage := range take[[]jsonObject](l.keys, "cage") {
		value := string(take[scalar](cage, "value"))
		unseen := cage["cells"] == nil || transparent.MatchString(take[string](cage, "fontC")) && transparent.MatchString(take[string](cage, "outlineC"))
		switch parts := namedRemark.FindStringSubmatch(value); {
		case value == "FOW", value == "FOGLIGHT":
		case parts == nil || !unseen:
			l.refuse(`a drawn "cage"`)
		case parts[1] == "rules":
			l.words = append(l.words, parts[2])
		case parts[1] == "title":
			l.Title = cmp.Or(l.Title, parts[2])
		}
	}
	for _, key := range []string{"antiknight", "antiking", "nonconsecutive"} { // SudokuPad takes these there too
		if metadata[key] != nil {
			l.keys[key] = metadata[key]
		}
	}
	l.keys.drop("author", "solution", "successMessage", "highlightConflicts", "disabledlogic", "truecandidatesoptions", "fogofwar", "foglight")
}

// unknownWords is the link's rules in words, without the sentences in which Link states the rules that were read.
func (l *flink) unknownWords() string {
	words := strings.TrimSpace(strings.Join(l.words, " "))
	if words == "" {
		return ""
	}
	if read, err := l.Checked(); err == nil {
		for _, sentence := range rulesInWords(read) {
			words = strings.Replace(words, sentence, "", 1)
		}
	}
	return strings.TrimSpace(words)
}

func (l *flink) readCells(cells []jsonObject) error {
	regions, coloured := l.BoxIndexes(), false
	for i, cell := range cells {
		if string(cell["region"]) == "null" {
			return unsupported(fmt.Sprintf(`%s is in no region ("region": null)`, l.CellName(i)))
		}
		digit := 0
		if value := take[scalar](cell, "value"); value != "" {
			digit = value.number()
		}
		if region := take[scalar](cell, "region"); region != "" {
			regions[i] = region.number()
		}
		if digit < 0 || digit > l.Size || regions[i] < 0 || regions[i] >= l.Size {
			return fmt.Errorf("the link's cell %s has a value or a region out of range", l.CellName(i))
		}
		l.place(i, digit, cell.drop("given"))
		if parity := strings.ToLower(strings.Trim(string(cell["parity"]), `"`)); parity == puzzle.Odd || parity == puzzle.Even {
			cell.drop("parity")
			l.Clues = append(l.Clues, puzzle.Clue{Kind: parity, Cells: []int{i}})
		}
		if digits := take[[]scalar](cell, "givenPencilMarks"); digits != nil {
			l.Clues = append(l.Clues, puzzle.Clue{Kind: puzzle.Candidates, Cells: []int{i}, Digits: numbers(digits)})
		}
		coloured = cell.drop("c", "cArray") || coloured
		for _, note := range numbers(slices.Concat(take[[]scalar](cell, "centerPencilMarks"), take[[]scalar](cell, "cornerPencilMarks"))) {
			if digit == 0 && note >= 1 && note <= l.Size {
				l.note(i, puzzle.Only(note))
			}
		}
		cell.drop("centerPencilMarks", "cornerPencilMarks", "candidates", "highlight", "highlightArray")
		l.refuseRest(cell, " in a cell")
	}
	if coloured {
		l.Unread = append(l.Unread, colouredCells)
	}
	l.setRegions(regions)
	return nil
}

// readSwitches reads the rules that are turned on by a key. It follows readClues, as dots change one of them.
func (l *flink) readSwitches() {
	negative := take[[]string](l.keys, "negative")
	switch {
	case l.keys["nonconsecutive"] == nil:
	case slices.Contains(negative, "ratio"):
		negative = slices.DeleteFunc(negative, func(name string) bool { return name == "ratio" })
		l.Rules = append(l.Rules, puzzle.AllKropki)
		l.keys.drop("nonconsecutive")
	case hasDots(l.Puzzle):
		l.Rules = append(l.Rules, puzzle.AllWhiteDots)
		l.keys.drop("nonconsecutive")
	}
	for _, name := range negative {
		if name == "xv" {
			l.Rules = append(l.Rules, puzzle.AllXV)
		} else {
			l.refuse(`"negative" %.20q on its own`, name)
		}
	}
	for _, rule := range puzzle.Rules() {
		if !slices.ContainsFunc(rule.FPuzzles, func(key string) bool { return l.keys[key] == nil }) && l.keys.drop(rule.FPuzzles...) {
			l.Rules = append(l.Rules, rule.Name)
		}
	}
	l.addDiagonals(l.keys.drop("diagonal-"), l.keys.drop("diagonal+"))
}
