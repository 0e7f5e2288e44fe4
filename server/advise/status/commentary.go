package status

import (
	"regexp"
	"strings"
)

// Paragraph is a line of a commentary.
type Paragraph struct {
	Marker string // Bullet, or a number such as "2."; empty outside a list
	Text   string
}

// Bullet marks an item of a list that has no numbers.
const Bullet = "•"

var listItem = regexp.MustCompile(`^(?:[-*•–]|(\d{1,2}[.)])) (.+)$`)

// Paragraphs cuts plain text at each line. One that begins with a dash or a number is an item of a list.
func Paragraphs(text string) []Paragraph {
	var paragraphs []Paragraph
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(strings.ReplaceAll(line, "\t", " "))
		item := listItem.FindStringSubmatch(line)
		switch {
		case line == "":
		case item == nil:
			paragraphs = append(paragraphs, Paragraph{Text: line})
		case item[1] == "":
			paragraphs = append(paragraphs, Paragraph{Bullet, strings.TrimSpace(item[2])})
		default:
			paragraphs = append(paragraphs, Paragraph{item[1], strings.TrimSpace(item[2])})
		}
	}
	return paragraphs
}
