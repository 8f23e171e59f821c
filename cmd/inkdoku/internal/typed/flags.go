package typed

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/disk"
	"github.com/inkdoku/inkdoku/internal/plaintext"
	"github.com/inkdoku/inkdoku/internal/puzzle"
	"github.com/inkdoku/inkdoku/solver"
)

// VariantFlags choose the rules that a puzzle is under.
type VariantFlags struct {
	Rules   []string  `short:"r" placeholder:"RULE" help:"Variant rules: ${rules}. A clue brings its own."`
	Box     boxFlag   `placeholder:"2x3" help:"Rows by columns of a box, if not the usual."`
	Regions textFlag  `placeholder:"LETTERS|FILE" help:"For jigsaw: a letter for each cell, the same throughout a region."`
	Cages   cagesFlag `placeholder:"JSON|FILE" help:"For killer: [{\"sum\":12,\"cells\":[\"r1c1\",\"r1c2\"]}]."`
	Clues   cluesFlag `placeholder:"JSON|FILE" help:"Marks and lines: [{\"kind\":\"arrow\",\"cells\":[\"r1c1\",\"r1c2\"]}]. The kinds are ${kinds}."`
	Symbols string    `placeholder:"1-G" help:"How the digits are written: 1-G, 1-16, 0-F or A-P."`
}

// Vars puts the solver's own lists in the help.
func Vars() kong.Vars {
	var rules []string
	for _, rule := range puzzle.Rules() {
		if name := rule.Name; name != puzzle.Classic && rule.Needs != puzzle.NeedsClues {
			if len(rule.Aliases) > 0 {
				name += " (" + strings.Join(rule.Aliases, ", ") + ")"
			}
			rules = append(rules, name)
		}
	}
	return kong.Vars{"rules": strings.Join(rules, ", "), "kinds": puzzle.KnownKinds()}
}

// Request is the flags as a request without a puzzle.
func (f VariantFlags) Request() wire.TypedRequest {
	return wire.TypedRequest{Spec: solver.Spec{
		Rules: f.Rules, Box: solver.Box(f.Box), Regions: string(f.Regions), Cages: f.Cages.cages, Clues: f.Clues.clues, Symbols: f.Symbols,
	}}
}

type boxFlag solver.Box

func (b *boxFlag) UnmarshalText(text []byte) error {
	if json.Unmarshal(text, (*solver.Box)(b)) == nil {
		return nil
	}
	if _, err := fmt.Sscanf(strings.ToLower(string(text))+"\n", "%dx%d\n", &b.Rows, &b.Columns); err != nil {
		return fmt.Errorf("%q is not rows by columns, such as 2x3", text)
	}
	return nil
}

// textFlag is given as it is, or as the name of a file that holds it.
type textFlag string

func (t *textFlag) UnmarshalText(text []byte) error {
	if !exists(string(text)) {
		*t = textFlag(text)
		return nil
	}
	file, err := disk.ReadFile(string(text), disk.MaxFlagBytes)
	*t = textFlag(plaintext.Bytes(file))
	return err
}

type cagesFlag struct{ cages []solver.Cage }

func (c *cagesFlag) UnmarshalText(text []byte) error {
	request, err := decodeFlag("cages", text)
	c.cages = request.Cages
	return err
}

type cluesFlag struct{ clues []solver.Clue }

// UnmarshalText adds to the clues so far. An empty list stays one, as it says that there are none.
func (c *cluesFlag) UnmarshalText(text []byte) error {
	request, err := decodeFlag("clues", text)
	c.clues = slices.Insert(request.Clues, 0, c.clues...)
	return err
}

// notesFlag gives a player's candidates.
type notesFlag struct {
	Notes notesList `placeholder:"JSON|FILE" help:"Your candidates: [{\"cell\":\"r1c7\",\"digits\":[1,9]}]."`
}

type notesList struct{ notes []solver.PencilMarks }

func (n *notesList) UnmarshalText(text []byte) error {
	request, err := decodeFlag("notes", text)
	n.notes = append(n.notes, request.Notes...)
	return err
}

// decodeFlag reads a flag, or the file that it names, as the service reads the field of that name.
func decodeFlag(name string, text []byte) (request wire.TypedRequest, err error) {
	var value textFlag
	if err := value.UnmarshalText(text); err != nil {
		return request, err
	}
	if err := wire.TextFields(map[string][]string{name: {string(value)}}).Decode(&request); err != nil {
		return request, fmt.Errorf("%s, or a file that holds that", strings.TrimPrefix(err.Error(), name+": "))
	}
	return request, nil
}

// SearchFlags bound the search for solutions.
type SearchFlags struct {
	Timeout time.Duration `default:"5s" help:"Give up on a puzzle, as undecided, after this long; 0 never does."`
}

// Deadline ends the context when the timeout has passed.
func (f SearchFlags) Deadline(ctx context.Context) (context.Context, context.CancelFunc) {
	if f.Timeout <= 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, f.Timeout)
}

// entryFlags say how to treat a person's entries.
type entryFlags struct {
	notesFlag
	Review   []string `placeholder:"CELL" help:"Cells whose reading is in doubt, such as r1c1,r4c7: they are never mistakes."`
	Spoilers bool     `default:"true" negatable:"" help:"With --no-spoilers, a mistake does not say the right digit."`
}

func (f entryFlags) addTo(request wire.TypedRequest) wire.TypedRequest {
	if request.Review = append(request.Review, f.Review...); !f.Spoilers {
		request.Spoilers = new(false)
	}
	return request
}
