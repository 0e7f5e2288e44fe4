package plan

// Rewording gives, for some phrases, others that take the same arguments.
type Rewording map[*Phrase]*Phrase

// Reworded swaps phrases throughout a message.
func (m Message) Reworded(swaps Rewording) Message {
	reworded := Message{Phrase: m.Phrase}
	if other := swaps[m.Phrase]; other != nil {
		reworded.Phrase = other
	}
	for _, arg := range m.Args {
		switch inner := arg.(type) {
		case Message:
			arg = inner.Reworded(swaps)
		case []Message:
			list := make([]Message, len(inner))
			for i, message := range inner {
				list[i] = message.Reworded(swaps)
			}
			arg = list
		}
		reworded.Args = append(reworded.Args, arg)
	}
	return reworded
}

// WithoutIDs is the message for a person, who knows items only by their names.
func (m Message) WithoutIDs() Message {
	return m.Reworded(Rewording{&mentioned: &namedAlone, &mentionedLink: &linkAlone, &mentionedByID: &unnamedItem})
}
