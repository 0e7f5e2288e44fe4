package edit

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// AddField defines a custom field.
type AddField struct {
	Name    string   `json:"name"`
	Type    string   `json:"type,omitempty" jsonschema:"text (default), number, date, yes/no or choice"`
	Choices []string `json:"choices,omitempty" jsonschema:"the values of a choice, in order"`
	Money   bool     `json:"money,omitempty" jsonschema:"only those who may see money see it"`
}

func (c AddField) run(e *editor) error {
	if err := e.checkFieldName(c.Name, 0); err != nil {
		return err
	}
	if c.Money && e.env.HidesMoney {
		return e.requireMoney("money")
	}
	field := plan.CustomField{Name: plan.CleanName(c.Name), Money: c.Money}
	if err := setFieldType(&field, c.Type, c.Choices); err != nil {
		return err
	}
	return e.addField(field)
}

func (e *editor) addField(field plan.CustomField) error {
	field.ID = e.Settings.RetiredField + 1
	for _, other := range e.Settings.Fields {
		field.ID = max(field.ID, other.ID+1)
	}
	return e.putFields(append(slices.Clone(e.Settings.Fields), field))
}

func (e *editor) putFields(fields []plan.CustomField) error {
	if err := plan.CheckFields(fields); err != nil {
		return err
	}
	settings := *e.Settings
	settings.Fields = fields
	return e.putChecked(&settings)
}

// checkFieldName refuses a name that is built in, or that a field other than the one being renamed has.
func (e *editor) checkFieldName(name string, renamed plan.ID) error {
	if layout.FieldKey(name) == "" {
		return invalid("name", valueMissing.With())
	}
	if layout.IsFilterKey(name) || e.env.IsBuiltIn != nil && e.env.IsBuiltIn(name) {
		return invalid("name", builtInName.With(plan.Quoted(name)))
	}
	if other := layout.FieldNamed(e.Settings, name); other != nil && other.ID != renamed {
		if other.Money && e.env.HidesMoney {
			return e.requireMoney("name")
		}
		return plan.InField("name", plan.Refuse(plan.Conflict, fieldExists.With(plan.Quoted(other.Name))))
	}
	return nil
}

var otherTypeNames = map[string]plan.FieldType{"flag": plan.FlagField, "boolean": plan.FlagField, "yes_no": plan.FlagField}

// setFieldType sets what it is given of a field's type and choices. Choices alone make the field a choice.
func setFieldType(field *plan.CustomField, typeName string, choices []string) error {
	other, isOther := otherTypeNames[layout.FieldKey(typeName)]
	switch {
	case isOther:
		field.Type = other
	case typeName != "":
		index, err := parseChoice("type", typeName, plan.FieldTypeNames[:])
		if err != nil {
			return err
		}
		field.Type = plan.FieldType(index)
	case len(choices) > 0:
		field.Type = plan.ChoiceField
	}
	if field.Type != plan.ChoiceField || len(choices) > 0 {
		field.Choices = nil
	}
	for _, choice := range choices {
		field.Choices = append(field.Choices, plan.CleanName(choice))
	}
	return nil
}

// seenFields gives settings that hold only the custom fields that the patch's author may see.
func (e *editor) seenFields() *plan.Settings {
	if !e.env.HidesMoney {
		return e.Settings
	}
	return &plan.Settings{Fields: slices.DeleteFunc(slices.Clone(e.Settings.Fields), func(f plan.CustomField) bool { return f.Money })}
}

func (e *editor) findField(name string) (*plan.CustomField, error) {
	seen := e.seenFields()
	field := layout.FieldNamed(seen, name)
	switch {
	case field != nil:
		return field, nil
	case len(seen.Fields) == 0:
		return nil, plan.InField("field", plan.Refuse(plan.NotFound, noFields.With()))
	}
	return nil, plan.InField("field", plan.Refuse(plan.NotFound, unknownField.With(plan.Quoted(name), layout.FieldNames(seen))))
}

// UpdateField renames a custom field, or changes what it holds.
type UpdateField struct {
	Field        string            `json:"field" jsonschema:"its name"`
	Name         *string           `json:"name,omitempty"`
	Type         string            `json:"type,omitempty" jsonschema:"text, number, date, yes/no or choice; a choice starts with the values in use"`
	Choices      []string          `json:"choices,omitempty" jsonschema:"all the values of a choice, in order"`
	Money        *bool             `json:"money,omitempty" jsonschema:"only those who may see money see it"`
	Replace      map[string]string `json:"replace,omitempty" jsonschema:"new values or choices, by the old ones"`
	ClearMisfits bool              `json:"clear_misfits,omitempty" jsonschema:"clear the values that no longer fit, instead of refusing"`
}

