package format

import (
	"errors"
	"math/bits"
	"strings"
	"unicode/utf16"
)

// This is lz-string's base64 form: LZW over UTF-16 units, whose codes grow a bit wider whenever
// the dictionary doubles. It is written out here because the output has to be bounded: a short
// link can stand for gigabytes.

const (
	base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	maxUnpacked  = 1 << 20

	codeByte  = 0 // a new character follows, in 8 bits
	codeWide  = 1 // a new character follows, in 16 bits
	codeEnd   = 2
	firstCode = 3
)

var errTooLarge = finalError{errors.New("the link unpacks to more than 1 MiB, so it is not a puzzle")}

// dictionary is a trie of the phrases that have a code. A node's index is its phrase's code.
type dictionary struct {
	first [256]int32 // the code of each single character, or 0
	nodes []phraseNode
}

type phraseNode struct {
	child, sibling int32
	last           byte
}

// longer is the code of a phrase with one more character, or 0.
func (d *dictionary) longer(code int32, next byte) int32 {
	child := d.nodes[code].child
	for child != 0 && d.nodes[child].last != next {
		child = d.nodes[child].sibling
	}
	return child
}

// learn gives the next code to a phrase with one more character. The empty phrase has the code 0.
func (d *dictionary) learn(code int32, next byte) {
	d.nodes = append(d.nodes, phraseNode{sibling: d.nodes[code].child, last: next})
	if d.nodes[code].child = int32(len(d.nodes) - 1); code == 0 {
		d.first[next] = d.nodes[0].child
	}
}

type bitWriter struct {
	digits      []byte
	held, count uint // the bits that do not yet fill a digit
}

// write puts a value's lowest bit first.
func (w *bitWriter) write(value int32, width int) {
	w.held, w.count = w.held<<width|uint(bits.Reverse32(uint32(value))>>(32-width)), w.count+uint(width)
	for ; w.count >= 6; w.count -= 6 {
		w.digits = append(w.digits, base64Digits[w.held>>(w.count-6)&63])
	}
}

// compress packs ASCII text.
func compress(text []byte) string {
	d := dictionary{nodes: make([]phraseNode, firstCode, firstCode+len(text)/3)}
	out := bitWriter{digits: make([]byte, 0, len(text)/2)}
	var last int32 // the code of the phrase before
	// The reader has already set a code aside for the last phrase with the character after it.
	width := func() int { return bits.Len(uint(len(d.nodes) + int(min(last, 1)) - 1)) }
	for len(text) > 0 {
		codeWidth, isNew := width(), d.first[text[0]] == 0
		if isNew {
			d.learn(0, text[0])
		}
		if last != 0 {
			d.learn(last, text[0])
		}
		last = d.first[text[0]]
		if isNew {
			out.write(codeByte, codeWidth)
			out.write(int32(text[0]), 8)
			text = text[1:]
			continue
		}
		for text = text[1:]; len(text) > 0; text = text[1:] {
			longer := d.longer(last, text[0])
			if longer == 0 {
				break
			}
			last = longer
		}
		out.write(last, codeWidth)
	}
	out.write(codeEnd, width())
	out.write(0, 6-int(out.count))
	return string(out.digits) + "==="[:-len(out.digits)&3]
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

// decompress gives up past a limit, in UTF-16 units.
func decompress(packed string, limit int) (string, error) {
	in := bitReader{digits: strings.ReplaceAll(packed, "-", "/")} // the form made for addresses has '-'
	type span struct{ start, end int }
	phrases := []span{firstCode - 1: {}} // by code, where in the output each first stood
	var out []uint16
	for last := (span{}); len(out) <= limit; {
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
		case in.broken:
			return "", errCutShort
		case code >= len(phrases):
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
	return "", errTooLarge
}
