package puzzle

import (
	"strconv"
	"strings"
)

// Symbols is how a page prints its values. The zero value stands for OneToG.
type Symbols string

// The sets of symbols, each named for its ends in a 16x16 grid.
const (
	OneToG       Symbols = "1-G"
	OneToSixteen Symbols = "1-16"
	ZeroToF      Symbols = "0-F"
	AToP         Symbols = "A-P"
)

// AllSymbols lists the sets, the usual one first.
var AllSymbols = []Symbols{OneToG, OneToSixteen, ZeroToF, AToP}

// ParseSymbols finds a set by its name, in either letter case. No name is OneToG.
func ParseSymbols(name string) (Symbols, error) {
	if name = strings.TrimSpace(name); name == "" {
		return OneToG, nil
	}
	for _, s := range AllSymbols {
		if strings.EqualFold(name, string(s)) {
			return s, nil
		}
	}
	return "", refuse("symbols", "unknown symbols %.20q; they are 1-G, 1-16, 0-F or A-P", name)
}

// Text spells a digit from 1 to 16 as the page prints it.
func (s Symbols) Text(digit int) string {
	switch s {
	case OneToSixteen:
		return strconv.Itoa(digit)
	case ZeroToF:
		return "0123456789ABCDEF"[digit-1 : digit]
	case AToP:
		return "ABCDEFGHIJKLMNOP"[digit-1 : digit]
	}
	return GridCharacters[digit : digit+1]
}

// Digit is the digit that a text spells, in either letter case, or 0.
func (s Symbols) Digit(text string) int {
	for digit := 1; digit <= MaxDigit; digit++ {
		if strings.EqualFold(text, s.Text(digit)) {
			return digit
		}
	}
	return 0
}

func (p Puzzle) spell(digits []int) (texts []string) {
	for _, digit := range digits {
		texts = append(texts, p.Symbols.Text(digit))
	}
	return texts
}

// List joins words as a sentence does: "1, 2 and 3".
func List(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + conjunction + " " + words[len(words)-1]
}
