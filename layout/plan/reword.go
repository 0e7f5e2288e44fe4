package plan

// Rewording gives, for some phrases, others that take the same arguments.
type Rewording map[*Phrase]*Phrase

// Reworded swaps phrases throughout a message.
func (m Message) Reworded(swaps Rewording) Message {
	return m.rewritten(func(part *Message) {
		if other := swaps[part.Phrase]; other != nil {
			part.Phrase = other
		}
	})
}

// WithDates words a message's dates in another way than ISO's.
func (m Message) WithDates(word func(Moment) string) Message {
	return m.rewritten(func(part *Message) {
		for i, arg := range part.Args {
			switch date := arg.(type) {
			case Day:
				part.Args[i] = word(Moment{Day: date})
			case Moment:
				part.Args[i] = word(date)
			}
		}
	})
}

// rewritten copies a message, and has a function change the copy and each message within it.
func (m Message) rewritten(change func(part *Message)) Message {
	copied := Message{Phrase: m.Phrase}
	for _, arg := range m.Args {
		switch inner := arg.(type) {
		case Message:
			arg = inner.rewritten(change)
		case []Message:
			list := make([]Message, len(inner))
			for i, message := range inner {
				list[i] = message.rewritten(change)
			}
			arg = list
		}
		copied.Args = append(copied.Args, arg)
	}
	change(&copied)
	return copied
}

// WithoutIDs is the message for a person, who knows items only by their names, and knows no rank, tool or argument.
func (m Message) WithoutIDs() Message {
	if m.Phrase == nil {
		return m
	}
	return forPerson.With(m)
}
