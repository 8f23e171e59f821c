package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path"
	"regexp"
	"strings"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
)

// label is the truth about one photo.
type label struct {
	Image      string                 `json:"image"`
	Error      scan.Code              `json:"error"`   // the refusal that is expected
	Givens     string                 `json:"givens"`  // '?' matches anything
	Entries    string                 `json:"entries"` // as written, even where wrong
	Mistakes   []solver.Cell          `json:"mistakes"`
	Notes      map[solver.Cell]string `json:"notes"` // their digits, in rising order
	Rules      []string               `json:"rules"`
	Regions    string                 `json:"regions"`
	Cages      []solver.Cage          `json:"cages"`
	Clues      []solver.Clue          `json:"clues"`
	Solution   string                 `json:"solution"`
	Status     solver.Status          `json:"status"`
	Covered    bool                   `json:"covered"`     // set where part of the grid is hidden
	AnyOrder   bool                   `json:"any_order"`   // the puzzle need not come first
	Others     []string               `json:"others"`      // further whole grids
	DigitsOnly bool                   `json:"digits_only"` // print and handwriting are not told apart
}

// set is the name of the photo's folder.
func (l label) set() string { return path.Base(path.Dir(l.Image)) }

func (l label) geometry() puzzle.Geometry {
	return puzzle.Geometry{Size: int(math.Sqrt(float64(len(l.Givens))))}
}

func readLabels(name, only string) (labels []label, err error) {
	pattern, err := regexp.Compile(only)
	if err != nil {
		return nil, fmt.Errorf("-only: %w", err)
	}
	text, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	for i, line := range strings.Split(string(text), "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		var l label
		if err := json.Unmarshal([]byte(line), &l); err != nil {
			return nil, fmt.Errorf("%s, line %d: %w", name, i+1, err)
		}
		if l.Entries != "" && len(l.Entries) != len(l.Givens) {
			return nil, fmt.Errorf("%s, line %d: %d entries for %d givens", name, i+1, len(l.Entries), len(l.Givens))
		}
		if pattern.MatchString(l.Image) {
			labels = append(labels, l)
		}
	}
	if len(labels) == 0 {
		return nil, fmt.Errorf("%s names no photo that matches %s; choose others with -only", name, only)
	}
	return labels, nil
}

// merged returns a grid of the givens and the entries together.
func merged(givens, entries string) string {
	grid := []byte(givens)
	for i := range len(entries) {
		if grid[i] == '.' {
			grid[i] = entries[i]
		}
	}
	return string(grid)
}
