package overlay

import (
	"slices"
	"strings"
)

// labelNotes sets the notes that were read in a cell along its foot, as most are written at its top. Dots stand for
// notes whose digits are not known.
func (s *sheet) labelNotes(cell int) {
	const height, widest = 0.16, 0.78
	var digits []string
	for digit := range s.Notes.At(cell).All() {
		digits = append(digits, s.spell(digit))
	}
	text := strings.Join(digits, "")
	switch {
	case len(text) > len(digits): // some have two characters
		text = strings.Join(digits, " ")
	case text == "":
		text = "···"
	}
	at := s.centre(cell).plus(point{0, 0.33})
	s.outlined(roundedBox(at, min(textWidth(text, height), widest)+height*0.7, height*1.5, height/2), s.palette.neutral)
	s.fill(fitted(text, at, height, widest), s.palette.backing, 1)
}

func (s *sheet) hasNotes(cell int) bool {
	return s.held(cell) == "" && (s.Notes.At(cell) != 0 || slices.Contains(s.Noted, cell))
}

// markRuledOut frames the cells whose notes have lost the true digit, and gives the words to add to a caption.
func (s *sheet) markRuledOut() string {
	if len(s.RuledOut) == 0 {
		return ""
	}
	for _, cell := range s.RuledOut {
		s.outlined(frame(s.centre(cell), 0.9, 0.12, markWidth*0.8), s.palette.wrong)
		s.labelNotes(cell)
		s.badge(s.centre(cell).plus(topRight), s.palette.wrong, textSign("!"))
	}
	return " · a note is missing in " + count(len(s.RuledOut), "cell")
}
