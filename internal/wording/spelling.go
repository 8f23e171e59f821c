package wording

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// IsLetterOrDigit reports whether a character can be part of a word.
func IsLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

var plainSigns = strings.NewReplacer("ß", "ss", "’", "'", "‘", "'")

// fold returns text in lower case and without accents.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(plainSigns.Replace(strings.ToLower(text))))
}

// The costs of misreading.
const (
	slip = 1 // one of lookAlikes
	edit = 2 // any other letter changed, lost or added
)

// lookAlikes holds, for each letter, what Tesseract reads in its place. Its English model takes 'ö' for 'é' or '6'.
var lookAlikes = [...]string{'a': "4", 'b': "6h", 'c': "e", 'e': "c", 'g': "9q", 'h': "b", 'i': "l1|j", 'k': "r", 'l': "i1|", 'o': "06e", 's': "5", 't': "f", 'u': "v", 'z': "2"}

// alike reports whether what was read is the wanted word, or starts with it. A long word may be misread more
// than a short one, which would else become another: "house" is no horse.
func alike(read, wanted string, isStem bool) bool {
	allowed := 0
	switch {
	case len(wanted) >= 12:
		allowed = edit + slip
	case len(wanted) >= 8:
		allowed = edit
	case len(wanted) >= 4:
		allowed = slip
	}
	return within(read, wanted, isStem, allowed)
}

func within(read, wanted string, isStem bool, allowed int) bool {
	if allowed < 0 {
		return false
	}
	for read != "" && wanted != "" && read[0] == wanted[0] {
		read, wanted = read[1:], wanted[1:]
	}
	switch {
	case wanted == "":
		return isStem || edit*len(read) <= allowed
	case read == "":
		return edit*len(wanted) <= allowed
	case allowed == 0:
		return false
	case strings.IndexByte(lookAlikes[wanted[0]], read[0]) >= 0 && within(read[1:], wanted[1:], isStem, allowed-slip):
		return true
	}
	for _, pair := range [...][2]string{{"rn", "m"}, {"m", "rn"}, {"ii", "u"}, {"vv", "w"}, {"cl", "d"}} {
		if strings.HasPrefix(read, pair[0]) && strings.HasPrefix(wanted, pair[1]) && within(read[len(pair[0]):], wanted[len(pair[1]):], isStem, allowed-slip) {
			return true
		}
	}
	return within(read[1:], wanted[1:], isStem, allowed-edit) || within(read[1:], wanted, isStem, allowed-edit) || within(read, wanted[1:], isStem, allowed-edit)
}
