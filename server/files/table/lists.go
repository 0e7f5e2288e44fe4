package table

import (
	"regexp"
	"strings"

	"github.com/palmaplan/palmaplan/server/informal"
)

// splitList cuts a cell at commas, semicolons and line ends, but not within brackets, at a decimal comma
// in a lag, or after a backslash.
func splitList(text string) []string {
	text = unbracketed(text)
	var items []string
	var item []byte
	inside, inLag := false, false
	for i := 0; i <= len(text); i++ {
		c := byte(';')
		if i < len(text) {
			c = text[i]
		}
		decimal := c == ',' && inLag && isDigit(text, i-1) && isDigit(text, i+1) && decimalLag().MatchString(text[i+1:min(i+24, len(text))])
		switch {
		case c == '\\' && i+1 < len(text) && strings.IndexByte(listSpecials, text[i+1]) >= 0:
			i++
			item = append(item, text[i])
		case i == len(text) || (c == ',' || c == ';' || c == '\n') && !inside && !decimal:
			if trimmed := trim(string(item)); trimmed != "" {
				items = append(items, trimmed)
			}
			item, inLag = item[:0], false
		default:
			inside = c == '[' || inside && c != ']'
			inLag = inLag || c == '+' || c == '-'
			item = append(item, c)
		}
	}
	return items
}

// unbracketed opens a list that a program wrote as [a, b] or ["a", "b"].
func unbracketed(text string) string {
	if !strings.HasPrefix(text, "[") || strings.IndexByte(text, ']') != len(text)-1 {
		return text
	}
	return itemQuotes.ReplaceAllString(text[1:len(text)-1], "$1")
}

var itemQuotes = regexp.MustCompile(`^["']|["'](,) ?["']|["']$`)

const listSpecials = `,;[\`

// decimalLag matches the "5 d" of "3FS+1,5 d", and not the "5SS" of "3FS+1,5SS".
var decimalLag = informal.LazyPattern(`^\d+ ?(?:[a-z%]\pL*|[A-Z][a-z]+|%)\.?\s*(?:[,;]|$)`)

func isDigit(text string, i int) bool {
	return i >= 0 && i < len(text) && text[i] >= '0' && text[i] <= '9'
}

var listEscaper = strings.NewReplacer(`\`, `\\`, `,`, `\,`, `;`, `\;`, `[`, `\[`)

func joinList(items []string) string {
	escaped := make([]string, len(items))
	for i, item := range items {
		escaped[i] = listEscaper.Replace(item)
	}
	return strings.Join(escaped, ", ")
}
