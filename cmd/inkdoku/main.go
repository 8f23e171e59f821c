// Inkdoku reads photos of paper sudokus, and solves, checks and explains them.
package main

import (
	_ "github.com/inkdoku/inkdoku/cmd/inkdoku/internal/noambigs" // starts Tesseract without a table that it does not need
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/program"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/scanning"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/serving"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/typed"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/worker"
	_ "github.com/inkdoku/inkdoku/internal/nocodecs" // starts without OpenCV's decoders and their 90 libraries
	"github.com/inkdoku/inkdoku/scan"
)

// version is set by the build: -ldflags "-X main.version=1.2.3".
var version string

type commands struct {
	Scan scanning.Command `cmd:"" help:"Read photos of puzzles: solve them, or check the answers written in."`
	typed.Commands
	Serve serving.Command `cmd:"" help:"Run the HTTP service and the phone page."`
}

func inkdoku(version string) program.Program {
	return program.Of(version, func() commands { return commands{Scan: scanning.New()} }, typed.Vars(), serving.Vars())
}

func main() {
	worker.RunIfChild(scan.New)
	inkdoku(version).Main()
}
