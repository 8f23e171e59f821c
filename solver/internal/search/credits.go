package search

// Tasks that only repeat what others imply pay in some parts of a search and not in others. Each earns
// credit by its results, and rests once it has run for long without any. The unit is the cost of one run.
const (
	narrowingCredit     = 20
	contradictionCredit = 60
	maxDebt             = 300

	wakeEvery = 8192 // guesses, after which the search is elsewhere and every task gets another chance
)

// credits decides which of the optional tasks are worth running.
type credits struct {
	balance []int    // by task
	resting []uint64 // a set of tasks
}

func (c *credits) reset() {
	clear(c.balance)
	clear(c.resting)
}

// settle accounts for one run of a task.
func (c *credits) settle(task int, narrowed, ok bool) {
	switch {
	case !ok:
		c.balance[task] += contradictionCredit
	case narrowed:
		c.balance[task] += narrowingCredit
	default:
		if c.balance[task]--; c.balance[task] < -maxDebt {
			c.resting[task/64] |= 1 << (task % 64)
		}
	}
}
