package edit

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

func invalid(field string, message plan.Message) error {
	return plan.InField(field, plan.Refuse(plan.Invalid, message))
}

// asField names the argument at fault, in place of the item's property that a refusal may name.
func asField(field string, err error) error {
	if refusal, ok := err.(*plan.Refusal); ok { //nolint:errorlint // The core never wraps errors.
		return plan.InField(field, plan.Refuse(refusal.Code, refusal.Message))
	}
	return err
}

// match lists what a text may mean: a key given earlier in the patch, an ID or a name.
func (e *editor) match(text string, kinds ...plan.Kind) []plan.Ref {
	if ref, ok := e.keys[text]; ok && e.Get(ref) != nil && slices.Contains(kinds, ref.Kind) {
		return []plan.Ref{ref}
	}
	return e.finder.Match(&e.Schedule, text, kinds...)
}

func (e *editor) knows(text string, kinds ...plan.Kind) bool { return len(e.match(text, kinds...)) > 0 }

// find resolves a text that must mean exactly one item.
func (e *editor) find(field, text string, kinds ...plan.Kind) (plan.Ref, error) {
	if strings.TrimSpace(text) == "" {
		return plan.Ref{}, invalid(field, valueMissing.With())
	}
	ref, err := layout.Unique(&e.Schedule, text, e.match(text, kinds...), kinds...)
	return ref, plan.InField(field, err)
}

// optional resolves a name that may be empty, for none.
func (e *editor) optional(field, text string, kind plan.Kind) (plan.ID, error) {
	if text == "" {
		return 0, nil
	}
	ref, err := e.find(field, text, kind)
	return ref.ID, err
}

// findOrLine is find with lines as a last resort, since an unnamed line answers to its block's label.
func (e *editor) findOrLine(field, text string, kinds ...plan.Kind) (plan.Ref, error) {
	if !e.knows(text, kinds...) && e.knows(text, plan.KindLine) {
		return e.find(field, text, plan.KindLine)
	}
	return e.find(field, text, kinds...)
}

// selection is a block that a command names, directly or through its line or group.
type selection struct {
	id     plan.ID
	direct bool
}

// selectBlocks resolves names of blocks, lines and groups to their blocks, each once.
func (e *editor) selectBlocks(field string, names []string) ([]selection, error) {
	if len(names) == 0 {
		return nil, invalid(field, valueMissing.With())
	}
	var selected []selection
	positions := map[plan.Ref]int{}
	for _, name := range names {
		ref, err := e.findOrLine(field, name, plan.KindBlock, plan.KindGroup)
		if err != nil {
			return nil, err
		}
		if _, repeated := positions[ref]; repeated && ref.Kind != plan.KindBlock {
			continue
		}
		for _, id := range e.blocksOf(ref) {
			at, seen := positions[plan.BlockRef(id)]
			if !seen {
				at, selected = len(selected), append(selected, selection{id: id})
				positions[plan.BlockRef(id)] = at
			}
			selected[at].direct = selected[at].direct || ref.Kind == plan.KindBlock
		}
		if ref.Kind != plan.KindBlock {
			positions[ref] = 0
		}
	}
	return selected, nil
}

// unlocked returns a copy of a block to change, unless it is locked.
func (e *editor) unlocked(id plan.ID) (*plan.Block, error) {
	if e.Blocks[id].Locked {
		return nil, plan.Refuse(plan.Locked, blockLocked.With(e.Mention(plan.BlockRef(id))))
	}
	b := *e.Blocks[id]
	return &b, nil
}

// settledBlock resolves a block to change, once its dates are up to date and in the command's mode.
func (e *editor) settledBlock(name, mode string) (*plan.Block, error) {
	ref, err := e.find("block", name, plan.KindBlock)
	if err == nil {
		err = e.settleIn(mode)
	}
	if err != nil {
		return nil, err
	}
	b, err := e.unlocked(ref.ID)
	return b, plan.InField("block", err)
}

func (e *editor) settleIn(mode string) error {
	if err := e.settle(); err != nil {
		return err
	}
	return e.useMode(mode)
}

// choice gives the position of a word among those allowed, ignoring case.
func choice(field, text string, allowed []string) (int, error) {
	for i, word := range allowed {
		if layout.Fold(word) == layout.Fold(text) {
			return i, nil
		}
	}
	return 0, invalid(field, notAChoice.With(plan.Quoted(text), allowed))
}

// moment reads a date that may be empty, for none.
func moment(field, text string) (plan.Moment, error) {
	if text == "" {
		return plan.Moment{}, nil
	}
	m, err := plan.ParseMoment(text)
	return m, plan.InField(field, err)
}

// setTime reads a date into a field: nil leaves it, and an empty text clears it.
func setTime(target *plan.Time, field string, text *string, instant func(plan.Moment) plan.Time) error {
	if text == nil {
		return nil
	}
	m, err := moment(field, *text)
	if *target = 0; m.Day != 0 {
		*target = instant(m)
	}
	return err
}

// dayRange reads whole days; with no end, a single one.
func dayRange(field, from, to string) (first, last plan.Day, err error) {
	if to == "" {
		to = from
	}
	start, err := plan.ParseMoment(from)
	if err != nil {
		return 0, 0, plan.InField(field, err)
	}
	end, err := plan.ParseMoment(to)
	switch {
	case err != nil:
		return 0, 0, plan.InField(field, err)
	case start.HasTime || end.HasTime:
		return 0, 0, invalid(field, wholeDaysOnly.With())
	case end.Day < start.Day:
		return 0, 0, invalid(field, endBeforeStart.With(end, start))
	}
	return start.Day, end.Day, nil
}

// amount reads a length of time, which a percentage is not.
func amount(field, text string) (plan.Amount, error) {
	a, err := plan.ParseAmount(text)
	if err == nil && a.Percent {
		return a, invalid(field, percentOnlyForLags.With())
	}
	return a, plan.InField(field, err)
}

// length reads a duration on a clock.
func length(field, text string, clock *plan.Clock) (plan.Minutes, error) {
	a, err := amount(field, text)
	if a.Elapsed && clock != plan.Always() {
		return 0, invalid(field, notElapsed.With(plan.Quoted(text)))
	}
	minutes := a.On(clock)
	if err == nil && (minutes < 0 || minutes > plan.MaxLength) {
		return 0, invalid(field, durationOutOfRange.With(plan.Quoted(text)))
	}
	return minutes, err
}

func setText(target, text *string) {
	if text != nil {
		*target = strings.TrimSpace(*text)
	}
}

func setColor(target, text *string) {
	if text != nil {
		*target = layout.PlainColor(*text)
	}
}

// firstError is for steps that do not depend on each other's success.
func firstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}
