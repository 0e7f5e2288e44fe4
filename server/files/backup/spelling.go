package backup

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

var lagUnitNames = []string{"working", "elapsed", "percent", "predecessor", "elapsed_percent"}

// Dates, references and enumerations are spelled out.
var marshalers = json.JoinMarshalers(
	spelled(plan.Time.String), spelled(plan.Day.String), spelled(plan.Ref.String),
	spelled(nameIn[plan.OutOfSequence](plan.OutOfSequenceNames[:])),
	spelled(nameIn[plan.Planning](plan.PlanningNames[:])),
	spelled(nameIn[plan.Freeze](plan.FreezeNames[:])),
	spelled(nameIn[plan.Accrual](plan.AccrualNames[:])),
	spelled(nameIn[plan.MemberKind](plan.MemberKindNames[:])),
	spelled(nameIn[plan.FieldType](plan.FieldTypeNames[:])),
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
	parsed(indexIn[plan.OutOfSequence](plan.OutOfSequenceNames[:])),
	parsed(indexIn[plan.Planning](plan.PlanningNames[:])),
	parsed(indexIn[plan.Freeze](plan.FreezeNames[:])),
	parsed(indexIn[plan.Accrual](plan.AccrualNames[:])),
	parsed(indexIn[plan.MemberKind](plan.MemberKindNames[:])),
	parsed(indexIn[plan.FieldType](plan.FieldTypeNames[:])),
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
