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
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio/digest"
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
	Planner  *planner.Planner
	Exchange *exchange.Service
	Tools    *tools.Tools
	Auth     *auth.Auth

	config Config
	store  *store.Store
	links  *embed.Links

	metrics     *metrics
	lastDigests func() // stores those that are still due
}

// Open opens the database, creating and migrating it as needed.
func Open(ctx context.Context, config Config) (*App, error) {
	if config.Now == nil {
		config.Now = time.Now
	}
	var err error
	config.PublicURL, err = asOrigin(config.PublicURL)
	if err != nil {
		return nil, err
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
	app.links.BindTo(db.Location().Database, db.Location().Server)
	app.Auth = auth.New(db, app.Planner, key, config.PublicURL)
	app.lastDigests = app.Planner.KeepDigests(digest.Maker)
	app.Exchange = exchange.New(app.Planner)
	app.Tools = tools.New(app.Planner, app.Exchange, app.links, config.Lang, Version)
	app.metrics = newMetrics(db.Ping)
	app.Tools.Observe = app.metrics.countCall
	app.SetBaseURL(embed.OriginOf(config.Addr))
	return app, nil
}

// asOrigin spells an address, unless it is empty, as browsers and OAuth clients do: in lower case, and without its scheme's own port.
func asOrigin(address string) (string, error) {
	address = strings.ToLower(strings.TrimSuffix(address, "/"))
	if address == "" {
		return "", nil
	}
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" || address != "http://"+parsed.Host && address != "https://"+parsed.Host {
		return "", plan.Refuse(plan.Invalid, notAnOrigin.With(plan.Quoted(address)))
	}
	return strings.TrimSuffix(address, map[string]string{"http": ":80", "https": ":443"}[parsed.Scheme]), nil
}

// Close releases the database.
func (a *App) Close() error {
	a.lastDigests()
	return a.store.Close()
}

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
