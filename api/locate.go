package api

import (
	"context"
	"time"

	"github.com/gofiber/fiber/v2"

	"github.com/inkdoku/inkdoku/api/internal/admission"
	"github.com/inkdoku/inkdoku/api/wire"
	"github.com/inkdoku/inkdoku/scan"
)

const locatePath = "/v1/locate"

// A frame is stale within moments, so few wait, and not for long.
const (
	framesWaiting = 8
	framePatience = 2 * time.Second
)

// newFrameQueue lets frames have half of the workers at most, and none of the scans' slots or bytes.
func newFrameQueue(config Config) *admission.Queue {
	return admission.NewQueue(max(config.Workers/2, 1), framesWaiting, config.MaxBody, min(framePatience, config.QueueTimeout))
}

type locator interface {
	Locate(ctx context.Context, frame []byte) (*scan.Location, error)
}

func (s *Server) handleLocate(c *fiber.Ctx) error {
	locator, ok := s.scanner.(locator)
	if !ok {
		return wire.Problemf(wire.NotFound, "This server's scanner cannot locate grids. Send the photo to /v1/scan.")
	}
	body, err := s.readBody(c, s.frames, s.config.MaxBody)
	if err != nil {
		return err
	}
	fields := queryFields(c)
	frame, err := unpackUpload(c.Get(fiber.HeaderContentType), body, fields)
	if err != nil {
		return err
	}
	var location *scan.Location
	err = s.inPhotoSlot(c, s.frames, func(ctx context.Context) (err error) {
		location, err = locator.Locate(ctx, frame)
		stateOf(c).lap("locate")
		return err
	})
	if err != nil {
		return err
	}
	return c.JSON(struct {
		*scan.Location
		Warnings []scan.Warning `json:"warnings"`
	}{location, fields.Unknown()})
}
