// Package heap tunes the collector and malloc for a process that scans photos.
package heap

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

import "runtime/debug"

// ballast is never touched, so it takes address space and no memory.
var ballast []byte

// Pad suits the collector and malloc to a process that passes photos through
// otherwise tiny heaps. Without it each photo's pages go back to the system, and
// faulting them in again for the next photo costs a tenth of a scan.
func Pad() {
	if ballast == nil {
		ballast = make([]byte, 32<<20)
		C.keep_freed_memory()
	}
}

// Release gives the memory that was freed back to the system.
func Release() {
	debug.FreeOSMemory()
	C.return_freed_memory()
}
