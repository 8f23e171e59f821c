package worker

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	dto "github.com/prometheus/client_model/go"
	"github.com/prometheus/procfs"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/vision"
)

const (
	brokenWhileExists = "WORKER_TEST_BROKEN" // names a file; while it exists, no worker starts
	actAsServer       = "WORKER_TEST_SERVER" // holds the order that a pool in this process gives its worker
)

func TestMain(m *testing.M) {
	RunIfChild(func(scan.Config) (*actor, error) {
		if _, err := os.Stat(os.Getenv(brokenWhileExists)); err == nil {
			return nil, errors.New("no language data")
		}
		return &actor{}, nil
	})
	if order := os.Getenv(actAsServer); order != "" {
		if pool, err := Start(context.Background(), Config{}); err == nil {
			_, _ = pool.Scan(context.Background(), []byte(order), scan.Options{})
		}
		return
	}
	os.Exit(m.Run())
}

// actor is a scanner that takes its photo as an order, such as to crash.
type actor struct{ hoard []byte }

func (a *actor) Scan(_ context.Context, photo []byte, options scan.Options) (*scan.Result, error) {
	order, argument, _ := strings.Cut(string(photo), " ")
	switch order {
	case "refuse":
		return &scan.Result{Debug: []scan.Picture{{Name: "why.png"}}}, &scan.Error{Code: scan.NoGrid, Detail: "no grid"}
	case "fail":
		return nil, errors.New("a fault")
	case "abort":
		fmt.Fprintln(os.Stderr, "terminate called after throwing cv::Exception")
		_ = syscall.Kill(os.Getpid(), syscall.SIGKILL)
	case "hoard", "hoard-and-hang":
		a.hoard = bytes.Repeat([]byte{1}, 400<<20)
	case "hang-with-helper":
		helper := exec.Command("sleep", "600")
		if err := helper.Start(); err != nil {
			return nil, err
		}
		_ = os.WriteFile(argument, fmt.Appendf(nil, "%d %d\n", os.Getpid(), helper.Process.Pid), 0o600)
	case "await":
		_ = os.WriteFile(argument+".started", nil, 0o600)
		for _, err := os.Stat(argument); err != nil; _, err = os.Stat(argument) {
			time.Sleep(5 * time.Millisecond)
		}
	case "environment":
		return &scan.Result{Overlay: []byte(strings.Join(os.Environ(), "\n"))}, nil
	case "echo":
		return echo(photo, options), nil
	}
	if strings.Contains(order, "hang") || order == "abort" {
		time.Sleep(time.Hour)
	}
	return &scan.Result{Image: scan.Size{Width: os.Getpid()}}, nil
}

// ScanPage tells which worker it is, and which of its open files.
func (*actor) ScanPage(_ context.Context, file *vision.File, _ scan.Options) (*scan.Result, error) {
	return &scan.Result{Image: scan.Size{Width: os.Getpid()}, Pages: file.Pages(), Overlay: fmt.Appendf(nil, "%p", file)}, nil
}

func (*actor) Locate(_ context.Context, frame []byte) (*scan.Location, error) {
	return &scan.Location{Image: scan.Size{Width: os.Getpid()}, Detail: string(frame)}, nil
}

func echo(photo []byte, options scan.Options) *scan.Result {
	return &scan.Result{
		Puzzles:  []scan.Puzzle{{AnswerKey: options.Puzzle != nil, Review: []solver.Cell{}, Doubts: []solver.Doubt{}, Notes: []solver.PencilMarks{}, Warnings: []scan.Warning{}, Hint: &solver.Hint{Steps: []solver.Step{}}}},
		Warnings: []scan.Warning{},
		Overlay:  photo,
		Stages:   []scan.Stage{{Name: "decode", Took: time.Millisecond}},
		Debug:    []scan.Picture{{Name: "1.png", PNG: []byte{1}}},
	}
}

func start(t *testing.T, config Config) *Pool {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("these tests watch processes through /proc")
	}
	pool, err := Start(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(pool.Close)
	return pool
}

func order(ctx context.Context, pool *Pool, text string) (*scan.Result, error) {
	return pool.Scan(ctx, []byte(text), scan.Options{})
}

func workerID(t *testing.T, pool *Pool) int {
	t.Helper()
	result, err := order(t.Context(), pool, "identify")
	if err != nil {
		t.Fatal(err)
	}
	return result.Image.Width
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain until %s", what)
		}
	}
}

func wantGone(t *testing.T, pids ...int) {
	t.Helper()
	for _, pid := range pids {
		eventually(t, "process "+strconv.Itoa(pid)+" is gone", func() bool {
			proc, err := procfs.NewProc(pid)
			if err != nil {
				return true
			}
			stat, err := proc.Stat()
			return err != nil || stat.State == "Z" // a container's first process may never reap
		})
	}
}

func restarts(pool *Pool, why stopReason) float64 {
	var sample dto.Metric
	_ = pool.restarts.WithLabelValues(string(why)).Write(&sample)
	return sample.GetCounter().GetValue()
}

