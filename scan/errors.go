package scan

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
}

func (e *Error) Error() string { return e.Detail }
