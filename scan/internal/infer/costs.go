package infer

import "math"

// Costs are log-odds, in nats: a reading that costs 1 more is e times less likely. What the nets believe is
// turned into costs by surprise. The rest are here, and costs_test.go shows what each is for.

// What the solver's answer adds to a reading. Printed puzzles nearly always have exactly one solution.
const (
	multipleCost  = 8.0  // several solutions. Leaving a digit out is cheap, so this must not be much less than a clash
	brokenCost    = 10.0 // none; so this is the most that any repair can cost
	unprovenCost  = 4.0  // one only without some doubtful givens
	undecidedCost = 6.8  // too long a search to tell. A wrong kind must not win by that, nor a hard puzzle lose its rule
	coveredCost   = 2.0  // several, where marks are in doubt or cells covered: one in seven of those holds a given that is needed
)

// How far the rules may overrule the pixels.
const (
	maxDigitCost    = 6.0  // of one printed digit. A rival under a 400th as likely is no rival
	maxCopyCost     = 4.0  // of one digit of a puzzle copied by hand, where a slip is likelier than such a misreading
	maxMarkCost     = 7.0  // of one mark
	sumForGivenCost = -3.4 // of no given, in a cell that has a sum. A real given is surer than this by far
	overLineCost    = 3.0  // the most that the cell net can say for or against a digit, where a line runs
	maxQuietCost    = 3.0  // of a repair that is not asked about. Dearer ones may be mending a misprint
)

// How much dearer than the best reading another may be, and still count.
const (
	digitMargin = 6.0 // it takes from the best one's confidence
	markMargin  = 3.0 // it is worth a question
)

// What it costs to take marks otherwise than publishers mostly mean them.
const (
	negativeRuleCost = 1.0  // that a missing dot or X is a clue too
	idleHousesCost   = 1.0  // that diagonals or windows are decoration
	unusualCost      = 1.5  // black for white, or circles for even
	decorationCost   = 1.8  // that figures in cells are decoration, as prize rings are
	ignoredCost      = 7.5  // that signs, lines or numbers mean nothing: more than any one misreading
	idleWordsCost    = 1.5  // that a rule stated beside the grid is another puzzle's. Under 2, so that none is kept that breaks this one
	sumlessCost      = 2.0  // that a cage has no sum
	uncagedCost      = 30.0 // that a group on a full page of cages is no cage, as when it is too large for one
)

// What it costs to take a line or a number for a kind that looks otherwise.
const (
	greyLineCost  = 0.5  // it is grey, as any kind is in black and white
	otherHueCost  = 2.0  // it has another colour
	otherEndCost  = 2.5  // it has a ring for a bulb, or lacks its arrowhead
	splitLookCost = 3.0  // some lines that look alike have a bulb or a ring, and some have none
	rareKindCost  = 1.5  // few pages print the kind
	namedKindCost = -7.0 // the sender named its rule
)

// What people do.
const (
	wrongSumCost   = 3.0  // a cage's entries do not make its sum
	wrongDigitCost = 5.01 // an entry is one particular wrong digit: one in 150. Writing clearer than that stays wrong
	rightDigitCost = -2.2 // a trace is the solution's digit, and no gap. The nets share their belief among nine digits
	finishedCost   = -5.7 // the same, on a sheet that is all but full
	neatHandCost   = 4.6  // the most that a handwritten digit may look like print
	likelyRoleCost = 3.0  // a hidden digit is not what the rest of the sheet suggests: printed, or written
)

func surprise(p float64) float64 { return -math.Log(max(p, 1e-12)) }

func odds(cost float64) float64 { return math.Exp(-cost) }
