// Package disk reads the files that flags name within a limit, and writes outputs so that no file is lost.
package disk

import (
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/inkdoku/inkdoku/api/wire"
)

// MaxFlagBytes bounds a file that stands for a flag's value. The service allows a whole puzzle as much.
const MaxFlagBytes = 1 << 20

// ReadFile reads a file, unless it holds more than limit bytes.
func ReadFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, limit+1))
	if int64(len(content)) > limit {
		return nil, &fs.PathError{Op: "read", Path: path, Err: fmt.Errorf("the file is over the limit of %s", wire.ByteSize(limit))}
	}
	return content, err
}