// wantReplaced checks that the pool's only worker is no longer old, and why.
func wantReplaced(t *testing.T, pool *Pool, old int, why stopReason) {
	t.Helper()
	if workerID(t, pool) == old {
		t.Fatal("the worker was not replaced")
	}
	wantGone(t, old)
	if count := restarts(pool, why); count != 1 {
		t.Errorf("%v restarts for %s, want 1", count, why)
	}
}

func wantCode(t *testing.T, err error, code scan.Code) {
	t.Helper()
	if refusal, ok := errors.AsType[*scan.Error](err); !ok || refusal.Code != code {
		t.Fatalf("error %v, want %s", err, code)
	}
}

// hangingProcesses waits for the ids of a worker that was told "hang-with-helper", and of its helper.
func hangingProcesses(t *testing.T, file string) (worker, helper int) {
	t.Helper()
	eventually(t, "the worker hangs", func() bool {
		text, _ := os.ReadFile(file)
		_, err := fmt.Sscanf(string(text), "%d %d\n", &worker, &helper)
		return err == nil
	})
	return worker, helper
}

func TestResultsCrossWhole(t *testing.T) {
	pool := start(t, Config{})
	photo := append([]byte("echo "), bytes.Repeat([]byte{0, 255}, 1<<20)...)
	options := scan.Options{Puzzle: new(0)}
	got, err := pool.Scan(t.Context(), photo, options)
	if err != nil || !reflect.DeepEqual(got, echo(photo, options)) {
		t.Errorf("the result changed on its way (error %v): %+v", err, got.Puzzles)
	}
}

func TestErrorsCostNoWorker(t *testing.T) {
	pool := start(t, Config{})
	before := workerID(t, pool)
	result, err := order(t.Context(), pool, "refuse")
	wantCode(t, err, scan.NoGrid)
	if len(result.Debug) != 1 {
		t.Error("the refusal lost its debug picture")
	}
	if _, err := order(t.Context(), pool, "fail"); err == nil || err.Error() != "a fault" {
		t.Errorf("error %v, want the fault", err)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := order(ended, pool, "hang"); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v, want the context's", err)
	}
	if workerID(t, pool) != before {
		t.Error("the worker was replaced")
	}
}

func TestWorkersGetOneThreadAndNoSecrets(t *testing.T) {
	t.Setenv("INKDOKU_API_KEYS", "sesame")
	t.Setenv("OMP_THREAD_LIMIT", "8")
	result, err := order(t.Context(), start(t, Config{}), "environment")
	if err != nil {
		t.Fatal(err)
	}
	environment := string(result.Overlay)
	if strings.Contains(environment, "sesame") || strings.Contains(environment, "OMP_THREAD_LIMIT=8") || !strings.Contains(environment, "OMP_THREAD_LIMIT=1") {
		t.Error("the worker has the keys, or the wrong thread limit")
	}
}

func TestCrashCostsOneScan(t *testing.T) {
	pool := start(t, Config{Workers: 2})
	signal := filepath.Join(t.TempDir(), "go")
	bystander := make(chan error)
	go func() {
		_, err := order(t.Context(), pool, "await "+signal)
		bystander <- err
	}()
	eventually(t, "the bystander is being scanned", func() bool { _, err := os.Stat(signal + ".started"); return err == nil })

	old := workerID(t, pool)
	if _, err := order(t.Context(), pool, "abort"); err == nil || !strings.Contains(err.Error(), "cv::Exception") {
		t.Errorf("error %v, want the worker's last words", err)
	}
	wantReplaced(t, pool, old, died)
	if err := errors.Join(os.WriteFile(signal, nil, 0o600), <-bystander); err != nil {
		t.Error(err)
	}
}

func TestIdleDeathCostsNoScan(t *testing.T) {
	pool := start(t, Config{})
	old := workerID(t, pool)
	if err := syscall.Kill(old, syscall.SIGKILL); err != nil {
		t.Fatal(err)
	}
	eventually(t, "the death is noticed", func() bool { return restarts(pool, died) > 0 })
	wantReplaced(t, pool, old, died)
}

func TestWorkersOutlastSIGTERM(t *testing.T) {
	pool := start(t, Config{})
	before := workerID(t, pool)
	if err := syscall.Kill(before, syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	time.Sleep(100 * time.Millisecond)
	if workerID(t, pool) != before {
		t.Error("SIGTERM ended the worker, which a draining server still needs")
	}
}

func TestDeadlineEndsEvenAFrozenWorker(t *testing.T) {
	pool := start(t, Config{})
	old := workerID(t, pool)
	if err := syscall.Kill(old, syscall.SIGSTOP); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 500*time.Millisecond)
	defer cancel()
	_, err := pool.Scan(ctx, make([]byte, 8<<20), scan.Options{}) // more than the socket holds
	wantCode(t, err, scan.Timeout)
	wantReplaced(t, pool, old, pastDeadline)
}

