package api

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"
	"mime"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"

	"github.com/inkdoku/inkdoku/internal/plaintext"
	"github.com/inkdoku/inkdoku/internal/wire"
)

// typedRoute answers a typed puzzle, in its turn and within the search deadline.
func typedRoute[Answer any](s *Server, answer func(context.Context, wire.TypedRequest) (Answer, error)) fiber.Handler {
	return func(c *fiber.Ctx) error {
		visit := visitOf(c)
		body, release, err := s.readBody(c, s.searches, s.config.MaxTypedBody)
		defer release()
		if err != nil {
			return err
		}
		visit.lap("upload")

		connected, stop := untilHangUp(c)
		defer stop()
		if err := s.searches.enter(connected); err != nil {
			return err
		}
		defer s.searches.leave()
		visit.lap("queue")

		request, err := parseTyped(c, body)
		if err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(connected, s.config.SearchTimeout)
		defer cancel()
		result, err := answer(ctx, request)
		visit.lap("search")
		if connected.Err() != nil {
			return context.Cause(connected)
		}
		if err != nil {
			return err
		}
		encoded, err := json.Marshal(result)
		if err != nil {
			return err
		}
		return send(c, s.searches, fiber.MIMEApplicationJSON, encoded)
	}
}

// parseTyped takes JSON under any label, since curl -d calls it a form and fetch calls it text.
func parseTyped(c *fiber.Ctx, body []byte) (request wire.TypedRequest, err error) {
	body = plaintext.Bytes(body)
	fields := encodedFields(c.Context().QueryArgs())
	mediaType, _, _ := mime.ParseMediaType(c.Get(fiber.HeaderContentType))
	var file []byte
	switch firstName, _, _ := bytes.Cut(body, []byte("=")); {
	case len(body) == 0:
	case isJSONObject(body), mediaType == fiber.MIMEApplicationJSON:
		_, err = readJSONFields(body, fields)
	case mediaType == fiber.MIMEMultipartForm:
		err = wire.Problemf(wire.BadRequest, "Content-Type must be application/json, or text/plain for a puzzle file. Photos go to /v1/scan.")
	case wire.IsField(string(firstName)): // read as a file, its rules would be lost
		var form fasthttp.Args
		form.ParseBytes(body)
		maps.Copy(fields, encodedFields(&form))
	default:
		file = body
	}
	if err == nil {
		err = fields.Decode(&request)
	}
	if err == nil && file != nil {
		err = request.ReadFile(file)
	}
	return request, err
}

func handleRules(c *fiber.Ctx) error { return c.JSON(wire.Rules()) }