func (c UpdateField) run(e *editor) error {
	old, err := e.findField(c.Field)
	if err != nil {
		return err
	}
	if c.Money != nil && e.env.HidesMoney {
		return e.requireMoney("money")
	}
	holders := e.holdersOf(old.ID)
	replace, err := c.replacements(old, holders)
	if err != nil {
		return err
	}
	field := *old
	if c.Name != nil {
		if err := e.checkFieldName(*c.Name, old.ID); err != nil {
			return err
		}
	}
	setName(&field.Name, c.Name)
	setFlag(&field.Money, c.Money)
	if err := setFieldType(&field, c.Type, c.Choices); err != nil {
		return err
	}
	if field.Type == plan.ChoiceField && len(c.Choices) == 0 {
		field.Choices = distinctValues(valuesInUse(old, holders), replace)
	}
	fields := slices.Clone(e.Settings.Fields)
	fields[slices.IndexFunc(fields, func(f plan.CustomField) bool { return f.ID == old.ID })] = field
	if err := e.putFields(fields); err != nil {
		return err
	}
	if err := e.renameInViews(old.Name, field.Name); err != nil {
		return err
	}
	return c.convertValues(e, &field, holders, replace)
}

// replacements gives the function from a stored value to the one that takes its place.
func (c UpdateField) replacements(old *plan.CustomField, holders []plan.Item) (func(string) string, error) {
	inUse := valuesInUse(old, holders)
	byStored := map[string]string{}
	for _, given := range sortedKeys(c.Replace) {
		stored, err := old.Canonical(given)
		if err != nil || !slices.Contains(inUse, stored) {
			return nil, invalid("replace", nothingToReplace.With(plan.Quoted(given), plan.Quoted(old.Name)))
		}
		byStored[stored] = plan.CleanName(c.Replace[given])
	}
	return func(stored string) string {
		if replacement, replaced := byStored[stored]; replaced {
			return replacement
		}
		return stored
	}, nil
}

// valuesInUse lists a field's choices and then its values, with their repeats.
func valuesInUse(field *plan.CustomField, holders []plan.Item) []string {
	values := slices.Clone(field.Choices)
	for _, item := range holders {
		values = append(values, plan.FieldText(plan.FieldValues(item), field.ID))
	}
	return values
}

// distinctValues lists what some values become, each once whatever its case.
func distinctValues(values []string, replace func(string) string) []string {
	var distinct []string
	seen := map[string]bool{"": true}
	for _, value := range values {
		value = replace(value)
		if lower := strings.ToLower(value); !seen[lower] {
			seen[lower] = true
			distinct = append(distinct, value)
		}
	}
	return distinct
}

// maxMisfitsShown bounds the values that an answer names.
const maxMisfitsShown = 5

// convertValues stores a field's values as its new definition spells them.
func (c UpdateField) convertValues(e *editor, field *plan.CustomField, holders []plan.Item, replace func(string) string) error {
	var misfits []plan.Message
	for _, item := range holders {
		old := plan.FieldText(plan.FieldValues(item), field.ID)
		text, err := field.Canonical(replace(old))
		if err != nil {
			misfits = append(misfits, valueOn.With(plan.Quoted(replace(old)), e.Mention(plan.RefOf(item))))
		}
		if text == old {
			continue
		}
		if err := e.putFieldValue(item, field.ID, text); err != nil {
			return err
		}
	}
	shown := misfits[:min(len(misfits), maxMisfitsShown)]
	switch {
	case len(misfits) == 0:
	case c.ClearMisfits:
		e.addNote(misfitsCleared.With(len(misfits), plan.Quoted(field.Name), shown))
	default:
		return plan.Refuse(plan.Invalid, misfitsRemain.With(len(misfits), plan.Quoted(field.Name), shown))
	}
	return nil
}

// holdersOf lists the groups and blocks that have a value in a field.
func (e *editor) holdersOf(field plan.ID) []plan.Item {
	var holders []plan.Item
	for _, group := range e.Groups {
		if group != nil && plan.FieldText(group.Fields, field) != "" {
			holders = append(holders, group)
		}
	}
	for _, b := range e.Blocks {
		if b != nil && plan.FieldText(b.Fields, field) != "" {
			holders = append(holders, b)
		}
	}
	return holders
}

// putFieldValue changes one value of a group, or of a block that is not locked.
func (e *editor) putFieldValue(item plan.Item, field plan.ID, text string) error {
	values := plan.WithField(plan.FieldValues(item), field, text)
	if old, isGroup := item.(*plan.Group); isGroup {
		group := *old
		group.Fields = values
		return e.putChecked(&group)
	}
	b, err := e.unlockedCopy(plan.RefOf(item).ID)
	if err != nil {
		return err
	}
	b.Fields = values
	return e.putChecked(b)
}

// DeleteField removes a custom field with its values.
type DeleteField struct {
	Field string `json:"field" jsonschema:"its name"`
}

func (c DeleteField) run(e *editor) error {
	field, err := e.findField(c.Field)
	if err != nil {
		return err
	}
	holders := e.holdersOf(field.ID)
	for _, item := range holders {
		if err := e.putFieldValue(item, field.ID, ""); err != nil {
			return err
		}
	}
	if len(holders) > 0 {
		e.addNote(valuesDeleted.With(len(holders), plan.Quoted(field.Name)))
	}
	settings := *e.Settings
	settings.Fields = slices.DeleteFunc(slices.Clone(settings.Fields), func(f plan.CustomField) bool { return f.ID == field.ID })
	settings.Views = e.viewsWithout(field)
	settings.RetiredField = max(settings.RetiredField, field.ID)
	return e.putChecked(&settings)
}
