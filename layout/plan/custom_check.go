package plan

import "strings"

// checkCustomFields is no part of CheckItem, which would bring it into the page.
func (s *Schedule) checkCustomFields() error {
	if err := CheckFields(s.Settings.Fields); err != nil {
		return err
	}
	for _, kind := range [...]Kind{KindGroup, KindBlock} {
		for id := range s.NextID(kind) {
			ref := Ref{kind, id}
			if fault := s.valuesFault(s.Get(ref)); fault != nil {
				return Refuse(fault.Code, aboutItem.With(s.Mention(ref), fault.Message))
			}
		}
	}
	return nil
}

func (s *Schedule) valuesFault(item Item) *Refusal {
	var previous ID
	for _, value := range FieldValues(item) {
		field := s.Settings.Field(value.Field)
		if field == nil || value.Field <= previous {
			return Refuse(Conflict, danglingReference.With())
		}
		previous = value.Field
		stored, err := field.Canonical(value.Text)
		if err != nil || stored != value.Text || stored == "" {
			return Refuse(Invalid, valueNotStorable.With(Quoted(value.Text), Quoted(field.Name)))
		}
	}
	return nil
}

// CheckFields refuses definitions of custom fields that are not valid together.
func CheckFields(fields []CustomField) error {
	if len(fields) > MaxFields {
		return Refuse(TooLarge, tooManyFields.With(MaxFields))
	}
	for i := range fields {
		field := &fields[i]
		if fault := field.fault(); fault != nil {
			return fault
		}
		for _, earlier := range fields[:i] {
			if earlier.ID == field.ID || earlier.Name == field.Name {
				return Refuse(Invalid, givenTwice.With(Quoted(field.Name))).inProperty("name")
			}
		}
	}
	return nil
}

func (f *CustomField) fault() *Refusal {
	return firstFault(
		faultIf(f.ID <= 0, &danglingReference),
		faultIf(f.Name == "", &nameMissing).inProperty("name"),
		textFault(f.Name, MaxFieldName).inProperty("name"),
		faultIf(strings.ContainsAny(f.Name, NotInFieldNames) || f.Name != CleanName(f.Name), &badFieldName).inProperty("name"),
		f.choicesFault().inProperty("choices"),
	)
}

func (f *CustomField) choicesFault() *Refusal {
	if (f.Type == ChoiceField) != (len(f.Choices) > 0) || len(f.Choices) > MaxList {
		return Refuse(Invalid, choicesOutOfRange.With(MaxList))
	}
	seen := map[string]bool{}
	for _, choice := range f.Choices {
		lower := strings.ToLower(choice)
		if fault := firstFault(nameFault(choice), faultIf(seen[lower], &givenTwice, Quoted(choice))); fault != nil {
			return fault
		}
		seen[lower] = true
	}
	return nil
}

// customContent is what an item's custom values add to ContentOf.
func customContent(values []FieldValue) (bytes int) {
	for _, value := range values {
		bytes += entryBytes + len(value.Text)
	}
	return bytes
}
