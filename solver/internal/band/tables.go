package band

// A band is three rows, and a band's cells are the low 27 bits of a word, row by row.
// A triad is the three cells that a row shares with a box; a band has nine, numbered row by row.
const (
	wholeBand  = 1<<27 - 1
	wholeRow   = 1<<9 - 1
	everyRow   = 1 | 1<<9 | 1<<18 // times a set of columns: their cells
	firstTriad = 7
)

// triadFacts is what follows, for one digit, from the triads of a band that still have it.
type triadFacts struct {
	usable  uint32 // the cells of the triads that can be part of one for each row and box
	certain uint32 // the cells of the triads that must hold it
}

// The tables by cell have 32 entries so that masking an index spares its bounds check.
var (
	triadsOfRow [1 << 9]uint16 // by a row's cells: which of its three triads have any
	byTriads    [1 << 9]triadFacts
	loneColumns [1 << 9]uint32 // by a set of columns: the cells of those that are alone in their box
	bandPeers   [32]uint32     // by cell: the others in its row and box
	columnOf    [32]uint32     // by cell: its column
)

func init() {
	for bits := range uint32(1 << 9) {
		for box := range 3 {
			inBox := bits & (firstTriad << (3 * box))
			if inBox != 0 {
				triadsOfRow[bits] |= 1 << box
			}
			if inBox&(inBox-1) == 0 {
				loneColumns[bits] |= inBox * everyRow
			}
		}
		byTriads[bits] = factsOf(bits)
	}
	for cell := range 27 {
		bandPeers[cell] = (wholeRow<<(cell/9*9) | firstTriad*everyRow<<(cell%9/3*3)) &^ (1 << cell)
		columnOf[cell] = everyRow << (cell % 9)
	}
}

func factsOf(triads uint32) triadFacts {
	facts := triadFacts{certain: wholeBand}
	for _, boxOfRow := range [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		var needed, cells uint32
		for row, box := range boxOfRow {
			needed |= 1 << (3*row + box)
			cells |= firstTriad << (9*row + 3*box)
		}
		if needed&^triads == 0 {
			facts.usable |= cells
			facts.certain &= cells
		}
	}
	return facts
}
