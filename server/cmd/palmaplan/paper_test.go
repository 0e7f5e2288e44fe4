package main

import (
	"os/exec"
	"strings"
	"testing"
)

func TestTheCommandLinePrintsAPackARoadmapAndThePortfolio(t *testing.T) {
	if _, err := exec.LookPath("pdftotext"); err != nil && testing.Short() {
		t.Skip("needs Poppler")
	}
	m := newMachine(t)
	m.output("call", "create_schedule", `{"name":"Site","commands":[{"op":"add_block","label":"Dig"},{"op":"add_milestone","label":"Dug","after":["Dig"]}]}`)
	m.output("call", "create_schedule", `{"name":"Office"}`)
	for _, c := range []struct{ arguments, want []string }{
		{[]string{"report", "Site", "--paper", "slide", "--commentary", "All is well."}, []string{"All is well.", "Phases and milestones", "Dug"}},
		{[]string{"export", "Site", "--format", "pdf", "--roadmap", "--lang", "fr"}, []string{"Feuille de route", "Dug", "Page 1 sur 1"}},
		{[]string{"portfolio", "--search", "site", "--paper", "a3"}, []string{"Site", "Dug", "finds 1 of 2 schedules"}},
	} {
		reader := exec.CommandContext(t.Context(), "pdftotext", "-", "-")
		reader.Stdin = strings.NewReader(m.output(c.arguments...))
		text, err := reader.Output()
		for _, want := range c.want {
			if !strings.Contains(string(text), want) {
				t.Errorf("%q lacks %q: %v\n%s", c.arguments, want, err, text)
			}
		}
	}
}
