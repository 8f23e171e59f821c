// Package format reads and writes puzzles as people exchange them.
package format

import (
	"fmt"
	"strings"
)

// Symbols spells a cell: the index is its digit, 0 for none.
const Symbols = ".123456789ABCDEFG"

// Grid reads one grid in any layout into a line of Symbols, in which a '?' is kept.
func Grid(text string) (string, error) {
	var line []byte
	for _, r := range strings.ToUpper(text) {
		switch {
		case r == '0':
			line = append(line, '.')
		case r == '?' || strings.ContainsRune(Symbols, r):
			line = append(line, byte(r))
		}
	}
	if n := len(line); n != 16 && n != 36 && n != 81 && n != 256 {
		return "", fmt.Errorf("there are %d cells", n)
	}
	return string(line), nil
}
