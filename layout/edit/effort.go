package edit

import "github.com/palmaplan/palmaplan/layout/plan"

// checkEffort ends a patch that has already made more than a schedule holds, or that its caller interrupts.
// One short command can name every block, so it also runs within commands.
func (e *editor) checkEffort() error {
	if err := plan.CheckContent(e.added); err != nil || e.env.Interrupt == nil {
		return err
	}
	return e.env.Interrupt()
}

// compactPlaced keeps the list within twice the schedule's size, however often commands date the same blocks.
func (e *editor) compactPlaced() {
	if len(e.Placed) <= 2*len(e.Blocks) {
		return
	}
	seen, kept := make([]bool, len(e.Blocks)), e.Placed[:0]
	for _, id := range e.Placed {
		if !seen[id] {
			seen[id], kept = true, append(kept, id)
		}
	}
	e.Placed = kept
}

// mayHaveGrown spares a move, and most other edits, the walk that checks a schedule's size.
func (e *editor) mayHaveGrown() bool {
	severalCalendars := len(e.Calendars) > 2 // a longer block is then more shifts
	return len(e.Created) > 0 || e.added > 0 || e.years.first != 0 || e.altered && severalCalendars
}
