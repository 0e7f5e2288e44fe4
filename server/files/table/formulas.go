package table

import (
	"regexp"
	"strings"
)

// A spreadsheet set to semicolons ignores the quotation marks of a file with commas, so to it a cell
// also begins after a semicolon or a line end within a text. Apostrophes already there get one more.
var (
	formulaStart = regexp.MustCompile(`(^)('*[=+\-@\t\r])|(;)('*[=+\-@])|(\n)('*=)`)
	defusedStart = regexp.MustCompile(`(^)'('*[=+\-@\t\r])|(;)'('*[=+\-@])|(\n)'('*=)`)
)

// defused puts an apostrophe wherever a spreadsheet could see a formula begin.
func defused(text string) string {
	if text == "" || !strings.ContainsAny(text[:1], "'=+-@\t\r") && !strings.ContainsAny(text, ";\n") {
		return text
	}
	return formulaStart.ReplaceAllString(text, "$1$3$5'$2$4$6")
}

// restored undoes defused.
func restored(text string) string {
	if !strings.Contains(text, "'") {
		return text
	}
	return defusedStart.ReplaceAllString(text, "$1$3$5$2$4$6")
}
