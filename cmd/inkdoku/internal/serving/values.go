package serving

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net"
	"net/netip"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"
	"github.com/dustin/go-humanize"
)

// setting is a flag that kong decodes as a T, but that keeps its fault for later:
// kong stops at the first, and an operator should hear of all at once.
// Blank text is the default, so that an empty variable is an unset one.
type setting[T any] struct {
	value T
	fault error
}

var (
	kongTypes = kong.NewRegistry().RegisterDefaults()
	// To kong, a leading zero means octal.
	leadingZeros = regexp.MustCompile(`^(\+?)0+(\d+)$`)
)

func (s *setting[T]) Decode(ctx *kong.DecodeContext) error {
	var text string
	if err := ctx.Scan.PopValueInto("value", &text); err != nil {
		return err
	}
	*s = setting[T]{}
	if text = cmp.Or(strings.TrimSpace(text), ctx.Value.Default); text == "" {
		return nil
	}
	var value T
	target := reflect.ValueOf(&value).Elem()
	token := kong.Token{Type: kong.FlagValueToken, Value: leadingZeros.ReplaceAllString(text, "$1$2")}
	err := kongTypes.ForValue(target).Decode(ctx.WithScanner(kong.ScanFromTokens(token)), target)
	if err = cmp.Or(err, checkRange(value, ctx.Value.Tag.Has("zero"))); err != nil {
		s.fault = fmt.Errorf("%s: %w", ctx.Value.Name, err)
	} else {
		s.value = value
	}
	return nil
}

func (s setting[T]) err() error { return s.fault }

// checkRange refuses a zero unless the flag has the tag "zero": elsewhere it would mean the default.
func checkRange(value any, zeroAllowed bool) error {
	var amount int64
	switch value := value.(type) {
	case int:
		if amount = int64(value); amount > math.MaxInt32 {
			return fmt.Errorf("%v is too many", value)
		}
	case time.Duration:
		amount = int64(value)
	default:
		return nil
	}
	switch {
	case amount < 0:
		return fmt.Errorf("%v is negative", value)
	case amount == 0 && !zeroAllowed:
		return errors.New("it must be more than 0")
	}
	return nil
}

// switchSetting is a setting that needs no value.
type switchSetting struct{ setting[bool] }

func (*switchSetting) IsBool() bool { return true }

func (s *switchSetting) Decode(ctx *kong.DecodeContext) error {
	if ctx.Scan.Peek().Type != kong.FlagValueToken {
		ctx.Scan.PushTyped("true", kong.FlagValueToken)
	}
	return s.setting.Decode(ctx)
}

// faultsIn lists those of the settings among a struct's fields.
func faultsIn(flags any) (faults []error) {
	for _, field := range reflect.ValueOf(flags).Fields() {
		if setting, ok := field.Interface().(interface{ err() error }); ok {
			faults = append(faults, setting.err())
		}
	}
	return faults
}

// largestAmount of bytes or pixels is far from where sums of limits overflow.
const largestAmount = 1 << 40

type byteCount int64

func (b *byteCount) UnmarshalText(text []byte) error {
	bytes, err := humanize.ParseBytes(string(text))
	if err != nil || bytes < 1 || bytes > largestAmount || strings.Contains(string(text), ",") { // it would read 1,5MB as 15MB
		return fmt.Errorf("%q is not a size such as 500KiB or 64MiB", text)
	}
	*b = byteCount(bytes)
	return nil
}

type pixelCount int

func (p *pixelCount) UnmarshalText(text []byte) error {
	pixels, unit, err := humanize.ParseSI(strings.ToUpper(string(text)))
	if err != nil || unit != "" && unit != "P" || pixels < 1 || pixels > largestAmount {
		return fmt.Errorf("%q is not a number of pixels such as 64MP", text)
	}
	*p = pixelCount(pixels)
	return nil
}

// network may also be written as one address.
type network struct{ netip.Prefix }

func (n *network) UnmarshalText(text []byte) error {
	if address, err := netip.ParseAddr(string(text)); err == nil {
		n.Prefix = netip.PrefixFrom(address.Unmap(), address.Unmap().BitLen())
	} else if n.Prefix.UnmarshalText(text) != nil {
		return fmt.Errorf("%q is not an address or a network such as 10.0.0.0/8", text)
	}
	return nil
}

type hostPort string

func (h *hostPort) UnmarshalText(text []byte) error {
	_, port, err := net.SplitHostPort(string(text))
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return fmt.Errorf("%q is not a host and port such as 127.0.0.1:8080 or :8080", text)
	}
	*h = hostPort(text)
	return nil
}

type logFormat string

func (f *logFormat) UnmarshalText(text []byte) error {
	if *f = logFormat(text); *f != "auto" && *f != "json" && *f != "text" {
		return fmt.Errorf("%q is not auto, json or text", text)
	}
	return nil
}
