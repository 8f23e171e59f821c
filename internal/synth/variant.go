package synth

// Variant is what a variant adds to a grid.
type Variant struct{}

func (c *canvas) drawUnderLines(Puzzle) {}

func (c *canvas) drawOverLines(Puzzle) {}
