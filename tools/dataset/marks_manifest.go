package main

import (
	"encoding/json"
	"image"
	"os"

	"github.com/inkdoku/inkdoku/internal/marks"
)

// reflection says how a cell's labels change when its picture is reflected.
type reflection struct {
	Sources []int   // for each slot, the one whose label it takes
	Classes [][]int // for each slot, what each class becomes
}

func newReflection(reflect func(image.Point) image.Point) (r reflection) {
	for _, q := range marks.Questions {
		classes := make([]int, q.Classes)
		for class := range classes {
			classes[class] = class
		}
		for _, way := range q.Ways {
			classes[q.Class(way)] = q.Class(reflect(way))
		}
		for _, place := range q.Places {
			r.Sources, r.Classes = append(r.Sources, q.Slot+q.Place(reflect(place))), append(r.Classes, classes)
		}
	}
	return r
}

// writeMarkManifest tells models/train/marks the shapes of the sets and of the nets' answers.
func writeMarkManifest(path string) error {
	text, err := json.Marshal(map[string]any{
		"CellSide": marks.CellSide, "Margin": marks.Margin, "Fold": marks.Fold, "NumberSide": marks.NumberSide,
		"Even": marks.Even, "Levels": marks.Levels, "Cells": framedSide, "Unknown": unknown,
		"Questions": marks.Questions, "Slots": marks.Slots, "Logits": marks.Logits, "NumberQuestions": marks.NumberQuestions,
		"Mirror":    newReflection(func(p image.Point) image.Point { return image.Pt(-p.X, p.Y) }),
		"Transpose": newReflection(func(p image.Point) image.Point { return image.Pt(p.Y, p.X) }),
	})
	if err != nil {
		return err
	}
	return os.WriteFile(path, text, 0o644)
}
