package api

import (
	"bytes"
	"context"
	"mime"
	"regexp"
	"slices"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/internal/plaintext"
)

// searchRoute answers a body of text, in a slot and within the search deadline.
func (s *Server) searchRoute(answer func(ctx context.Context, c *fiber.Ctx, body []byte) error) fiber.Handler {
	return func(c *fiber.Ctx) error {
		body, err := s.readBody(c, s.searches, s.config.MaxTypedBody)
		if err != nil {
			return err
		}
		return inSlot(c, s.searches, func(connected context.Context) error {
			ctx, cancel := context.WithTimeout(connected, s.config.SearchTimeout)
			defer cancel()
			err := answer(ctx, c, plaintext.Bytes(body))
			stateOf(c).lap("search")
			if connected.Err() != nil {
				return context.Cause(connected)
			}
			return err
		})
	}
}

// typedRoute is a searchRoute that takes one puzzle, and these of the routeOptions.
func typedRoute[Answer any](s *Server, answer func(context.Context, wire.TypedRequest) (Answer, error), own ...string) fiber.Handler {
	options := puzzleOptionsAnd(own...)
	return s.searchRoute(func(ctx context.Context, c *fiber.Ctx, body []byte) error {
		request, err := parseTyped(c, body, options)
		if err != nil {
			return err
		}
		result, err := answer(ctx, request)
		if err != nil {
			return err
		}
		return c.JSON(result)
	})
}

// decodeTyped warns of the fields that are none of a route's options.
func decodeTyped(fields wire.Fields, options []string) (request wire.TypedRequest, err error) {
	err = fields.Decode(&request)
	request.Warnings = append(request.Warnings, fields.Unknown(options...)...)
	return request, err
}

// parseTyped takes JSON under any label, since curl -d calls it a form and fetch calls it text.
func parseTyped(c *fiber.Ctx, body []byte, options []string) (request wire.TypedRequest, err error) {
	fields := queryFields(c)
	mediaType, _, _ := mime.ParseMediaType(c.Get(fiber.HeaderContentType))
	var file []byte
	switch form := formFields(body); {
	case len(body) == 0:
	case isJSONObject(body), mediaType == fiber.MIMEApplicationJSON:
		_, err = readJSONFields(body, fields)
	case mediaType == fiber.MIMEMultipartForm:
		err = wire.Problemf(wire.BadRequest, "Content-Type must be application/json, or text/plain for a puzzle file. Photos go to /v1/scan.")
	case len(form) > 0: // read as a file, its rules would be lost
		fields.Add(form)
	default:
		file = body
	}
	if err == nil {
		request, err = decodeTyped(fields, options)
	}
	if err == nil && file != nil {
		err = request.ReadFile(file)
	}
	return request, err
}

// formStart is a name and its "=". Links and XML hold such pairs too, but begin otherwise.
var formStart = regexp.MustCompile(`^[^=?<{\n]*=`)

// formFields gives the options of a body that is a form, whatever its label and whichever name comes first.
func formFields(body []byte) wire.Fields {
	if body = bytes.TrimPrefix(bytes.TrimSpace(body), []byte("?")); !formStart.Match(body) {
		return nil
	}
	var form fasthttp.Args
	form.ParseBytes(body)
	fields := encodedFields(&form)
	if !slices.ContainsFunc(wire.OptionNames(wire.TypedRequest{}), fields.Has) {
		return nil
	}
	if !fields.Has("givens") && bytes.ContainsRune(body, '\n') {
		return nil // a file with a heading such as "Page=12"
	}
	return fields
}
