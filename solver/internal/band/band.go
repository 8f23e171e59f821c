// Package band searches classic 9x9 puzzles, several times as fast as the general engine.
//
// It keeps a word for each digit in each band of three rows, so that a few table look-ups find
// that digit's hidden singles and locked candidates there all at once. It allocates nothing.
package band

import (
	"context"
	"iter"
	"math/bits"

	"github.com/inkdoku/inkdoku/internal/puzzle"
)

const (
	pollEvery = 1024 // guesses between looks at the context

	// patience is the guesses without a solution after which the search gives up. The hardest
	// proper puzzles take some 600; a sparse grid with no solution can take millions.
	patience = 2048

	neverSeen = 1 << 30 // no band looks like this
)

// grid is the candidates of every cell.
type grid struct {
	places [3][9]uint32 // by band and digit
	seen   [3][9]uint32 // places, when conclusions were last drawn from it
	open   [3]uint32    // the cells not yet solved
}

// Search is the state of one search. It can be used again.
type Search struct {
	stack    [82]grid // the grids still to search, which share no solution
	depth    int
	guesses  int
	barren   int // guesses since the last solution
	solution [81]uint8
}

// Outcome is how a call of Next ended.
type Outcome int

// The outcomes of Next.
const (
	Found Outcome = iota
	Exhausted
	Interrupted // the context ended
	GaveUp      // a search that learns from its dead ends should take over the Remaining grids
)

// Start begins a search of a board, which has a digit or 0 for each of 81 cells.
func (s *Search) Start(board []uint8) {
	s.depth, s.guesses, s.barren = 0, 0, 0
	var given [3][9]uint32
	var filled [3]uint32
	for band := range 3 {
		for cell, digit := range board[27*band:][:27] {
			if digit != 0 {
				given[band][digit-1] |= 1 << cell
				filled[band] |= 1 << cell
			}
		}
	}
	g := &s.stack[0]
	for band := range 3 {
		g.open[band] = wholeBand
		for digit, cells := range given[band] {
			places := wholeBand&^filled[band] | cells
			for rest := cells; rest != 0; rest &= rest - 1 {
				places &^= bandPeers[bits.TrailingZeros32(rest)&31]
			}
			if places&cells != cells {
				s.depth = -1 // two givens clash
			}
			g.places[band][digit], g.seen[band][digit] = places, neverSeen
		}
	}
}

// Next looks for another solution.
func (s *Search) Next(ctx context.Context) Outcome {
	for s.depth >= 0 {
		g := &s.stack[s.depth]
		pairs, ok := g.propagate()
		if !ok {
			s.depth--
			continue
		}
		if g.open[0]|g.open[1]|g.open[2] == 0 {
			s.barren = 0
			s.depth--
			return Found
		}
		if s.guesses++; s.guesses%pollEvery == 0 && ctx.Err() != nil {
			return Interrupted
		}
		if s.barren++; s.barren > patience {
			return GaveUp
		}
		band, cell, digit := g.choose(&pairs)
		s.depth++
		guess := &s.stack[s.depth]
		*guess = *g
		guess.places[band][digit] &^= bandPeers[cell&31]
		g.places[band][digit] &^= 1 << cell
	}
	return Exhausted
}

// Solution is the board that Next has just found. It is valid until the next call.
func (s *Search) Solution() []uint8 {
	for band, places := range &s.stack[s.depth+1].places {
		for digit, cells := range places {
			for ; cells != 0; cells &= cells - 1 {
				s.solution[27*band+bits.TrailingZeros32(cells)] = uint8(digit + 1)
			}
		}
	}
	return s.solution[:]
}

// Remaining yields the candidates of each grid that a search has yet to go through.
func (s *Search) Remaining() iter.Seq[[]puzzle.Digits] {
	return func(yield func([]puzzle.Digits) bool) {
		for depth := s.depth; depth >= 0; depth-- {
			candidates := make([]puzzle.Digits, len(s.solution))
			for band, places := range &s.stack[depth].places {
				for digit, cells := range places {
					for ; cells != 0; cells &= cells - 1 {
						candidates[27*band+bits.TrailingZeros32(cells)] |= puzzle.Only(digit + 1)
					}
				}
			}
			if !yield(candidates) {
				return
			}
		}
	}
}

// choose picks a guess: in the cell with two candidates that has the most open peers.
func (g *grid) choose(pairs *[3]uint32) (band, cell, digit int) {
	best := -1
	for b := range 3 {
		for rest := pairs[b]; rest != 0; rest &= rest - 1 {
			c := bits.TrailingZeros32(rest) & 31
			score := bits.OnesCount32(g.open[b]&bandPeers[c]) +
				bits.OnesCount32(g.open[(b+1)%3]&columnOf[c]) + bits.OnesCount32(g.open[(b+2)%3]&columnOf[c])
			if score > best {
				best, band, cell = score, b, c
			}
		}
	}
	if best < 0 {
		band, cell = g.fewestCandidates()
	}
	for g.places[band][digit]&(1<<cell) == 0 {
		digit++
	}
	return band, cell, digit
}

func (g *grid) fewestCandidates() (band, cell int) {
	fewest := uint32(10)
	for b := range 3 {
		for rest := g.open[b]; rest != 0; rest &= rest - 1 {
			c, count := bits.TrailingZeros32(rest), uint32(0)
			for _, places := range &g.places[b] {
				count += places >> c & 1
			}
			if count < fewest {
				fewest, band, cell = count, b, c
			}
			if count == 3 {
				return band, cell
			}
		}
	}
	return band, cell
}
