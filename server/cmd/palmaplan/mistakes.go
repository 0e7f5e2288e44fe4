package main

import (
	"cmp"
	"fmt"
	"io"
	"regexp"

	"github.com/alecthomas/kong"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// kongMistakes recognise kong's errors, which are only English text. A pattern's groups are its phrase's arguments.
var kongMistakes = []struct {
	pattern string
	phrase  *plan.Phrase
}{
	{`^unknown flag (.+), did you mean (?:one of )?(.+)\?$`, &misspeltFlag},
	{`^unknown flag (.+)$`, &unknownFlag},
	{`^unexpected argument (.+), did you mean (?:one of )?(.+)\?$`, &misspeltWord},
	{`^unexpected argument (.+)$`, &unexpectedWord},
	{`^expected one of (.+)$`, &missingCommand},
	{`^(?:expected|missing flags:|missing positional arguments) (.+)$`, &missingArgument},
	{`^(\S+) must be one of (.+?)(?:,"")? but got (.+)$`, &notAChoice},
	{`^(--\S+): expected \w+ value but got`, &missingValue},
	{`^(--\S+): expected an? (?:valid \d+ bit u?int|float) but got (".*")`, &notANumber},
}

// explainMistake says what is wrong with a command line, and which help to read. An empty one gets the help itself.
func explainMistake(mistake *kong.ParseError, stderr io.Writer) {
	parsed := mistake.Context
	if len(parsed.Args) == 0 {
		parsed.Stdout = stderr
		_ = parsed.PrintUsage(false) // there is nowhere else to say that it failed
		return
	}
	command := cmp.Or(parsed.Selected(), parsed.Model.Node).FullPath()
	fmt.Fprintln(stderr, "palmaplan:", printable(seeHelp.With(reword(mistake.Error()), command).In(languageOf(parsed))))
}

func reword(text string) plan.Message {
	for _, mistake := range kongMistakes {
		if match := regexp.MustCompile(mistake.pattern).FindStringSubmatch(text); match != nil {
			var groups []any
			for _, group := range match[1:] {
				groups = append(groups, group)
			}
			return mistake.phrase.With(groups...)
		}
	}
	return otherMistake.With(text)
}
