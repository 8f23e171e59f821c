package solver

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver/internal/logic"
)

// ExplainOptions are the choices for [Puzzle.Explain]. The zero value explains the whole puzzle.
type ExplainOptions struct {
	Entries        string   // a person's entries to go on from; a hint takes "" for those of the Spec
	MaxSteps       int      // keep only the first steps, though all are rated; 0 keeps all
	Techniques     []string // use only these, by the names that steps have; empty for all
	UntilPlacement bool     // give only a hint's steps, and rate no others
	AllCandidates  bool     // list every empty cell in each step's Candidates

	// HintLevel asks for a hint, and says how much of it to tell: "where" to look, "why" (the technique
	// and its cells), or the "digit". At the first two, steps name no digit and change nothing.
	HintLevel string

	NoSpoilers bool    // gives each mistake's Expected as 0, as the first two levels do
	Reading    Reading // what is in doubt, as for [Puzzle.Judge]
}

// Explanation is a puzzle solved as a person would solve it. Its lists are never nil.
type Explanation struct {
	Status     Status    `json:"status"`
	Steps      []Step    `json:"steps"`
	Grid       string    `json:"grid"`       // where the steps end
	Finished   bool      `json:"finished"`   // Grid is a solution
	Rating     float64   `json:"rating"`     // of the hardest step, on Sudoku Explainer's scale; 0 if there is none
	Difficulty string    `json:"difficulty"` // the rating's band: "easy", "medium", "hard", "diabolical" or "unrated"
	Mistakes   []Mistake `json:"mistakes"`   // wrong entries; where there are any, there are no steps
	RuledOut   []Cell    `json:"ruled_out"`  // as in a [Check]
}

// ChainLink is the place of a hint's step in a long chain, which is told a link at a time. Only the last link changes the grid.
type ChainLink struct {
	Number   int         `json:"number"` // from 1
	Of       int         `json:"of"`
	Supposed []Candidate `json:"supposed"` // the digits that the chain's supposition has led to so far, in order
	Excluded []Candidate `json:"excluded"` // the candidates that it rules out, where this link turns on them
}

// Explain solves the puzzle step by step, always by the easiest step there is. With several
// solutions the steps go as far as all of them agree, and with none there are no steps. When the
// context ends it returns the steps so far. The only error is an [*InputError].
//
// A hint goes on from the notes of the Spec, where every empty cell has some and none is in RuledOut.
// It goes on from no cell in review, and has no steps if its digit would go in one, or the solution hangs on
// one: that is to be asked about first.
func (p *Puzzle) Explain(ctx context.Context, options ExplainOptions) (Explanation, error) {
	techniques, err := parseTechniques(options.Techniques)
	if err != nil {
		return Explanation{}, err
	}
	if options.MaxSteps < 0 {
		return Explanation{}, refuse("max_steps", "it cannot be negative")
	}
	level, err := parseHintLevel(options.HintLevel)
	if err != nil {
		return Explanation{}, err
	}
	isHint := options.UntilPlacement || options.HintLevel != ""
	if !isHint && options.Entries == "" {
		options.Entries = make(puzzle.Board, p.model.Area()).String() // the whole puzzle, whatever its Spec has filled in
	}
	j, err := p.Judge(ctx, options.Entries, options.Reading)
	if err != nil {
		return Explanation{}, err
	}
	if options.NoSpoilers || level != logic.Digit {
		j = j.WithoutSpoilers()
	}
	entries := j.trusted
	if entries == nil {
		entries, _ = p.parseEntries(options.Entries) // Judge has read them
	} else if isHint {
		entries = entries.Without(j.doubted)
	}
	grid := p.model.Givens.Over(entries)
	e := Explanation{Status: j.Status, Steps: []Step{}, Mistakes: j.Check.Mistakes, RuledOut: j.Check.RuledOut}
	if position, ok := p.position(ctx, entries, j); ok && (!isHint || !j.shaky) {
		position.Techniques = techniques
		var told []puzzle.Step
		if isHint {
			position.Notes = j.notes
			told, e.Rating = tellHint(ctx, position, j.doubted, level, options)
		} else {
			told, e.Rating = tellAll(ctx, position, options)
		}
		for _, step := range told {
			e.Steps = append(e.Steps, p.namedStep(step, isHint))
			for _, c := range step.Placements {
				grid[c.Cell] = uint8(c.Digit)
			}
		}
		e.Rating = math.Round(e.Rating*10) / 10
		e.Finished = grid.Full()
	}
	e.Grid, e.Difficulty = grid.String(), difficulty(e.Rating)
	return e, nil
}

