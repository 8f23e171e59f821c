package marks

import (
	"image"
	"math"
	"slices"
)

// Steps lead from a cell to its eight neighbours, clockwise from the one above.
var Steps = [8]image.Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

// Sides and Corners are the steps across a cell's sides from the top, and its corners from the top left.
var (
	Sides   = []image.Point{Steps[0], Steps[2], Steps[4], Steps[6]}
	Corners = []image.Point{Steps[7], Steps[1], Steps[3], Steps[5]}
)

// Question is something that the drawing net answers for every cell, by choosing a class.
type Question struct {
	Name    string
	Classes int           // 0 is "no" or "none"
	Places  []image.Point // it is asked once for each of these ways from the cell's middle
	Ways    []image.Point // its last classes stand for these ways
	Weight  float64       // in training
	Central bool          // its answer lies in the cell's middle, and not at its places

	Slot, Logit int // where its first place lies among a cell's labels, and among its logits
}

// Questions lists the drawing net's questions in the order of its output.
var Questions []*Question

// The numbers of labels and of logits that a cell has.
var (
	Slots  int
	Logits int
)

func ask(name string, classes int, places, ways []image.Point, weight float64) *Question {
	if places == nil {
		places = []image.Point{{}}
	}
	q := &Question{Name: name, Classes: classes, Places: places, Ways: ways, Weight: weight, Slot: Slots, Logit: Logits}
	Questions, Slots, Logits = append(Questions, q), Slots+len(places), Logits+len(places)*classes
	return q
}

func (q *Question) central() *Question {
	q.Central = true
	return q
}

// Widths are those that a link's classes stand for, in cells.
var Widths = [...]float64{0.03, 0.085, 0.19, 0.36}

// The drawing net's questions. models/marks.md says what each means. Changing one means retraining the net.
var (
	AskCage     = ask("cage", 2, Sides, nil, 0.8)
	AskHeavy    = ask("heavy", 2, Sides, nil, 0.4)
	AskTint     = ask("tint", 2, Sides, nil, 0.25)
	AskSign     = ask("sign", int(Signs), Sides, Sides, 1.2)
	AskPill     = ask("pill", 2, Sides, nil, 1)
	AskLink     = ask("link", 1+len(Widths), Steps[:], nil, 0.8)
	AskHead     = ask("arrowhead", 2, Steps[:], nil, 2).central()
	AskDigits   = ask("corner digits", 2, Corners, nil, 0.6)
	AskDiagonal = ask("diagonal", 2, Corners[:2], nil, 0.8).central()
	AskEnd      = ask("end", int(Diamond)+1, nil, nil, 2)
	AskFigure   = ask("figure", int(Figures), nil, nil, 1)
	AskCaged    = ask("caged", 2, nil, nil, 0.5)
	AskShaded   = ask("shaded", 2, nil, nil, 0.3)
	AskSum      = ask("sum", 5, nil, Corners, 2)
	AskBlock    = ask("block", int(Split)+1, nil, nil, 0.7)
	AskOther    = ask("other", 2, nil, nil, 0.7)
	AskLabel    = ask("label", 2, nil, nil, 2)
	AskAim      = ask("aim", 5, nil, Corners, 3)
	AskDigit    = ask("digit", int(Written)+1, nil, nil, 0.8)
)

// WidthClass returns the class of a link of the given width.
func WidthClass(width float64) (class int) {
	for class = 1; class < len(Widths) && width > math.Sqrt(Widths[class-1]*Widths[class]); {
		class++
	}
	return class
}

// Block is a cell that takes no digit from the player.
type Block int

// The blocks.
const (
	Black Block = iota + 1
	Split
)

// Digit is how a cell's full-size digit was made.
type Digit int

// The ways.
const (
	Printed Digit = iota + 1
	Written
)

// Place returns the index of a way among a question's places. A diagonal is the same both ways.
func (q *Question) Place(way image.Point) int {
	if i := slices.Index(q.Places, way); i >= 0 {
		return i
	}
	return slices.Index(q.Places, way.Mul(-1))
}

// Class returns the class that stands for a way.
func (q *Question) Class(way image.Point) int {
	return q.Classes - len(q.Ways) + slices.Index(q.Ways, way)
}

// The number net reads up to Places digits, counted from the last. These are its questions' numbers of classes.
const (
	Places       = 4
	NoDigit      = 10 // the class after the ten digits
	MirroredTurn = 4  // the class after the four rotations
)

// NumberQuestions gives the number of classes of each of the number net's questions: its digits, whether an
// arithmetical sign follows, and its rotation.
var NumberQuestions = []int{NoDigit + 1, NoDigit + 1, NoDigit + 1, NoDigit + 1, 2, MirroredTurn + 1}
