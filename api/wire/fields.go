package wire

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/inkdoku/inkdoku/solver"
)

// Fields are a request's options by name, as JSON. Queries, forms and flags
// give them as text, which becomes JSON here, so that all are checked alike.
type Fields map[string]json.RawMessage

// fieldKind is how an option is written as text.
type fieldKind struct {
	wants    string // completes "it must be ..."
	fromText func(text string) (value any, ok bool)
}

var (
	wordField   = fieldKind{"a string", func(text string) (any, bool) { return strings.TrimSpace(text), true }}
	gridField   = fieldKind{"a grid: a string, or rows of numbers", func(text string) (any, bool) { return text, true }}
	namesField  = fieldKind{"a list of names", namesFromText}
	numberField = fieldKind{"a whole number", numberFromText}
	switchField = fieldKind{"true or false", switchFromText}
	boxField    = fieldKind{`like {"rows":2,"columns":3}`, boxFromText}
	cluesField  = fieldKind{`JSON like [{"kind":"thermometer","cells":["r1c1","r1c2"]}]`, jsonFromText}
	cellsField  = fieldKind{`a list of cells like ["r1c1","r4c7"]`, namesFromText}
	cagesField  = fieldKind{`JSON like [{"sum":12,"cells":["r1c1","r1c2"]}]`, jsonFromText}
)

var fieldKinds = map[string]fieldKind{
	"givens": gridField, "entries": gridField, "expect": gridField, "review": cellsField,
	"rules": namesField, "box": boxField, "regions": wordField, "cages": cagesField, "clues": cluesField, "symbols": wordField,
	"ocr": wordField, "page": numberField, "puzzle": numberField, "spoilers": switchField,
	"overlay": wordField, "overlay_size": numberField, "overlay_view": wordField, "caption": switchField,
	"hint": switchField, "hint_level": wordField, "hint_step": numberField,
	"limit": numberField, "max_steps": numberField, "techniques": namesField, "all_candidates": switchField,
}

// listFields may be repeated, as tick boxes are.
var listFields = []string{"rules", "techniques", "review"}

var (
	// subscript is the rest of a name that picks a piece of its value, as in rules[0] or rules.0.
	subscript = regexp.MustCompile(`(\[|\.\d).*`)
	// zeroFraction is a whole number as a language that keeps it in a float writes it: 2.0.
	zeroFraction = regexp.MustCompile(`^(-?\d+)\.0+$`)
	wordBreaks   = strings.NewReplacer("_", "", "-", "")
	// namesByLetters finds overlay_size from overlaysize.
	namesByLetters = func() map[string]string {
		names := map[string]string{}
		for name := range fieldKinds {
			names[wordBreaks.Replace(name)] = name
		}
		return names
	}()
)

// FieldName gives the option that a client means, or "". Clients spell names as
// their language does: Rules, overlaySize, overlay-size, rules[], rules[0] or rules.0.
func FieldName(spelling string) string {
	name := subscript.ReplaceAllString(spelling, "")
	return namesByLetters[wordBreaks.Replace(strings.ToLower(strings.TrimSpace(name)))]
}

// IsField tells whether some route has an option that is spelt so.
func IsField(spelling string) bool { return FieldName(spelling) != "" }

// TextFields reads the options of a query, a form or a command line. It leaves
// out unknown names and empty values, which is how forms send unfilled inputs.
func TextFields(texts map[string][]string) Fields {
	values := map[string][]string{}
	var inPieces []string
	for _, spelling := range slices.Sorted(maps.Keys(texts)) {
		name, given := FieldName(spelling), slices.DeleteFunc(slices.Clone(texts[spelling]), isBlank)
		if name == "" || len(given) == 0 {
			continue
		}
		values[name] = append(values[name], given...)
		if subscript.MatchString(spelling) {
			inPieces = append(inPieces, name)
		}
	}
	fields := Fields{}
	for name, given := range values {
		switch {
		case slices.Contains(listFields, name):
			fields.setText(name, strings.Join(given, ","))
		case len(given) > 1 && slices.Contains(inPieces, name):
			fields[name] = nil // such as cages[0][sum]: Decode refuses it, rather than keep one piece
		case name == "clues":
			fields.setText(name, joinLists(given))
		default:
			fields.setText(name, given[len(given)-1])
		}
	}
	return fields
}

// joinLists makes one JSON list of several, or else gives the text that is no list.
func joinLists(texts []string) string {
	all := []json.RawMessage{}
	for _, text := range texts {
		var list []json.RawMessage
		if json.Unmarshal([]byte(text), &list) != nil {
			return text
		}
		all = append(all, list...)
	}
	joined, _ := json.Marshal(all) // its items were JSON
	return string(joined)
}

// SetJSON takes one member of a JSON body, over any earlier value. A string may
// stand for any type, as it does in a query; null counts as left out.
// An unknown name is ignored.
func (f Fields) SetJSON(spelling string, value json.RawMessage) {
	name := FieldName(spelling)
	if name == "" {
		return
	}
	var text string
	if json.Unmarshal(value, &text) != nil {
		f[name] = zeroFraction.ReplaceAll(value, []byte("$1"))
	} else if !isBlank(text) {
		f.setText(name, text)
	}
}

// setText keeps unfit text as a string, for Decode to refuse on the routes that have this option.
func (f Fields) setText(name, text string) {
	value, ok := fieldKinds[name].fromText(text)
	if !ok {
		value = text
	}
	f[name], _ = json.Marshal(value) // these are plain values, or JSON known to be valid
}

// Decode fills the struct that target points to. Its errors name the field.
func (f Fields) Decode(target any) error {
	for _, name := range slices.Sorted(maps.Keys(f)) {
		member := fmt.Appendf(nil, "{%q:%s}", name, f[name])
		if json.Unmarshal(member, target) != nil {
			return Problemf(BadRequest, "%s: it must be %s", name, fieldKinds[name].wants)
		}
	}
	return nil
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

func namesFromText(text string) (any, bool) {
	names := []string{}
	if json.Unmarshal([]byte(text), &names) == nil {
		return names, true
	}
	for name := range strings.SplitSeq(text, ",") {
		if !isBlank(name) {
			names = append(names, strings.TrimSpace(name))
		}
	}
	return names, true
}

func numberFromText(text string) (any, bool) {
	number, err := strconv.Atoi(strings.TrimSpace(text))
	return number, err == nil
}

func switchFromText(text string) (any, bool) {
	if text == "on" { // a ticked box in an HTML form
		return true, true
	}
	on, err := strconv.ParseBool(strings.TrimSpace(text))
	return on, err == nil
}

// boxFromText also takes "2x3", rows first.
func boxFromText(text string) (any, bool) {
	rows, columns, _ := strings.Cut(strings.ToLower(strings.TrimSpace(text)), "x")
	height, rowsErr := strconv.Atoi(rows)
	width, columnsErr := strconv.Atoi(columns)
	if rowsErr == nil && columnsErr == nil {
		return solver.Box{Rows: height, Columns: width}, true
	}
	return jsonFromText(text)
}

func jsonFromText(text string) (any, bool) {
	return json.RawMessage(text), json.Valid([]byte(text))
}
