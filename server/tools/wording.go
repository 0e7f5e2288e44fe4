package tools

import "github.com/palmaplan/palmaplan/layout/plan"

func texts(start, end plan.Moment) (string, string) { return start.String(), end.String() }

// dateRange gives "2027-03-01..2027-03-05", or one date where both are the same.
func dateRange(start, end string) string {
	if start == end {
		return start
	}
	return start + ".." + end
}

// signed words a shift, such as "+3d", and is empty for none.
func signed(clock *plan.Clock, shift plan.Minutes) string {
	switch {
	case shift == 0:
		return ""
	case shift > 0:
		return "+" + clock.Text(shift)
	}
	return clock.Text(shift)
}

// tally is a number, with the phrase that counts it.
type tally struct {
	count  int
	phrase *plan.Phrase
}

// counts words the tallies that are not zero.
func counts(tallies ...tally) []plan.Message {
	var messages []plan.Message
	for _, t := range tallies {
		if t.count > 0 {
			messages = append(messages, t.phrase.With(t.count))
		}
	}
	return messages
}

func bulleted(lines []string) []string {
	return mapped(lines, func(line string) string { return "- " + line })
}

// sayIf words a phrase about a value, or gives nothing where there is no value.
func (c *call) sayIf(phrase *plan.Phrase, value string) string {
	if value == "" {
		return ""
	}
	return c.say(phrase.With(value))
}

// sayWhen words a phrase only if it applies.
func (c *call) sayWhen(applies bool, phrase *plan.Phrase) string {
	if !applies {
		return ""
	}
	return phrase.In(c.lang)
}

// more says how to get what follows a page, if anything does.
func (c *call) more(total, next int, how string) string {
	if next >= total {
		return ""
	}
	return c.say(moreIn.With(total-next, how))
}
