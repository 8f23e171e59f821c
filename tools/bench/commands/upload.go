package main

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/inkdoku/inkdoku/tools/bench/internal/service"
	"github.com/inkdoku/inkdoku/tools/synth"
)

// upload compares what a server spends on all pages of a PDF in one upload with the other ways of sending them.
func (b *bench) upload() error {
	const pages = 100
	camera := synth.Camera{Width: 1654, Height: 2339, Fill: 0.7, Blur: 0.5, Noise: 4, Grey: true} // A4 at 200 dpi
	page := synth.Render(synth.Scene{Seed: 1, Puzzle: synth.Puzzle{Givens: synth.Givens9}, Camera: camera}).JPEG(70)
	var book bytes.Buffer
	if err := writePDF(&book, page, pages); err != nil {
		return err
	}
	var costs []cost
	for _, way := range []struct {
		uploads int
		file    []byte
		accept  string
		paged   bool
	}{{1, book.Bytes(), "application/x-ndjson", true}, {pages, book.Bytes(), "application/json", true}, {pages, page, "application/json", false}} {
		spent, err := b.serving(func(server *service.Service) error {
			solved := 0
			for i := range way.uploads {
				query := "overlay=none"
				if way.paged {
					query += fmt.Sprint("&page=", i+1)
				}
				answer, err := server.Scan(way.file, query, way.accept)
				if err != nil {
					return err
				}
				solved += bytes.Count(answer, []byte(synth.Solution9))
			}
			if solved != pages {
				return fmt.Errorf("%d of %d pages were solved", solved, pages)
			}
			return nil
		})
		if err != nil {
			return err
		}
		costs = append(costs, spent)
	}
	name := fmt.Sprintf("serve, %d pages in one upload of %d MB", pages, book.Len()/1e6)
	b.row(name, costs[0], "an upload for each page", costs[1], "")
	b.row(name, costs[0], "each page's JPEG alone", costs[2], "2")
	return nil
}

// serving gives the cost of a server's whole life, in which it serves this client. The peak leaves out its workers.
func (b *bench) serving(client func(*service.Service) error) (cost, error) {
	server, err := service.Start(b.binary, "--workers=2", "--scan-timeout=10m", "--queue-timeout=10m") // CPU time can be measured on a busy machine too
	if err != nil {
		return cost{}, err
	}
	failure := client(server)
	peak := server.PeakKiB()
	state, err := server.Stop()
	if err = errors.Join(failure, err); err != nil {
		return cost{}, err
	}
	return cost{state.UserTime() + state.SystemTime(), peak}, nil
}
