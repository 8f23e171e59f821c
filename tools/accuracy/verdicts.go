package main

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
)

// addFalsehood counts a wrong solution that is called the one, and a sheet with a mistake that is approved.
func (t *tally) addFalsehood(l label, p scan.Puzzle) []string {
	approved := p.Check != nil && (p.Check.Verdict == solver.Correct || p.Check.Verdict == solver.CorrectSoFar)
	// A grid that has no top is solved as it lies, and says so. Once it is turned, the label is not its solution.
	asLabelled := !t.turned || !slices.ContainsFunc(p.Warnings, func(w scan.Warning) bool { return w.Code == "no_top" })
	if asLabelled && p.Status == solver.Solved && l.Solution != "" && p.Solution != l.Solution || approved && len(l.Mistakes) > 0 {
		t.False++
		return []string{"FALSE"}
	}
	return nil
}

// addPostedBack has the judge look at a scanned puzzle again, as the typed routes do.
func (t *tally) addPostedBack(p scan.Puzzle) []string {
	if p.Check == nil || p.Status == solver.Undecided {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	var judged solver.Judgement
	typed, err := solver.New(p.Spec())
	if err == nil {
		judged, err = typed.Judge(ctx, "", p.Reading())
	}
	if err != nil || !reflect.DeepEqual(&judged.Check, p.Check) {
		t.Differ++
		return []string{fmt.Sprintf("POSTED BACK it is %v, %v", judged.Check.Verdict, err)}
	}
	return nil
}

func (t *tally) addNotes(l label, p scan.Puzzle) (remarks []string) {
	read := map[solver.Cell]string{}
	for _, notes := range p.Spec().Notes {
		for _, digit := range notes.Digits {
			read[notes.Cell] += fmt.Sprint(digit)
		}
	}
	for _, cell := range slices.Sorted(maps.Keys(l.Notes)) {
		if t.noted++; read[cell] == l.Notes[cell] {
			t.Notes++
		} else {
			remarks = append(remarks, fmt.Sprintf("the notes of %s are %q, read as %q", cell, l.Notes[cell], read[cell]))
		}
	}
	return remarks
}
