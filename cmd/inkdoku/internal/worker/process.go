package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/prometheus/procfs"

	"github.com/inkdoku/inkdoku/scan"
)

const (
	processName = "inkdoku-worker"
	// warmUpTimeout is generous: a cold disk has some 150 libraries to load.
	warmUpTimeout = time.Minute
)

// process is the parent's handle on one child.
type process struct {
	cmd     *exec.Cmd
	socket  *net.UnixConn
	output  outputHead
	replies chan reply
	ended   chan struct{} // closed once the child is reaped
	scans   int
}

// startProcess returns a child that is warm.
func startProcess(ctx context.Context, config scan.Config) (*process, error) {
	p := &process{replies: make(chan reply, 1), ended: make(chan struct{})}
	if err := p.launch(config); err != nil {
		return nil, err
	}
	go p.receiveReplies()

	ctx, cancel := context.WithTimeout(ctx, warmUpTimeout)
	defer cancel()
	var err error
	select {
	case greeting := <-p.replies:
		if err = greeting.err(); err == nil {
			return p, nil
		}
	case <-p.ended:
		err = p.causeOfDeath()
	case <-ctx.Done():
		err = ctx.Err()
	}
	p.stop()
	return nil, err
}

func (p *process) launch(config scan.Config) error {
	settings, err := json.Marshal(config)
	if err != nil {
		return err
	}
	path, err := ownExecutable()
	if err != nil {
		return err
	}
	ours, theirs, err := socketPair()
	if err != nil {
		return err
	}
	defer func() { _ = theirs.Close() }()
	p.socket = ours
	p.cmd = &exec.Cmd{
		Path:        path,
		Args:        []string{processName},
		Env:         childEnvironment(string(settings)),
		ExtraFiles:  []*os.File{theirs},
		Stdout:      &p.output,
		Stderr:      &p.output,
		SysProcAttr: &syscall.SysProcAttr{Setpgid: true},
		WaitDelay:   time.Second,
	}
	if err := p.cmd.Start(); err != nil {
		return errors.Join(err, ours.Close())
	}
	return nil
}

// ownExecutable names this very binary, on Linux even after an upgrade has replaced its file.
func ownExecutable() (string, error) {
	if runtime.GOOS == "linux" {
		return "/proc/self/exe", nil
	}
	return os.Executable()
}

func childEnvironment(settings string) []string {
	// The process that parses strangers' files has no need of the API keys.
	inherited := slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "INKDOKU_") })
	return append(inherited,
		childVariable+"="+settings,
		"OMP_THREAD_LIMIT=1",              // Tesseract's threads cost four times the CPU, and gain nothing
		"MALLOC_ARENA_MAX=1",              // or glibc keeps freed images once for every thread
		"MALLOC_MMAP_THRESHOLD_=33554432", // images up to 32 MiB come from its heap,
		"MALLOC_TRIM_THRESHOLD_=67108864", // of which it keeps 64 MiB for the next scan
		"GOMAXPROCS=2",                    // one for the scan, one for the collector
	)
}

func socketPair() (*net.UnixConn, *os.File, error) {
	// No other child may inherit these: their closing is how each side sees the other die.
	syscall.ForkLock.RLock()
	pair, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err == nil {
		syscall.CloseOnExec(pair[0])
		syscall.CloseOnExec(pair[1])
	}
	syscall.ForkLock.RUnlock()
	if err != nil {
		return nil, nil, os.NewSyscallError("socketpair", err)
	}
	ours, theirs := os.NewFile(uintptr(pair[0]), "worker"), os.NewFile(uintptr(pair[1]), "parent")
	conn, err := socketOf(ours)
	if err != nil {
		return nil, nil, errors.Join(err, theirs.Close())
	}
	return conn, theirs, nil
}

// receiveReplies runs for the child's whole life, and then clears up after it.
func (p *process) receiveReplies() {
	for p.receiveReply() {
	}
	// Kill the group before reaping its leader, while its id cannot be anyone else's.
	_ = syscall.Kill(-p.pid(), syscall.SIGKILL)
	_ = p.cmd.Wait()
	_ = p.socket.Close()
	close(p.ended)
}

func (p *process) receiveReply() bool {
	var answer reply
	var err error
	if answer.overlay, err = readMessage(p.socket, &answer, nil); err != nil {
		return false
	}
	select {
	case p.replies <- answer:
		return true
	default: // it speaks out of turn
		return false
	}
}

// stop kills the child and whatever it started, and waits for its end.
func (p *process) stop() {
	_ = p.socket.Close()
	<-p.ended
}

func (p *process) pid() int { return p.cmd.Process.Pid }

// causeOfDeath may be called once the process has ended.
func (p *process) causeOfDeath() error {
	return fmt.Errorf("worker %d ended (%v), having printed %q", p.pid(), p.cmd.ProcessState, p.output.take())
}

// residentBytes is 0 on systems without /proc, where memory is therefore not limited.
func residentBytes(pid int) int64 {
	proc, err := procfs.NewProc(pid)
	if err != nil {
		return 0
	}
	stat, err := proc.Stat()
	if err != nil {
		return 0
	}
	return int64(stat.ResidentMemory())
}

// outputHead keeps the start of what a child prints during a scan: decoders
// chatter about odd files, and a crash names its cause in the first lines.
type outputHead struct {
	mu   sync.Mutex
	text []byte
}

func (h *outputHead) Write(text []byte) (int, error) {
	const keep = 4096
	h.mu.Lock()
	defer h.mu.Unlock()
	h.text = append(h.text, text[:min(len(text), keep-len(h.text))]...)
	return len(text), nil
}

func (h *outputHead) take() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	text := strings.TrimSpace(string(h.text))
	h.text = nil
	return text
}
