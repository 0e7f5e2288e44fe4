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

func (e *editor) matchesAny(text string, kinds ...plan.Kind) bool {
	return len(e.match(text, kinds...)) > 0
}

// find resolves a text that must mean exactly one item.
func (e *editor) find(field, text string, kinds ...plan.Kind) (plan.Ref, error) {
	if strings.TrimSpace(text) == "" {
		return plan.Ref{}, invalid(field, valueMissing.With())
	}
	ref, err := layout.Unique(&e.Schedule, text, e.match(text, kinds...), kinds...)
	return ref, plan.InField(field, err)
}

// findOptional resolves a name that may be empty, for none.
func (e *editor) findOptional(field, text string, kind plan.Kind) (plan.ID, error) {
	if text == "" {
		return 0, nil
	}
	ref, err := e.find(field, text, kind)
	return ref.ID, err
}

// findOrLine is find with lines as a last resort, since an unnamed line answers to its block's label.
func (e *editor) findOrLine(field, text string, kinds ...plan.Kind) (plan.Ref, error) {
	if !e.matchesAny(text, kinds...) && e.matchesAny(text, plan.KindLine) {
		return e.find(field, text, plan.KindLine)
	}
	return e.find(field, text, kinds...)
}

// selection is a block that a command names.
type selection struct {
	id     plan.ID
	direct bool // it was named itself, and not only through its line or group
}

// selectBlocks resolves names of blocks, lines and groups to their blocks, each once.
func (e *editor) selectBlocks(field string, names []string) ([]selection, error) {
	if len(names) == 0 {
		return nil, invalid(field, valueMissing.With())
	}
	var selected []selection
	indexOf := map[plan.ID]int{}    // of each block in selected
	expanded := map[plan.Ref]bool{} // so that naming a large group many times costs little
	for _, name := range names {
		ref, err := e.findOrLine(field, name, plan.KindBlock, plan.KindGroup)
		if err != nil {
			return nil, err
		}
		if expanded[ref] {
			continue
		}
		expanded[ref] = true
		for _, id := range e.blocksOf(ref) {
			if _, seen := indexOf[id]; !seen {
				indexOf[id] = len(selected)
				selected = append(selected, selection{id: id})
			}
		}
		if ref.Kind == plan.KindBlock {
			selected[indexOf[ref.ID]].direct = true
		}
	}
	return selected, e.fitSpansAmong(selected)
}

// unlockedCopy returns a copy of a block to change, unless it is locked.
func (e *editor) unlockedCopy(id plan.ID) (*plan.Block, error) {
	if e.Blocks[id].IsMirror() {
		return nil, plan.Refuse(plan.Locked, mirrorFollows.With(e.Mention(plan.BlockRef(id))))
	}
	if e.Blocks[id].Locked {
		return nil, plan.Refuse(plan.Locked, BlockLocked.With(e.Mention(plan.BlockRef(id))))
	}
	b := *e.Blocks[id]
	return &b, nil
}

// upToDateBlock finds a block, makes the pending knock-on moves, switches to the command's mode, and returns a copy to change.
func (e *editor) upToDateBlock(name, mode string) (*plan.Block, error) {
	ref, err := e.find("block", name, plan.KindBlock)
	if err != nil {
		return nil, err
	}
	if err := e.propagateAndUseMode(mode); err != nil {
		return nil, err
	}
	if err := e.fitSpansAmong([]selection{{id: ref.ID}}); err != nil {
		return nil, err
	}
	b, err := e.unlockedCopy(ref.ID)
	return b, plan.InField("block", err)
}

// parseChoice gives the position of a word among those allowed, ignoring case.
func parseChoice(field, text string, allowed []string) (int, error) {
	for i, word := range allowed {
		if layout.Fold(word) == layout.Fold(text) {
			return i, nil
		}
	}
	return 0, invalid(field, notAChoice.With(plan.Quoted(text), allowed))
}

// parseOptionalDate reads a date that may be empty, for none.
func parseOptionalDate(field, text string) (plan.Moment, error) {
	if text == "" {
		return plan.Moment{}, nil
	}
	m, err := plan.ParseMoment(text)
	return m, plan.InField(field, err)
}

// setTime reads a date into a field: nil leaves it, and an empty text clears it.
// toInstant chooses the time of a date that has none, such as the day's opening.
func setTime(target *plan.Time, field string, text *string, toInstant func(plan.Moment) plan.Time) error {
	if text == nil {
		return nil
	}
	if *text == "" {
		*target = 0
		return nil
	}
	date, err := plan.ParseMoment(*text)
	if err != nil {
		return plan.InField(field, err)
	}
	*target = toInstant(date)
	return nil
}

// parseDayRange reads whole days; with no end, a single one.
func parseDayRange(field, from, to string) (first, last plan.Day, err error) {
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

// parseAmount reads a length of time, which a percentage is not.
func parseAmount(field, text string) (plan.Amount, error) {
	a, err := plan.ParseAmount(text)
	if err == nil && a.Percent {
		return a, invalid(field, percentOnlyForLags.With())
	}
	return a, plan.InField(field, err)
}

// parseDuration reads a duration as minutes on a clock.
func parseDuration(field, text string, clock *plan.Clock) (plan.Minutes, error) {
	amount, err := parseAmount(field, text)
	if err != nil {
		return 0, err
	}
	if amount.Elapsed && clock != plan.Always() {
		return 0, invalid(field, notElapsed.With(plan.Quoted(text)))
	}
	minutes := amount.On(clock)
	if minutes < 0 || minutes > plan.MaxLength {
		return 0, invalid(field, durationOutOfRange.With(plan.Quoted(text)))
	}
	return minutes, nil
}

func setText(target, text *string) {
	if text != nil {
		*target = plan.CleanText(*text)
	}
}

func setFlag(target, value *bool) {
	if value != nil {
		*target = *value
	}
}

func setName(target, text *string) {
	if text != nil {
		*target = plan.CleanName(*text)
	}
}

func setColor(target, text *string) {
	if text != nil {
		*target = layout.PlainColor(*text)
	}
}
