// Package wire holds the JSON that the HTTP service and the command line both speak.
// It imports nothing that needs cgo, so that the typed commands load no native library.
package wire

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
)

// Code is the stable name of an error.
type Code string

// The errors of the contract.
const (
	BadRequest          Code = "bad_request"
	CorruptImage        Code = "corrupt_image"
	Unauthorized        Code = "unauthorized"
	NotFound            Code = "not_found"
	MethodNotAllowed    Code = "method_not_allowed"
	TooLarge            Code = "too_large"
	UnsupportedImage    Code = "unsupported_image"
	UnsupportedEncoding Code = "unsupported_encoding"
	NoGrid              Code = "no_grid"
	RateLimited         Code = "rate_limited"
	Busy                Code = "busy"
	Timeout             Code = "timeout"
	Internal            Code = "internal"
)

var statuses = map[Code]int{
	BadRequest:          http.StatusBadRequest,
	CorruptImage:        http.StatusBadRequest,
	Unauthorized:        http.StatusUnauthorized,
	NotFound:            http.StatusNotFound,
	MethodNotAllowed:    http.StatusMethodNotAllowed,
	TooLarge:            http.StatusRequestEntityTooLarge,
	UnsupportedImage:    http.StatusUnsupportedMediaType,
	UnsupportedEncoding: http.StatusUnsupportedMediaType,
	NoGrid:              http.StatusUnprocessableEntity,
	RateLimited:         http.StatusTooManyRequests,
	Busy:                http.StatusServiceUnavailable,
	Timeout:             http.StatusServiceUnavailable,
	Internal:            http.StatusInternalServerError,
}

// Problem is an error as RFC 9457 gives it. Its type is always "about:blank",
// which the RFC lets go unsaid; Code tells problems apart.
type Problem struct { //nolint:errname // the RFC's own name
	Title  string `json:"title"`
	Status int    `json:"status"`
	Code   Code   `json:"code"`
	Detail string `json:"detail"` // says what to do, and is fit to show to the sender

	Field  string   `json:"field,omitempty"`  // of BadRequest: the option at fault
	Reason string   `json:"reason,omitempty"` // of NoGrid
	Pages  int      `json:"pages,omitempty"`  // of the file, with NoGrid or where one of several failed
	Cells  []string `json:"cells,omitempty"`  // of the cage or clue that is at fault
}

func (p *Problem) Error() string { return p.Detail }

// fieldAtFault is how the detail of a BadRequest begins.
var fieldAtFault = regexp.MustCompile(`^([a-z_]+): `)

// Problemf makes the Problem that has this code. The detail of a BadRequest begins with the option at fault,
// as in "limit: it must be 1 or more"; otherwise the fault is the body's as a whole.
func Problemf(code Code, format string, args ...any) *Problem {
	status, known := statuses[code]
	if !known {
		status = http.StatusInternalServerError
	}
	problem := &Problem{Title: http.StatusText(status), Status: status, Code: code, Detail: fmt.Sprintf(format, args...)}
	if code == BadRequest {
		problem.Field = "body"
		if named := fieldAtFault.FindStringSubmatch(problem.Detail); named != nil {
			problem.Field = named[1]
		}
	}
	return problem
}

// In names the field at fault, where the detail does not begin with it.
func (p *Problem) In(field string) *Problem {
	p.Field = field
	return p
}

// scanRefusal is a *scan.Error, whose package needs cgo. Its JSON has the names of a Problem.
type scanRefusal interface {
	error
	ErrorCode() string
}

// AsProblem gives the public form of err. An error that is neither a Problem nor
// the refusal of a scan or the solver is a fault of ours, whose text is for the log alone.
func AsProblem(err error) *Problem {
	if refusal, ok := errors.AsType[scanRefusal](err); ok {
		problem := Problemf(Code(refusal.ErrorCode()), "%v", refusal)
		if details, err := json.Marshal(refusal); err == nil && json.Unmarshal(details, problem) == nil {
			return problem
		}
	}
	if problem, ok := errors.AsType[*Problem](badRequest(err)); ok {
		return problem
	}
	return Problemf(Internal, "Something went wrong on our side. Try again; if it fails again, try another photo or puzzle.")
}
