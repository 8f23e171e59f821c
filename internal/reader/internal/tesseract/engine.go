// Package tesseract reads a grid's digits, and lines of text, with Tesseract. For the digits it cleans
// each cell's glyph, sets them all in one line and makes one call, which is both faster and more
// accurate than a call for each.
package tesseract

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/otiai10/gosseract/v2"
)

// Reading is what Tesseract made of a glyph or of a line.
type Reading struct {
	Text string // of a glyph: one character, or none
	// Confidence, from 0 to 1, is Tesseract's own. It is inflated: a rank, not a probability.
	Confidence float64
}

// Digits are the characters of a usual sudoku.
const Digits = "123456789"

const whitelist gosseract.SettableVariable = "tessedit_char_whitelist"

// Engine is a warm Tesseract. It is safe for concurrent use, but reads one line at a time.
type Engine struct {
	mu     sync.Mutex
	client *gosseract.Client // nil once closed
}

// starting keeps engines from starting at once: each swaps the process's
// standard error for a moment, and two that overlap lose it for good.
var starting sync.Mutex

var variables = map[gosseract.SettableVariable]string{
	"tessedit_pageseg_mode": "13", // one raw line; SetPageSegMode would be lost at start
	whitelist:               Digits,
	"tessedit_do_invert":    "0",        // a second pass for light text, which tiles never hold
	"debug_file":            os.DevNull, // else a blank line prints statistics
}

// New starts an engine, which takes about 100 ms and 10 MB: keep it. What the
// process writes to standard error meanwhile is lost.
func New() (*Engine, error) {
	folder, err := modelFolder()
	if err != nil {
		return nil, err
	}
	starting.Lock()
	defer starting.Unlock()

	e := &Engine{client: gosseract.NewClient()}
	e.client.TessdataPrefix = folder
	maps.Copy(e.client.Variables, variables)
	if _, err := e.recognise(setLine(nil, small), Digits); err != nil { // the first call loads the model
		e.Close()
		return nil, err
	}
	return e, nil
}

// modelFolder finds Tesseract's English model beforehand, because gosseract
// overruns a buffer with Tesseract's complaint if it is missing.
func modelFolder() (string, error) {
	const model = "eng.traineddata"
	if folder := os.Getenv("TESSDATA_PREFIX"); folder != "" {
		if _, err := os.Stat(filepath.Join(folder, model)); err != nil {
			return "", fmt.Errorf("tesseract: TESSDATA_PREFIX holds no English model: %w", err)
		}
		return folder, nil
	}
	for _, folder := range []string{
		"/usr/share/tesseract-ocr/5/tessdata", "/usr/share/tesseract-ocr/4.00/tessdata", "/usr/share/tesseract/tessdata",
		"/usr/share/tessdata", "/usr/local/share/tessdata", "/opt/homebrew/share/tessdata",
	} {
		if _, err := os.Stat(filepath.Join(folder, model)); err == nil {
			return folder, nil
		}
	}
	return "", errors.New("tesseract: " + model + " was not found: install tesseract-ocr-eng, or set TESSDATA_PREFIX to its folder")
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

// Read reads each glyph as one of the characters; a nil glyph has no text. Glyphs that
// the first line misses get a second one, set larger.
func (e *Engine) Read(glyphs []*Glyph, characters string) ([]Reading, error) {
	return e.read(glyphs, characters, small, large)
}

// Skim is Read with a tighter first line: a sixth faster, and good enough for a vote beside the net's.
func (e *Engine) Skim(glyphs []*Glyph, characters string) ([]Reading, error) {
	return e.read(glyphs, characters, tight, large)
}

// ReadLarge is Read with the larger setting alone: slower, and a second opinion.
func (e *Engine) ReadLarge(glyphs []*Glyph, characters string) ([]Reading, error) {
	return e.read(glyphs, characters, large)
}

// read tries the settings in turn, each on the glyphs that are still unread.
func (e *Engine) read(glyphs []*Glyph, characters string, settings ...setting) ([]Reading, error) {
	readings := make([]Reading, len(glyphs))
	for try, s := range settings {
		var unread []*Glyph
		var places []int
		for i, g := range glyphs {
			if g != nil && g.upright() && readings[i].Text == "" && (try == 0 || !g.Once) {
				unread, places = append(unread, g), append(places, i)
			}
		}
		if len(unread) == 0 {
			break
		}
		l := setLine(unread, s)
		symbols, err := e.recognise(l, characters)
		if err != nil {
			return nil, err
		}
		for n, r := range l.match(symbols) {
			readings[places[n]] = r
		}
	}
	return readings, nil
}

func (e *Engine) recognise(l line, characters string) (symbols []symbol, err error) {
	boxes, err := e.boxes(l.pgm, characters, gosseract.RIL_SYMBOL)
	for _, b := range boxes {
		if len(b.Word) == 1 && strings.Contains(characters, b.Word) {
			symbols = append(symbols, symbol{Reading{b.Word, b.Confidence / 100}, (b.Box.Min.X + b.Box.Max.X) / 2})
		}
	}
	return symbols, err
}

// boxes runs Tesseract on one line, which may hold only the given characters, or any if there are none.
func (e *Engine) boxes(pgm []byte, characters string, level gosseract.PageIteratorLevel) (boxes []gosseract.BoundingBox, err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.client == nil {
		return nil, errors.New("tesseract: the engine is closed")
	}
	err = e.client.SetImageFromBytes(pgm)
	if err == nil && e.client.Variables[whitelist] != characters {
		err = e.client.SetVariable(whitelist, characters)
	}
	if err == nil {
		onOneCore(func() { boxes, err = e.client.GetBoundingBoxes(level) })
	}
	if err != nil {
		return nil, fmt.Errorf("tesseract: %w", err)
	}
	return boxes, nil
}
