package reconcile

// hand is how one person writes each digit.
type hand struct{}

func handOf(*Reading, Page, func(int) int) hand { return hand{} }

func (hand) weights(int) [maxDigit + 1]float64 { return [...]float64{1, 1, 1, 1, 1, 1, 1, 1, 1, 1} }
