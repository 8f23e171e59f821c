package web_test

import (
	"context"
	"net"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/tools/synth"
)

var sharedScanner = sync.OnceValues(func() (*scan.Scanner, error) { return scan.New(scan.Config{}) })

// A service is the real server and the real scanner, with a tap on the line between them.
type service struct {
	url  string
	stop func()
	hold sync.RWMutex // locked to keep scans waiting

	mu        sync.Mutex
	lastPhoto []byte
	scans     int

	// These are added to every reading, so that a test need not find a photo that raises them.
	doubts   map[int]string // by cell
	warnings []scan.Warning

	frames, framesAtOnce, mostFramesAtOnce, widestFrame int
}

func (s *service) Scan(ctx context.Context, photo []byte, options scan.Options) (*scan.Result, error) {
	s.mu.Lock()
	s.lastPhoto = append([]byte(nil), photo...)
	s.scans++
	doubts, warnings := s.doubts, s.warnings
	s.mu.Unlock()
	s.hold.RLock()
	defer s.hold.RUnlock()
	scanner, err := sharedScanner()
	if err != nil {
		return nil, err
	}
	result, err := scanner.Scan(ctx, photo, options)
	if err != nil {
		return nil, err
	}
	result.Warnings = append(result.Warnings, warnings...)
	result.Puzzles[0].Warnings = append(result.Puzzles[0].Warnings, warnings...)
	for index, doubt := range doubts {
		settled := options.Givens != "" && options.Givens[index] != '?'
		if doubt == "cage" {
			settled = options.Cages != nil
		}
		if puzzle := &result.Puzzles[0]; !settled {
			cell := &puzzle.Cells[index]
			cell.Doubt = doubt
			puzzle.Doubts = append(puzzle.Doubts, solver.Doubt{Cell: cell.Cell, About: doubt})
			puzzle.Review = append([]solver.Cell{cell.Cell}, slices.DeleteFunc(puzzle.Review, func(c solver.Cell) bool { return c == cell.Cell })...)
		}
	}
	return result, nil
}

func (s *service) Locate(ctx context.Context, frame []byte) (*scan.Location, error) {
	scanner, err := sharedScanner()
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	s.framesAtOnce++
	s.mostFramesAtOnce = max(s.mostFramesAtOnce, s.framesAtOnce)
	s.mu.Unlock()
	location, err := scanner.Locate(ctx, frame)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.framesAtOnce--
	if err == nil {
		s.frames++
		s.widestFrame = max(s.widestFrame, location.Image.Width, location.Image.Height)
	}
	return location, err
}

func (s *service) doubt(cells map[int]string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.doubts = cells
}

func (s *service) warn(warnings ...scan.Warning) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.warnings = warnings
}

// holding keeps scans waiting while the steps run, as a slow link would.
func (s *service) holding(steps func()) {
	s.hold.Lock()
	defer s.hold.Unlock()
	steps()
}

// wantScans checks how many photos have come.
func (s *service) wantScans(t *testing.T, want int) {
	t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.scans != want {
		t.Errorf("the photo was sent %d times, want %d", s.scans, want)
	}
}

func (s *service) received() []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.lastPhoto
}

func startService(t *testing.T, config api.Config) *service {
	t.Helper()
	config.ScanTimeout, config.SearchTimeout = patience, patience
	s := &service{}
	server, err := api.New(s, config)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	s.url = "http://" + listener.Addr().String()
	// The test's own context ends before its tab is done, which may still be fetching an icon.
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- server.Serve(ctx, listener) }()
	s.stop = sync.OnceFunc(func() {
		stop()
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(s.stop)
	return s
}

// newspaper is a puzzle on a page of newsprint, photographed a little askew.
func newspaper(puzzle synth.Puzzle) synth.Scene {
	return synth.Scene{
		Seed: 1, Puzzle: puzzle, Hand: synth.NewHand(1, 0), Paper: synth.Paper{Text: true, Title: "SUDOKU"},
		Camera: synth.Camera{Width: 900, Height: 1000, Fill: 0.78, Turn: 3, Tilt: synth.Point{Y: 0.06}, Shadow: 0.15, Blur: 0.6},
	}
}

func photoFile(t *testing.T, scene synth.Scene) string {
	t.Helper()
	return tempFile(t, "IMG_0042.jpg", synth.Render(scene).JPEG(88))
}

func tempFile(t *testing.T, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// with returns a grid with some cells, by index, replaced.
func with(grid string, changes map[int]byte) string {
	cells := []byte(grid)
	for index, symbol := range changes {
		cells[index] = symbol
	}
	return string(cells)
}
