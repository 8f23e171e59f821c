package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
)

// checkFloors reports every count that is worse than its floor. A count left out of the file is 0.
func checkFloors(name string, sets map[string][]tally) error {
	text, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	var floors map[string]score
	if err := json.Unmarshal(text, &floors); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	var drops []error
	for _, set := range slices.Sorted(maps.Keys(floors)) {
		if sets[set] == nil {
			drops = append(drops, fmt.Errorf("%s: no photo of this set was scanned", set))
		}
		for turns, got := range sets[set] {
			drops = append(drops, got.dropsBelow(floors[set], atTurn(set, turns))...)
		}
	}
	return errors.Join(drops...)
}

func (s score) dropsBelow(floor score, name string) (drops []error) {
	for _, count := range []struct {
		name       string
		got, floor int
		better     int // the sign of an improvement
	}{
		{"exact", s.Exact, floor.Exact, 1}, {"verdicts", s.Verdicts, floor.Verdicts, 1}, {"caught", s.Caught, floor.Caught, 1},
		{"refused", s.Refused, floor.Refused, -1}, {"silent", s.Silent, floor.Silent, -1}, {"doubted", s.Doubted, floor.Doubted, -1},
		{"false", s.False, floor.False, -1}, {"differ", s.Differ, floor.Differ, -1}, {"notes", s.Notes, floor.Notes, 1},
		{"accused", s.Accused, floor.Accused, -1}, {"missed", s.Missed, floor.Missed, -1},
	} {
		if (count.got-count.floor)*count.better < 0 {
			drops = append(drops, fmt.Errorf("%s: %s is %d, worse than %d", name, count.name, count.got, count.floor))
		}
	}
	return drops
}
