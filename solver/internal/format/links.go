package format

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

var (
	errOtherLink = errors.New("this link does not hold a puzzle, and links are never fetched; use its long form, or scan a screenshot")
	errCutShort  = errors.New("the link is damaged or cut short; copy all of it")
	errDamaged   = finalError{errCutShort}
)

const sudokuPad = `(?i:sudokupad|crackingthecryptic)[^\s/]*(?:/puzzle|/sudoku)?/(?:\?puzzleid=)?`

// linkForm is one way in which a site holds a puzzle. Its reader gets the whole link, and the group of its pattern that matched.
type linkForm struct {
	pattern *regexp.Regexp
	read    func(link, payload string) (Found, error)
}

// linkForms are tried in order.
var linkForms = []linkForm{
	{regexp.MustCompile(sudokuPad + `(scl|ctc)[\w+/=%-]{40}|/(scl|ctc)N4I`), refuseSite("a SudokuPad /FORM link holds a drawing of the puzzle, not its rules")},
	{regexp.MustCompile(`(?i)sudokumaker\.app/\S*puzzle=`), refuseSite("Sudoku Maker's links are not read")},
	{regexp.MustCompile(`(?i)penpa[^\s?#]*[?#]\S*m=`), refuseSite("a Penpa+ link holds a drawing of the puzzle, not its rules")},
	{regexp.MustCompile(sudokuPad + `(?:scf|classic)([^\s?&#>"]+)`), readSCF},
	{regexp.MustCompile(`\bSCv(\d+_\w*)`), readCoachCode},
	{regexp.MustCompile(`(?:puzz\.link|pzv\.jp|pzplus\.\w+\.\w+|pzprxs\.\w+\.\w+)/p(?:\.html)?\?([\w./%-]+)`), readPuzzLink},
	{regexp.MustCompile(`[?&#;]bd=([^&#\s>)"]*)`), readWiki},
	{regexp.MustCompile(`sudokuexchange\S*[?&#;]s=([^&#\s>)"]*)`), readExchange},
	{regexp.MustCompile(`[a-z]\.[a-z]{2,}(?:[/?#:]\S*?)??[/=#?]([0-9._*xX-]{72,90})(?:\W|$)`), readAddress},
	// "N4Ig" is how every payload starts that opens with {"size": a bare one can be pasted too.
	{regexp.MustCompile(`(?:[?&]load=|[/=]fpuz(?:zles)?|^fpuz(?:zles)?)([\w+/=%$ -]*)|^(N4Ig[\w+/=%$ -]+)`), readFpuzzlesLink},
	{regexp.MustCompile(`[?&#;]s=([^&#\s>)"]{16,})`), readExchange},
}

var (
	linkStart = regexp.MustCompile(`(?:^|[\s,;"'(<|])https?://`)
	// shortLink names a puzzle that is kept on a player's site.
	shortLink = regexp.MustCompile(`(?i)(sudokupad|crackingthecryptic|f-puzzles)\.\w+/\??\w|sudoku\.coach/\w+/s/`)
	escape    = regexp.MustCompile(`(%[0-9A-Fa-f]{2})+`)
	// endsInCells is an address that may have been wrapped among a puzzle's digits.
	endsInCells = regexp.MustCompile(`[/=#?][0-9._]{10,}$`)
)

func isLink(text string) bool {
	if strings.HasPrefix(text, "N4Ig") || strings.HasPrefix(text, "fpuz") || strings.Contains(text, "://") {
		return true
	}
	if !strings.ContainsAny(text, "/=") && !strings.Contains(text, "SCv") {
		return false
	}
	return holdsPuzzle(text)
}

// holdsPuzzle reports whether a text has a link in one of the known forms.
func holdsPuzzle(text string) bool {
	return slices.ContainsFunc(linkForms, func(form linkForm) bool { return form.pattern.MatchString(text) })
}

