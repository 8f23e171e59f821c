package solver

import "github.com/inkdoku/inkdoku/internal/puzzle"

// The property tests make their puzzles, and check their answers, by index.

var FromModel = fromModel

func (p *Puzzle) Model() puzzle.Puzzle { return p.model }

func (p *Puzzle) Clashes(board puzzle.Board) []puzzle.Clash { return p.engine.Clashes(board) }
