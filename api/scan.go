package api

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"mime"
	"slices"
	"strconv"
	"strings"

	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/api/internal/admission"
	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/scan"
)

// These sum up the answer for a client that asked for the picture alone.
const (
	headerPuzzleStatus  = "Puzzle-Status"
	headerPuzzleVerdict = "Puzzle-Verdict"
	headerPuzzleReview  = "Puzzle-Review"
	headerWarnings      = "Puzzle-Warnings"
)

func (s *Server) handleScan(c *fiber.Ctx) error {
	c.Vary(fiber.HeaderAccept)
	body, err := s.readBody(c, s.scans, s.config.MaxBody)
	if err != nil {
		return err
	}
	fields := queryFields(c)
	photo, err := unpackUpload(c.Get(fiber.HeaderContentType), body, fields)
	if err != nil {
		return err
	}
	// Java asks for "text/html, image/gif, image/jpeg" when its user has asked for nothing, and gets JSON.
	accepted := acceptedType(c, fiber.MIMEApplicationJSON, fiber.MIMETextHTML, "image/jpeg", "image/png", linesOfJSON)
	options, err := scanOptions(fields, accepted)
	if err != nil {
		return err
	}
	unknown := fields.Unknown(wire.OptionNames(options)...)
	if accepted == linesOfJSON {
		return s.streamPages(c, photo, options, unknown)
	}
	var result *scan.Result
	err = s.inPhotoSlot(c, s.scans, func(ctx context.Context) (err error) {
		r := stateOf(c)
		if result, err = s.scanner.Scan(ctx, photo, options); err == nil {
			r.stages = append(r.stages, result.Stages...)
		}
		r.lap("scan")
		s.metrics.observeStages(r.stages)
		return err
	})
	if err != nil {
		return err
	}
	result.Warnings = append(result.Warnings, unknown...)
	return s.sendScan(c, result, options)
}

func (s *Server) inPhotoSlot(c *fiber.Ctx, q *admission.Queue, work func(context.Context) error) error {
	return inSlot(c, q, func(connected context.Context) error { return s.withScanTimeout(connected, work) })
}

// withScanTimeout runs on when the client hangs up: stopping would cost a warm worker.
func (s *Server) withScanTimeout(connected context.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(connected), s.config.ScanTimeout)
	defer cancel()
	err := withoutPanics(func() error { return work(ctx) }) // a page of a stream runs outside recoverPanics
	if _, isRefusal := errors.AsType[*scan.Error](err); !isRefusal && errors.Is(err, context.DeadlineExceeded) {
		return wire.Problemf(wire.Timeout, "Reading the photo took more than %v. Try again with a smaller JPEG.", s.config.ScanTimeout)
	}
	return err
}

// scanOptions leaves OverlayFormat empty when the answer is to be JSON.
func scanOptions(fields wire.Fields, accepted string) (options scan.Options, err error) {
	if err := fields.Decode(&options); err != nil {
		return options, err
	}
	if format, isPicture := strings.CutPrefix(accepted, "image/"); isPicture {
		if strings.EqualFold(options.Overlay, "none") {
			return options, wire.Problemf(wire.BadRequest, "overlay is none, but Accept asks for a picture. Choose an overlay, or accept application/json.").In("overlay")
		}
		options.OverlayFormat = format
	}
	return options, options.Validate()
}

// acceptedType drops every parameter but q first, as Fiber passes over "application/json; charset=utf-8".
func acceptedType(c *fiber.Ctx, offers ...string) string {
	var ranges []string
	for _, header := range c.Request().Header.PeekAll(fiber.HeaderAccept) {
		for text := range strings.SplitSeq(string(header), ",") {
			mediaType, parameters, _ := mime.ParseMediaType(text)
			if quality, given := parameters["q"]; given {
				mediaType += ";q=" + quality
			}
			ranges = append(ranges, mediaType)
		}
	}
	c.Request().Header.Set(fiber.HeaderAccept, strings.Join(ranges, ","))
	return c.Accepts(offers...)
}

func (s *Server) sendScan(c *fiber.Ctx, result *scan.Result, options scan.Options) error {
	subject := subjectOf(result, options)
	s.metrics.countPuzzle(subject)
	c.Set(headerPuzzleStatus, string(subject.Status))
	c.Set(headerPuzzleReview, strconv.Itoa(len(subject.Review)))
	if subject.Check != nil {
		c.Set(headerPuzzleVerdict, string(subject.Check.Verdict))
	}
	setWarningsHeader(c, result.Warnings)
	if options.OverlayFormat != "" {
		return c.Type(options.OverlayFormat).Send(result.Overlay)
	}
	answer, err := encodeScan(result)
	if err != nil {
		return err
	}
	return c.Type("json").Send(answer)
}

// setWarningsHeader lists the warnings' codes, each once.
func setWarningsHeader(c *fiber.Ctx, warnings []scan.Warning) {
	for _, warning := range warnings {
		c.Append(headerWarnings, warning.Code)
	}
}

// encodeScan adds the overlay, a JPEG, as a data URL. That is most of
// the answer, so it is written in place, past the encoder's copying and escaping.
func encodeScan(result *scan.Result) ([]byte, error) {
	object, err := json.Marshal(result)
	if err != nil || len(result.Overlay) == 0 {
		return object, err
	}
	const before, after = `,"overlay":"data:image/jpeg;base64,`, `"}`
	answer := slices.Grow(object[:len(object)-1], len(before)+base64.StdEncoding.EncodedLen(len(result.Overlay))+len(after))
	answer = base64.StdEncoding.AppendEncode(append(answer, before...), result.Overlay)
	return append(answer, after...), nil
}

// subjectOf is the puzzle that a scan's options concern. A result has at least one.
func subjectOf(result *scan.Result, options scan.Options) *scan.Puzzle {
	if options.Puzzle != nil {
		return &result.Puzzles[*options.Puzzle]
	}
	return &result.Puzzles[0]
}
