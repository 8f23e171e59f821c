package wire

import (
	"encoding/json"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Option is an exported field of a struct such as scan.Options, which is the one place where it is declared.
// Its name is the field's in snake case, and its type says how it is written. A tag can change that:
//
//	`option:"-"`               no option
//	`option:"caption,negated"` the opposite of the switch "caption"
//	`option:",positive"`       a number whose zero means the default, and so must not be sent
//	`option:",grid"`           a string that may be sent as rows of numbers
type Option struct {
	Name              string
	Help, Placeholder string // from the tags of those names
	IsSwitch, IsOn    bool   // a switch that IsOn is so by default

	letters  string
	index    []int
	notation notation
	positive bool
}

var (
	optionsByType sync.Map
	wordStart     = regexp.MustCompile(`([a-z])([A-Z])`)
)

// optionsOf takes a struct, or a pointer to one.
func optionsOf(target any) []Option {
	structure := reflect.Indirect(reflect.ValueOf(target)).Type()
	if known, ok := optionsByType.Load(structure); ok {
		return known.([]Option)
	}
	var options []Option
	for _, declared := range reflect.VisibleFields(structure) {
		name, trait, _ := strings.Cut(declared.Tag.Get("option"), ",")
		if declared.Anonymous || !declared.IsExported() || name == "-" {
			continue
		}
		if name == "" {
			name = strings.ToLower(wordStart.ReplaceAllString(declared.Name, "${1}_$2"))
		}
		written := notationOf(name, declared.Type)
		if trait == "grid" {
			written = gridNotation
		}
		options = append(options, Option{
			Name: name, Help: declared.Tag.Get("help"), Placeholder: declared.Tag.Get("placeholder"),
			IsSwitch: declared.Type.Kind() == reflect.Bool, IsOn: trait == "negated",
			letters: letters(name), index: declared.Index, notation: written, positive: trait == "positive",
		})
	}
	optionsByType.Store(structure, options)
	return options
}

// Options lists the options of a struct such as scan.Options or [TypedRequest], in their declared order.
// Where two fields make one option, the first describes it.
func Options(target any) (options []Option) {
	for _, o := range optionsOf(target) {
		if !slices.ContainsFunc(options, func(earlier Option) bool { return earlier.Name == o.Name }) {
			options = append(options, o)
		}
	}
	return options
}

// OptionNames lists the names of [Options].
func OptionNames(target any) (names []string) {
	for _, o := range Options(target) {
		names = append(names, o.Name)
	}
	return names
}

// IsOption reports whether a struct of options has one that is spelt so.
func IsOption(target any, spelling string) bool {
	sent := letters(spelling)
	return slices.ContainsFunc(optionsOf(target), func(o Option) bool { return o.letters == sent })
}

// Decode sets the options that were sent in the struct that target points to. The error is a Problem.
func (f Fields) Decode(target any) error {
	for _, o := range optionsOf(target) {
		if sent := f[o.letters]; !sent.isEmpty() {
			if err := o.decode(sent, reflect.ValueOf(target).Elem().FieldByIndex(o.index)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (o Option) decode(sent field, into reflect.Value) error {
	value := sent.json
	switch {
	case len(value) > MaxOptionBytes:
		return OptionTooLarge(o.Name)
	case value != nil:
		value = zeroFraction.ReplaceAll(value, []byte("$1"))
	case o.notation.repeats || !sent.inPieces || len(sent.texts) == 1: // of cages[0][sum] and so on, no one piece will do
		value = o.notation.fromTexts(sent.texts)
	}
	pointer := into.Addr().Interface()
	if text, ok := pointer.(*string); ok && o.notation.isGrid {
		pointer = (*Grid)(text)
	}
	switch {
	case json.Unmarshal(value, pointer) != nil:
		return Problemf(BadRequest, "%s: it must be %s", o.Name, o.notation.wants)
	case o.positive && into.Int() < 1:
		return Problemf(BadRequest, "%s: it must be 1 or more", o.Name)
	case o.IsOn:
		into.SetBool(!into.Bool())
	}
	return nil
}

// OptionTooLarge is the Problem of a field that passes [MaxOptionBytes].
func OptionTooLarge(name string) error {
	return Problemf(TooLarge, "%.40s takes the options over their limit of %s.", name, ByteSize(MaxOptionBytes))
}
