package main

import (
	"fmt"
	"log/slog"
)

func init() {
	addCommand("serve", "Serve MCP over HTTP, OAuth, the browser screen and links until stopped.", &serveCommand{})
	addCommand("stdio", "Serve MCP on standard input and output, for an assistant on this machine.", &stdioCommand{})
}

type serveCommand struct {
	MetricsAddr string     `env:"PALMAPLAN_METRICS_ADDR" placeholder:"HOST:PORT" help:"Where to offer Prometheus metrics, at /metrics (default: nowhere)."`
	RateLimit   int        `env:"PALMAPLAN_RATE_LIMIT" default:"${rate}" help:"Requests a second from one caller; 0 for no limit."`
	LogLevel    slog.Level `env:"PALMAPLAN_LOG_LEVEL" default:"info" help:"debug (every request), info, warn or error."`
}

func (cmd *serveCommand) Run(app *app) error {
	slog.SetDefault(slog.New(slog.NewJSONHandler(app.stderr, &slog.HandlerOptions{Level: cmd.LogLevel})))
	app.serving = *cmd
	s, err := app.server()
	if err != nil {
		return err
	}
	setUp, err := s.Auth.SetUp(app.ctx)
	if err != nil {
		return err
	}
	return s.Serve(app.ctx, func(origin string) {
		if fmt.Fprintln(app.stdout, app.say(servingOn.With(origin))); setUp != "" {
			fmt.Fprintln(app.stdout, app.say(firstAccount.With(setUp.URL(s.Origin(origin)))))
		}
	})
}

type stdioCommand struct{}

func (*stdioCommand) Run(app *app) error {
	s, err := app.server()
	if err != nil {
		return err
	}
	return s.ServeStdio(app.ctx)
}
