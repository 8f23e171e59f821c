package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"github.com/inkdoku/inkdoku/scan"
	"github.com/inkdoku/inkdoku/vision"
)

const photoJPEG, pageJPEG = "photo.jpg", "page.jpg"

// formats are made from one photo, each by a command that runs in their folder.
var formats = []struct {
	file, command, against string
	target                 float64
}{
	{photoJPEG, "convert original -auto-orient -strip -resize 12200000@ -quality 92 photo.jpg", "", 0},
	{"photo.png", "convert photo.jpg -quality 35 png24:photo.png", photoJPEG, 4},
	{"photo.heic", "heif-enc -q 55 -p preset=ultrafast -o photo.heic photo.jpg", photoJPEG, 5},
	{"photo.avif", "heif-enc --avif -q 55 -p speed=9 -p realtime=true -o photo.avif photo.jpg", photoJPEG, 3},
	{pageJPEG, "convert photo.jpg -resize 2480x3508 -quality 80 page.jpg", "", 0},
	{"page.pdf", "", pageJPEG, 2},
}

// formats times one photo as each kind of file that phones and scanners make.
func (b *bench) formats(photo string) error {
	folder, err := os.MkdirTemp("", "inkdoku-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	if photo, err = filepath.Abs(photo); err == nil {
		err = os.Symlink(photo, filepath.Join(folder, "original"))
	}
	if err != nil {
		return err
	}
	var contests []contest
	for _, f := range formats {
		path := filepath.Join(folder, f.file)
		if words := strings.Fields(f.command); len(words) > 0 {
			maker := exec.Command(words[0], words[1:]...) //nolint:gosec // from the table above
			maker.Dir = folder
			if out, err := maker.CombinedOutput(); err != nil {
				return fmt.Errorf("%s: %w (make setup-test installs it)\n%s", f.command, err, out)
			}
		} else if err := writeScan(path, filepath.Join(folder, f.against)); err != nil {
			return err
		}
		file, err := vision.OpenFile(context.Background(), path)
		if err != nil {
			return err
		}
		defer file.Close()
		contests = append(contests, contest{f.file, scanningPage(file), f.against, f.target})
	}
	if err := b.time(contests, nil, func(noter) error { return nil }); err != nil {
		return err
	}
	fmt.Printf("\nMilliseconds for one photo of 12 MP, and a page of 300 dpi, without an overlay: the median over %d rounds.\n\n", b.rounds)
	b.report(contests)
	return nil
}

// writeScan makes a PDF whose page is one JPEG, as a scanner does.
func writeScan(path, jpeg string) error {
	book := fpdf.New("P", "pt", "A4", "")
	picture := book.RegisterImageOptions(jpeg, fpdf.ImageOptions{})
	if err := book.Error(); err != nil {
		return err
	}
	const scale = 72.0 / 300
	size := fpdf.SizeType{Wd: scale * picture.Width(), Ht: scale * picture.Height()}
	book.AddPageFormat("P", size)
	book.ImageOptions(jpeg, 0, 0, size.Wd, size.Ht, false, fpdf.ImageOptions{}, 0, "")
	return book.OutputFileAndClose(path)
}

func scanningPage(file *vision.File) runner {
	return func(scanner *scan.Scanner, _ []byte) ([]scan.Stage, error) {
		result, err := scanner.ScanPage(context.Background(), file, plain)
		if err != nil {
			return nil, err
		}
		return result.Stages, nil
	}
}
