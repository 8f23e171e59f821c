//go:build !linux

package imagefile

import (
	"os"
	"syscall"
)

// diesWithParent has no means here. An orphan ends at its first write, or at its limit on CPU time.
func diesWithParent() *syscall.SysProcAttr { return nil }

// namelessFile returns an empty file that is gone once it is closed.
func namelessFile() (*os.File, error) {
	file, err := os.CreateTemp("", "inkdoku-*.pdf")
	if err != nil {
		return nil, err
	}
	return file, os.Remove(file.Name())
}
