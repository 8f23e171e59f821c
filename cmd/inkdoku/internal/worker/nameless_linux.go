package worker

import (
	"os"

	"golang.org/x/sys/unix"
)

// namelessFile is in memory: the service stores nothing, and may have no disk to write to.
func namelessFile() (*os.File, error) {
	descriptor, err := unix.MemfdCreate("inkdoku", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, os.NewSyscallError("memfd_create", err)
	}
	return os.NewFile(uintptr(descriptor), "upload"), nil
}
