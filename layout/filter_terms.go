package layout

import (
	"slices"
	"strings"
)

// Term is one piece of a filter as it was written: a test such as -float:<5, a parenthesis, or OR.
type Term struct {
	Text       string // all of it
	At         int    // where Text starts in the filter, in bytes
	Negated    bool
	Key        string // as FieldKey spells it; empty for words to find
	Comparison string // one of comparisons, or empty
	Value      string // without its quotes
	Quoted     bool   // the value was in quotes
	Operator   string // one of those below; empty for a test
}

// The operators.
const (
	opening = "("
	closing = ")"
	or      = "OR"
	and     = "AND"
	not     = "NOT"
)

// comparisons has the longer ones first, since they are tried as prefixes.
var comparisons = [...]string{"<=", ">=", "<", ">", "="}

const spaces = " \t\n"

// Terms takes a filter apart. It refuses nothing.
func Terms(filter string) []Term {
	var terms []Term
	depth := 0
	rest := strings.TrimSpace(filter)
	end := strings.Index(filter, rest) + len(rest)
	for rest != "" {
		t := Term{At: end - len(rest)}
		rest = t.cut(rest, depth > 0)
		t.Text = filter[t.At : end-len(rest)]
		switch t.Text {
		case opening, "-" + opening:
			t.Operator = opening
			depth++
		case closing:
			if depth > 0 {
				t.Operator = closing
				depth--
			}
		case or, and, not:
			t.Operator = t.Text
		}
		terms = append(terms, t)
		rest = strings.TrimSpace(rest)
	}
	return terms
}

// cut reads the term at the start of a text, and gives what follows it.
func (t *Term) cut(text string, inParentheses bool) (rest string) {
	if inParentheses && strings.HasPrefix(text, closing) {
		return text[1:]
	}
	for _, operator := range [...]string{or, and, not} {
		if strings.HasPrefix(text, operator+opening) {
			return text[len(operator):]
		}
	}
	text, t.Negated = strings.CutPrefix(text, "-")
	if strings.HasPrefix(text, opening) {
		return text[1:]
	}
	t.Key, text = cutKey(text)
	if t.Key != "" && !takesText(t.Key) && !slices.Contains(plainKeys, t.Key) {
		t.Comparison, text = cutComparison(text)
	}
	text, t.Quoted = strings.CutPrefix(text, `"`)
	if t.Quoted {
		t.Value, rest, _ = strings.Cut(text, `"`)
		return rest
	}
	t.Value = firstWord(text, inParentheses)
	return text[len(t.Value):]
}

// cutKey takes a leading key: or "long key": off a text, if it has one.
func cutKey(text string) (key, rest string) {
	if inside, quoted := strings.CutPrefix(text, `"`); quoted {
		key, rest, _ = strings.Cut(inside, `"`)
	} else if end := strings.IndexAny(text, `:"`+spaces); end > 0 {
		key = text[:end]
		rest = text[end:]
	}
	key = FieldKey(key)
	if key == "" || !strings.HasPrefix(rest, ":") {
		return "", text
	}
	return key, rest[1:]
}

func cutComparison(text string) (comparison, rest string) {
	for _, comparison := range comparisons {
		if strings.HasPrefix(text, comparison) {
			return comparison, text[len(comparison):]
		}
	}
	return "", text
}

// firstWord ends at a space or, within parentheses, at one that closes them.
func firstWord(text string, inParentheses bool) string {
	open := 0
	for i := range len(text) {
		switch text[i] {
		case ' ', '\t', '\n':
			return text[:i]
		case '(':
			open++
		case ')':
			open--
		}
		if open < 0 && inParentheses {
			return text[:i]
		}
	}
	return text
}

// Holds reports whether the term's comparison holds, given the order of a block's value against the term's.
func (t Term) Holds(order int) bool {
	switch t.Comparison {
	case "<":
		return order < 0
	case "<=":
		return order <= 0
	case ">":
		return order > 0
	case ">=":
		return order >= 0
	}
	return order == 0
}
