package project

import (
	"slices"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Family is a kind of custom field, of which Project has a set number: Text1 to Text30, and so on.
// A field's name is in the file's language, so only its ID tells its family.
type Family uint8

// The families.
const (
	TextFamily Family = iota
	NumberFamily
	CostFamily
	DateFamily
	StartFamily
	FinishFamily
	DurationFamily
	FlagFamily
	OutlineCodeFamily
)

// FamilyNames spells each Family.
var FamilyNames = [...]string{"Text", "Number", "Cost", "Date", "Start", "Finish", "Duration", "Flag", "Outline Code"}

// TaskFields is added to the number of each of a task's fields to give its ID.
const TaskFields = 0x0B400000

// everyNth lists some IDs, from a number to another.
func everyNth(first, last, step int) (ids []int) {
	for number := first; number <= last; number += step {
		ids = append(ids, TaskFields+number)
	}
	return ids
}

// FieldIDs lists the IDs of each family's fields on tasks, from its first.
var FieldIDs = [...][]int{
	TextFamily:        slices.Concat(everyNth(51, 63, 3), everyNth(66, 70, 1), everyNth(317, 336, 1)),
	NumberFamily:      slices.Concat(everyNth(87, 91, 1), everyNth(302, 316, 1)),
	CostFamily:        slices.Concat(everyNth(106, 108, 1), everyNth(258, 264, 1)),
	DateFamily:        everyNth(265, 274, 1),
	StartFamily:       slices.Concat(everyNth(52, 64, 3), everyNth(282, 290, 2)),
	FinishFamily:      slices.Concat(everyNth(53, 65, 3), everyNth(283, 291, 2)),
	DurationFamily:    slices.Concat(everyNth(103, 105, 1), everyNth(275, 281, 1)),
	FlagFamily:        slices.Concat(everyNth(72, 81, 1), everyNth(292, 301, 1)),
	OutlineCodeFamily: everyNth(416, 434, 2),
}

// FieldNamed gives the family and the English name of a task's custom field. Any other field is a text with no name.
func FieldNamed(id int) (Family, string) {
	for family, ids := range FieldIDs {
		if index := slices.Index(ids, id); index >= 0 {
			return Family(family), FamilyNames[family] + strconv.Itoa(index+1)
		}
	}
	return TextFamily, ""
}

// FieldType is the type that holds a family's values.
func (f Family) FieldType() plan.FieldType {
	switch f {
	case NumberFamily, CostFamily:
		return plan.NumberField
	case DateFamily, StartFamily, FinishFamily:
		return plan.DateField
	case FlagFamily:
		return plan.FlagField
	case TextFamily, DurationFamily, OutlineCodeFamily:
	}
	return plan.TextField
}
