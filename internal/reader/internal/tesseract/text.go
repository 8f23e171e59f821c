package tesseract

import (
	"image"
	"image/draw"
	"strings"

	"github.com/otiai10/gosseract/v2"
)

// TextHeight is how many pixels high the letters of a line should be, from the highest to the lowest.
const TextHeight = 21

// ReadText reads one line of black text on white, in any Latin script. The model is English, so it drops most accents.
func (e *Engine) ReadText(text *image.Gray) (Reading, error) {
	pgm, line := newLine(text.Rect.Dx())
	for i := range line.Pix {
		line.Pix[i] = 255
	}
	draw.Draw(line, text.Rect.Add(image.Pt(0, (lineHeight-text.Rect.Dy())/2)), text, image.Point{}, draw.Src)
	boxes, err := e.boxes(pgm, "", gosseract.RIL_WORD)
	var words []string
	var sum, letters float64
	for _, b := range boxes {
		if word := strings.TrimSpace(b.Word); word != "" {
			words = append(words, word)
			sum, letters = sum+b.Confidence/100*float64(len(word)), letters+float64(len(word))
		}
	}
	return Reading{strings.Join(words, " "), sum / max(letters, 1)}, err
}
