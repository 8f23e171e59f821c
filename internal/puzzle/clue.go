package puzzle

import (
	"slices"
	"strconv"
	"strings"
)

// Clue is the meaning of a mark: a demand on some cells. A cage is one, with its sum as Value.
type Clue struct {
	Kind   string
	Cells  []int
	Value  int   // if its kind takes one
	Digits []int // likewise
}

// The fields that a kind of clue may take besides its cells.
const (
	TakesValue  = "value"
	TakesDigits = "digits"
)

// Kind is a kind of clue.
type Kind struct {
	Name        string
	Rule        string // the rule that it brings
	Description string
	Noun        string // in a sentence: "white dot"
	Form        Form   // how its cells lie
	Takes       string // TakesValue, TakesDigits or nothing
	FPuzzles    FPuzzlesKey
	Look        Look

	house     bool                       // with a cell for every digit, it is a house
	revisits  bool                       // its line may cross itself, or close
	jumps     bool                       // the cells of its line need not touch
	suits     func(Geometry, Clue) error // checks more than Form does; may be nil
	says      func(Puzzle, Clue) string  // see Constraint.Says
	constrain func(Geometry, Clue) []Constraint
	shapes    func(Puzzle, Clue) []Shape
}

// FPuzzlesKey is where f-puzzles lists a kind of clue. The layout of an item follows from the kind's Form.
type FPuzzlesKey struct {
	Key   string // empty if f-puzzles lacks the kind
	Value string // the "value" that tells the kind from others under that key, if any
}

var kinds []*Kind

// Kinds lists every kind of clue, Cage among them. Callers must not change it.
func Kinds() []*Kind { return kinds }

// KindOf is the kind with a canonical name, or nil.
func KindOf(name string) *Kind {
	if i := slices.IndexFunc(kinds, func(kind *Kind) bool { return kind.Name == name }); i >= 0 {
		return kinds[i]
	}
	return nil
}

// ParseKind finds a kind that users list among clues, however its name is spelt, or else is nil.
func ParseKind(name string) *Kind {
	for _, kind := range kinds {
		if kind.Name != Cage && NameKey(kind.Name) == NameKey(name) {
			return kind
		}
	}
	return nil
}

// KnownKinds lists the names that ParseKind takes, for an error message.
func KnownKinds() string {
	var names []string
	for _, kind := range kinds {
		if kind.Name != Cage {
			names = append(names, kind.Name)
		}
	}
	slices.Sort(names)
	return strings.Join(names, ", ")
}

// ClueName names a clue in a sentence: "the 12 cage at r1c1", "the white dot between r1c1 and r1c2".
func (g Geometry) ClueName(clue Clue) string {
	kind := KindOf(clue.Kind)
	name := "the " + kind.Title(clue)
	switch kind.Form {
	case OnEdge:
		return name + " between " + g.CellName(clue.Cells[0]) + " and " + g.CellName(clue.Cells[1])
	case OnLine, OnDiagonal, OnRowOrColumn:
		return name + " from " + g.CellName(clue.Cells[0]) + " to " + g.CellName(clue.Cells[len(clue.Cells)-1])
	}
	return name + " at " + g.CellName(slices.Min(clue.Cells))
}

// Title is what to call a clue of this kind without saying where it is: "12 cage", "thermometer".
func (k *Kind) Title(clue Clue) string {
	if k.Takes == TakesValue && k.Form != OnLine { // a line's value is not printed
		return strconv.Itoa(clue.Value) + " " + k.Noun
	}
	return k.Noun
}

// saying is the Kind.says of a kind whose clues all say the same.
func saying(words string) func(Puzzle, Clue) string {
	return func(Puzzle, Clue) string { return words }
}

// obeying is the Kind.constrain of a kind that puts one law on its cells.
func obeying(law Law) func(Geometry, Clue) []Constraint {
	return func(_ Geometry, clue Clue) []Constraint { return []Constraint{{Cells: clue.Cells, Law: law}} }
}
