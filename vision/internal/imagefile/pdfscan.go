package imagefile

import (
	"bytes"
	"cmp"
	"context"
	"encoding/ascii85"
	"fmt"
	"image"
	"math"
	"regexp"
	"slices"
	"strings"
)

// A scanned page is one JPEG, and to draw it costs several times as much as to decode that. pdftops tells
// whether a page is no more: it writes out all that would be drawn, an operator a line, with the JPEG as it is.
// Whatever is not plainly such a page is drawn.

var plainJPEGImage = regexp.MustCompile(`/Decode \[0 1( 0 1 0 1)?\]\s+/DataSource currentfile\s+/ASCII85Decode filter\s+<< >> /DCTDecode filter\s+>>$`)

// paintless are the operators that may follow the picture. The unseen text of a searchable scan leaves only these.
var paintless = strings.Fields("q Q cm Tm Td Tr Tf Tc Tw Tz Ts TJm cs sc CS SC op OP w d i j J M settransfer")

// scannedPage returns the JPEG that fills a page, if nothing is drawn over it.
func (d *pdfDocument) scannedPage(ctx context.Context, number int) (src source, ok bool) {
	script, err := d.scriptOf(ctx, number)
	if err != nil {
		return src, false
	}
	_, script, _ = bytes.Cut(script, []byte("\n%%PageBoundingBox:"))
	before, script, _ := bytes.Cut(script, []byte("\npdfIm\n"))
	coded, after, _ := bytes.Cut(script, []byte("\n%-EOD-\n"))
	after, _, ended := bytes.Cut(after, []byte("showpage\n"))
	if !ended || !plainJPEGImage.Match(before) || paints(string(after)) {
		return src, false
	}
	paper, turn, fills := placement(string(before))
	if !fills {
		return src, false
	}
	var jpeg bytes.Buffer
	jpeg.Grow(len(coded))
	if _, err := jpeg.ReadFrom(ascii85.NewDecoder(bytes.NewReader(bytes.TrimRight(bytes.TrimSuffix(coded, []byte(">")), "~\n")))); err != nil {
		return src, false
	}
	if src, err = openJPEG(jpeg.Bytes()); err != nil {
		return src, false
	}
	scale := pdfSide / max(paper[0], paper[1])
	src.orientation = turn // a PDF takes no notice of EXIF
	src.shown = turn.size(image.Pt(int(math.Ceil(paper[0]*scale-1e-6)), int(math.Ceil(paper[1]*scale-1e-6))))
	// A fax's pixels are not square.
	stretch := float64(src.shown.X*src.stored.Y) / float64(src.shown.Y*src.stored.X)
	return src, math.Abs(stretch-1) < 0.02
}

// scriptOf returns what pdftops writes of a scanned page.
func (d *pdfDocument) scriptOf(ctx context.Context, number int) ([]byte, error) {
	// A run is kept short, since other workers will take some of its pages, and writing those is wasted.
	const aheadBytes = 3 << 19 // going by the file's average page
	last := min(number+int(aheadBytes*int64(d.count)/d.size), d.pictures.runEnd(number, isScanned))
	defer d.scripts.drop(number)
	return d.scripts.of(number, func(map[int][]byte) int { return last }, func(first, last int) (map[int][]byte, error) {
		limit := math.MaxInt
		if last > first {
			limit = 8 * aheadBytes // pages may be far larger than the average, as where they share one picture
		}
		all, err := runPopplerUpTo(ctx, limit, d.file, "pdftops", onPages(first, last, "-level3", "-paper", "match", "-rasterize", "never", pdfPath, "-")...)
		parts := bytes.Split(all, []byte("\n%%Page: "))[1:]
		if err != nil || len(parts) != last-first+1 {
			return nil, cmp.Or(err, damaged(formatPDF))
		}
		scripts := map[int][]byte{}
		for i, part := range parts {
			scripts[first+i] = part
		}
		return scripts, nil
	})
}

func paints(script string) bool {
	for line := range strings.Lines(script) {
		if words := strings.Fields(line); len(words) > 0 && !slices.Contains(paintless, words[len(words)-1]) {
			return true
		}
	}
	return false
}

// matrix is PostScript's: a point x, y goes to ax+cy+e, bx+dy+f.
type matrix struct{ a, b, c, d, e, f float64 }

func (m matrix) at(x, y float64) (float64, float64) { return m.a*x + m.c*y + m.e, m.b*x + m.d*y + m.f }

// after returns the matrix that applies n, and then m.
func (m matrix) after(n matrix) matrix {
	e, f := m.at(n.e, n.f)
	return matrix{m.a*n.a + m.c*n.b, m.b*n.a + m.d*n.b, m.a*n.c + m.c*n.d, m.b*n.c + m.d*n.d, e, f}
}

// placement follows a page's script from its bounding box up to its picture. It returns the paper's size in points,
// and how the picture lies on it, if it fills it.
func placement(script string) (paper [2]float64, turn orientation, fills bool) {
	if _, err := fmt.Sscanf(script, " 0 0 %f %f", &paper[0], &paper[1]); err != nil {
		return paper, 0, false
	}
	m, saved := matrix{a: 1, d: 1}, []matrix{}
	for line := range strings.Lines(script) {
		n, degrees := matrix{a: 1, d: 1}, 0.0
		var err error
		switch line = strings.TrimSpace(line); line[strings.LastIndexByte(line, ' ')+1:] {
		case "q":
			saved = append(saved, m)
		case "Q":
			if len(saved) > 0 {
				m, saved = saved[len(saved)-1], saved[:len(saved)-1]
			}
		case "cm":
			_, err = fmt.Sscanf(line, "[%f %f %f %f %f %f]", &n.a, &n.b, &n.c, &n.d, &n.e, &n.f)
		case "translate":
			_, err = fmt.Sscan(line, &n.e, &n.f)
		case "scale":
			_, err = fmt.Sscan(line, &n.a, &n.d)
		case "rotate":
			_, err = fmt.Sscan(line, &degrees)
			n.b, n.a = math.Sincos(degrees * math.Pi / 180)
			n.c, n.d = -n.b, n.a
		}
		if err != nil {
			return paper, 0, false
		}
		m = m.after(n)
	}
	// The picture is the unit square, with its first row at the top.
	corner := func(x, y float64) int {
		const slack = 0.005 // of the paper
		x, y = m.at(x, y)
		return slices.IndexFunc([][2]float64{{0, 1}, {1, 1}, {1, 0}, {0, 0}}, func(c [2]float64) bool {
			return math.Abs(x/paper[0]-c[0]) < slack && math.Abs(y/paper[1]-c[1]) < slack
		})
	}
	turn, fills = byCorners[[3]int{corner(0, 1), corner(1, 1), corner(1, 0)}]
	return paper, turn, fills
}

// byCorners gives a picture's orientation by where its first three corners show. Both count clockwise from the top left.
var byCorners = map[[3]int]orientation{
	{0, 1, 2}: asStored, {1, 2, 3}: turnClockwise, {2, 3, 0}: turnHalf, {3, 0, 1}: turnAnticlockwise,
	{1, 0, 3}: mirror, {2, 1, 0}: transverse, {3, 2, 1}: flip, {0, 3, 2}: transpose,
}
