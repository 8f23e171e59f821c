package scanning

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// pageList is ranges of pages, each from its first to its last. With none, it is every page.
type pageList struct{ ranges [][2]int }

const toTheEnd = math.MaxInt

func (l *pageList) UnmarshalText(text []byte) error {
	for part := range strings.SplitSeq(strings.NewReplacer(" ", "", "–", "-").Replace(string(text)), ",") {
		from, to, isRange := strings.Cut(part, "-")
		first, _ := strconv.Atoi(from)
		last, _ := strconv.Atoi(to)
		switch {
		case !isRange:
			last = first
		case to == "":
			last = toTheEnd
		}
		if first < 1 || last < first {
			return fmt.Errorf("%q is not pages counted from 1, such as 3 or 2-5 or 1,4-", text)
		}
		l.ranges = append(l.ranges, [2]int{first, last})
	}
	return nil
}

// after is the next page in the list, or 0 if there is none.
func (l pageList) after(page int) (next int) {
	if l.ranges == nil {
		return page + 1
	}
	for _, r := range l.ranges {
		if candidate := max(r[0], page+1); candidate <= r[1] && (next == 0 || candidate < next) {
			next = candidate
		}
	}
	return next
}

// choosesSeveral reports whether the list was given, and has more than one page.
func (l pageList) choosesSeveral() bool { return l.ranges != nil && l.after(l.after(0)) != 0 }

// count is how many pages of a file are in the list.
func (l pageList) count(pages int) (n int) {
	for page := l.after(0); page != 0 && page <= pages; page = l.after(page) {
		n++
	}
	return n
}

// passes reports whether the list names a page that a file does not have.
func (l pageList) passes(pages int) bool {
	for _, r := range l.ranges {
		if r[0] > pages || r[1] > pages && r[1] != toTheEnd {
			return true
		}
	}
	return false
}
