package logic

import "strings"

// idea is a technique in words that name no digit. Its sentence may have the step's {houses} and {cells}.
type idea struct {
	title, sentence string
	atTarget        bool // it is about the cell to fill, not those that justify that
	scattered       bool // its cells lie in several houses, which are all to be looked at
}

func (i idea) told(houses, cells string) string {
	return sentence(strings.NewReplacer("{houses}", houses, "{cells}", cells).Replace(i.sentence))
}

var ideas = func() map[string]idea {
	byName := map[string]idea{}
	for names, i := range map[string]idea{
		"naked-single": {title: "Only one digit fits", atTarget: true,
			sentence: "only one digit is left for {cells}: see which others are ruled out"},
		"hidden-single-box hidden-single-line": {title: "A digit has only one place",
			sentence: "in {houses}, one digit has a single place left, because of {cells}"},
		"cage-sum":         {title: "The last cell of a cage", atTarget: true, sentence: "the sum of {houses} tells what is left for {cells}"},
		"cage-combination": {title: "Ways to make a sum", sentence: "list the ways to make the sum of {houses}: some digits are in none of them"},
		"cage-pointing":    {title: "A cage needs a digit", sentence: "every way to make the sum of {houses} takes the same digit, which rules it out nearby"},
		"innies-and-outies": {title: "Add up the cages",
			sentence: "set the cages against the known total of {houses}: the difference tells about {cells}"},
		"clue":          {title: "Use the clue", sentence: "some digits can't go in {cells} without breaking {houses}"},
		"clue-pointing": {title: "A clue needs a digit", sentence: "{houses} always takes one digit, which rules others out"},
		"non-consecutive missing-mark": {title: "Mind the neighbours",
			sentence: "whatever goes in {cells}, some digits can't stand beside it"},
		"pointing claiming": {title: "A digit is cornered", sentence: "one digit of {houses} must go in {cells}, which rules it out elsewhere"},
		"direct-pointing direct-claiming": {title: "A digit is cornered",
			sentence: "one digit must go in {cells}. That leaves it a single place nearby: see {houses}"},
		"naked-pair naked-triple naked-quad": {title: "Cells share their digits",
			sentence: "{cells} have only as many digits as cells between them, which uses those up"},
		"hidden-pair hidden-triple hidden-quad": {title: "Digits share their cells",
			sentence: "some digits of {houses} fit only in {cells}, which leaves no room there for others"},
		"direct-hidden-pair direct-hidden-triple": {title: "Digits share their cells",
			sentence: "some digits of {houses} fit only in {cells}. That leaves another digit a single place"},
		"x-wing swordfish jellyfish": {title: "A digit keeps to a few lines",
			sentence: "in {houses}, one digit fits only in {cells}, which uses it up for the lines that cross there"},
		"skyscraper two-string-kite turbot-fish": {title: "Two places, twice",
			sentence: "in {houses}, one digit fits only in {cells}. Try each way: some cell can never have it"},
		"xy-wing xyz-wing w-wing": {title: "Either way, the same digit", scattered: true,
			sentence: "try each way to fill {cells}: one digit is always among them, which rules it out nearby"},
		"unique-rectangle": {title: "There is only one solution", scattered: true,
			sentence: "two digits must not be free to swap among {cells}, or there would be two solutions"},
		"bug-plus-one": {title: "There is only one solution", atTarget: true,
			sentence: "every empty cell has two digits left, but for {cells}. Without its extra one, there could not be just one solution"},
		"alternating-chain": {title: "Follow the chain",
			sentence: "each of {cells} forces the next, so one end of the chain is true, and what clashes with both ends is not"},
		"forcing-chain": {title: "Try it, and see it fail",
			sentence: "one candidate sets off a run of forced digits through {cells} that ends in a clash, so it is wrong"},
		"trial-and-error": {title: "Trial and error", atTarget: true, sentence: "no pattern was found here: try each digit that is left for {cells}"},
		staleNotes:        {title: "Tidy your notes", sentence: "some notes in {houses} clash with the digits in {cells}"},
	} {
		for name := range strings.FieldsSeq(names) {
			byName[name] = i
		}
	}
	return byName
}()
