package main

import (
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/tools/bench/internal/service"
)

// overHTTP time a whole request on loopback: the upload, the trip to a worker, and the answer as JSON.
func overHTTP(server *service.Service) []contest {
	posting := func(query string) runner {
		return func(_ *scan.Scanner, photo []byte) ([]scan.Stage, error) {
			_, err := server.Scan(photo, query, "application/json")
			return nil, err
		}
	}
	return []contest{
		{name: "HTTP, no overlay", run: posting("overlay=none"), against: baselineName},
		{name: "HTTP, with overlay", run: posting(""), against: baselineName},
	}
}
