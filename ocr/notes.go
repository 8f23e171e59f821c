package ocr

import (
	"image"
	"math"
)

// weighSize tells a small candidate from an answer by the size of the answers on the same page.
func weighSize(cells []Cell, tiles []*image.Gray) {
	const (
		minAnswers = 4    // cells, to know their size by
		sure       = 0.99 // of an answer, or of none
		smallShare = 0.8  // of an answer's height, under which a mark starts to look like a note
		weight     = 25.0 // nats for a whole height under that
		most       = 4.0
	)
	var answers, doubtful []int
	for i, c := range cells {
		if written := sum(c.Handwritten); written >= sure {
			answers = append(answers, i)
		} else if written > 1-sure && c.Notes > 1-sure {
			doubtful = append(doubtful, i)
		}
	}
	if len(answers) < minAnswers || len(doubtful) == 0 {
		return
	}
	var heights []float64
	for _, i := range answers {
		heights = append(heights, figureOf(tiles[i]).shape[height])
	}
	usual := max(median(heights), 1)
	for _, i := range doubtful {
		c := &cells[i]
		odds := math.Exp(-min(max(weight*(smallShare-figureOf(tiles[i]).shape[height]/usual), 0), most))
		written := sum(c.Handwritten)
		scale := (written + c.Notes) / (odds*written + c.Notes)
		c.Notes *= scale
		for digit := range c.Handwritten {
			c.Handwritten[digit] *= odds * scale
		}
	}
}
