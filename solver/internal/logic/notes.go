package logic

import "slices"

// staleNotes names the step that strikes out notes which a digit on the board already rules out.
const staleNotes = "stale-notes"

// keepToNotes removes the candidates that a player has not noted. A cell without notes keeps them all.
func (g *grid) keepToNotes() {
	for cell := range g.open.All() {
		if noted := g.Notes.At(cell); noted != 0 {
			for digit := range (g.candidates[cell] &^ noted).All() {
				g.remove(Candidate{cell, digit})
			}
		}
	}
}

// tidying is the step that strikes out the stale notes which would hide a proof's patterns from the player, or nil.
// A single needs none: it names the digits that rule the others out.
func (g *grid) tidying(proof []*Step) *Step {
	var stale []Candidate
	for _, step := range proof {
		if len(step.Eliminations) == 0 {
			continue
		}
		for _, p := range step.premises {
			for cell := range p.cells.And(g.open).All() {
				for digit := range (g.Notes.At(cell) & p.digits &^ g.candidates[cell]).All() {
					if c := (Candidate{cell, digit}); !slices.Contains(stale, c) {
						stale = append(stale, c)
					}
				}
			}
		}
	}
	if stale == nil {
		return nil
	}
	culprits, notes, _ := g.ruledOut(stale)
	step := g.eliminating(stale, culprits, g.say("your notes have yet to allow for %s", culprits), notes...).
		plainly("the red notes clash with digits in the framed cells")
	step.Technique, step.Rating = staleNotes, techniques[0].rating
	step.houses = g.housesOver(cellsIn(stale), nil)
	before := *g
	for _, c := range stale {
		before.candidates[c.Cell] |= only(c.Digit)
	}
	step.before = &before
	return step
}

// removedBy names what has removed some candidates that no digit on the board rules out.
func (g *grid) removedBy(gone []Candidate) string {
	unnoted := 0
	for _, c := range gone {
		if noted := g.Notes.At(c.Cell); noted != 0 && !noted.Has(c.Digit) {
			unnoted++
		}
	}
	switch unnoted {
	case 0:
		return "earlier steps"
	case len(gone):
		return "your notes"
	}
	return "your notes and earlier steps"
}
