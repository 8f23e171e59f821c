package overlay

import (
	"math"
	"slices"

	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// drawClues paints the shapes of the rules and clues. Those that were read are on the page already, so where all
// is well they are only traced, which shows that they were understood; and a hint has enough to show without them.
func (s *sheet) drawClues() {
	comparing := s.Mode == Reading || s.Status != solver.Solved || len(s.Review) > 0
	// The paper is looked at before anything is painted on it.
	overPrint := make([]bool, len(s.Drawing))
	for i, shape := range s.Drawing {
		at := pointOf(shape.Points[0])
		onLine := at.x == math.Round(at.x) || at.y == math.Round(at.y) // where the paper is never blank
		overPrint[i] = shape.Kind == puzzle.Label && !onLine && !s.isBlank(at, shape.Height)
	}
	taken := map[point]bool{}
	for i, shape := range s.Drawing {
		at, inFull := pointOf(shape.Points[0]), comparing || slices.Contains(s.Told, shape.Rule)
		switch {
		case !inFull && s.Mode == Hint:
		case !s.holds(at) && shape.Kind == puzzle.Label:
			s.labelBorder(shape.Text, at, taken)
		case !s.holds(at) && shape.Kind != puzzle.Line: // the frame of such a number
		case overPrint[i]:
			if comparing { // at the foot of its cell, which leaves the page's own in sight
				s.label(shape.Text, point{at.x, 2*math.Floor(at.y) + 1 - at.y}, shape.Height)
			}
		case inFull:
			if s.paintShape(shape); shape.Stroke == puzzle.Grey || shape.Fill == puzzle.Grey {
				s.traceShape(shape) // or else it would be lost on the page's own grey
			}
		default:
			s.traceShape(shape)
		}
	}
}

func (s *sheet) paintShape(shape puzzle.Shape) {
	switch points := pointsOf(shape.Points); shape.Kind {
	case puzzle.Circle:
		s.paint(disc(points[0], shape.Radius), shape.Fill)
		s.paint(ring(points[0], shape.Radius, shape.Width), shape.Stroke)
	case puzzle.Outline:
		s.paint(figure{subdivided(points)}, shape.Fill)
		s.paintPath(append(points, points[0]), shape)
	case puzzle.Line:
		s.paintPath(points, shape)
	case puzzle.Label:
		s.paint(labelPatch(shape.Text, points[0], shape.Height), shape.Fill)
		s.paint(lettering(shape.Text, points[0], shape.Height), shape.Stroke)
	}
}

// traceShape draws a fine line along a shape, which hides nothing of the page.
func (s *sheet) traceShape(shape puzzle.Shape) {
	const width = 0.03
	if shape.Kind == puzzle.Label || shape.Stroke == "" && shape.Fill == puzzle.Shade {
		return
	}
	shape.Stroke, shape.Width, shape.Fill = puzzle.Ink, width, ""
	s.paintShape(shape)
}

// labelBorder puts a number of the margin on the grid's border. There it hides no print, and is in the photo however
// closely that is cropped.
func (s *sheet) labelBorder(text string, at point, taken map[point]bool) {
	const height, aside = 0.2, 0.45
	n, along := float64(s.Size), point{aside, 0}
	if at.x < 0 || at.x > n {
		along = point{0, aside}
	}
	at = point{min(max(at.x, 0), n), min(max(at.y, 0), n)}
	if taken[at] {
		at = at.plus(along)
	}
	taken[at] = true
	s.label(text, at, height)
}

func (s *sheet) label(text string, at point, height float64) {
	s.fill(labelPatch(text, at, height), s.palette.variant, 1)
	s.fill(lettering(text, at, height), s.palette.backing, 1)
}

func labelPatch(text string, at point, height float64) figure {
	return roundedBox(at, textWidth(text, height)+height/2, height*1.5, height/3)
}

func (s *sheet) paintPath(points []point, shape puzzle.Shape) {
	const dashesPerCell = 6
	if !shape.Dashed {
		s.paint(stroke(shape.Width, points...), shape.Stroke)
		return
	}
	for i, to := range points[1:] {
		s.paint(dashes(points[i], to, shape.Width, max(int(math.Round(to.minus(points[i]).length()*dashesPerCell)), 1)), shape.Stroke)
	}
}

// paint fills a figure in a tone. Nothing can go under the page's print, so what should is made to show it through.
func (s *sheet) paint(f figure, tone puzzle.Tone) {
	switch tone {
	case "":
	case puzzle.Ink:
		s.fill(f, s.palette.variant, 0.85)
	case puzzle.Shade:
		s.fill(f, s.palette.variant, 0.15)
	case puzzle.Paper:
		row, column := min(max(int(f[0][0].y), 0), s.Size-1), min(max(int(f[0][0].x), 0), s.Size-1)
		s.fill(f, s.papers[row*s.Size+column], 1)
	default:
		s.fill(f, hues[tone], 0.5)
	}
}

// line paints a long line a cell at a time, which spares the pixels beside a slanting one.
func (s *sheet) line(from, to point, width float64, ink rgb, opacity float64) {
	span := to.minus(from)
	pieces := math.Max(math.Round(math.Max(math.Abs(span.x), math.Abs(span.y))), 1)
	for piece := 0.0; piece < pieces; piece++ {
		s.fill(bar(from.towards(to, piece/pieces), from.towards(to, (piece+1)/pieces), width), ink, opacity)
	}
}

// surround runs a line round some cells, an inset within their border.
func (s *sheet) surround(cells []int, inset, width float64, ink rgb) {
	for _, loop := range s.Outlines(cells, inset) {
		corners := pointsOf(loop)
		for i, from := range corners {
			s.line(from, corners[(i+1)%len(corners)], width, ink, 1)
			s.fill(disc(from, width/2), ink, 1)
		}
	}
}
