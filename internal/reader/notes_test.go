package reader

import (
	"encoding/json"
	"image"
	"math"
	"os"
	"testing"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/models"
)

func TestTheNotesNetAnswersAsInPyTorch(t *testing.T) {
	var samples []struct {
		Pixels []byte
		Logits [NoteDigits]float32
	}
	file, err := os.ReadFile("../../models/testdata/notes.json")
	if err == nil {
		err = json.Unmarshal(file, &samples)
	}
	if err != nil || len(samples) == 0 {
		t.Fatalf("%d samples, error %v", len(samples), err)
	}
	r := &Reader{weights: models.Files()}
	for _, sample := range samples {
		const side = features.NoteSide
		logits, err := r.noteLogits(&image.Gray{Pix: sample.Pixels, Stride: side, Rect: image.Rect(0, 0, side, side)})
		if err != nil {
			t.Fatal(err)
		}
		for i, want := range sample.Logits {
			if math.Abs(float64(logits[i]-want)) > 0.05 {
				t.Errorf("digit %d has the logit %.3f, and %.3f in PyTorch", i+1, logits[i], want)
			}
		}
	}
}