// takeLinks reads the links of a line, and any grids before them.
func (p *parser) takeLinks(text string) {
	starts := []int{0}
	for _, match := range linkStart.FindAllStringIndex(text, -1) {
		starts = append(starts, match[0])
	}
	starts = append(slices.Compact(starts), len(text))
	var beside string // the grid that the links are a remark on
	for i, start := range starts[:len(starts)-1] {
		part := strings.TrimSpace(text[start:starts[i+1]])
		if i > 0 || isLink(part) {
			p.takeLink(part, beside, i == len(starts)-2)
		} else if fields := gridFields(part, p.writtenIn()); p.takeGrids(part) {
			beside, _, _ = wholeGrid(fields[0], p.writtenIn())
		}
	}
}

// takeLink reads a link. One with no puzzle in it is a fault among other links, or if it is a short
// link. Beside a grid it only says where that came from.
func (p *parser) takeLink(text, beside string, endsLine bool) {
	number := p.lines.number
	found, err := readLink(text)
	if endsLine && mayGoOn(text, err) {
		if whole, ok := p.readWrapped(text); ok {
			found, err = whole, nil
		}
	}
	if errors.Is(err, errEndsEarly) {
		err = nil
	}
	if beside != "" && (errors.Is(err, errOtherLink) || err == nil && !found.hasRules() && found.Givens.String() == beside) {
		return
	}
	if p.linkLine > 0 {
		p.fail(p.linkLine, "%v", errOtherLink)
		p.inLinks = true
	}
	switch {
	case errors.Is(err, errOtherLink) && !p.inLinks && !shortLink.MatchString(text):
		p.linkLine = number
		return
	case err != nil:
		p.fail(number, "%v", err)
	default:
		p.emit(found, nil)
	}
	p.inLinks = true
}

// mayGoOn reports whether more text could mend what is wrong with a link.
func mayGoOn(text string, err error) bool {
	if errors.Is(err, errOtherLink) {
		return endsInCells.MatchString(text)
	}
	_, final := errors.AsType[finalError](err)
	return err != nil && !final
}

// readWrapped adds the next lines to a link until it is whole. If it never is, they are left to be read by themselves.
func (p *parser) readWrapped(text string) (Found, bool) {
	const mostLines = 200
	var taken []string
	for len(taken) < mostLines && p.lines.next() {
		taken = append(taken, p.lines.written)
		more := strings.TrimSpace(unmarked(p.lines.text))
		if _, _, isGrid := wholeGrid(more, ""); more == "" || isLink(more) || isGrid && len(more) >= 81 {
			break
		}
		text += more
		if found, err := readLink(text); err == nil {
			return found, true
		} else if !mayGoOn(text, err) {
			break
		}
	}
	p.lines.putBack(taken)
	return Found{}, false
}

func readLink(text string) (Found, error) {
	for _, form := range linkForms {
		match := form.pattern.FindStringSubmatch(text)
		if match == nil {
			continue
		}
		payload := escape.ReplaceAllStringFunc(strings.Join(match[1:], ""), func(escaped string) string {
			plain, _ := url.PathUnescape(escaped) // the pattern admits only valid escapes
			return plain
		})
		found, err := form.read(text, payload)
		// Closing punctuation is the sentence's where the link reads only without it.
		for dropped := 1; err != nil && dropped <= min(3, len(payload)) && strings.ContainsAny(payload[len(payload)-dropped:][:1], ".,;:!?)]'*_"); dropped++ {
			if shorter, err := form.read(text, payload[:len(payload)-dropped]); err == nil {
				return shorter, nil
			}
		}
		return found, err
	}
	return Found{}, errOtherLink
}

func refuseSite(reason string) func(link, form string) (Found, error) {
	return func(_, form string) (Found, error) {
		return Found{}, finalError{fmt.Errorf("%s; scan a screenshot of the puzzle instead", strings.Replace(reason, "FORM", form, 1))}
	}
}

// finalError refuses a link for a reason that no further line of it could change.
type finalError struct{ error }

func unsupported(what string) error {
	return finalError{fmt.Errorf("the link has a constraint that is not supported: %s", what)}
}
