package wire

import (
	"encoding/json"
	"reflect"
	"strconv"
	"strings"

	"github.com/inkdoku/inkdoku/solver"
)

// notation is how an option is written in a query, a form or a flag.
type notation struct {
	wants    string // completes "it must be ..."
	fromText func(text string) (value any, ok bool)
	repeats  bool // a list that may be sent in several parts, as tick boxes are
	isGrid   bool
}

var (
	gridNotation = notation{wants: "a grid: a string, or rows of numbers", fromText: func(text string) (any, bool) { return text, true }, isGrid: true}
	wordNotation = notation{wants: "a string", fromText: func(text string) (any, bool) { return strings.TrimSpace(text), true }}

	// puzzleNotations are those of a puzzle's own fields, wherever they are declared.
	puzzleNotations = map[string]notation{
		"givens": gridNotation, "entries": gridNotation, "regions": gridNotation,
		"box":    {wants: `like 2x3, or {"rows":2,"columns":3}`, fromText: boxFromText},
		"cages":  {wants: `JSON like [{"sum":12,"cells":["r1c1","r1c2"]}]`, fromText: jsonFromText, repeats: true},
		"clues":  {wants: `JSON like [{"kind":"thermometer","cells":["r1c1","r1c2"]}]`, fromText: jsonFromText, repeats: true},
		"notes":  {wants: `JSON like [{"cell":"r1c7","digits":[1,9]}]`, fromText: jsonFromText, repeats: true},
		"review": {wants: `a list of cells like ["r1c1","r4c7"]`, fromText: namesFromText, repeats: true},
	}
)

func notationOf(name string, declared reflect.Type) notation {
	if declared.Kind() == reflect.Pointer {
		declared = declared.Elem()
	}
	switch own, isPuzzles := puzzleNotations[name]; {
	case isPuzzles:
		return own
	case declared.Kind() == reflect.String:
		return wordNotation
	case declared.Kind() == reflect.Int:
		return notation{wants: "a whole number", fromText: numberFromText}
	case declared.Kind() == reflect.Bool:
		return notation{wants: "true or false", fromText: switchFromText}
	case declared.Kind() == reflect.Slice && declared.Elem().Kind() == reflect.String:
		return notation{wants: "a list of names", fromText: namesFromText, repeats: true}
	}
	return notation{wants: "in the form that an answer gives it", fromText: jsonFromText}
}

// fromTexts gives the JSON of all the texts of a list, or else of the last text. It is nil if one is unfit.
func (n notation) fromTexts(texts []string) json.RawMessage {
	if !n.repeats || len(texts) == 1 {
		value, ok := n.fromText(texts[len(texts)-1])
		if !ok {
			return nil
		}
		encoded, _ := json.Marshal(value) // a plain value, or JSON that is known to be valid
		return encoded
	}
	all := []json.RawMessage{}
	for _, text := range texts {
		var items []json.RawMessage
		if json.Unmarshal(n.fromTexts([]string{text}), &items) != nil {
			return nil
		}
		all = append(all, items...)
	}
	joined, _ := json.Marshal(all) // its items were JSON
	return joined
}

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
