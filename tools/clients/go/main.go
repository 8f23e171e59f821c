// This program scans a photo through a client that oapi-codegen writes beside it: see scripts/check-clients.sh.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"log"
	"os"
)

func main() {
	photo, err := os.ReadFile(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	client, err := NewClientWithResponses(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	options := &ScanParams{Rules: &RuleNames{"classic"}, Overlay: new(Overlay("none"))}
	answer, err := client.ScanWithBodyWithResponse(context.Background(), options, "image/jpeg", bytes.NewReader(photo))
	if err != nil {
		log.Fatal(err)
	}
	if answer.JSON200 == nil {
		log.Fatalf("%s: %s", answer.Status(), answer.Body) //nolint:gosec // the answer of our own server
	}
	if err := json.NewEncoder(os.Stdout).Encode(answer.JSON200.Puzzles[0]); err != nil {
		log.Fatal(err)
	}
}
