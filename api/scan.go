package api

import (
	"context"
	"errors"
	"strings"

	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/internal/wire"
	"github.com/inkdoku/inkdoku/scan"
)

const headerPuzzleStatus = "Puzzle-Status"

func (s *Server) handleScan(c *fiber.Ctx) error {
	visit := visitOf(c)
	c.Vary(fiber.HeaderAccept)
	body, release, err := s.readBody(c, s.scans, s.config.MaxBody)
	defer release()
	if err != nil {
		return err
	}
	photo, options, err := parseScan(c, body)
	if err != nil {
		return err
	}
	visit.lap("upload")

	result, err := s.scanInTurn(c, photo, options)
	if err != nil {
		return err
	}
	subject := wire.Subject(result, options)
	s.metrics.countPuzzle(subject)
	c.Set(headerPuzzleStatus, string(subject.Status))
	if options.OverlayFormat != "" {
		return send(c, s.scans, "image/"+options.OverlayFormat, result.Overlay)
	}
	answer, err := wire.ScanAnswer(result)
	if err != nil {
		return err
	}
	return send(c, s.scans, fiber.MIMEApplicationJSON, answer)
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
	// Java asks for "text/html, image/gif, image/jpeg" when its user has asked for nothing, and gets JSON.
	accepted := c.Accepts(fiber.MIMEApplicationJSON, fiber.MIMETextHTML, "image/jpeg", "image/png")
	if format, isPicture := strings.CutPrefix(accepted, "image/"); isPicture {
		if strings.EqualFold(options.Overlay, "none") {
			return nil, options, wire.Problemf(wire.BadRequest, "overlay is none, but Accept asks for a picture. Choose an overlay, or accept application/json.")
		}
		options.OverlayFormat = format
	}
	return photo, options, options.Validate()
}

func (s *Server) scanInTurn(c *fiber.Ctx, photo []byte, options scan.Options) (*scan.Result, error) {
	visit := visitOf(c)
	connected, stop := untilHangUp(c)
	defer stop()
	if err := s.scans.enter(connected); err != nil {
		return nil, err
	}
	defer s.scans.leave()
	visit.lap("queue")

	// A scan runs on when its client hangs up: stopping it would cost a warm worker.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(connected), s.config.ScanTimeout)
	defer cancel()
	result, err := s.scanner.Scan(ctx, photo, options)
	if err == nil {
		visit.stages = append(visit.stages, result.Stages...)
	}
	visit.lap("scan")
	s.metrics.observeStages(visit.stages)
	if errors.Is(err, context.DeadlineExceeded) {
		err = wire.Problemf(wire.Timeout, "Reading the photo took more than %v. Try again with a smaller JPEG.", s.config.ScanTimeout)
	}
	return result, err
}
