package infer

// maxSecondLooks bounds their cost, for the givens and again for the entries. Beyond it, the fault is in the whole photo.
const maxSecondLooks = 24

// secondLook shares out a cell's belief in a digit anew, by a second opinion. In print that counts half, since
// the page model and Tesseract know much; in handwriting the first reading adds nothing to it.
func (s *sheet) secondLook(cell int, b Belief) Belief {
	if s.looks++; s.lookAgain == nil || s.looks > maxSecondLooks {
		return b
	}
	given, written := b.share(Content.IsGiven), b.share(Content.IsEntry)
	for i, opinion := range s.lookAgain(cell) {
		if digit := i + 1; b.Digit(digit) > 0 { // one too high for the grid stays ruled out
			b[Given(digit)], b[Entry(digit)] = (b[Given(digit)]+given*opinion)/2, written*opinion
		}
	}
	return b
}

// lookAgainAtGivens takes a second look at each given whose digit is unclear.
func (s *sheet) lookAgainAtGivens() {
	for cell, b := range s.beliefs {
		if best := b.Best(); best.IsGiven() && b[best] < sureUnconfirmed*b.share(Content.IsGiven) {
			s.beliefs[cell] = s.secondLook(cell, b)
		}
	}
	s.looks = 0
}
