package puzzle

// Step is as much of one deduction as is told.
type Step struct {
	Technique string
	Text      string // names cells as "r4c7"

	// Title and Caption go with a picture of the step, for someone who was never taught such names. They point
	// at its Houses as outlined, its Cells as framed, its Eliminations as red and its placement as green.
	Title, Caption string

	Houses       []House // where to look; a cage or clue stands here with its own kind
	Cells        []int   // those that justify it
	Digits       Digits  // those that it is about
	Candidates   []PencilMarks
	Placements   []Candidate
	Eliminations []Candidate

	Key  bool  // of a hint's steps, the one that the player is missing
	Link *Link // if it is a part of a chain
}

// Link says where a step stands in a chain, and what would follow by then from the chain's supposition.
type Link struct {
	Number, Of         int
	Supposed, Excluded []Candidate
}

// PencilMarks are the digits that a cell can still hold.
type PencilMarks struct {
	Cell   int
	Digits Digits
}
