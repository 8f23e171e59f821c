// Package service runs "inkdoku serve" on a free port of loopback, for the benchmarks that go over HTTP.
package service

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"syscall"

	"github.com/prometheus/procfs"
)

// Service is a running server.
type Service struct {
	process *exec.Cmd
	url     string
}

// Start returns once the server has logged its address.
func Start(binary string, flags ...string) (*Service, error) {
	process := exec.Command(binary, append([]string{"serve", "--addr=127.0.0.1:0", "--drain-delay=0s", "--log-format=json"}, flags...)...) //nolint:gosec // the program under test
	log, err := process.StderrPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		return nil, fmt.Errorf("starting the server (make build makes it): %w", err)
	}
	var last string
	for lines := bufio.NewScanner(log); lines.Scan(); last = lines.Text() {
		var entry struct{ URL string }
		if json.Unmarshal(lines.Bytes(), &entry) == nil && entry.URL != "" {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return &Service{process, entry.URL}, nil
		}
	}
	return nil, errors.Join(fmt.Errorf("the server did not start: %s", last), process.Wait())
}

// Scan posts a file, and gives the whole answer. Any status but 200 is an error.
func (s *Service) Scan(file []byte, query, accept string) ([]byte, error) {
	request, err := http.NewRequest(http.MethodPost, s.url+"/v1/scan?"+query, bytes.NewReader(file)) //nolint:noctx // the server has deadlines
	if err != nil {
		return nil, err
	}
	request.Header.Set("Accept", accept)
	request.Header.Set("Accept-Encoding", "identity") // as curl sends it
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", response.Status, answer)
	}
	return answer, err
}

// PeakKiB is the server's largest resident size so far, or 0 without /proc. That of its final state would be no less than ours.
func (s *Service) PeakKiB() int64 {
	process, err := procfs.NewProc(s.process.Process.Pid)
	if err != nil {
		return 0
	}
	status, _ := process.NewStatus()
	return int64(status.VmHWM >> 10)
}

// Stop ends the server. Its state has the CPU time of its workers too.
func (s *Service) Stop() (*os.ProcessState, error) {
	err := errors.Join(s.process.Process.Signal(syscall.SIGTERM), s.process.Wait())
	return s.process.ProcessState, err
}
