package main

import "fmt"

func init() {
	addCommand("serve", "Serve MCP over HTTP, links and /healthz until stopped.", &serveCommand{})
	addCommand("stdio", "Serve MCP on standard input and output, for an assistant on this machine.", &stdioCommand{})
}

type serveCommand struct{}

func (*serveCommand) Run(app *app) error {
	s, err := app.server()
	if err != nil {
		return err
	}
	return s.Serve(app.ctx, func(origin string) { fmt.Fprintln(app.stdout, app.say(servingOn.With(origin))) })
}

type stdioCommand struct{}

func (*stdioCommand) Run(app *app) error {
	s, err := app.server()
	if err != nil {
		return err
	}
	return s.ServeStdio(app.ctx)
}
