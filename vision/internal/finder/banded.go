package finder

// banded is a symmetric, positive definite matrix that is zero beyond some reach from its diagonal.
type banded struct {
	reach   int
	entries []float64 // each row's, from the diagonal rightwards
}

func newBanded(size, reach int) banded { return banded{reach, make([]float64, size*(reach+1))} }

func (b banded) row(i int) []float64 { return b.entries[i*(b.reach+1):][:b.reach+1] }

// add raises an entry on or above the diagonal, and so its mirror image.
func (b banded) add(row, column int, value float64) { b.row(row)[column-row] += value }

// solve returns the vector that the matrix turns into the given one, by Gaussian elimination. It overwrites both.
func (b banded) solve(x []float64) []float64 {
	for i := range x {
		pivot := b.row(i)[:min(b.reach+1, len(x)-i)]
		for j := 1; j < len(pivot); j++ {
			factor, rest := pivot[j]/pivot[0], pivot[j:]
			below := b.row(i + j)[:len(rest)]
			for k, entry := range rest {
				below[k] -= factor * entry
			}
			x[i+j] -= factor * x[i]
		}
	}
	for i := len(x) - 1; i >= 0; i-- {
		row := b.row(i)[:min(b.reach+1, len(x)-i)]
		for j := 1; j < len(row); j++ {
			x[i] -= row[j] * x[i+j]
		}
		x[i] /= row[0]
	}
	return x
}
