package reader

import (
	"image"
	"slices"

	"github.com/inkdoku/inkdoku/internal/features"
	"github.com/inkdoku/inkdoku/internal/lattice"
)

// NoteDigits is the highest digit that the notes net knows.
const NoteDigits = 9

// ReadNotes returns, for each digit from 1, the log-odds that it is noted in a cell of an upright grid,
// and neither struck out nor rubbed out.
func (r *Reader) ReadNotes(s *lattice.Sampler, cell int) ([NoteDigits]float32, error) {
	return r.noteLogits(features.NotePicture(s, cell))
}

// noteLogits returns, for each digit, the net's logit at the place where it most likely stands.
func (r *Reader) noteLogits(picture *image.Gray) (logits [NoteDigits]float32, err error) {
	if r.notes == nil {
		if r.notes, err = loadNet(r.weights, "notes.onnx", features.NoteSide, 1); err != nil {
			return logits, err
		}
	}
	input := make([]float32, len(picture.Pix))
	for i, level := range picture.Pix {
		input[i] = inkOf(level)
	}
	output, err := r.notes.Forward(input)
	if err != nil {
		return logits, err
	}
	places := len(output) / NoteDigits
	for digit := range logits {
		logits[digit] = slices.Max(output[digit*places:][:places])
	}
	return logits, nil
}
