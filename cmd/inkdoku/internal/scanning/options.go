package scanning

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"strings"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/typed"
	"github.com/inkdoku/inkdoku/scan"
)

// optionFlags is a struct with a flag for each of a scan's options that has help of its own.
// A flag that was not given is nil.
func optionFlags() any {
	var fields []reflect.StructField
	for i, option := range wire.Options(scan.Options{}) {
		if option.Help == "" {
			continue
		}
		field := reflect.StructField{Name: fmt.Sprint("Option", i), Type: reflect.TypeFor[*string]()}
		tag := fmt.Sprintf("name:%q help:%q placeholder:%q", strings.ReplaceAll(option.Name, "_", "-"), option.Help, option.Placeholder)
		if option.IsSwitch {
			field.Type, tag = reflect.TypeFor[*bool](), tag+` negatable:""`
		}
		field.Tag = reflect.StructTag(tag)
		fields = append(fields, field)
	}
	return reflect.New(reflect.StructOf(fields)).Interface()
}

// given is the text of the option flags that were given, by the flags' names.
func (c *Command) given() map[string][]string {
	texts := map[string][]string{}
	for field, value := range reflect.ValueOf(c.Plugins[0]).Elem().Fields() {
		if !value.IsNil() {
			texts[field.Tag.Get("name")] = []string{fmt.Sprint(value.Elem())}
		}
	}
	return texts
}

// options passes the flags through the parser of the HTTP options, so that both are checked alike.
func (c *Command) options() (options scan.Options, err error) {
	if c.JSON && c.Format != "text" {
		return options, wire.Problemf(wire.BadRequest, "--json and --format cannot be used together")
	}
	given := c.given()
	if err := wire.TextFields(given).Decode(&options); err != nil {
		return options, err
	}
	variant := c.Request().Spec
	options.Rules, options.Box, options.Regions = variant.Rules, variant.Box, variant.Regions
	options.Cages, options.Clues, options.Symbols = variant.Cages, variant.Clues, variant.Symbols
	options.Debug = c.Debug != ""
	if err := options.Validate(); err != nil {
		return options, err
	}

	overlay := cmp.Or(strings.ToLower(strings.TrimSpace(options.Overlay)), "auto")
	options.Hint = options.Hint || overlay == "hint" || options.HintLevel != "" || options.HintStep != 0
	if given["spoilers"] == nil && !c.JSON && (options.Hint || overlay == "check") {
		options.NoSpoilers = true // whoever asks for a check or a hint still wants to solve the puzzle
	}
	if given["captions"] == nil {
		options.Captions, options.CaptionsInBooks = c.Format == "csv" || c.Format == "pdf", c.Format == "text"
	}
	switch {
	case c.Output == "", c.Format == "pdf" && c.writesPDF():
		options.Overlay = "none"
	case overlay == "none":
		return options, wire.Problemf(wire.BadRequest, "--overlay none leaves nothing for --output to write")
	case overlay == "auto" && options.Hint:
		options.Overlay = "hint"
	case overlay == "auto" && c.writesPDF() && !options.Spoilers:
		options.Overlay = "check" // the pages are handed back, and one may be blank
	}
	return options, nil
}

// checkOneSheet refuses corrections that would be forced on several sheets.
func (c *Command) checkOneSheet(options scan.Options, photos []photoFile) error {
	corrects := options.Givens != "" || options.Entries != "" || options.Filled != "" || options.Notes != nil
	if corrects && (len(photos) > 1 || c.Pages.choosesSeveral()) {
		return wire.Problemf(wire.BadRequest, "--givens, --entries, --filled and --notes correct one sheet, so name one photo or page. "+
			"To correct several, edit the table of --format csv and pass it to --corrections; to say which puzzle all have, use --expect")
	}
	return nil
}

func (c *Command) checkReprint(ctx context.Context, con *console.Console) error {
	switch {
	case c.Format != "pdf" && c.PrintFlags != (typed.PrintFlags{}):
		return wire.Problemf(wire.BadRequest, "--per-page, --solutions, --with-entries and --paper need --format pdf")
	case c.Format != "pdf":
		return nil
	case con.StdoutIsTerminal && !c.writesPDF():
		return wire.Problemf(wire.BadRequest, "--format pdf needs a file: add -o clean.pdf")
	}
	return c.Check(ctx)
}
