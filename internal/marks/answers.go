package marks

import (
	"image"
	"math"
)

// Answers are the drawing net's logits for a square of cells.
type Answers struct {
	Size   int       // the cells along the square's side, without any margin
	Framed bool      // a cell of margin surrounds them
	Logits []float32 // a plane for each logit
}

func (a Answers) bounds() image.Rectangle { return image.Rect(0, 0, a.Size, a.Size) }

// reach returns the places that are answered for.
func (a Answers) reach() image.Rectangle {
	if a.Framed {
		return a.bounds().Inset(-1)
	}
	return a.bounds()
}

func (a Answers) cell(at image.Point) int { return at.Y*a.Size + at.X }

// places lists a rectangle's places in reading order.
func places(r image.Rectangle) (all []image.Point) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			all = append(all, image.Pt(x, y))
		}
	}
	return all
}

// view is a cell, and the way in which it is asked a question.
type view struct{ at, way image.Point }

// chances returns the probability of each class, from the mean of the logits of some views of one thing.
func (a Answers) chances(q *Question, views ...view) []float64 {
	reach, mean := a.reach(), make([]float64, q.Classes)
	area := reach.Dx() * reach.Dy()
	for _, v := range views {
		at := v.at.Sub(reach.Min)
		first := (q.Logit+q.Place(v.way)*q.Classes)*area + at.Y*reach.Dx() + at.X
		for class := range mean {
			mean[class] += float64(a.Logits[first+class*area]) / float64(len(views))
		}
	}
	return softmax(mean)
}

// own answers a question about a cell itself.
func (a Answers) own(q *Question, at image.Point) []float64 { return a.chances(q, view{at: at}) }

// between answers a question about what joins or parts two cells.
func (a Answers) between(q *Question, from, to image.Point) []float64 {
	return a.chances(q, view{from, to.Sub(from)}, view{to, from.Sub(to)})
}

// softmax turns logits into probabilities, in place.
func softmax(logits []float64) []float64 {
	most, total := logits[likeliest(logits)], 0.0
	for i, logit := range logits {
		logits[i] = math.Exp(logit - most)
		total += logits[i]
	}
	for i := range logits {
		logits[i] /= total
	}
	return logits
}

func likeliest(chances []float64) (best int) {
	for i, p := range chances {
		if p > chances[best] {
			best = i
		}
	}
	return best
}

func logOdds(p float64) float64 {
	const least = 1e-9
	return math.Log(max(p, least) / max(1-p, least))
}
