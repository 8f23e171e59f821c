package puzzle

// Clash is a way in which digits break a rule.
type Clash struct {
	Rule     string // a rule's name, or the kind of house
	Digit    int    // 0 unless a digit repeats
	Cells    []int  // the two cells at odds, or the whole of a broken clue
	Culprits []int  // the filled cells among them that take part
}

// Mistake is a wrong entry. Expected is 0 where the givens do not determine it.
type Mistake struct{ Cell, Written, Expected int }

// Findings is what a check of a player's entries found.
type Findings struct {
	Mistakes []Mistake
	Clashes  []Clash // among givens and entries together
}

// Candidate is a digit in a cell.
type Candidate struct{ Cell, Digit int }
