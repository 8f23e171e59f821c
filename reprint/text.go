package reprint

import (
	"image/color"
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// Heights in type, as shares of its size.
const (
	capHeight  = 0.69
	lineHeight = 1.3
)

// typeface is a weight of Liberation Sans. Its widths are Arial's and Helvetica's, so an SVG is laid out alike with any of them.
type typeface struct {
	weight string // as CSS names it
	file   []byte
	font   func() *sfnt.Font
}

var regular, bold = newTypeface("normal", liberationsansregular.TTF), newTypeface("bold", liberationsansbold.TTF)

func newTypeface(weight string, file []byte) *typeface {
	return &typeface{weight, file, sync.OnceValue(func() *sfnt.Font {
		parsed, err := sfnt.Parse(file)
		if err != nil {
			panic("reprint: the embedded font is broken: " + err.Error())
		}
		return parsed
	})}
}

// glyph is 0 for a character that cannot be drawn. Hebrew is such, since it would come out backwards.
func (t *typeface) glyph(r rune) sfnt.GlyphIndex {
	index, err := t.font().GlyphIndex(nil, r)
	if err != nil || unicode.Is(unicode.Hebrew, r) {
		return 0
	}
	return index
}

// drawable puts a box in place of each character that cannot be drawn.
func (t *typeface) drawable(characters string) string {
	return strings.Map(func(r rune) rune {
		if t.glyph(r) == 0 {
			return '□'
		}
		return r
	}, characters)
}

// width is that of some characters at size 1. One that the font lacks counts as square, as most such are in an SVG.
func (t *typeface) width(characters string) (width float64) {
	em := fixed.Int26_6(t.font().UnitsPerEm())
	for _, r := range characters {
		index := t.glyph(r)
		advance, err := t.font().GlyphAdvance(nil, index, em, font.HintingNone)
		if err != nil || index == 0 {
			advance = em
		}
		width += float64(advance) / float64(em)
	}
	return width
}

type style struct {
	face   *typeface
	size   float64
	colour color.RGBA
}

func (s style) width(characters string) float64 { return s.face.width(characters) * s.size }

// text is one line, placed by the left end of its baseline.
type text struct {
	characters string
	at         point
	style
}

// oneLine makes a user's text a line of at most so many characters.
func oneLine(words string, longest int) string {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	line := []rune(norm.NFC.String(strings.Join(strings.FieldsFunc(words, isGap), " ")))
	if len(line) > longest {
		line = append(line[:longest-1], '…')
	}
	return string(line)
}

type paragraph struct {
	lines []string
	style style
}

// wrapped breaks words into lines, and breaks a word only if it is wider than a line.
func wrapped(words string, s style, width float64) paragraph {
	p := paragraph{style: s}
	for words != "" {
		end, lastSpace, taken := len(words), 0, 0.0
		for i, r := range words {
			if r == ' ' {
				lastSpace = i
			}
			if taken += s.width(string(r)); taken > width && i > 0 {
				if end = i; lastSpace > 0 {
					end = lastSpace
				}
				break
			}
		}
		p.lines, words = append(p.lines, words[:end]), strings.TrimPrefix(words[end:], " ")
	}
	return p
}

// fitted wraps words into a box, in smaller type if need be.
func fitted(words string, s style, box size) paragraph {
	for {
		if p := wrapped(words, s, box.width); p.height() <= box.height {
			return p
		}
		s.size *= 0.94
	}
}

func (p paragraph) height() float64 { return float64(len(p.lines)) * lineHeight * p.style.size }

func (p paragraph) width() (widest float64) {
	for _, line := range p.lines {
		widest = max(widest, p.style.width(line))
	}
	return widest
}

// from places the lines below a top left corner.
func (p paragraph) from(corner point) (texts []text) {
	for i, line := range p.lines {
		baseline := corner[1] + (float64(i)*lineHeight+(lineHeight+capHeight)/2)*p.style.size
		texts = append(texts, text{line, point{corner[0], baseline}, p.style})
	}
	return texts
}
