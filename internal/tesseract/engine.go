// Package tesseract reads the digits of a grid's cells with Tesseract. It cleans
// each cell's glyph, sets them all in one line of text and makes one call, which
// is both faster and more accurate than a call for each.
package tesseract

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"

	"github.com/otiai10/gosseract/v2"
)

// Reading is what Tesseract made of a glyph.
type Reading struct {
	Digit int // 1 to 9, or 0 for none
	// Confidence, from 0 to 1, is Tesseract's own. It is inflated: a rank, not a probability.
	Confidence float64
}

// Engine is a warm Tesseract. It is safe for concurrent use, but reads one line at a time.
type Engine struct {
	mu     sync.Mutex
	client *gosseract.Client // nil once closed
}

// starting keeps engines from starting at once: each swaps the process's
// standard error for a moment, and two that overlap lose it for good.
var starting sync.Mutex

var settings = map[gosseract.SettableVariable]string{
	"tessedit_pageseg_mode":   "13", // one raw line; SetPageSegMode would be lost at start
	"tessedit_char_whitelist": "123456789",
	"tessedit_do_invert":      "0", // a second pass for light text, which tiles never hold
	"user_defined_dpi":        "300",
	"debug_file":              os.DevNull,
}
var configFile = ""

// New starts an engine, which takes about 100 ms and 10 MB: keep it. What the
// process writes to standard error meanwhile is lost.
func New() (*Engine, error) {
	starting.Lock()
	defer starting.Unlock()

	e := &Engine{client: gosseract.NewClient()}
	e.client.Variables = settings
	e.client.ConfigFilePath = configFile
	if _, err := e.recognise(setLine(nil, glyphHeight, 0)); err != nil {
		e.Close()
		return nil, err
	}
	return e, nil
}

// Close frees the engine. Closing twice is harmless.
func (e *Engine) Close() {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.client != nil {
		_ = e.client.Close() // it always returns nil
		e.client = nil
	}
}

var retryHeight, retryGap, sure, perLine = 26, 10, 0, 100

// Read returns a reading for each glyph; a nil glyph has digit 0. Glyphs that
// the first line misses, or leaves doubtful, get a second one, set differently.
func (e *Engine) Read(glyphs []*Glyph) ([]Reading, error) {
	readings := make([]Reading, len(glyphs))
	if err := e.improve(readings, glyphs, glyphHeight, glyphGap); err != nil {
		return nil, err
	}
	if retryHeight == 0 {
		return readings, nil
	}
	return readings, e.improve(readings, glyphs, retryHeight, retryGap)
}

// improve reads those glyphs whose reading is not yet sure, and keeps the surer result.
func (e *Engine) improve(readings []Reading, glyphs []*Glyph, height, gap int) error {
	var open []int
	for i, g := range glyphs {
		if g != nil && readings[i].Confidence*1000 <= float64(sure) {
			open = append(open, i)
		}
	}
	for indices := range slices.Chunk(open, perLine) {
		chosen := make([]*Glyph, len(indices))
		for n, i := range indices {
			chosen[n] = glyphs[i]
		}
		l := setLine(chosen, height, gap)
		symbols, err := e.recognise(l)
		if err != nil {
			return err
		}
		for n, r := range l.match(symbols) {
			if i := indices[n]; r.Confidence > readings[i].Confidence {
				readings[i] = r
			}
		}
	}
	return nil
}

func (e *Engine) recognise(l line) ([]symbol, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.client == nil {
		return nil, errors.New("tesseract: the engine is closed")
	}
	var boxes []gosseract.BoundingBox
	err := e.client.SetImageFromBytes(l.pgm)
	if err == nil {
		onOneCore(func() { boxes, err = e.client.GetBoundingBoxes(gosseract.RIL_SYMBOL) })
	}
	if err != nil {
		return nil, fmt.Errorf("tesseract: %w", err)
	}
	var symbols []symbol
	for _, b := range boxes {
		if len(b.Word) == 1 && b.Word[0] >= '1' && b.Word[0] <= '9' {
			symbols = append(symbols, symbol{Reading{int(b.Word[0] - '0'), b.Confidence / 100}, (b.Box.Min.X + b.Box.Max.X) / 2})
		}
	}
	return symbols, nil
}
