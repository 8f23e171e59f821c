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
func checkFloors(name string, sets map[string]*tally) error {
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
		floor, got := floors[set], sets[set]
		if got == nil {
			drops = append(drops, fmt.Errorf("%s: no photo of this set was scanned", set))
			continue
		}
		for _, count := range []struct {
			name       string
			got, floor int
			better     int // the sign of an improvement
		}{
			{"exact", got.Exact, floor.Exact, 1}, {"verdicts", got.Verdicts, floor.Verdicts, 1}, {"caught", got.Caught, floor.Caught, 1},
			{"silent", got.Silent, floor.Silent, -1}, {"doubted", got.Doubted, floor.Doubted, -1},
			{"accused", got.Accused, floor.Accused, -1}, {"missed", got.Missed, floor.Missed, -1},
		} {
			if (count.got-count.floor)*count.better < 0 {
				drops = append(drops, fmt.Errorf("%s: %s is %d, worse than %d", set, count.name, count.got, count.floor))
			}
		}
	}
	return errors.Join(drops...)
}
