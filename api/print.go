package api

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/reprint"
	"github.com/inkdoku/inkdoku/solver"
)

// printOptions are those of a reprint.Options that a request names; Accept gives the format.
type printOptions struct {
	PerPage     int `option:",positive"`
	Solutions   bool
	WithEntries bool
	Paper       string
}

// The codes of a reprint's own warnings.
const (
	keysLeftOut = "answer_key"
	unconfirmed = "review"
)

func printFile(ctx context.Context, c *fiber.Ctx, body []byte) error {
	c.Vary(fiber.HeaderAccept)
	request, options, file, err := parsePrint(c, body)
	if err != nil {
		return err
	}
	puzzles, warnings, err := printable(request, file)
	if err != nil {
		return err
	}
	var picture bytes.Buffer
	format := acceptedFormat(c)
	err = reprint.Write(ctx, &picture, puzzles, reprint.Options{
		Format: format, PerPage: options.PerPage, Solutions: options.Solutions, WithEntries: options.WithEntries, Paper: options.Paper,
	})
	if errors.Is(err, context.DeadlineExceeded) {
		return wire.Problemf(wire.Timeout, "Printing took too long. Try again with fewer puzzles, or without their solutions.")
	}
	if err != nil {
		return err
	}
	setWarningsHeader(c, warnings)
	c.Set(fiber.HeaderContentType, format.MediaType())
	c.Set(fiber.HeaderContentDisposition, fmt.Sprintf(`inline; filename="sudoku.%s"`, format))
	return c.Send(picture.Bytes())
}

// parsePrint takes what any typed route does, and also files and lists of several puzzles.
func parsePrint(c *fiber.Ctx, body []byte) (request wire.TypedRequest, options printOptions, file []byte, err error) {
	own, fields, form := wire.OptionNames(options), queryFields(c), formFields(body)
	fields.Add(form)
	if request, err = decodeTyped(fields, puzzleOptionsAnd(own...)); err != nil {
		return request, options, nil, err
	}
	switch file, request.OtherOptions = body, own; {
	case len(form) > 0 || len(body) == 0:
		file = []byte(request.Givens)
	case isJSONObject(body):
		_, _ = readJSONFields(body, fields) // lines of JSON have no options, and printable names any fault
	}
	err = fields.Decode(&options)
	return request, options, file, err
}

// printable leaves out a scanned book's answer keys, unless there is nothing else.
func printable(options wire.TypedRequest, file []byte) (puzzles []reprint.Puzzle, warnings []solver.Warning, err error) {
	var keys []reprint.Puzzle
	noted, err := options.EachPuzzle(file, func(request wire.TypedRequest, puzzle *solver.Puzzle) error {
		list := &puzzles
		if request.Heading.AnswerKey {
			list = &keys
		} else if len(request.Review) > 0 {
			warnings = append(warnings, solver.Warning{Code: unconfirmed})
		}
		if len(*list) == reprint.MaxPuzzles {
			return wire.TooManyPuzzles(reprint.MaxPuzzles)
		}
		*list = append(*list, reprint.Puzzle{Puzzle: puzzle, Number: request.Heading.Number, Title: request.Heading.Title})
		return nil
	})
	if len(puzzles) == 0 {
		puzzles = keys
	} else if len(keys) > 0 {
		warnings = append(warnings, solver.Warning{Code: keysLeftOut})
	}
	return puzzles, append(warnings, noted.Warnings...), err
}

// acceptedFormat gives a PDF to a browser's form too, which asks for HTML before pictures.
func acceptedFormat(c *fiber.Ctx) reprint.Format {
	switch acceptedType(c, reprint.PDF.MediaType(), fiber.MIMETextHTML, reprint.SVG.MediaType(), reprint.PNG.MediaType()) {
	case reprint.SVG.MediaType():
		return reprint.SVG
	case reprint.PNG.MediaType():
		return reprint.PNG
	}
	return reprint.PDF
}
