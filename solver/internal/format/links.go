package format

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
)

var (
	// "N4Ig" is how every payload starts that opens with {"size": a bare one can be pasted too.
	fpuzzlesLink = regexp.MustCompile(`(?:[?&]load=|[/=]fpuz(?:zles)?|^fpuz(?:zles)?)([\w+/=%$-]*)|^(N4Ig[\w+/=%$-]+)`)
	digitsLink   = regexp.MustCompile(`[?&#](?:bd|s)=([^&#\s>)"]*)`)

	errOtherLink = errors.New("this link does not hold a puzzle, and links are never fetched; use the long form, with load=, /fpuzzles, bd= or s=")
)

func isLink(text string) bool {
	if strings.Contains(text, "://") {
		// An address that follows a puzzle is a comment on it.
		before, _, _ := strings.Cut(text, "://")
		_, follows := gridIn(before)
		return !follows
	}
	return strings.HasPrefix(text, "N4Ig") || strings.HasPrefix(text, "fpuz") ||
		strings.Contains(text, "/") && (fpuzzlesLink.MatchString(text) || digitsLink.MatchString(text))
}

func readLink(text string) (Puzzle, error) {
	if match := fpuzzlesLink.FindStringSubmatch(text); match != nil {
		payload, err := url.PathUnescape(match[1] + match[2])
		if err != nil {
			return Puzzle{}, errDamaged
		}
		return readFpuzzles(payload)
	}
	match := digitsLink.FindStringSubmatch(text)
	if match == nil {
		return Puzzle{}, errOtherLink
	}
	grid, ok := wholeGrid(match[1])
	if !ok {
		return Puzzle{}, fmt.Errorf("the link holds %d characters where it should have 81 digits", len(match[1]))
	}
	return Puzzle{Givens: grid}, nil
}
