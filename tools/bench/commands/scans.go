package main

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"github.com/inkdoku/inkdoku/tools/synth"
)

// photo compares the scan of one photo with what one more costs a worker that is warm, as a server's is.
func (b *bench) photo() error {
	const more = 6
	photos, _ := filepath.Glob(filepath.Join(b.data, "photos/measure/full-size/*"))
	if len(photos) == 0 {
		return fmt.Errorf("no photos in %s", b.data)
	}
	var lone, warm cost
	for _, photo := range photos {
		scan := []string{"scan", "--json", "--workers=1", photo}
		costs, err := measure(3, b.inkdoku(scan...), b.inkdoku(append(scan, slices.Repeat([]string{photo}, more)...)...))
		if err != nil {
			return err
		}
		lone = cost{lone.cpu + costs[0].cpu/time.Duration(len(photos)), max(lone.peakKiB, costs[0].peakKiB)}
		warm = cost{warm.cpu + (costs[1].cpu-costs[0].cpu)/time.Duration(more*len(photos)), max(warm.peakKiB, costs[1].peakKiB)}
	}
	b.row("scan, one camera file", lone, "a warm worker", warm, "2.5")
	return nil
}

func (b *bench) books() error {
	const short, long = 30, 300
	camera := synth.Camera{Width: 900, Height: 1270, Fill: 0.7, Blur: 0.5, Grey: true}
	page := synth.Render(synth.Scene{Seed: 1, Puzzle: synth.Puzzle{Givens: synth.Givens9}, Camera: camera}).JPEG(98)
	for _, kind := range []struct {
		name  string
		write func(w io.Writer, page []byte, pages int) error
	}{{"PDF", writePDF}, {"TIFF", writeTIFF}} {
		var scans []command
		for _, pages := range []int{short, long} {
			file, err := os.Create(filepath.Join(b.folder, fmt.Sprint(pages, ".", kind.name)))
			if err != nil {
				return err
			}
			if err := errors.Join(kind.write(file, page, pages), file.Close()); err != nil {
				return err
			}
			scans = append(scans, b.inkdoku("scan", "--format=line", "--workers=2", file.Name()))
		}
		costs, err := measure(1, scans...)
		if err != nil {
			return err
		}
		b.row(fmt.Sprintf("scan, a %s of %d pages", kind.name, long), costs[1], fmt.Sprint("one of ", short), costs[0], "11")
	}
	return nil
}

// writePDF makes each page one JPEG, as a scanner does. A few bytes more keep the library from storing it once.
func writePDF(w io.Writer, page []byte, pages int) error {
	book, asJPEG := fpdf.New("P", "mm", "A4", ""), fpdf.ImageOptions{ImageType: "JPG"}
	for number := range pages {
		name := strconv.Itoa(number)
		book.RegisterImageOptionsReader(name, asJPEG, bytes.NewReader(slices.Concat(page, []byte(name))))
		book.AddPage()
		book.ImageOptions(name, 0, 0, 210, 297, false, asJPEG, 0, "")
	}
	return book.Output(w)
}

// writeTIFF stores the pages in grey, uncompressed, each followed by its directory.
func writeTIFF(w io.Writer, page []byte, pages int) error {
	picture, err := jpeg.Decode(bytes.NewReader(page))
	if err != nil {
		return err
	}
	grey := image.NewGray(picture.Bounds())
	draw.Draw(grey, grey.Rect, picture, image.Point{}, draw.Src)
	size, order, out := grey.Rect.Size(), binary.LittleEndian, bufio.NewWriter(w)
	_, _ = out.WriteString("II*\x00") // the writer keeps its error
	for at := 4; pages > 0; pages-- {
		part := append(order.AppendUint32(nil, uint32(at+4+len(grey.Pix))), grey.Pix...)
		tags := [][2]int{{256, size.X}, {257, size.Y}, {258, 8}, {259, 1}, {262, 1}, {273, at + 4}, {278, size.Y}, {279, len(grey.Pix)}}
		part = order.AppendUint16(part, uint16(len(tags)))
		for _, tag := range tags {
			part = order.AppendUint32(order.AppendUint32(order.AppendUint16(order.AppendUint16(part, uint16(tag[0])), 4), 1), uint32(tag[1]))
		}
		_, _ = out.Write(part)
		at += len(part)
	}
	_, _ = out.Write(make([]byte, 4))
	return out.Flush()
}
