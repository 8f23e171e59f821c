package api

import (
	"context"
	"errors"
	"mime"
	"strconv"
	"strings"

	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/scan"
)

// These sum up the answer for a client that asked for the picture alone.
const (
	headerPuzzleStatus  = "Puzzle-Status"
	headerPuzzleVerdict = "Puzzle-Verdict"
	headerPuzzleReview  = "Puzzle-Review"
)

func (s *Server) handleScan(c *fiber.Ctx) error {
	c.Vary(fiber.HeaderAccept)
	body, err := s.readBody(c, s.scans, s.config.MaxBody)
	if err != nil {
		return err
	}
	photo, options, err := parseScan(c, body)
	if err != nil {
		return err
	}
	var result *scan.Result
	err = s.inPhotoTurn(c, s.scans, func(ctx context.Context) (err error) {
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
	return s.sendScan(c, result, options)
}

// inPhotoTurn runs on when the client hangs up: stopping would cost a warm worker.
func (s *Server) inPhotoTurn(c *fiber.Ctx, q *queue, work func(context.Context) error) error {
	err := q.inTurn(c, func(connected context.Context) error {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(connected), s.config.ScanTimeout)
		defer cancel()
		return work(ctx)
	})
	if errors.Is(err, context.DeadlineExceeded) {
		return wire.Problemf(wire.Timeout, "Reading the photo took more than %v. Try again with a smaller JPEG.", s.config.ScanTimeout)
	}
	return err
}

// parseScan leaves OverlayFormat empty when the answer is to be JSON.
func parseScan(c *fiber.Ctx, body []byte) (photo []byte, options scan.Options, err error) {
	fields := encodedFields(c.Context().QueryArgs())
	if photo, err = unpackUpload(c.Get(fiber.HeaderContentType), body, fields); err != nil {
		return nil, options, err
	}
	if options, err = fields.ScanOptions(); err != nil {
		return nil, options, err
	}
	if format, isPicture := strings.CutPrefix(acceptedType(c), "image/"); isPicture {
		if strings.EqualFold(options.Overlay, "none") {
			return nil, options, wire.Problemf(wire.BadRequest, "overlay is none, but Accept asks for a picture. Choose an overlay, or accept application/json.")
		}
		options.OverlayFormat = format
	}
	return photo, options, options.Validate()
}

// acceptedType drops every parameter but q first, as Fiber passes over "application/json; charset=utf-8".
func acceptedType(c *fiber.Ctx) string {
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
	// Java asks for "text/html, image/gif, image/jpeg" when its user has asked for nothing, and gets JSON.
	return c.Accepts(fiber.MIMEApplicationJSON, fiber.MIMETextHTML, "image/jpeg", "image/png")
}

func (s *Server) sendScan(c *fiber.Ctx, result *scan.Result, options scan.Options) error {
	subject := wire.Subject(result, options)
	s.metrics.countPuzzle(subject)
	c.Set(headerPuzzleStatus, string(subject.Status))
	c.Set(headerPuzzleReview, strconv.Itoa(len(subject.Review)))
	if subject.Check != nil {
		c.Set(headerPuzzleVerdict, string(subject.Check.Verdict))
	}
	if options.OverlayFormat != "" {
		return c.Type(options.OverlayFormat).Send(result.Overlay)
	}
	answer, err := wire.ScanAnswer(result)
	if err != nil {
		return err
	}
	return c.Type("json").Send(answer)
}
