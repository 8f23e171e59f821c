package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestAMisreadingFailsTheFloors(t *testing.T) {
	folder := t.TempDir()
	write := func(name, text string) string {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		return path
	}
	write("measure/plain/one.jpg", string(synth.Render(synth.Scene{Puzzle: synth.Puzzle{Givens: synth.Givens9}}).JPEG(85)))
	s := settings{photos: folder, only: "^measure/", ocr: "net", turn: true, floors: write("floors.json", `{"plain": {"exact": 1}}`)}
	label := func(givens string) {
		write("labels.jsonl", fmt.Sprintf(`{"image": "measure/plain/one.jpg", "givens": %q}`, givens))
	}

	label(synth.Givens9)
	if err := run(s); err != nil {
		t.Errorf("a right reading: %v", err)
	}
	write("labels.jsonl", fmt.Sprintf(`{"image": "measure/plain/one.jpg", "givens": %q, "cages": [{"sum": 9, "cells": ["r1c1", "r1c2"]}]}`, synth.Givens9))
	if err := run(s); err == nil || !strings.Contains(err.Error(), "silent is 1") {
		t.Errorf("a cage that was not read: %v", err)
	}
	write("labels.jsonl", fmt.Sprintf(`{"image": "measure/plain/one.jpg", "givens": %q, "solution": %q}`, synth.Givens9, "9"+synth.Solution9[1:]))
	if err := run(s); err == nil || !strings.Contains(err.Error(), "false is 1") {
		t.Errorf("another solution: %v", err)
	}
	label("3" + synth.Givens9[1:])
	if err := run(s); err == nil || !strings.Contains(err.Error(), "exact is 0") || !strings.Contains(err.Error(), "plain at 270°: silent is 1") {
		t.Errorf("a silent misreading: %v", err)
	}
}
