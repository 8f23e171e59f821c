package tesseract

/*
#cgo linux LDFLAGS: -ldl
#define _GNU_SOURCE
#include <dlfcn.h>

// Looked up at run time, as Tesseract may be built without OpenMP.
static void serial_openmp(void) {
  void (*set_max_active_levels)(int) = dlsym(RTLD_DEFAULT, "omp_set_max_active_levels");
  if (set_max_active_levels)
    set_max_active_levels(0);
}
*/
import "C"

import "runtime"

// onOneCore runs job with OpenMP off. Tesseract's threads spin while they wait,
// which costs four times the CPU, and far more on a busy machine. OMP_THREAD_LIMIT
// is read before main starts, but this setting, which is per thread, is not.
func onOneCore(job func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	C.serial_openmp()
	job()
}
