//go:build linux

package loadtest

import (
	"bufio"
	"encoding/json"
	"os"
	"strings"
	"syscall"
	"testing"
)

const droppedLines = "inkdoku_log_lines_dropped_total"

// startUnheard starts a server whose log is read only until it is serving.
func startUnheard(t *testing.T) (s *server, log *os.File) {
	t.Helper()
	log, stderr, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer stderr.Close()
	s = &server{t: t, cmd: serveCommand("--workers=1", "--drain-delay=0")}
	s.cmd.Stderr = stderr
	if err := s.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _, _ = s.cmd.Process.Kill(), s.cmd.Wait(), log.Close() })
	var serving struct{ URL string }
	if line, _ := bufio.NewReader(log).ReadBytes('\n'); json.Unmarshal(line, &serving) != nil || serving.URL == "" {
		t.Fatalf("the server did not start: %s", line)
	}
	s.url = serving.URL
	return s, log
}

func TestLogNeverBlocksOrEndsServing(t *testing.T) {
	for name, requests := range map[string]int{"unread": 1500, "closed": 1} {
		t.Run(name, func(t *testing.T) {
			s, log := startUnheard(t)
			if name == "closed" {
				_ = log.Close()
			}
			for i := range requests { // with long lines, to fill the pipe sooner
				if status := s.status("/" + strings.Repeat("x", 200)); status != 404 {
					t.Fatalf("request %d got %d", i, status)
				}
			}
			eventually(t, "lost lines are counted", func() bool { dropped, _ := s.metric(droppedLines); return dropped > 0 })
			smallPhoto().mustScan(t, s.url)
			s.signal(s.cmd.Process.Pid, syscall.SIGTERM)
			eventually(t, "it stops", func() bool { return !alive(s.cmd.Process.Pid) })
			if err := s.cmd.Wait(); err != nil {
				t.Error(err)
			}
		})
	}
}
