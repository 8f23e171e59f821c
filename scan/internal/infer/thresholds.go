package infer

import (
	_ "embed"
	"encoding/json"
)

//go:embed thresholds.json
var thresholdsFile []byte

// Fitted holds the confidences that `dataset calibrate` chooses on held-out writers; see models/README.md.
var Fitted = embedded[struct {
	Sure   float64 // under it, a reading goes to review
	Accuse float64 // under it, a wrong entry goes to review and is not called a mistake
}](thresholdsFile)

func embedded[T any](file []byte) (value T) {
	if err := json.Unmarshal(file, &value); err != nil {
		panic(err) // the file is part of the program
	}
	return value
}

// maxHiddenMistake is the chance that a cell hides a mistake, above which it goes to review:
// passing one over is worse than an ordinary misreading.
func maxHiddenMistake() float64 { return (1 - Fitted.Sure) / 3 }
