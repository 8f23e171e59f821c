package imagefile

// #include "status.h"
import "C"

import "unsafe"

func statusError(format formatName, status C.ink_status) error {
	switch status {
	case C.INK_OK:
		return nil
	case C.INK_CUT_SHORT:
		return cutShort(format)
	case C.INK_UNSUPPORTED:
		return unsupportedKind(format)
	case C.INK_TOO_COSTLY:
		return refuse(ErrTooLarge, "The %s file is past the decoder's limits on size or scans. Send a smaller, ordinary one.", format)
	default:
		return damaged(format)
	}
}

func cBytes(b []byte) *C.uchar { return (*C.uchar)(unsafe.SliceData(b)) }
