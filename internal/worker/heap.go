package worker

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
