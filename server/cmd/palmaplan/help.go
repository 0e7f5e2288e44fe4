package main

import (
	"cmp"
	"io"
	"strings"

	"github.com/alecthomas/kong"
)

// printHelp has kong lay out the help, with the texts and headings of the user's language.
func printHelp(options kong.HelpOptions, parsed *kong.Context) error {
	lang := languageOf(parsed)
	arguments := map[string]any{"--db": defaultDB(), "--addr": defaultAddr, "setup <host>": hostNames()}
	eachTopic(parsed.Model.Node, func(key string, text *string) {
		phrase := helpTexts[key]
		*text = phrase.With(arguments[key]).In(lang)
	})
	var laidOut strings.Builder
	stdout := parsed.Stdout
	parsed.Stdout, options.Compact, options.FlagsLast = &laidOut, true, true
	err := kong.DefaultHelpPrinter(options, parsed)
	help := laidOut.String()
	for _, heading := range kongHeadings {
		help = strings.ReplaceAll(help, heading.EN, heading.In(lang))
	}
	_, writeErr := io.WriteString(stdout, help)
	return cmp.Or(err, writeErr)
}

// eachTopic visits a command, its arguments, its flags and its subcommands, each with its key in helpTexts.
func eachTopic(command *kong.Node, visit func(key string, text *string)) {
	visit(command.Path(), &command.Help)
	visitValue := func(name string, value *kong.Value) {
		own := command.Path() + " " + name
		if _, found := helpTexts[own]; found {
			name = own
		}
		visit(name, &value.Help)
	}
	for _, argument := range command.Positional {
		visitValue("<"+argument.Name+">", argument)
	}
	for _, flag := range command.Flags {
		visitValue("--"+flag.Name, flag.Value)
	}
	for _, child := range command.Children {
		eachTopic(child, visit)
	}
}
