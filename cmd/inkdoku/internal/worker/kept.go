package worker

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/vision"
)

// keepFor is how long an idle worker keeps a book open. The next page comes sooner, if there is one.
const keepFor = time.Second

// keptFile is the file that a worker last opened, since opening a long PDF costs a third of a page.
type keptFile struct {
	*vision.File
	info fs.FileInfo
}

// open takes the descriptor that came with a request.
func (k *keptFile) open(ctx context.Context, sent *os.File) (err error) {
	defer sent.Close()
	info, err := sent.Stat()
	if err != nil {
		return err
	}
	if k.File != nil && os.SameFile(info, k.info) && info.ModTime().Equal(k.info.ModTime()) {
		return nil
	}
	k.close()
	k.info = info
	k.File, err = scan.OpenFile(ctx, fmt.Sprint("/dev/fd/", sent.Fd()))
	return err
}

func (k *keptFile) close() {
	if k.File != nil {
		_ = k.Close() // it was only read
	}
	*k = keptFile{}
}
