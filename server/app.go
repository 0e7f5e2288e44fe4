// Package server assembles PalmaPlan over one database, and serves it over HTTP and stdio.
package server

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"strings"
	"time"

	"github.com/palmaplan/palmaplan/embed"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/auth"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/tools"
	"github.com/palmaplan/palmaplan/store"
)

// Config says how to run.
type Config struct {
	DB        string
	Lang      plan.Lang        // for callers that state none
	Addr      string           // the host and port to listen on
	PublicURL string           // the origin that people reach, if it is not Addr
	Now       func() time.Time // nil is the real clock

	MetricsAddr string // where Serve offers Prometheus metrics; empty for nowhere
	RateLimit   int    // requests a second that Serve takes from one caller; 0 for any number
}

// App is the whole program, but for its listeners.
type App struct {
	Planner *planner.Planner
	Tools   *tools.Tools
	Auth    *auth.Auth

	config Config
	store  *store.Store
	links  *embed.Links

	metrics *metrics
}

// Open opens the database, creating and migrating it as needed.
func Open(ctx context.Context, config Config) (*App, error) {
	if config.Now == nil {
		config.Now = time.Now
	}
	// Browsers and OAuth clients spell an origin in lower case, and without its scheme's own port.
	if config.PublicURL = strings.ToLower(strings.TrimSuffix(config.PublicURL, "/")); config.PublicURL != "" {
		public, err := url.Parse(config.PublicURL)
		if err != nil || public.Host == "" || config.PublicURL != "http://"+public.Host && config.PublicURL != "https://"+public.Host {
			return nil, plan.Refuse(plan.Invalid, notAnOrigin.With(plan.Quoted(config.PublicURL)))
		}
		config.PublicURL = strings.TrimSuffix(config.PublicURL, map[string]string{"http": ":80", "https": ":443"}[public.Scheme])
	}
	db, err := store.Open(ctx, config.DB)
	if err != nil {
		return nil, err
	}
	key, err := db.SigningKey(ctx)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	app := &App{Planner: planner.New(db, config.Now), config: config, store: db, links: embed.NewLinks(key, config.Now)}
	app.Auth = auth.New(db, app.Planner, key, config.PublicURL)
	app.Tools = tools.New(app.Planner, app.links, config.Lang, Version)
	app.metrics = newMetrics(db.Ping)
	app.Tools.Observe = app.metrics.countCall
	app.SetBaseURL(embed.OriginOf(config.Addr))
	return app, nil
}

// Close releases the database.
func (a *App) Close() error { return a.store.Close() }

// Origin is where people reach a server that listens at an origin, or on the configured address for "".
func (a *App) Origin(listening string) string {
	return cmp.Or(a.config.PublicURL, listening, embed.OriginOf(a.config.Addr))
}

// SetBaseURL says where the handler is served, for links to point there unless there is a public URL.
func (a *App) SetBaseURL(origin string) {
	a.setOrigin(func(context.Context) (string, error) { return origin, nil })
}

func (a *App) setOrigin(origin embed.Origin) {
	if a.config.PublicURL != "" {
		origin = func(context.Context) (string, error) { return a.config.PublicURL, nil }
	}
	a.links.SetOrigin(origin)
}
