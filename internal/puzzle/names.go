package puzzle

// Names names some cells, as "r4c7". The list is never nil.
func Names[Name ~string](g Geometry, cells []int) []Name {
	names := make([]Name, len(cells))
	for i, cell := range cells {
		names[i] = Name(g.CellName(cell))
	}
	return names
}

// Indexes undoes [Names]. It is for names that the program made, and leaves out any other.
func Indexes[Name ~string](g Geometry, names []Name) (cells []int) {
	for _, name := range names {
		if cell, ok := g.ParseCell(string(name)); ok {
			cells = append(cells, cell)
		}
	}
	return cells
}
