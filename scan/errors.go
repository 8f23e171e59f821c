package scan

import (
	"context"
	"errors"
	"fmt"

	"github.com/inkdoku/inkdoku/solver"
	"github.com/inkdoku/inkdoku/vision"
)

// Code is the stable name of the reason why a photo was refused.
type Code string

// The reasons for refusing a photo.
const (
	BadRequest       Code = "bad_request" // an option is wrong
	CorruptImage     Code = "corrupt_image"
	UnsupportedImage Code = "unsupported_image"
	TooLarge         Code = "too_large"
	NoGrid           Code = "no_grid"
	Timeout          Code = "timeout"
)

// Error is a refusal that the sender of a photo can act on. Any other error
// from a scan is a fault of the scanner.
type Error struct {
	Code   Code
	Detail string // says what to do, and is fit to show to the sender

	// Reason says why there is [NoGrid]: "dark", "blurry", "cut_off", "small", "mirrored",
	// "unsupported_shape", "no_digits" or "not_found". More may be added.
	Reason string
	Pages  int // of the file, with [NoGrid] or where one of several failed: another may have a puzzle
}

func (e *Error) Error() string { return e.Detail }

func badRequest(format string, args ...any) error {
	return &Error{Code: BadRequest, Detail: fmt.Sprintf(format, args...)}
}

// refusal gives a code to the errors that the sender can act on, and passes others through.
func refusal(err error) error {
	var input *solver.InputError
	switch {
	case errors.As(err, &input):
		return &Error{Code: BadRequest, Detail: err.Error()}
	case errors.Is(err, vision.ErrNoPage):
		return &Error{Code: BadRequest, Detail: "page: " + err.Error()}
	case errors.Is(err, vision.ErrCorrupt):
		return &Error{Code: CorruptImage, Detail: err.Error()}
	case errors.Is(err, vision.ErrUnsupported):
		return &Error{Code: UnsupportedImage, Detail: err.Error()}
	case errors.Is(err, vision.ErrTooLarge):
		return &Error{Code: TooLarge, Detail: err.Error()}
	case errors.Is(err, context.DeadlineExceeded):
		return &Error{Code: Timeout, Detail: "Reading the photo took too long. Try again, or send a smaller photo."}
	default:
		return err
	}
}

// reasonOf returns what is wrong with an input, without the name that the solver knows it by.
func reasonOf(err error) string {
	var input *solver.InputError
	if errors.As(err, &input) {
		return input.Reason
	}
	return err.Error()
}
