package wire

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/solver"
)

// Fields are what a request names, in a query, a form, a JSON object or flags.
// They mean nothing until [Fields.Decode] lays them on a struct of options.
type Fields map[string]field // by letters

// field has texts, or JSON, or neither where it was sent empty.
type field struct {
	spelling string
	texts    []string
	inPieces bool // as cages[0][sum]
	json     json.RawMessage
	isMember bool // of a JSON object
}

// MaxOptionBytes keeps a photo's worth of cages from being decoded into far more memory.
const MaxOptionBytes = 1 << 20

var (
	// subscript is the rest of a name that picks a piece of its value, as in rules[0] or rules.0.
	subscript = regexp.MustCompile(`(\[|\.\d).*`)
	// zeroFraction is a whole number as a language that keeps it in a float writes it: 2.0.
	zeroFraction = regexp.MustCompile(`^(-?\d+)\.0+$`)
	wordBreaks   = strings.NewReplacer("_", "", "-", "")
)

// letters is what all spellings of a name share. Clients spell names as their
// language does: Rules, overlaySize, overlay-size, rules[], rules[0] or rules.0.
func letters(spelling string) string {
	if strings.ContainsAny(spelling, "[.") {
		spelling = subscript.ReplaceAllString(spelling, "")
	}
	return wordBreaks.Replace(strings.ToLower(strings.TrimSpace(spelling)))
}

// TextFields reads a query, a form or a command line.
func TextFields(texts map[string][]string) Fields {
	fields := Fields{}
	for _, spelling := range slices.Sorted(maps.Keys(texts)) {
		sent := fields[letters(spelling)]
		sent.spelling = cmp.Or(sent.spelling, spelling)
		sent.texts = append(sent.texts, slices.DeleteFunc(slices.Clone(texts[spelling]), isBlank)...)
		sent.inPieces = sent.inPieces || subscript.MatchString(spelling)
		fields[letters(spelling)] = sent
	}
	return fields
}

// SetJSON takes one member of a JSON object, over any earlier value.
// A string may stand for any type, as it does in a query.
func (f Fields) SetJSON(spelling string, value json.RawMessage) {
	sent := field{spelling: spelling, isMember: true}
	var text string
	if len(value) > MaxOptionBytes || !isStringOrNull(value) || json.Unmarshal(value, &text) != nil {
		sent.json = value
	} else if !isBlank(text) {
		sent.texts = []string{text}
	}
	f.set(letters(spelling), sent)
}

func isStringOrNull(value json.RawMessage) bool {
	return len(value) > 0 && (value[0] == '"' || value[0] == 'n')
}

// Add lays other fields over these.
func (f Fields) Add(others Fields) {
	for name, sent := range others {
		f.set(name, sent)
	}
}

// set lets no empty value hide an earlier one: that is how forms send unfilled inputs.
func (f Fields) set(name string, sent field) {
	if _, taken := f[name]; !taken || !sent.isEmpty() {
		f[name] = sent
	}
}

func (f field) isEmpty() bool { return f.json == nil && len(f.texts) == 0 }

// Has reports whether a field was sent with a value.
func (f Fields) Has(name string) bool { return !f[letters(name)].isEmpty() }

// Unknown gives an [UnknownOption] warning for each field that is none of these options.
// In JSON the fields of an answer pass too, so that an answer can be posted back as it came.
func (f Fields) Unknown(options ...string) []solver.Warning {
	const mostNamed = 20
	var unknown []string
	for name, sent := range f {
		if sent.isMember && answerFields[name] {
			continue
		}
		if !slices.ContainsFunc(options, func(option string) bool { return letters(option) == name }) {
			unknown = append(unknown, sent.spelling)
		}
	}
	slices.Sort(unknown)
	warnings := []solver.Warning{}
	warn := func(format string, args ...any) {
		warnings = append(warnings, solver.Warning{Code: UnknownOption, Detail: fmt.Sprintf(format, args...)})
	}
	for _, spelling := range unknown[:min(len(unknown), mostNamed)] {
		warn("%.40q is no option here, and was ignored.%s", spelling, suggestion(spelling, options))
	}
	if len(unknown) > mostNamed {
		warn("%d more names are no options either.", len(unknown)-mostNamed)
	}
	return warnings
}

// UnknownOption is the code of the warning about a field that means nothing where it was sent.
const UnknownOption = "unknown_option"

// suggestion names the option that begins as the spelling does for longest, if that is most of a word.
func suggestion(spelling string, options []string) (sentence string) {
	longest, sent := 3, letters(spelling)
	for _, option := range options {
		name, shared := letters(option), 0
		for shared < min(len(name), len(sent)) && name[shared] == sent[shared] {
			shared++
		}
		if shared > longest {
			longest, sentence = shared, fmt.Sprintf(" Did you mean %q?", option)
		}
	}
	return sentence
}

// answerFields are those of the answers that hold a puzzle, and of the puzzles in them, by letters.
// The last line has what the command line adds.
var answerFields = func() map[string]bool {
	names := map[string]bool{}
	for name := range strings.FieldsSeq(`
		image page pages puzzles warnings overlay
		position size digits symbols box rules regions cages clues shapes answer_key corners number title
		givens entries by_hand notes review doubts cells status solution conflicts suggested_rules check hint
		valid complete solutions count exhaustive link pad_link verdict mistakes ruled_out steps grid finished rating difficulty
		file line key_at`) {
		names[letters(name)] = true
	}
	return names
}()

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
