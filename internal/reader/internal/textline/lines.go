package textline

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/lattice"
)

// minHeight is that of the smallest line that Tesseract can read, in pixels.
const minHeight = 6

// Line is a row of letters with no wide gap in it.
type Line struct {
	Box    image.Rectangle
	Height float64 // of its letters, from the highest to the lowest, without the slope

	letters []image.Rectangle
	slope   float64
	top     float64 // at Box.Min.X
}

// IsWords reports whether the line is as long and as closely set as words are.
// A number in the margin is too short, and a row of buttons too loose.
func (l Line) IsWords() bool {
	inked := 0
	for _, r := range l.letters {
		inked += r.Dx()
	}
	return float64(l.Box.Dx()) >= 2.5*l.Height && 2*inked >= l.Box.Dx()
}

// length is in heights.
func (l Line) length() float64 { return float64(l.Box.Dx()) / l.Height }

// isPrint reports whether the line is words in print: several letters, most of which end on one baseline.
// Small letters run together, so a long line need not show that.
func (l Line) isPrint() bool {
	const minLetters, long = 4, 9
	var feet []float64
	for _, r := range l.letters {
		feet = append(feet, float64(r.Max.Y)-l.slope*float64(r.Min.X))
	}
	slices.Sort(feet)
	even := len(feet) >= minLetters && feet[len(feet)*2/3]-feet[len(feet)/4] < l.Height/5
	return l.IsWords() && (even || l.length() >= long)
}

// Start returns the line's first few words.
func (l Line) Start() Line {
	const length = 10 // heights
	l.Box.Max.X = min(l.Box.Max.X, l.Box.Min.X+int(length*l.Height))
	return l
}

// chain is a line as it grows to the right.
type chain struct {
	letters        []image.Rectangle
	right          int
	middle, height float64 // of its latest letters
}

func middleOf(r image.Rectangle) float64 { return float64(r.Min.Y+r.Max.Y) / 2 }

// misfit says how far a blob lies off the chain's course, in heights. It is over 0.5 for one that cannot follow.
func (c *chain) misfit(blob image.Rectangle) float64 {
	const (
		widestGap  = 1.4 // heights
		sizeFactor = 2.4 // between a small letter and a tall one
	)
	own := float64(blob.Dy())
	height := max(own, c.height)
	if float64(blob.Min.X-c.right) > widestGap*height || height > sizeFactor*min(own, c.height) {
		return math.Inf(1)
	}
	return math.Abs(middleOf(blob)-c.middle) / height
}

func (c *chain) add(blob image.Rectangle) {
	c.letters, c.right = append(c.letters, blob), max(c.right, blob.Max.X)
	c.middle, c.height = (2*c.middle+middleOf(blob))/3, max(float64(blob.Dy()), 0.97*c.height)
}

// Lines returns the page's lines of text, from the top down.
func (p Page) Lines() (lines []Line) {
	var all, open []*chain
	for _, blob := range slices.SortedFunc(slices.Values(p.blobs), func(a, b image.Rectangle) int { return cmp.Compare(a.Min.X, b.Min.X) }) {
		if blob.Dy() < minHeight-1 {
			continue
		}
		open = slices.DeleteFunc(open, func(c *chain) bool { return float64(blob.Min.X-c.right) > 3*c.height })
		var best *chain
		least := 0.5
		for _, c := range open {
			if misfit := c.misfit(blob); misfit <= least {
				best, least = c, misfit
			}
		}
		if best == nil {
			best = &chain{middle: middleOf(blob), height: float64(blob.Dy())}
			all, open = append(all, best), append(open, best)
		}
		best.add(blob)
	}
	for _, c := range all {
		if line := lineOf(c.letters); line.Height >= minHeight {
			lines = append(lines, line)
		}
	}
	// A large title's dots and commas are tall enough for lines of their own.
	wordy := slices.DeleteFunc(slices.Clone(lines), func(l Line) bool { return len(l.letters) < 2 })
	lines = slices.DeleteFunc(lines, func(l Line) bool {
		return len(l.letters) <= 2 && slices.ContainsFunc(wordy, func(other Line) bool {
			return other.Height > 2*l.Height && l.Box.Overlaps(other.Box.Inset(-int(other.Height/3)))
		})
	})
	slices.SortStableFunc(lines, func(a, b Line) int { return cmp.Compare(middleOf(a.Box), middleOf(b.Box)) })
	return lines
}

// lineOf fits a straight band to letters. Bent paper leaves a line some slope, though the grid is flat.
func lineOf(letters []image.Rectangle) Line {
	l := Line{letters: letters}
	var meanX, meanY, spread, covariance float64
	along := func(r image.Rectangle) float64 { return float64(r.Min.X+r.Max.X)/2 - float64(letters[0].Min.X) }
	for _, r := range letters {
		l.Box = l.Box.Union(r)
		meanX, meanY = meanX+along(r)/float64(len(letters)), meanY+middleOf(r)/float64(len(letters))
	}
	for _, r := range letters {
		spread, covariance = spread+(along(r)-meanX)*(along(r)-meanX), covariance+(along(r)-meanX)*(middleOf(r)-meanY)
	}
	band := func(slope float64) (top, height float64) {
		top, bottom := math.Inf(1), math.Inf(-1)
		for _, r := range letters {
			top, bottom = min(top, float64(r.Min.Y)-slope*along(r)), max(bottom, float64(r.Max.Y)-slope*along(r))
		}
		return top, bottom - top
	}
	l.top, l.Height = band(0)
	if slope := covariance / (spread + 1); math.Abs(slope) < 0.2 {
		if top, height := band(slope); height < 0.9*l.Height {
			l.top, l.Height, l.slope = top, height, slope
		}
	}
	return l
}

// Order says how much the lines look like text that runs their way. Read across, a paragraph has only short ones.
func Order(lines []Line) (order int) {
	for _, l := range lines {
		if l.IsWords() {
			order += len(l.letters) * len(l.letters)
		}
	}
	return order
}

// Cut returns a line as black on white, its letters so many pixels high, with a sixth of that around them.
func (p Page) Cut(l Line, height int) *image.Gray {
	rim, scale := height/6, l.Height/float64(height)
	width := int(float64(l.Box.Dx())/scale) + 3*rim // with room for a full stop
	length, inset := float64(width)*scale, float64(rim)*scale
	picture := p.sampler.Grey(lattice.Patch{
		Origin: lattice.Point{X: float64(l.Box.Min.X) - inset, Y: l.top - inset},
		Right:  lattice.Point{X: length, Y: length * l.slope},
		Down:   lattice.Point{Y: l.Height + 2*inset},
	}, width, height+2*rim)

	paper, ink := lattice.Quantile(picture, 0.5), lattice.Quantile(picture, 0.02)
	if light := lattice.Quantile(picture, 0.98); light-paper > paper-ink {
		ink = light
	}
	for i, level := range picture.Pix {
		picture.Pix[i] = uint8(min(max(270*(float64(level)-ink)/cmp.Or(paper-ink, 1), 0), 255))
	}
	return picture
}
