package edit

import (
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// BlockDetails are the properties that adding and updating a block share. An empty value clears one.
type BlockDetails struct {
	Members        *[]string `json:"members,omitempty" jsonschema:"who works on it, each with an optional share: Ada, or Ada 50%"`
	Tags           *[]string `json:"tags,omitempty"`
	Color          *string   `json:"color,omitempty" jsonschema:"blue, teal, green, yellow, orange, red, pink, purple, grey or #rrggbb"`
	Notes          *string   `json:"notes,omitempty"`
	Calendar       *string   `json:"calendar,omitempty" jsonschema:"a calendar of its own"`
	Deadline       *string   `json:"deadline,omitempty" jsonschema:"a date to finish by; it lowers float and moves nothing" as:"last"`
	Constraint     *string   `json:"constraint,omitempty" jsonschema:"asap, alap, mso, mfo, snet, snlt, fnet or fnlt, as in Microsoft Project"`
	ConstraintDate string    `json:"constraint_date,omitempty" jsonschema:"for any constraint but asap and alap" as:"day"`
	Estimate       *[]string `json:"estimate,omitempty" jsonschema:"optimistic, likely and pessimistic durations" as:"length"`
	Pinned         *bool     `json:"pinned,omitempty" jsonschema:"other edits never move it"`
	Locked         *bool     `json:"locked,omitempty" jsonschema:"nothing changes it until it is unlocked"`
}

// apply sets everything but the calendar, which the block must already have.
func (d BlockDetails) apply(e *editor, b *plan.Block) error {
	setColor(&b.Color, d.Color)
	setText(&b.Notes, d.Notes)
	if d.Tags != nil {
		b.Tags = retag(nil, *d.Tags, nil)
	}
	if d.Pinned != nil {
		b.Pinned = *d.Pinned
	}
	if d.Locked != nil {
		b.Locked = *d.Locked
	}
	return firstError(setTime(&b.Deadline, "deadline", d.Deadline, e.ClockOf(b).EndOf), d.constrain(e, b), d.estimate(e, b), d.staff(e, b))
}

var constraintSpellings = []string{
	"as soon as possible", "as late as possible", "must start on", "must finish on",
	"start no earlier than", "start no later than", "finish no earlier than", "finish no later than",
}

func (d BlockDetails) constrain(e *editor, b *plan.Block) error {
	if !d.constrains() {
		return nil
	}
	kind := int(b.Constraint.Kind)
	if d.Constraint != nil && *d.Constraint == "" {
		kind = int(plan.AsSoonAsPossible)
	} else if d.Constraint != nil {
		var err error
		if kind, err = choice("constraint", strings.ReplaceAll(strings.ReplaceAll(*d.Constraint, "_", " "), "-", " "), constraintSpellings); err != nil {
			if kind, err = choice("constraint", *d.Constraint, plan.ConstraintNames[:]); err != nil {
				return err
			}
		}
	}
	b.Constraint.Kind = plan.ConstraintKind(kind)
	if b.Constraint.Kind.Dated() != (d.ConstraintDate != "") {
		return invalid("constraint_date", constraintNeedsDate.With())
	}
	instant := e.ClockOf(b).StartOf
	if b.Constraint.Kind.OnFinish() || b.Milestone() && b.Constraint.Kind == plan.StartNoLaterThan { // it may have all of that day
		instant = e.ClockOf(b).EndOf
	} else if b.Milestone() {
		instant = e.ClockOf(b).PointOf
	}
	return setTime(&b.Constraint.At, "constraint_date", &d.ConstraintDate, instant)
}

func (d BlockDetails) constrains() bool { return d.Constraint != nil || d.ConstraintDate != "" }

func (d BlockDetails) estimate(e *editor, b *plan.Block) error {
	if d.Estimate == nil {
		return nil
	}
	if len(*d.Estimate) != 0 && len(*d.Estimate) != 3 {
		return invalid("estimate", threeEstimates.With())
	}
	var points [3]plan.Minutes
	for i, text := range *d.Estimate {
		var err error
		if points[i], err = length("estimate", text, e.ClockOf(b)); err != nil {
			return err
		}
	}
	b.Estimate = plan.Estimate{Optimistic: points[0], Likely: points[1], Pessimistic: points[2]}
	return nil
}

func (d BlockDetails) staff(e *editor, b *plan.Block) error {
	if d.Members == nil {
		return nil
	}
	b.Assignments = nil
	for _, text := range *d.Members {
		percent := 0
		if at := strings.LastIndexAny(strings.TrimRight(text, " %"), " :"); at > 0 && strings.HasSuffix(text, "%") && !e.knows(text, plan.KindMember) {
			if percent, _ = strconv.Atoi(strings.TrimRight(text[at+1:], " %")); percent > 0 {
				text = text[:at]
			}
		}
		ref, err := e.find("members", text, plan.KindMember)
		if err != nil {
			return err
		}
		b.Assignments = e.assigned(b.Assignments, ref.ID, percent)
	}
	return nil
}

// retag returns new tags with some added and some removed. Tags that differ only in case or accents are one.
func retag(tags, add, remove []string) []string {
	seen := map[string]bool{}
	for _, tag := range remove {
		seen[layout.Fold(tag)] = true
	}
	var kept []string
	for _, tag := range append(tags[:len(tags):len(tags)], add...) {
		if folded := layout.Fold(tag); !seen[folded] {
			seen[folded], kept = true, append(kept, strings.TrimSpace(tag))
		}
	}
	return kept
}
