package main

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// terminal speaks to the person who ran the command.
type terminal struct {
	lang           plan.Lang
	stdout, stderr io.Writer
}

func (t terminal) say(message plan.Message) string { return message.In(t.lang) }

// tell writes each message on a line.
func (t terminal) tell(w io.Writer, messages ...plan.Message) {
	for _, message := range messages {
		fmt.Fprintln(w, printable(t.say(message)))
	}
}

// tellAboutFile says how a file was read or written, and what did not come through.
func (t terminal) tellAboutFile(w io.Writer, reading, warnings []plan.Message) {
	t.tell(w, reading...)
	for _, message := range warnings {
		t.tell(w, warning.With(message))
	}
}

// printable keeps someone else's text from driving the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
