package imagefile

import (
	"errors"
	"fmt"
	"image"
	"strconv"
)

// The reasons for refusing a file.
var (
	ErrCorrupt     = errors.New("corrupt image")
	ErrUnsupported = errors.New("unsupported image")
	ErrTooLarge    = errors.New("image too large")
	ErrNoPage      = errors.New("no such page")
)

// refusal is one of those reasons, worded for the sender of the file.
type refusal struct {
	reason error
	advice string
}

func (r *refusal) Error() string { return r.advice }
func (r *refusal) Unwrap() error { return r.reason }

func refuse(reason error, advice string, args ...any) error {
	return &refusal{reason, fmt.Sprintf(advice, args...)}
}

func cutShort(format formatName) error {
	return refuse(ErrCorrupt, "The %s file is cut short. Send the whole file again.", format)
}

func damaged(format formatName) error {
	return refuse(ErrCorrupt, "The %s file is damaged or incomplete. Send it again, or take another photo.", format)
}

func unsupportedKind(format formatName) error {
	return refuse(ErrUnsupported, "This kind of %s file cannot be read. Save it as an ordinary JPEG or PNG.", format)
}

func tooManyPixels(format formatName, size image.Point, limit int) error {
	return refuse(ErrTooLarge, "The image is %d x %d pixels, and the limit for %s is %s megapixels. Send a smaller one.",
		size.X, size.Y, format, strconv.FormatFloat(float64(limit)/1e6, 'f', -1, 64))
}

func tooMuchMemory(format formatName, bytes, limit int) error {
	return refuse(ErrTooLarge, "This %s takes %d MiB to decode, and the limit is %d MiB. Send a smaller one, or an ordinary JPEG.",
		format, bytes>>20, limit>>20)
}

func noPage(page, pages int) error {
	if pages == 1 {
		return refuse(ErrNoPage, "There is no page %d: the file has 1 page.", page)
	}
	return refuse(ErrNoPage, "There is no page %d: the file has %d pages.", page, pages)
}
