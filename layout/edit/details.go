package edit

import (
	"slices"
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
	Effort
	Standing
	BlockCost

	Fields FieldValues `json:"fields,omitempty" jsonschema:"custom fields' values, by name; a new name defines a field"`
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
	if err := setTime(&b.Deadline, "deadline", d.Deadline, e.ClockOf(b).EndOf); err != nil {
		return err
	}
	if err := d.store(e, b); err != nil {
		return err
	}
	if err := d.storeCost(e, b); err != nil {
		return err
	}
	if err := d.setConstraint(e, b); err != nil {
		return err
	}
	if err := e.setFields(&b.Fields, d.Fields); err != nil {
		return err
	}
	if d.Members != nil {
		old := *b
		if err := d.setMembers(e, b); err != nil {
			return err
		}
		e.restaff(b, &old)
	}
	if err := d.setEstimate(e, b); err != nil {
		return err
	}
	if err := d.setWork(e, b); err != nil {
		return err
	}
	return plan.InField("members", e.checkShares(b))
}

var constraintSpellings = []string{
	"as soon as possible", "as late as possible", "must start on", "must finish on",
	"start no earlier than", "start no later than", "finish no earlier than", "finish no later than",
}

func (d BlockDetails) setConstraint(e *editor, b *plan.Block) error {
	if !d.setsConstraint() {
		return nil
	}
	if d.Constraint != nil {
		kind, err := parseConstraintKind(*d.Constraint)
		if err != nil {
			return err
		}
		b.Constraint.Kind = kind
	}
	kind := b.Constraint.Kind
	if kind.Dated() != (d.ConstraintDate != "") {
		return invalid("constraint_date", constraintNeedsDate.With())
	}
	clock := e.ClockOf(b)
	toInstant := clock.StartOf
	switch {
	case kind.OnFinish():
		toInstant = clock.EndOf
	case b.Milestone() && kind == plan.StartNoLaterThan: // any time of that day is soon enough
		toInstant = clock.EndOf
	case b.Milestone():
		toInstant = clock.PointOf
	}
	return setTime(&b.Constraint.At, "constraint_date", &d.ConstraintDate, toInstant)
}

// parseConstraintKind reads "snet" or "start no earlier than". An empty text is as soon as possible.
func parseConstraintKind(text string) (plan.ConstraintKind, error) {
	if text == "" {
		return plan.AsSoonAsPossible, nil
	}
	spaced := strings.ReplaceAll(text, "_", " ")
	spaced = strings.ReplaceAll(spaced, "-", " ")
	if kind, err := parseChoice("constraint", spaced, constraintSpellings); err == nil {
		return plan.ConstraintKind(kind), nil
	}
	kind, err := parseChoice("constraint", text, plan.ConstraintNames[:])
	return plan.ConstraintKind(kind), err
}

func (d BlockDetails) setsConstraint() bool { return d.Constraint != nil || d.ConstraintDate != "" }

func (d BlockDetails) setEstimate(e *editor, b *plan.Block) error {
	if d.Estimate == nil {
		return nil
	}
	if len(*d.Estimate) != 0 && len(*d.Estimate) != 3 {
		return invalid("estimate", threeEstimates.With())
	}
	var points [3]plan.Minutes
	for i, text := range *d.Estimate {
		duration, err := parseDuration("estimate", text, e.ClockOf(b))
		if err != nil {
			return err
		}
		points[i] = duration
	}
	b.Estimate = plan.Estimate{Optimistic: points[0], Likely: points[1], Pessimistic: points[2]}
	return nil
}

func (d BlockDetails) setMembers(e *editor, b *plan.Block) error {
	earlier := b.Assignments
	b.Assignments = nil
	for _, text := range *d.Members {
		name, percent := e.splitShare(text)
		ref, err := e.find("members", name, plan.KindMember)
		if err != nil {
			return err
		}
		if percent < 0 {
			return invalid("members", zeroShare.With())
		}
		if i := assignmentOf(earlier, ref.ID); i >= 0 && assignmentOf(b.Assignments, ref.ID) < 0 { // they keep their own work and records
			b.Assignments = append(b.Assignments, earlier[i])
		}
		b.Assignments = e.withAssignment(b.Assignments, ref.ID, percent)
	}
	return nil
}

// splitShare reads "Ada 50%" or "Ada:50%". The percentage is 0 if there is none, or if the whole text names a member.
// It is -1 for "0%".
func (e *editor) splitShare(text string) (name string, percent int) {
	separator := strings.LastIndexAny(strings.TrimRight(text, " %"), " :")
	if separator <= 0 || !strings.HasSuffix(text, "%") || e.matchesAny(text, plan.KindMember) {
		return text, 0
	}
	percent, err := strconv.Atoi(strings.TrimRight(text[separator+1:], " %"))
	if err != nil || percent < 0 {
		return text, 0
	}
	if percent == 0 {
		percent = -1
	}
	return text[:separator], percent
}

// retag returns new tags with some added and some removed. Tags that differ only in case or accents are one.
func retag(tags, add, remove []string) []string {
	seen := map[string]bool{}
	for _, tag := range remove {
		seen[layout.Fold(tag)] = true
	}
	var kept []string
	for _, tag := range slices.Concat(tags, add) {
		if folded := layout.Fold(tag); !seen[folded] {
			seen[folded] = true
			kept = append(kept, plan.CleanName(tag))
		}
	}
	return kept
}
