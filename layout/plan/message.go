package plan

import (
	"strconv"
	"strings"
)

// Lang is a language that the product speaks.
type Lang uint8

// The languages.
const (
	English Lang = iota
	French
)

// LangOf picks the language for a tag or locale such as "fr", "fr-CA" or "fr_FR.UTF-8".
func LangOf(tag string) Lang {
	if len(tag) >= 2 && strings.ToLower(tag[:2]) == "fr" {
		return French
	}
	return English
}

// Tag gives "en" or "fr".
func (l Lang) Tag() string { return [...]string{"en", "fr"}[l] }

// Phrase is a sentence in both languages; each package keeps its own in files named words*.go.
// "{0}" stands for the first argument, and "{0|block|blocks}" for the form that its number calls for.
// In a message, "⟦a‖b⟧" reads a to a model and b to a person (see WithoutIDs), and "⟦a⟧" is for a model alone.
type Phrase struct {
	EN, FR string
}

// Message is a phrase with its arguments, not yet worded in a language.
// An argument is a string, an int, a Message, a Quoted, a Spelled, a Day, a Moment, a []string or a []Message.
type Message struct {
	Phrase *Phrase
	Args   []any
}

// Quoted is a user's text, set in the language's quotation marks and shortened if it is very long.
type Quoted string

// maxQuoted is how many characters of a Quoted are shown.
const maxQuoted = 120

// With gives the phrase its arguments.
func (p *Phrase) With(args ...any) Message { return Message{p, args} }

// In words a phrase that has no arguments.
func (p *Phrase) In(lang Lang) string {
	if lang == French {
		return p.FR
	}
	return p.EN
}

// In words the message.
func (m Message) In(lang Lang) string { return m.word(lang, false) }

func (m Message) word(lang Lang, toPerson bool) string {
	if m.Phrase == nil {
		return ""
	}
	toPerson = toPerson || m.Phrase == &forPerson
	var text strings.Builder
	rest := forReader(m.Phrase.In(lang), toPerson)
	for rest != "" {
		var literal, slot string
		literal, rest, _ = strings.Cut(rest, "{")
		slot, rest, _ = strings.Cut(rest, "}")
		text.WriteString(literal)
		if slot != "" {
			index := slot[0] - '0'
			forms := slot[1:] // empty, or "|one|many"
			text.WriteString(wordArgument(m.Args[index], forms, lang, toPerson))
		}
	}
	return text.String()
}

// forReader keeps, of a phrase's alternatives, those for a model or those for a person.
func forReader(text string, toPerson bool) string {
	before, rest, found := strings.Cut(text, "⟦")
	if !found {
		return text
	}
	choice, after, _ := strings.Cut(rest, "⟧")
	kept, plain, _ := strings.Cut(choice, "‖")
	if toPerson {
		kept = plain
	}
	return before + kept + forReader(after, toPerson)
}

func wordArgument(arg any, forms string, lang Lang, toPerson bool) string {
	switch arg := arg.(type) {
	case int:
		if forms == "" {
			return strconv.Itoa(arg)
		}
		one, many, _ := strings.Cut(forms[1:], "|")
		if arg == 1 || (arg == 0 && lang == French) {
			return one
		}
		return many
	case string:
		return printable(arg)
	case Quoted:
		return quoted.With(Shorten(string(arg), maxQuoted)).In(lang)
	case Message:
		return arg.word(lang, toPerson)
	case Spelled:
		return arg.In(lang)
	case Day:
		return arg.String()
	case Moment:
		return arg.String()
	case []string:
		return printable(strings.Join(arg, ", "))
	case []Message:
		parts := make([]string, len(arg))
		for i, message := range arg {
			parts[i] = message.word(lang, toPerson)
		}
		return strings.Join(parts, ", ")
	}
	panic("plan: a message has an argument of a type that it cannot word")
}

// Shorten cuts a text to a number of characters, marking the cut with an ellipsis.
func Shorten(text string, limit int) string {
	count := 0
	for i := range text {
		count++
		if count > limit {
			return text[:i] + "…"
		}
	}
	return text
}

// Noun names a kind of item, in the singular or plural that a count calls for.
func (k Kind) Noun(count int) Message { return kindNouns[k].With(count) }

// Mention names an item in a sentence, with the ID that tools accept.
func (s *Schedule) Mention(ref Ref) Message {
	if link := s.Link(ref.ID); ref.Kind == KindLink && link != nil {
		return mentionedLink.With(Quoted(s.Name(link.From)), Quoted(s.Name(link.To)), ref.String())
	}
	name := s.Name(ref)
	switch {
	case ref.Kind == KindSettings:
		return ref.Kind.Noun(1)
	case name == "":
		return mentionedByID.With(ref.Kind.Noun(1), ref.String())
	}
	return mentioned.With(Quoted(name), ref.String())
}

func itoa(n int32) string { return strconv.Itoa(int(n)) }
