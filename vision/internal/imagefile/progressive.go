package imagefile

import (
	"bytes"
	"encoding/binary"
)

// withoutChromaScans returns a progressive YCbCr JPEG less the scans that refine only its colour,
// which are a third of the work and change no grey pixel. Any other file, and one that does not
// run cleanly to its end marker, comes back as it is, for libjpeg to judge.
func withoutChromaScans(data []byte) []byte {
	const baselineFrame, progressiveFrame, startOfScan, endOfImage = 0xc0, 0xc2, 0xda, 0xd9
	var kept []byte
	luma, keptFrom := -1, 0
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
		switch body := data[at+4 : end]; {
		case marker == progressiveFrame && len(body) > 6:
			luma = int(body[6])
		case marker == startOfScan && (luma < 0 || len(body) < 2):
			return data
		case marker == startOfScan:
			if end = endOfScan(data, end); body[0] == 1 && int(body[1]) != luma {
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
