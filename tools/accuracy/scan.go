package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/inkdoku/inkdoku/scan"
)

// scanned is the outcome of one scan: its puzzles, or a refusal.
type scanned struct {
	puzzles []scan.Puzzle
	refusal *scan.Error
	took    time.Duration
}

// scanAll scans every photo, on all cores, and returns for each its outcome at each rotation.
func (s settings) scanAll(labels []label) ([][]scanned, error) {
	scanners := make(chan *scan.Scanner, min(runtime.GOMAXPROCS(0), len(labels)))
	for range cap(scanners) {
		scanner, err := scan.New(scan.Config{})
		if err != nil {
			return nil, err
		}
		defer scanner.Close()
		scanners <- scanner
	}
	scans := make([][]scanned, len(labels))
	var group errgroup.Group
	for i, l := range labels {
		scanner := <-scanners
		group.Go(func() (err error) {
			defer func() { scanners <- scanner }()
			if scans[i], err = s.scanPhoto(scanner, l); err != nil {
				return fmt.Errorf("%s: %w", l.Image, err)
			}
			return nil
		})
	}
	return scans, group.Wait()
}

func (s settings) scanPhoto(scanner *scan.Scanner, l label) (scans []scanned, err error) {
	original, err := os.ReadFile(filepath.Join(s.photos, l.Image))
	if err != nil {
		return nil, err
	}
	files := [][]byte{original}
	if s.turn {
		if files, err = turned(original); err != nil {
			return nil, err
		}
	}
	options := scan.Options{Rules: l.Rules, OCR: s.ocr, Overlay: "none"}
	if s.auto {
		options.Rules = nil
	}
	for _, file := range files {
		start := time.Now()
		result, err := scanner.Scan(context.Background(), file, options)
		outcome := scanned{took: time.Since(start)}
		if err == nil {
			outcome.puzzles = result.Puzzles
		} else if !errors.As(err, &outcome.refusal) {
			return nil, err
		}
		scans = append(scans, outcome)
	}
	return scans, nil
}
