package puzzle

// Constraint is one demand on the digits of some cells. Searching, conflicts and explanations know
// constraints only, never the rule or the kind of clue that one came from.
type Constraint struct {
	Cells []int
	Law   Law

	Rule  string // as a conflict names it
	Clue  int    // its index in the puzzle's Clues, or NoClue
	Whole []int  // the cells of its clue, if a conflict names them all
	House *House // if the cells are a house
	Name  string // in a sentence: "the 12 cage at r1c1"; empty for a rule's pair of cells
	Says  string // follows Name, if any, to state the demand: "adds up to 12"
}

// NoClue is the Clue of a constraint or a shape that comes from a rule alone.
const NoClue = -1

// Law is what a constraint demands: a [Distinct], [*Pair], [Sum], [Rising], [Layouts] or [Automaton].
type Law interface{ law() }

// Distinct demands digits that all differ.
type Distinct struct {
	Sets     []Digits // unless nil, the digits together must be one of these
	Relation string   // of one cell to another, in a sentence: "in the same row"
	Implied  bool     // it follows from other constraints: it speeds a search, and is never named
}

// Pair is a relation between two cells. Each table lists, by a digit of one cell less 1, the digits
// that the other may then hold.
type Pair struct{ Second, First [MaxDigit]Digits }

// Sum demands that the digits, the first Minus of them counted as negative, add up to Total.
type Sum struct {
	Minus, Total int
	Factors      []int // multiply the first digits, as the tens of a number
	Cage         bool  // its digits differ, and it overlaps no other cage
}

// Weight is what the digit at an index of Cells is multiplied by.
func (s Sum) Weight(index int) int {
	weight := 1
	if index < len(s.Factors) {
		weight = s.Factors[index]
	}
	if index < s.Minus {
		return -weight
	}
	return weight
}

// Rising demands that each digit is greater than the one before.
type Rising struct{}

// Layouts demands of the cells of a house that they follow one of these layouts. A layout gives each cell a set of
// digits, or none to leave it free. Cells with the same set hold all of it between them, and other sets are apart from it.
type Layouts [][]Digits

// Automaton reads the digits in order, from the state 0, and demands to reach the end. Next gives
// the state after the digit at an index of Cells, or Rejected. It should reach few states.
type Automaton struct {
	Next func(state, index, digit int) int
}

// Rejected is the state of an Automaton that has read digits that cannot be.
const Rejected = -1

func (Distinct) law()  {}
func (*Pair) law()     {}
func (Sum) law()       {}
func (Rising) law()    {}
func (Layouts) law()   {}
func (Automaton) law() {}

// pairWhere tabulates a relation.
func pairWhere(holds func(first, second int) bool) *Pair {
	p := new(Pair)
	for first := 1; first <= MaxDigit; first++ {
		for second := 1; second <= MaxDigit; second++ {
			if holds(first, second) {
				p.Second[first-1] |= Only(second)
				p.First[second-1] |= Only(first)
			}
		}
	}
	return p
}

// acceptIf is the last state of an Automaton.
func acceptIf(holds bool) int {
	if holds {
		return 0
	}
	return Rejected
}

// Constraints compiles a checked puzzle: its geometry's houses first, then its rules, then its clues.
func (p Puzzle) Constraints() []Constraint {
	var all []Constraint
	for _, house := range p.Houses() {
		all = append(all, houseConstraint(house, "in the same "+house.Kind))
		all[len(all)-1].Clue = NoClue
	}
	for _, rule := range rules {
		if rule.constrain == nil || !p.Has(rule.Name) {
			continue
		}
		for _, c := range rule.constrain(p) {
			c.Rule, c.Clue = rule.Name, NoClue
			all = append(all, c)
		}
	}
	listed := 0 // users list cages apart
	for i, clue := range p.Clues {
		kind := KindOf(clue.Kind)
		if clue.Kind != Cage {
			listed++
		}
		name, says := p.ClueName(clue), kind.says(p, clue)
		for _, c := range kind.constrain(p.Geometry, clue) {
			c.Rule, c.Clue, c.Name, c.Says = kind.Rule, i, name, says
			if clue.Kind != Cage {
				c.Whole = clue.Cells
			}
			if _, distinct := c.Law.(Distinct); distinct && len(c.Cells) == p.Digits() && kind.house {
				c.House = &House{Kind: kind.Rule, Index: listed, Name: name, Cells: c.Cells}
			}
			all = append(all, c)
		}
	}
	return all
}

func houseConstraint(house House, relation string) Constraint {
	return Constraint{
		Cells: house.Cells, Law: Distinct{Relation: relation},
		Rule: house.Kind, House: &house, Name: house.Name, Says: "holds each digit once",
	}
}
