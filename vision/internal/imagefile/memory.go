package imagefile

import (
	"image"
	"runtime/debug"
)

// The shipped limit of 2 GiB holds the server with a full queue, and two workers that each have
// an upload, a reader and decodeMemory. Decoding takes that much at most, and so does Colour.
const (
	decodeMemory = 640 << 20 // bytes; a progressive JPEG of 210 MP just fits

	// jpegPlanesMemory, in bytes, leaves room for a canvas of 8192 pixels a side, and the planes that it is merged from.
	jpegPlanesMemory = decodeMemory - 8192*8192*(4+3)

	// collectAbove is the size, in bytes, from which a job's garbage matters more than the milliseconds that a collection takes.
	collectAbove = 96 << 20
)

// memoryLimit grows with the limit on pixels, for those who raise that.
func (o Options) memoryLimit() int {
	return int(decodeMemory * max(1, float64(o.OtherPixels)/defaultOtherPixels))
}

// collect gives garbage back to the system around a job of that many bytes. Left alone,
// the collector lets the heap double, and knows nothing of what the C libraries take.
func collect(bytes int) {
	if bytes > collectAbove {
		debug.FreeOSMemory()
	}
}

func rgbaBytes(size image.Point) int { return 4 * size.X * size.Y }
