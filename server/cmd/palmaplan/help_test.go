package main

import (
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/server"
)

func TestEveryTopicHasItsHelpAndNoHelpIsLeftOver(t *testing.T) {
	unused := maps.Clone(helpTexts)
	eachTopic(newParser(new(commandLine), io.Discard, io.Discard).Model.Node, func(key string, _ *string) {
		if _, found := helpTexts[key]; !found {
			t.Errorf("words_help.go has nothing for %q", key)
		}
		delete(unused, key)
	})
	if len(unused) > 0 {
		t.Errorf("no command line has %q", slices.Sorted(maps.Keys(unused)))
	}
}

func TestHelpIsInTheUsersLanguage(t *testing.T) {
	m := newMachine(t)
	english := m.output("--help") + m.output("import", "--help")
	for _, heading := range kongHeadings {
		if !strings.Contains(english, heading.EN) {
			t.Errorf("kong no longer writes %q", heading.EN)
		}
	}
	for way, setting := range map[string]struct{ args, env []string }{
		"flag":     {args: []string{"--lang", "fr"}},
		"variable": {env: []string{"PALMAPLAN_LANG=fr"}},
		"locale":   {env: []string{"PALMAPLAN_LANG=", "LANGUAGE=", "LC_ALL=fr_CA.UTF-8"}},
	} {
		cmd := m.command(append([]string{"import", "--help"}, setting.args...)...)
		cmd.Env = append(cmd.Env, setting.env...)
		help, err := cmd.Output()
		for _, want := range []string{"Utilisation : palmaplan import <file> [options]", "comme nouveau planning", "La feuille du classeur", defaultAddr, "$PALMAPLAN_DB"} {
			if err != nil || !strings.Contains(string(help), want) {
				t.Errorf("by %s: %q is missing (%v) from %s", way, want, err, help)
			}
		}
	}
	if _, help, status := m.run(); status != misused || !strings.Contains(help, "Commands:") {
		t.Errorf("with no argument: status %d, %q", status, help)
	}
}

func TestAMistakeIsExplainedInTheUsersLanguage(t *testing.T) {
	m := newMachine(t)
	for line, want := range map[string]string{
		"demo --no-opem":             `L’option --no-opem n’existe pas. Vouliez-vous dire "--no-open" ? Voyez palmaplan demo --help.`,
		"demo --colourful":           `L’option --colourful n’existe pas. Voyez`,
		"improt":                     `La commande improt n’existe pas. Vouliez-vous dire "import" ? Voyez palmaplan --help.`,
		"stdio please":               `please n’est pas attendu ici.`,
		"token":                      `Ajoutez une commande : "create", "list", "revoke". Voyez palmaplan token --help.`,
		"import":                     `Il manque "<file>".`,
		"export Slab":                `Il manque --format=F.`,
		"setup emacs":                `<host> attend une valeur parmi "claude-code","claude-desktop","vscode", et non "emacs".`,
		"export Slab --format":       `--format attend une valeur.`,
		"serve --rate-limit lots":    `--rate-limit attend un nombre, et non "lots".`,
		"analyze a.csv --level soon": `--level attend un nombre, et non "soon".`,
		"serve --log-level loud":     `La ligne de commande est incorrecte : --log-level`,
	} {
		if _, stderr, status := m.run(strings.Fields("--lang fr " + line)...); status != misused || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d, %s", line, status, stderr)
		}
	}
}

func TestTheVersionIsTheSameEverywhere(t *testing.T) {
	m := newMachine(t)
	session, err := m.stdio("")
	m.must(err)
	if printed, announced := m.output("--version"), session.InitializeResult().ServerInfo.Version; printed != "palmaplan "+server.Version+"\n" || announced != server.Version {
		t.Errorf("--version prints %q, and serverInfo says %q", printed, announced)
	}
}
