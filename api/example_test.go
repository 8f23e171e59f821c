package api_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/scan"
)

// This serves the API from inside a program, and posts a photo to it.
func Example() {
	scanner, err := scan.New(scan.Config{})
	if err != nil {
		panic(err)
	}
	defer scanner.Close()
	server, err := api.New(scanner, api.Config{Workers: 1}) // a *scan.Scanner reads one photo at a time
	if err != nil {
		panic(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		panic(err)
	}
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- server.Serve(ctx, listener) }()
	defer func() { stop(); <-stopped }()

	photo, err := os.Open("../samples/puzzle.jpg")
	if err != nil {
		panic(err)
	}
	response, err := http.Post("http://"+listener.Addr().String()+"/v1/scan?overlay=none", "image/jpeg", photo) // it closes photo
	if err != nil {
		panic(err)
	}
	defer response.Body.Close()
	var result scan.Result
	if err := json.NewDecoder(response.Body).Decode(&result); err != nil {
		panic(err)
	}
	fmt.Println(response.Status, result.Puzzles[0].Status)
	// Output: 200 OK solved
}