func TestMemoryLimits(t *testing.T) {
	t.Run("kept between scans", func(t *testing.T) {
		pool := start(t, Config{IdleMemory: 390 << 20})
		result, err := order(t.Context(), pool, "hoard")
		if err != nil {
			t.Fatal(err)
		}
		wantReplaced(t, pool, result.Image.Width, tooMuchMemory)
	})
	t.Run("reached during one", func(t *testing.T) {
		pool := start(t, Config{ScanMemory: 390 << 20})
		old := workerID(t, pool)
		_, err := order(t.Context(), pool, "hoard-and-hang")
		wantCode(t, err, scan.TooLarge)
		wantReplaced(t, pool, old, tooMuchMemory)
	})
}

func TestWorkersRetire(t *testing.T) {
	pool := start(t, Config{MaxScans: 2})
	first, second := workerID(t, pool), workerID(t, pool)
	if first != second {
		t.Fatal("the worker retired early")
	}
	wantReplaced(t, pool, first, tooManyScans)
}

func TestFailingToStart(t *testing.T) {
	broken := filepath.Join(t.TempDir(), "broken")
	t.Setenv(brokenWhileExists, broken)
	pool := start(t, Config{Patience: time.Second})
	if err := os.WriteFile(broken, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Start(t.Context(), Config{Workers: 2}); err == nil || !strings.Contains(err.Error(), "no language data") {
		t.Errorf("error %v, want the worker's reason", err)
	}

	_, _ = order(t.Context(), pool, "abort")
	eventually(t, "the pool is unready", func() bool { return !pool.Ready() })
	if _, err := order(t.Context(), pool, "identify"); wire.AsProblem(err).Code != wire.Busy {
		t.Errorf("error %v, want busy", err)
	}
	if err := os.Remove(broken); err != nil {
		t.Fatal(err)
	}
	eventually(t, "the pool is ready", pool.Ready)
	workerID(t, pool)
}

func TestCloseLeavesNoProcess(t *testing.T) {
	pool := start(t, Config{})
	file := filepath.Join(t.TempDir(), "pids")
	failed := make(chan error)
	go func() {
		_, err := order(context.Background(), pool, "hang-with-helper "+file)
		failed <- err
	}()
	worker, helper := hangingProcesses(t, file)
	pool.Close()
	if err := <-failed; !errors.Is(err, errClosed) {
		t.Errorf("error %v, want %v", err, errClosed)
	}
	wantGone(t, worker, helper)
}

func TestKilledServerLeavesNoProcess(t *testing.T) {
	file := filepath.Join(t.TempDir(), "pids")
	server := exec.CommandContext(t.Context(), os.Args[0])
	server.Env = append(os.Environ(), actAsServer+"=hang-with-helper "+file)
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	worker, helper := hangingProcesses(t, file)
	_ = server.Process.Kill()
	_ = server.Wait()
	wantGone(t, worker, helper)
}

func TestFramesAreLocatedAndAgeNoWorker(t *testing.T) {
	pool := start(t, Config{MaxScans: 2})
	id := workerID(t, pool)
	for range 3 {
		if got, err := pool.Locate(t.Context(), []byte("frame")); err != nil || got.Detail != "frame" || got.Image.Width != id {
			t.Errorf("got %+v, %v from worker %d", got, err, id)
		}
	}
}

func TestABookIsOpenedOnceAndLetGo(t *testing.T) {
	pool := start(t, Config{})
	content, _ := os.ReadFile("../../../../docs/examples/book.pdf")
	book, err := pool.Open(content)
	if err != nil {
		t.Fatal(err)
	}
	first, firstErr := book.Scan(t.Context(), scan.Options{})
	second, secondErr := book.Scan(t.Context(), scan.Options{})
	if err := errors.Join(firstErr, secondErr, book.Close()); err != nil {
		t.Fatal(err)
	}
	if first.Pages != 3 || !bytes.Equal(first.Overlay, second.Overlay) {
		t.Errorf("%d pages, opened as %s and then as %s", first.Pages, first.Overlay, second.Overlay)
	}
	eventually(t, "the worker lets go of the upload", func() bool {
		worker, _ := procfs.NewProc(first.Image.Width)
		open, err := worker.FileDescriptorTargets()
		return err == nil && !strings.Contains(fmt.Sprint(open), "memfd")
	})

	junk, _ := pool.Open([]byte("no picture at all, but some words"))
	defer junk.Close()
	if _, err := junk.Scan(t.Context(), scan.Options{}); wire.AsProblem(err).Code != wire.UnsupportedImage {
		t.Errorf("junk gives %v", err)
	}
}

func TestAPoolGrows(t *testing.T) {
	pool := start(t, Config{})
	pool.Grow(2)
	seen := map[int]bool{}
	eventually(t, "a second worker scans", func() bool {
		seen[workerID(t, pool)] = true
		return len(seen) == 2
	})
}
