package main

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// settingsParser gathers the faults of many settings.
type settingsParser struct{ faults []error }

func (p *settingsParser) add(err error) { p.faults = append(p.faults, err) }

func (p *settingsParser) err() error {
	err := errors.Join(p.faults...)
	if err == nil {
		return nil
	}
	return fmt.Errorf("bad settings:\n  %s", strings.ReplaceAll(err.Error(), "\n", "\n  "))
}

// syntax is how one type of setting is written.
type syntax[T any] struct {
	wants string
	parse func(text string) (T, bool)
}

// parseSetting gives otherwise for empty text, so that an empty variable is an unset one.
func parseSetting[T any](p *settingsParser, name, text string, otherwise T, as syntax[T]) T {
	if text = strings.TrimSpace(text); text == "" {
		return otherwise
	}
	value, ok := as.parse(text)
	if !ok {
		p.add(fmt.Errorf("%s: %q is not %s", name, text, as.wants))
		return otherwise
	}
	return value
}

var (
	positiveCount    = countFrom(1)
	countOrZero      = countFrom(0)
	positiveDuration = durationFrom(1, "a positive time such as 500ms, 30s or 2m")
	durationOrZero   = durationFrom(0, "a time such as 0, 500ms or 30s")

	byteSize = syntax[int64]{"a size such as 500KiB or 64MiB", func(text string) (int64, bool) {
		return parseQuantity(text, map[string]float64{
			"": 1, "b": 1, "kb": 1e3, "mb": 1e6, "gb": 1e9,
			"kib": 1 << 10, "mib": 1 << 20, "gib": 1 << 30, "ki": 1 << 10, "mi": 1 << 20, "gi": 1 << 30,
		})
	}}
	pixelCount = syntax[int]{"a number of pixels such as 64MP", func(text string) (int, bool) {
		pixels, ok := parseQuantity(text, map[string]float64{"": 1, "mp": 1e6})
		return int(pixels), ok
	}}
	logLevel = syntax[slog.Level]{"debug, info, warn or error", func(text string) (level slog.Level, ok bool) {
		err := level.UnmarshalText([]byte(text))
		return level, err == nil
	}}
	network = syntax[netip.Prefix]{"an address or a network such as 10.0.0.0/8", func(text string) (netip.Prefix, bool) {
		if address, err := netip.ParseAddr(text); err == nil {
			return netip.PrefixFrom(address.Unmap(), address.Unmap().BitLen()), true
		}
		prefix, err := netip.ParsePrefix(text)
		return prefix, err == nil
	}}
)

func countFrom(least int) syntax[int] {
	return syntax[int]{fmt.Sprintf("a whole number of at least %d", least), func(text string) (int, bool) {
		count, err := strconv.ParseInt(text, 10, 32)
		return int(count), err == nil && int(count) >= least
	}}
}

func durationFrom(least time.Duration, wants string) syntax[time.Duration] {
	return syntax[time.Duration]{wants, func(text string) (time.Duration, bool) {
		duration, err := time.ParseDuration(text)
		return duration, err == nil && duration >= least
	}}
}

func oneOf(words ...string) syntax[string] {
	return syntax[string]{"one of " + strings.Join(words, ", "), func(text string) (string, bool) {
		return text, slices.Contains(words, text)
	}}
}

var quantity = regexp.MustCompile(`^([0-9.]+) ?([a-z]*)$`)

func parseQuantity(text string, units map[string]float64) (int64, bool) {
	const most = 1 << 40 // far from where sums of limits overflow
	parts := quantity.FindStringSubmatch(strings.ToLower(text))
	if parts == nil {
		return 0, false
	}
	number, err := strconv.ParseFloat(parts[1], 64)
	amount := number * units[parts[2]]
	return int64(amount), err == nil && amount >= 1 && amount <= most
}

func (p *settingsParser) address(name, text string) string {
	_, port, err := net.SplitHostPort(text)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		p.add(fmt.Errorf("%s: %q is not a host and port such as 127.0.0.1:8080 or :8080", name, text))
	}
	return text
}

func (p *settingsParser) networks(name string, texts []string) (networks []netip.Prefix) {
	for _, text := range texts {
		networks = append(networks, parseSetting(p, name, text, netip.Prefix{}, network))
	}
	return networks
}

// keysFile reads a key from each line that is not blank or a # comment.
func (p *settingsParser) keysFile(name, path string) []string {
	if path == "" {
		return nil
	}
	content, err := os.ReadFile(path)
	if err != nil {
		p.add(fmt.Errorf("%s: %w", name, err))
		return nil
	}
	lines := nonBlank(strings.Split(strings.TrimPrefix(string(content), "\uFEFF"), "\n"))
	keys := slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, "#") })
	if len(keys) == 0 {
		p.add(fmt.Errorf("%s: %s holds no key, which would leave the service open", name, path))
	}
	return keys
}

func nonBlank(texts []string) (trimmed []string) {
	for _, text := range texts {
		if text = strings.TrimSpace(text); text != "" {
			trimmed = append(trimmed, text)
		}
	}
	return trimmed
}