// tellAll tells the steps to the end of the puzzle, or the first MaxSteps, and rates them all.
func tellAll(ctx context.Context, position logic.Puzzle, options ExplainOptions) (told []puzzle.Step, rating float64) {
	for step := range logic.Steps(ctx, position) {
		if rating = max(rating, step.Rating); options.MaxSteps == 0 || len(told) < options.MaxSteps {
			told = append(told, step.Told(logic.Digit, options.AllCandidates))
		}
	}
	return told, rating
}

// tellHint tells the steps to the next digit, unless that goes in a doubted cell.
func tellHint(ctx context.Context, position logic.Puzzle, doubted []int, level logic.Level, options ExplainOptions) (told []puzzle.Step, rating float64) {
	proof := logic.Hint(ctx, position)
	if len(proof) == 0 || slices.Contains(doubted, proof[len(proof)-1].Placements[0].Cell) {
		return nil, 0
	}
	for _, step := range proof {
		rating = max(rating, step.Rating)
	}
	if told = logic.TellHint(proof, level, options.AllCandidates); options.MaxSteps > 0 {
		told = told[:min(len(told), options.MaxSteps)]
	}
	return told, rating
}

// position is where a person stands with these entries, if the judge lets them go on.
func (p *Puzzle) position(ctx context.Context, entries puzzle.Board, j Judgement) (logic.Puzzle, bool) {
	if j.trusted == nil {
		return logic.Puzzle{}, false
	}
	board, found := p.model.Givens.Over(entries), p.decide(ctx)
	if !slices.Equal(board, p.model.Givens) && found.Status == Multiple {
		// The entries may have left one solution, and they rule some of the others out.
		found = p.withBoard(board).decide(ctx)
	}
	if len(found.Solutions) == 0 {
		return logic.Puzzle{}, false
	}
	return logic.Puzzle{
		Tables: p.engine.Tables, Symbols: p.model.Symbols, Clues: p.model.Clues,
		Board: board, Solution: puzzle.BoardOf(found.Solutions[0]), Unique: found.Status == Solved,
	}, true
}

func (p *Puzzle) namedStep(step puzzle.Step, inHint bool) Step {
	named := func(candidates []puzzle.Candidate) []Candidate {
		list := make([]Candidate, len(candidates))
		for i, c := range candidates {
			list[i] = Candidate{Cell: p.cellName(c.Cell), Digit: c.Digit}
		}
		return list
	}
	s := Step{
		Technique:    step.Technique,
		Text:         step.Text,
		Placements:   named(step.Placements),
		Eliminations: named(step.Eliminations),
		Cells:        cellNames(p.model.Geometry, step.Cells),
		Houses:       make([]House, len(step.Houses)),
		Candidates:   make([]PencilMarks, len(step.Candidates)),
	}
	if inHint {
		s.Title, s.Caption, s.Digits = step.Title, step.Caption, slices.Collect((step.Digits & p.model.AllDigits()).All())
	}
	if s.Key = step.Key; step.Link != nil {
		s.Link = &ChainLink{Number: step.Link.Number, Of: step.Link.Of, Supposed: named(step.Link.Supposed), Excluded: named(step.Link.Excluded)}
	}
	for i, house := range step.Houses {
		s.Houses[i] = House{Kind: house.Kind, Index: house.Index, Cells: cellNames(p.model.Geometry, house.Cells)}
	}
	for i, marks := range step.Candidates {
		s.Candidates[i] = PencilMarks{Cell: p.cellName(marks.Cell), Digits: slices.Collect(marks.Digits.All())}
	}
	return s
}

func parseTechniques(names []string) (chosen []string, err error) {
	known := logic.Names()
	for name := range strings.SplitSeq(strings.Join(names, ","), ",") {
		key := puzzle.NameKey(name)
		if key == "" {
			continue
		}
		i := slices.IndexFunc(known, func(technique string) bool { return puzzle.NameKey(technique) == key })
		if i < 0 {
			return nil, refuse("techniques", "unknown technique %.40q; the techniques are %s", strings.TrimSpace(name), strings.Join(known, ", "))
		}
		if !slices.Contains(chosen, known[i]) {
			chosen = append(chosen, known[i])
		}
	}
	return chosen, nil
}

// difficulty names a rating's band, as the Sudoku Exchange puzzle bank does.
func difficulty(rating float64) string {
	switch {
	case rating == 0:
		return "unrated"
	case rating < 1.5:
		return "easy"
	case rating < 2.5:
		return "medium"
	case rating < 5:
		return "hard"
	}
	return "diabolical"
}
