package scan_test

import (
	"errors"
	"testing"

	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/tools/synth"
)

func TestWhatCannotBeReadIsRefusedForTheTrueReason(t *testing.T) {
	for name, c := range map[string]struct {
		file   []byte
		reason string
	}{
		"Persian numerals": {fixture(t, "eastern-digits.png"), "unknown_digits"},
		"Chinese numerals": {fixture(t, "chinese-digits.png"), "unknown_digits"},
		"a Futoshiki":      {synth.Render(synth.Scene{Paper: synth.Paper{Title: "Futoshiki 31"}, Camera: synth.Camera{Fill: 0.6}}).JPEG(85), "other_puzzle"},
		"another title":    {synth.Render(synth.Scene{Paper: synth.Paper{Title: "Weather 31", Text: true}, Camera: synth.Camera{Fill: 0.6}}).JPEG(85), "not_found"},
	} {
		_, err := attempt(t, c.file, scan.Options{})
		if refusal, ok := errors.AsType[*scan.Error](err); !ok || refusal.Code != scan.NoGrid || refusal.Reason != c.reason {
			t.Errorf("%s: got %#v, want %s", name, err, c.reason)
		}
	}
}
