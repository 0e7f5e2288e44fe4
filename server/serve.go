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
)

// shutdownGrace is how long requests under way get to finish.
const shutdownGrace = 2 * time.Second

// newHTTPServer sets no write timeout, which would cut the event streams of older MCP clients.
func newHTTPServer(handler http.Handler) *http.Server {
	return &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
}

func shutDown(server *http.Server) {
	ctx, cancel := context.WithTimeout(context.Background(), shutdownGrace)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		_ = server.Close() // only event streams and idle browsers are left
	}
}

// Serve serves Handler on the configured address until the context ends. It calls ready with its origin once it listens.
func (a *App) Serve(ctx context.Context, ready func(origin string)) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", a.config.Addr)
	if err != nil {
		return plan.Refuse(plan.Conflict, cannotListen.With(a.config.Addr, err.Error()))
	}
	origin := embed.OriginOf(listener.Addr().String())
	a.SetBaseURL(origin)
	server := newHTTPServer(a.Handler())
	defer shutDown(server)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	ready(origin)
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return nil
	}
}

// ServeLinks serves /embed in the background until stop is called, sharing the configured address with other processes.
func (a *App) ServeLinks(ctx context.Context) (stop func(), err error) {
	if _, err := net.ResolveTCPAddr("tcp", a.config.Addr); err != nil {
		return nil, plan.Refuse(plan.Invalid, cannotListen.With(a.config.Addr, err.Error()))
	}
	ctx, cancel := context.WithCancel(ctx)
	server := newHTTPServer(a.allowHosts(a.linkRoutes()))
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
		shutDown(server)
	}, nil
}
