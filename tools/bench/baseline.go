package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// baseline is the running textbook reader. It takes a path a line, and answers each with its times as JSON.
type baseline struct {
	process *exec.Cmd
	paths   io.WriteCloser
	answers *json.Decoder
}

func startBaseline(source string) (*baseline, error) {
	process := exec.Command("go", "run", "-tags", "gocv_specific_modules", ".")
	process.Dir, process.Stderr = source, os.Stderr
	process.Env = append(os.Environ(), "OMP_THREAD_LIMIT=1")
	paths, err := process.StdinPipe()
	if err != nil {
		return nil, err
	}
	answers, err := process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := process.Start(); err != nil {
		return nil, fmt.Errorf("starting the baseline in %s: %w", source, err)
	}
	return &baseline{process, paths, json.NewDecoder(answers)}, nil
}

func (b *baseline) time(photo string) (whole, decode time.Duration, err error) {
	if photo, err = filepath.Abs(photo); err != nil {
		return 0, 0, err
	}
	if _, err := fmt.Fprintln(b.paths, photo); err != nil {
		return 0, 0, fmt.Errorf("the baseline has stopped: %w", err)
	}
	var answer struct {
		Total  float64 `json:"total_ms"`
		Decode float64 `json:"decode_ms"`
	}
	if err := b.answers.Decode(&answer); err != nil {
		return 0, 0, fmt.Errorf("the baseline gave no answer: %w", err)
	}
	return time.Duration(answer.Total * float64(time.Millisecond)), time.Duration(answer.Decode * float64(time.Millisecond)), nil
}

// stop ends the baseline, which stops at the end of its input.
func (b *baseline) stop() {
	_ = b.paths.Close()
	_ = b.process.Wait()
}
