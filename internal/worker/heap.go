package worker

import (
	"os"
	"runtime/debug"
)

// ballast is never touched, so it takes address space and no memory.
var ballast []byte

// PadHeap suits the collector to a process that passes photos through an otherwise
// tiny heap. Without it every photo sets off a collection, its pages go back to the
// system, and faulting them in again for the next photo costs a tenth of a scan.
func PadHeap() {
	if ballast == nil {
		ballast = make([]byte, 32<<20)
	}
}

// shrinkHeap gives back what a huge picture took, so that the next one, or a PDF's
// renderer, does not come on top of it. Phone photos stay under the mark.
func shrinkHeap() {
	const usualBytes = 256 << 20
	if residentBytes(os.Getpid()) > usualBytes {
		debug.FreeOSMemory()
	}
}
