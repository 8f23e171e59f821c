package worker

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
// These are the limits to which glibc would raise itself, had it freed one block so large.
static void keep_freed_memory(void) {
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
}
static void return_freed_memory(void) { malloc_trim(0); }
#else
static void keep_freed_memory(void) {}
static void return_freed_memory(void) {}
#endif
*/
import "C"

import (
	"os"
	"runtime/debug"
)

// ballast is never touched, so it takes address space and no memory.
var ballast []byte

// PadHeap suits the collector and malloc to a process that passes photos through
// otherwise tiny heaps. Without it each photo's pages go back to the system, and
// faulting them in again for the next photo costs a tenth of a scan.
func PadHeap() {
	if ballast == nil {
		ballast = make([]byte, 32<<20)
		C.keep_freed_memory()
	}
}

// shrinkHeap gives back what a huge picture took, so that the next one, or a PDF's
// renderer, does not come on top of it. Phone photos stay under the mark.
func shrinkHeap() {
	const usualBytes = 256 << 20
	if residentBytes(os.Getpid()) > usualBytes {
		debug.FreeOSMemory()
		C.return_freed_memory()
	}
}
