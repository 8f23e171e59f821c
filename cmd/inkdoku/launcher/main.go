// Launcher is what "make build" names inkdoku. It runs the typed commands itself, and so spares them the loading
// of OpenCV and Tesseract, which takes many times longer than a puzzle. For all else it becomes the whole program.
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"syscall"

	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/program"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/typed"
)

// version is set by the build: -ldflags "-X main.version=1.2.3".
var version string

// wholeProgram is the name of the binary that is built from the folder above.
const wholeProgram = "inkdoku-full"

// gcPercent spares a list of puzzles, whose heap is tiny, a collection every few hundred.
const gcPercent = 400

func main() {
	own := program.Of(version, func() typed.Commands { return typed.Commands{} }, typed.Vars())
	if len(os.Args) > 1 && own.Has(os.Args[1]) {
		if os.Getenv("GOGC") == "" {
			debug.SetGCPercent(gcPercent)
		}
		own.Main()
	}
	con := console.New(os.Stdin, os.Stdout, os.Stderr)
	con.Fail(becomeWholeProgram())
	os.Exit(int(con.Status))
}

// becomeWholeProgram returns only if it fails.
func becomeWholeProgram() error {
	self, err := os.Executable()
	if err == nil {
		self, err = filepath.EvalSymlinks(self)
	}
	if err != nil {
		return err
	}
	folder := filepath.Dir(self)
	places := []string{filepath.Join(folder, wholeProgram), filepath.Join(folder, "../libexec/inkdoku", wholeProgram)}
	for _, path := range places {
		if err := syscall.Exec(path, os.Args, os.Environ()); !errors.Is(err, fs.ErrNotExist) { //nolint:gosec // the user's own command line
			return &fs.PathError{Op: "run", Path: path, Err: err}
		}
	}
	return fmt.Errorf("this command needs %s or %s: copy it along with this program, or use \"make install\"", places[0], places[1])
}
