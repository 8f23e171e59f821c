package nocodecs

import (
	"bytes"
	"os"
	"testing"

	_ "gocv.io/x/gocv"
)

func TestOpenCVIsLoadedWithoutItsCodecs(t *testing.T) {
	maps, err := os.ReadFile("/proc/self/maps")
	if err != nil {
		t.Skip("the loaded libraries are read from /proc")
	}
	if core, codecs := bytes.Contains(maps, []byte("opencv_core")), bytes.Contains(maps, []byte("opencv_imgcodecs")); !core || codecs {
		t.Errorf("core is loaded: %v; imgcodecs: %v", core, codecs)
	}
}
