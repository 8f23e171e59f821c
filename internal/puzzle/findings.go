package puzzle

// Clash is a way in which digits break a rule.
type Clash struct {
	Rule     string // a rule's name, or the kind of house
	Digit    int    // 0 unless a digit repeats
	Cells    []int  // the two cells at odds, or the whole of a broken clue
	Culprits []int  // the filled cells among them that take part
}

// Candidate is a digit in a cell.
type Candidate struct{ Cell, Digit int }
