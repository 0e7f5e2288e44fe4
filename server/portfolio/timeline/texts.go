package timeline

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

// maxMilestoneName is how many characters of a milestone's name are shown.
const maxMilestoneName = 40

func (c *Chart) date(date plan.Moment) string {
	return chart.ShortDate(plan.Moment{Day: date.Day}, c.Today, c.Lang)
}

// plain words a message for a person: with short dates and no ID.
func (c *Chart) plain(message plan.Message) string {
	text := message.WithoutIDs().WithDates(c.date).In(c.Lang)
	if strings.HasSuffix(text, "..") { // the dot of a French month ends the sentence too
		return strings.TrimSuffix(text, ".")
	}
	return text
}

// HealthName words a health, with a capital.
func (c *Chart) HealthName(health portfolio.Health) string {
	name := c.plain(health.Describe())
	initial, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(initial)) + name[size:]
}

// Remark says what is wrong with a schedule or, if nothing is, what comes next.
func (c *Chart) Remark(row Row) string {
	if row.Health == portfolio.OnTrack && row.Next != nil {
		return c.plain(nextMilestone.With(plan.Shorten(row.Next.Label, maxMilestoneName), row.Next.Date))
	}
	return c.plain(row.Reason)
}

// Figures gives a schedule's progress and finish, or nothing if it is empty or done.
func (c *Chart) Figures(row Row) string {
	if row.Health == portfolio.Unplanned || row.Health == portfolio.Done {
		return ""
	}
	return c.plain(progressAndFinish.With(row.Progress.Percent(), row.Finish))
}

// Whereabouts stands in for the bar of a schedule that is off the scale.
func (c *Chart) Whereabouts(row Row) string {
	phrase := &liesBefore
	if row.Outside == After {
		phrase = &liesAfter
	}
	return c.plain(phrase.With(row.Start, row.Finish))
}

func (c *Chart) describeMilestone(milestone portfolio.Milestone) string {
	label := plan.Shorten(milestone.Label, maxMilestoneName)
	if milestone.Slip > 0 {
		return c.plain(slippedMilestone.With(label, milestone.Date, milestone.Slip.Signed()))
	}
	return c.plain(datedMilestone.With(label, milestone.Date))
}

func describeLink(link Link, source, follower Row) plan.Message {
	phrase := &waitsFor
	if link.Frozen {
		phrase = &waitsFrozen
	}
	label := plan.Quoted(plan.Shorten(link.Label, maxMilestoneName))
	return phrase.With(follower.Mention(), label, source.Mention(), plan.Moment{Day: link.Day})
}
