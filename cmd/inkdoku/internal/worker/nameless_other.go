//go:build !linux

package worker

import "os"

func namelessFile() (*os.File, error) {
	file, err := os.CreateTemp("", "inkdoku")
	if err != nil {
		return nil, err
	}
	return file, os.Remove(file.Name())
}
