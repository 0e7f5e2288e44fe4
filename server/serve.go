package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/palmaplan/palmaplan/embed"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/heavy"
)

// How long requests under way get to finish. Container platforms commonly kill after 30 s; a person expects a program to quit at once.
const (
	serviceGrace = 25 * time.Second
	localGrace   = 2 * time.Second
)

func shutDown(server *http.Server, grace time.Duration) {
	ctx, cancel := context.WithTimeout(context.Background(), grace)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		_ = server.Close() // its listeners are closed already
	}
}

// Serve serves Handler on the configured address until the context ends, then answers the requests under way.
// It calls ready with its origin once it listens.
func (a *App) Serve(ctx context.Context, ready func(origin string)) error {
	heavy.LimitMemory()
	heavy.AddSpareThreads()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", a.config.Addr)
	if err != nil {
		return plan.Refuse(plan.Conflict, cannotListen.With(a.config.Addr, err.Error()))
	}
	defer listener.Close()
	failed := make(chan error, 2)
	if a.config.MetricsAddr != "" {
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", a.config.MetricsAddr)
		if err != nil {
			return plan.Refuse(plan.Conflict, cannotServeMetrics.With(a.config.MetricsAddr, err.Error()))
		}
		server := newHTTPServer(a.metrics.handler())
		defer shutDown(server, localGrace)
		go func() { failed <- server.Serve(listener) }()
		slog.Info("serving metrics", "addr", listener.Addr().String())
	}
	origin := embed.OriginOf(listener.Addr().String())
	a.SetBaseURL(origin)
	server := newHTTPServer(a.observe(a.limitRate(a.Handler())))
	defer shutDown(server, serviceGrace)
	go func() { failed <- server.Serve(listener) }()
	slog.Info("serving", "addr", listener.Addr().String(), "version", Version)
	ready(origin)
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		slog.Info("stopping")
		return nil
	}
}

// ServeLinks serves /embed in the background until stop is called, sharing the configured address with other processes.
func (a *App) ServeLinks(ctx context.Context) (stop func(), err error) {
	if _, err := net.ResolveTCPAddr("tcp", a.config.Addr); err != nil {
		return nil, plan.Refuse(plan.Invalid, cannotListen.With(a.config.Addr, err.Error()))
	}
	heavy.LimitMemory()
	heavy.AddSpareThreads()
	ctx, cancel := context.WithCancel(ctx)
	server := newHTTPServer(a.guard(a.linkRoutes()))
	port := embed.SharePort(ctx, a.links, a.config.Addr, func(listener net.Listener) {
		go func() {
			if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
				slog.Error("serving links", "error", err)
			}
		}()
	})
	a.setOrigin(port.Origin)
	return func() {
		cancel()
		shutDown(server, localGrace)
	}, nil
}
