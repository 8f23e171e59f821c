package overlay

import "strings"

// A caption is the verdict, on a plate beside the grid.
type caption struct {
	title  string
	detail string // a hint's sentence
	ink    rgb
	sign   figure
}

func (s *sheet) passing(title string) caption {
	return caption{title: title, ink: s.palette.right, sign: tickSign()}
}

func (s *sheet) failing(title string) caption {
	return caption{title: title, ink: s.palette.wrong, sign: crossSign()}
}

func (s *sheet) doubting(title string) caption {
	return caption{title: title, ink: s.palette.doubt, sign: textSign("?")}
}

func (s *sheet) telling(title string) caption {
	return caption{title: title, ink: s.palette.neutral, sign: textSign("i")}
}

// usualLetter is the height of a title's letters, as a share of the grid's side.
const usualLetter = 0.036

// A plate's proportions, in heights of its title's letters.
const (
	titleRow     = 2.5
	signColumn   = 2.5
	endPadding   = 1.1
	detailHeight = 0.68
	detailRow    = 1.2
)

// A plate is a caption laid out, in grid coordinates.
type plate struct {
	centre        point
	width, height float64
	letter        float64 // the height of the title
	lines         []string
}

func (s *sheet) drawCaption(words caption, p plate) {
	body := roundedBox(p.centre, p.width, p.height, p.letter*min(titleRow/2, 3/float64(2+len(p.lines))))
	s.fill(body.grown(p.letter*0.1), words.ink, 1)
	s.fill(body, s.palette.backing, 1)

	top := p.centre.minus(point{p.width / 2, p.height / 2})
	sign := top.plus(point{titleRow / 2, titleRow / 2}.times(p.letter))
	s.fill(disc(sign, p.letter*0.85), words.ink, 1)
	s.fill(words.sign.placed(sign, p.letter), s.palette.backing, 1)

	write := func(text string, y, height float64) {
		at := top.plus(point{signColumn*p.letter + textWidth(text, height)/2, y * p.letter})
		s.fill(lettering(text, at, height), s.palette.neutral, 1)
	}
	write(words.title, titleRow/2, p.letter)
	for i, line := range p.lines {
		write(line, titleRow+0.2+detailRow*float64(i), detailHeight*p.letter)
	}
}

// layOut makes the letters smaller until the title fits on one line and the detail on a few.
func layOut(title, detail string, letter, widest float64) plate {
	const mostLines = 4
	p := plate{letter: min(letter, widest/(textWidth(title, 1)+signColumn+endPadding))}
	margins := (signColumn + endPadding) * p.letter
	if p.lines = wrap(detail, detailHeight*p.letter, widest-margins); len(p.lines) > mostLines {
		return layOut(title, detail, p.letter*0.9, widest)
	}
	p.width, p.height = margins+textWidth(title, p.letter), titleRow*p.letter
	for _, line := range p.lines {
		p.width = max(p.width, margins+textWidth(line, detailHeight*p.letter))
	}
	if len(p.lines) > 0 {
		p.height += (detailRow*float64(len(p.lines)) + 0.1) * p.letter
	}
	return p
}

func wrap(text string, height, widest float64) []string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && textWidth(lines[last]+" "+word, height) <= widest {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
