package scan

import (
	"context"
	"errors"
	"fmt"
	"strings"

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
	Code   Code   `json:"code"`
	Detail string `json:"detail"` // says what to do, and is fit to show to the sender

	Field string        `json:"field,omitempty"` // with [BadRequest]: the option at fault, such as "overlay_size"
	Cells []solver.Cell `json:"cells,omitempty"` // of the cage, clue or region at fault

	// Reason says why there is [NoGrid]: "dark", "blurry", "cut_off", "small", "mirrored",
	// "unsupported_shape", "no_digits", "unknown_digits", "other_puzzle" or "not_found". More may be added.
	Reason string `json:"reason,omitempty"`
	// Pages is the number in the file, with [NoGrid] or where one of several failed: another may have a puzzle.
	Pages int `json:"pages,omitempty"`
}

func (e *Error) Error() string { return e.Detail }

// ErrorCode returns Code, for callers that do not import this package.
func (e *Error) ErrorCode() string { return string(e.Code) }

// Is makes a [Timeout] match [context.DeadlineExceeded].
func (e *Error) Is(target error) bool { return e.Code == Timeout && target == context.DeadlineExceeded }

// badRequest takes a message that begins with the option at fault: "page: there is no page 9".
func badRequest(format string, args ...any) error {
	detail := fmt.Sprintf(format, args...)
	field, _, _ := strings.Cut(detail, ": ")
	return &Error{Code: BadRequest, Detail: detail, Field: field}
}

// refusal gives a code to the errors that the sender can act on, and passes others through.
func refusal(err error) error {
	var input *solver.InputError
	switch {
	case errors.As(err, &input):
		return &Error{Code: BadRequest, Detail: err.Error(), Field: input.Field, Cells: input.Cells()}
	case errors.Is(err, vision.ErrNoPage):
		return badRequest("page: %v", err)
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
