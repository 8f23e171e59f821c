package imagefile

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// fineStep is a coefficient's precision at quality 88 or so. What lies below it moves a pixel by about
// two grey levels, and by one in the halved picture that is usually read: less than a camera's noise.
const fineStep = 4

// withoutIdleScans returns a progressive YCbCr JPEG less the scans that a decoding has no use for: those of its
// colour alone, if that is not wanted, and in a large picture, those that refine past fineStep, which at the highest
// qualities are most of the work. Any other file, and one that does not run cleanly to its end marker, comes back
// as it is, for libjpeg to judge.
func withoutIdleScans(data []byte, colour, large bool) []byte {
	const baselineFrame, progressiveFrame, startOfScan, endOfImage, quantTables = 0xc0, 0xc2, 0xda, 0xd9, 0xdb
	var kept []byte
	var f frame
	keptFrom := 0
	for at := 2; at+2 <= len(data) && data[at] == 0xff; {
		marker := data[at+1]
		if marker == endOfImage && kept != nil {
			return append(kept, data[keptFrom:at+2]...)
		}
		if marker == baselineFrame || at+4 > len(data) {
			break
		}
		end := at + 2 + int(binary.BigEndian.Uint16(data[at+2:]))
		if end < at+4 || end > len(data) {
			break
		}
		switch body := data[at+4 : end]; marker {
		case quantTables:
			f.readSteps(body)
		case progressiveFrame:
			f.components = skip(body, 6)
		case startOfScan:
			if len(f.components) == 0 {
				return data
			}
			if end = endOfScan(data, end); f.isIdle(body, colour, large) {
				if kept == nil {
					kept = make([]byte, 0, len(data))
				}
				kept, keptFrom = append(kept, data[keptFrom:at]...), end
			}
		}
		at = end
	}
	return data
}

// frame is what a progressive JPEG's headers say of its components.
type frame struct {
	components []byte       // for each, luma first: its name, its sampling and its table
	steps      [256]float64 // of each 8-bit table: the mean over its lowest frequencies
}

func (f *frame) readSteps(tables []byte) {
	const tableBytes, lowest = 1 + 64, 10
	for ; len(tables) >= tableBytes && tables[0]>>4 == 0; tables = tables[tableBytes:] {
		sum := 0
		for _, step := range tables[1:][:lowest] {
			sum += int(step)
		}
		f.steps[tables[0]] = float64(sum) / lowest
	}
}

func (f *frame) isIdle(scan []byte, colour, large bool) bool {
	if len(scan) != 6 { // of several components
		return false
	}
	component, firstFrequency, bitsMissing := scan[1], scan[3], scan[5]>>4 // which is 0 unless it refines
	if !colour && component != f.components[0] {
		return true
	}
	for c := range slices.Chunk(f.components, 3) {
		if len(c) == 3 && c[0] == component {
			step := f.steps[c[2]] * float64(int(1)<<bitsMissing)
			return large && firstFrequency > 0 && bitsMissing > 0 && step > 0 && step <= fineStep
		}
	}
	return false
}

// endOfScan returns the place of the first marker after a scan's coded data, or else the file's length.
func endOfScan(data []byte, at int) int {
	const firstRestart, lastRestart = 0xd0, 0xd7
	for {
		next := bytes.IndexByte(data[at:], 0xff)
		if next < 0 || at+next+1 == len(data) {
			return len(data)
		}
		at += next
		if marker := data[at+1]; marker != 0 && (marker < firstRestart || marker > lastRestart) {
			return at
		}
		at += 2
	}
}
