package imagefile

import "sync"

// lookAhead keeps what a run of Poppler told of the pages after the one that was asked for. A run takes
// time to start, and then to reach its first page: in a long book that is more than the page itself costs.
type lookAhead[T any] struct {
	mu    sync.Mutex
	pages map[int]T
	alone bool // a run of pages has failed, so each is now fetched by itself
}

// of returns what is known of a page, or fetches it with those up to the one that last names.
func (a *lookAhead[T]) of(number int, last func(known map[int]T) int, fetch func(first, last int) (map[int]T, error)) (T, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if found, ok := a.pages[number]; ok {
		return found, nil
	}
	end := number
	if !a.alone {
		end = last(a.pages)
	}
	pages, err := fetch(number, end)
	if err != nil && end > number { // no page may fail another
		a.alone = true
		pages, err = fetch(number, number)
	}
	a.pages = pages
	return pages[number], err
}

// drop forgets a page, so that a run that has all been read holds no memory.
func (a *lookAhead[T]) drop(number int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.pages, number)
}

// runEnd returns the last of the known pages, from a first one on, that all pass a test.
func (a *lookAhead[T]) runEnd(first int, passes func(T) bool) int {
	a.mu.Lock()
	defer a.mu.Unlock()
	for {
		if next, ok := a.pages[first+1]; !ok || !passes(next) {
			return first
		}
		first++
	}
}
