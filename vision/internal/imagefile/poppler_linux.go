package imagefile

import (
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

func diesWithParent() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }

// namelessFile returns an empty file that is gone once it is closed. It lies in memory, so it needs no writable folder.
func namelessFile() (*os.File, error) {
	fd, err := unix.MemfdCreate("pdf", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, os.NewSyscallError("memfd_create", err)
	}
	return os.NewFile(uintptr(fd), "pdf"), nil
}
