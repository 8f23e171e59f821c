package format

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/inkdoku/inkdoku/internal/plaintext"
)

const maxLineBytes = 1 << 20

// lines reads a file a line at a time, whatever its encoding and line endings.
type lines struct {
	scanner *bufio.Scanner
	text    string // the current line, made plain
	written string // the same, as it was written
	number  int
	ahead   []string // lines that were put back, as they were written
	afterCR bool
	binary  bool // the file has turned out not to be text
}

func newLines(r io.Reader) *lines {
	l := &lines{scanner: bufio.NewScanner(plaintext.Reader(r))}
	l.scanner.Buffer(nil, maxLineBytes)
	l.scanner.Split(l.split)
	return l
}

// split ends a line at LF, CR or both, without waiting to see what follows a CR.
func (l *lines) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	start := 0
	if l.afterCR && len(data) > 0 && data[0] == '\n' {
		start = 1
	}
	if i := bytes.IndexAny(data[start:], "\r\n"); i >= 0 {
		l.afterCR = data[start+i] == '\r'
		return start + i + 1, data[start : start+i], nil
	}
	if atEOF && len(data) > start {
		return len(data), data[start:], nil
	}
	return 0, nil, nil
}

func (l *lines) next() bool {
	switch {
	case len(l.ahead) > 0:
		l.written, l.ahead = l.ahead[0], l.ahead[1:]
	case l.binary || !l.scanner.Scan():
		return false
	case isBinary(l.scanner.Bytes()):
		l.binary = true
		return false
	default:
		l.written = strings.ToValidUTF8(strings.ReplaceAll(l.scanner.Text(), "\x00", ""), "\uFFFD")
	}
	l.text = plain(l.written)
	l.number++
	return true
}

// putBack makes the last lines that were read the next ones.
func (l *lines) putBack(written []string) {
	l.ahead, l.number = slices.Concat(written, l.ahead), l.number-len(written)
}

// isBinary tells a line of a picture or an archive from text with padding or a stray control character.
func isBinary(line []byte) bool {
	const strays = 2
	controls := 0
	for _, b := range line {
		if b > 0 && b < '\t' || b > '\r' && b < ' ' && b != '\x1b' {
			controls++
		}
	}
	return controls > strays
}

func (l *lines) err() error {
	if l.binary {
		return &Error{Reason: "this is not a text file; a photo is for scan, and a spreadsheet should be saved as CSV"}
	}
	if errors.Is(l.scanner.Err(), bufio.ErrTooLong) {
		return &Error{l.number + 1, "it is longer than 1 MiB, so this is not a puzzle file"}
	}
	return l.scanner.Err()
}

// joinBrackets adds to a line those that continue its list, as when JSON has a number on each.
func (l *lines) joinBrackets(line string) string {
	var joined strings.Builder
	for depth := 0; ; line, _ = uncommented(l.text) {
		joined.WriteString(line)
		depth += strings.Count(line, "[") - strings.Count(line, "]")
		text := strings.TrimSpace(line)
		goesOn := strings.HasSuffix(text, ",") || strings.HasSuffix(text, "[") || strings.HasSuffix(text, "]") || !strings.ContainsAny(text, " ,;")
		if depth <= 0 || !goesOn || joined.Len() > maxLineBytes || !l.next() {
			return joined.String()
		}
		joined.WriteByte(' ')
	}
}

var terminalColour = regexp.MustCompile(`\x1b\[[0-9;]*m`)

const chineseDigits = "〇一二三四五六七八九零"

// digitValue relies on Unicode's promise that each script's digits run from 0 to 9 without a gap.
func digitValue(digit rune) rune {
	zero := digit
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return (digit - zero) % 10
}

// plain undoes what keyboards, word processors and terminals do to ASCII, and writes any script's digits as 0 to 9.
func plain(line string) string {
	if !strings.ContainsFunc(line, func(r rune) bool { return r > '~' || r < '\t' || r > '\t' && r < ' ' }) {
		return line
	}
	line = norm.NFKC.String(terminalColour.ReplaceAllString(line, "")) // full-width forms, no-break spaces, "…"
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t', r >= ' ' && r <= '~':
			return r
		case unicode.IsDigit(r):
			return '0' + digitValue(r)
		case strings.ContainsRune(chineseDigits, r):
			return '0' + rune(slices.Index([]rune(chineseDigits), r)%10)
		case strings.ContainsRune("،、", r):
			return ','
		case r == '؛':
			return ';'
		case strings.ContainsRune("·•・。□", r):
			return '.'
		case strings.ContainsRune("│┃║┆┊¦", r):
			return '|'
		case strings.ContainsRune("─━═┄┈−", r), unicode.Is(unicode.Pd, r):
			return '-'
		case r >= '─' && r <= '╿':
			return '+'
		case unicode.Is(unicode.Quotation_Mark, r):
			return '"'
		case unicode.In(r, unicode.Cf, unicode.Cc, unicode.Me, unicode.Variation_Selector): // the last two make a keycap of a digit
			return -1
		}
		return r
	}, line)
}
