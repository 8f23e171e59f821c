package format

import (
	"errors"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf16"
)

// This is lz-string's base64 form: LZW over UTF-16 units, whose codes grow a bit wider whenever
// the dictionary doubles. It is written out here because the output has to be bounded: a short
// link can stand for gigabytes.

const (
	base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	maxUnpacked  = 1 << 20 // UTF-16 units

	codeByte  = 0 // a new character follows, in 8 bits
	codeWide  = 1 // a new character follows, in 16 bits
	codeEnd   = 2
	firstCode = 3
)

var errDamaged = errors.New("the link is damaged or cut short; copy all of it")

// compress packs ASCII text.
func compress(text string) string {
	var stream []byte // a bit in each
	write := func(value, width int) {
		for i := range width {
			stream = append(stream, byte(value>>i&1))
		}
	}
	codes := map[string]int{}
	learn := func(phrase string) {
		if phrase != "" {
			codes[phrase] = firstCode + len(codes)
		}
	}
	pending := "" // the last phrase and the character after it
	width := func() int { return bits.Len(uint(firstCode + len(codes) + min(len(pending), 1) - 1)) }
	for text != "" {
		length, codeWidth := 1, width()
		if codes[text[:1]] == 0 {
			write(codeByte, codeWidth)
			write(int(text[0]), 8)
			learn(text[:1])
			learn(pending)
		} else {
			learn(pending)
			for length < len(text) && codes[text[:length+1]] != 0 {
				length++
			}
			write(codes[text[:length]], codeWidth)
		}
		pending, text = text[:min(length+1, len(text))], text[length:]
	}
	write(codeEnd, width())
	write(0, 6-len(stream)%6)

	var packed []byte
	for six := range slices.Chunk(stream, 6) {
		packed = append(packed, base64Digits[six[0]<<5|six[1]<<4|six[2]<<3|six[3]<<2|six[4]<<1|six[5]])
	}
	return string(packed) + "==="[:(4-len(packed)%4)%4]
}

type bitReader struct {
	digits string
	at     int
	broken bool
}

func (r *bitReader) read(width int) (value int) {
	for i := range width {
		digit := -1
		if r.at/6 < len(r.digits) {
			digit = strings.IndexByte(base64Digits, r.digits[r.at/6])
		}
		r.broken = r.broken || digit < 0
		value |= digit >> (5 - r.at%6) & 1 << i
		r.at++
	}
	return value
}

func decompress(packed string) (string, error) {
	in := bitReader{digits: strings.ReplaceAll(packed, "-", "/")} // the form made for addresses has '-'
	type span struct{ start, end int }
	phrases := []span{firstCode - 1: {}} // by code, where in the output each first stood
	var out []uint16
	for last := (span{}); len(out) <= maxUnpacked; {
		// The phrase being completed, the last one plus a character, already has a code.
		pending := min(len(out), 1)
		start := len(out)
		code := in.read(bits.Len(uint(len(phrases) + pending - 1)))
		isNew := code == codeByte || code == codeWide
		if isNew {
			out = append(out, uint16(in.read(8<<code)))
			phrases = append(phrases, span{start, start + 1})
		}
		if pending == 1 {
			phrases = append(phrases, span{last.start, last.end + 1})
		}
		switch {
		case in.broken || code >= len(phrases):
			return "", errDamaged
		case code == codeEnd:
			return string(utf16.Decode(out)), nil
		case !isNew:
			for i := phrases[code].start; i < phrases[code].end; i++ {
				out = append(out, out[i])
			}
		}
		last = span{start, len(out)}
	}
	return "", errors.New("the link unpacks to more than 1 MiB, so it is not a puzzle")
}
