package backup

import (
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// items are changes sorted by kind.
type items struct {
	Settings  *plan.Settings
	Holidays  []plan.Holidays
	Calendars []plan.Calendar
	Members   []plan.Member
	Absences  []plan.Absence
	Groups    []plan.Group
	Lines     []plan.Line
	Blocks    []plan.Block
	Dates     []dates
	Actions   []plan.Action
	Links     []plan.Link
	Removed   []plan.Ref // or, in the current plan, IDs that must not be given out again
}

type dates struct {
	Block      plan.ID
	Start, End plan.Time
}

func itemsOf(changes []plan.Change) (out items) {
	for _, change := range changes {
		switch item := change.After.(type) {
		case *plan.Settings:
			out.Settings = item
		case *plan.Holidays:
			out.Holidays = append(out.Holidays, *item)
		case *plan.Calendar:
			out.Calendars = append(out.Calendars, *item)
		case *plan.Member:
			out.Members = append(out.Members, *item)
		case *plan.Absence:
			out.Absences = append(out.Absences, *item)
		case *plan.Group:
			out.Groups = append(out.Groups, *item)
		case *plan.Line:
			out.Lines = append(out.Lines, *item)
		case *plan.Block:
			out.Blocks = append(out.Blocks, *item)
		case plan.Span:
			out.Dates = append(out.Dates, dates{change.Ref.ID, item.Start, item.End})
		case *plan.Action:
			out.Actions = append(out.Actions, *item)
		case *plan.Link:
			out.Links = append(out.Links, *item)
		default:
			// Dates go with their block, and holidays that no calendar names change nothing.
			if kind := change.Ref.Kind; kind != plan.KindDates && kind != plan.KindHolidays {
				out.Removed = append(out.Removed, change.Ref)
			}
		}
	}
	return out
}

func (in items) changes() []plan.Change {
	changes := slices.Concat(
		puts(in.Holidays), puts(in.Calendars), puts(in.Members), puts(in.Absences), puts(in.Groups),
		puts(in.Lines), puts(in.Blocks), puts(in.Actions), puts(in.Links),
	)
	if in.Settings != nil {
		changes = append(changes, plan.Change{Ref: plan.SettingsRef, After: in.Settings})
	}
	for _, d := range in.Dates {
		changes = append(changes, plan.Change{Ref: plan.Ref{Kind: plan.KindDates, ID: d.Block}, After: plan.Span{Start: d.Start, End: d.End}})
	}
	for _, ref := range in.Removed {
		changes = append(changes, plan.Change{Ref: ref})
	}
	return changes
}

func puts[T any, P interface {
	*T
	plan.Item
}](list []T) []plan.Change {
	changes := make([]plan.Change, len(list))
	for i := range list {
		changes[i] = plan.Change{Ref: plan.RefOf(P(&list[i])), After: P(&list[i])}
	}
	return changes
}

var lagUnitNames = []string{"working", "elapsed", "percent", "predecessor"}

// Dates, references and enumerations are spelled out.
var marshalers = json.JoinMarshalers(
	spelled(plan.Time.String), spelled(plan.Day.String), spelled(plan.Ref.String),
	spelled(nameIn[plan.Mode](plan.ModeNames[:])), spelled(nameIn[plan.ConstraintKind](plan.ConstraintNames[:])),
	spelled(nameIn[plan.LinkType](plan.LinkTypeNames[:])), spelled(nameIn[plan.LagUnit](lagUnitNames)), spelled(nameIn[plan.Status](plan.StatusNames[:])),
)

var unmarshalers = json.JoinUnmarshalers(
	parsed(func(text string) (plan.Time, error) {
		moment, err := plan.ParseMoment(text)
		return plan.Always().StartOf(moment), err
	}),
	parsed(func(text string) (plan.Day, error) {
		moment, err := plan.ParseMoment(text)
		return moment.Day, err
	}),
	parsed(func(text string) (plan.Ref, error) {
		if ref, ok := plan.ParseRef(text); ok {
			return ref, nil
		}
		return plan.Ref{}, intake.Invalid(&notARef, plan.Quoted(text))
	}),
	parsed(indexIn[plan.Mode](plan.ModeNames[:])), parsed(indexIn[plan.ConstraintKind](plan.ConstraintNames[:])),
	parsed(indexIn[plan.LinkType](plan.LinkTypeNames[:])), parsed(indexIn[plan.LagUnit](lagUnitNames)), parsed(indexIn[plan.Status](plan.StatusNames[:])),
)

func spelled[T any](spell func(T) string) *json.Marshalers {
	return json.MarshalToFunc(func(encoder *jsontext.Encoder, value T) error {
		return encoder.WriteToken(jsontext.String(spell(value)))
	})
}

func parsed[T any](parse func(string) (T, error)) *json.Unmarshalers {
	return json.UnmarshalFromFunc(func(decoder *jsontext.Decoder, value *T) error {
		token, err := decoder.ReadToken()
		if err == nil {
			*value, err = parse(token.String())
		}
		return err
	})
}

func nameIn[T ~uint8](names []string) func(T) string {
	return func(value T) string { return names[value] }
}

func indexIn[T ~uint8](names []string) func(string) (T, error) {
	return func(text string) (T, error) {
		index, err := intake.Choice(text, names)
		return T(index), err
	}
}
