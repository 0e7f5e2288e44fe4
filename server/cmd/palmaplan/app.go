package main

import (
	"cmp"
	"context"
	"io"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server"
	"github.com/palmaplan/palmaplan/server/planner"
)

// app is what every command runs with.
type app struct {
	ctx            context.Context
	flags          globalFlags
	lang           plan.Lang
	stdout, stderr io.Writer
	serving        serveCommand // zero for other commands

	opened *server.App
}

func (a *app) today() plan.Day { return planner.DayOf(time.Now()) }

func (a *app) say(message plan.Message) string { return message.In(a.lang) }

// server opens the database on first use, so that commands which need none touch none.
func (a *app) server() (*server.App, error) {
	var err error
	if a.opened == nil {
		a.opened, err = server.Open(a.ctx, server.Config{
			DB: cmp.Or(a.flags.DB, defaultDB()), Addr: cmp.Or(a.flags.Addr, defaultAddr), PublicURL: a.flags.PublicURL, Lang: a.lang, Version: version(),
			MetricsAddr: a.serving.MetricsAddr, RateLimit: a.serving.RateLimit,
		})
	}
	return a.opened, err
}

func (a *app) planner() (*planner.Planner, error) {
	s, err := a.server()
	if err != nil {
		return nil, err
	}
	return s.Planner, nil
}

func (a *app) close() error {
	if a.opened == nil {
		return nil
	}
	return a.opened.Close()
}
