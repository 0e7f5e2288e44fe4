package server

import (
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/embed"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/auth"
	"github.com/palmaplan/palmaplan/server/planner"
)

const (
	// statelessEra is the first protocol version without sessions. Versions are dates, so they compare as text.
	statelessEra   = "2026-07-28"
	sessionTimeout = time.Hour
	maxRequestSize = 16 << 20 // as over stdio
)

// Handler serves /mcp, /embed and /healthz.
func (a *App) Handler() http.Handler {
	mux := a.linkRoutes()
	mux.Handle("/mcp", http.NewCrossOriginProtection().Handler(a.Auth.RequireBearer(a.mcpHandler())))
	return a.allowHosts(mux)
}

func (a *App) linkRoutes() *http.ServeMux {
	mux := http.NewServeMux()
	mux.Handle("/embed/", embed.Handler(a.links, a.Tools.ForLinks(), a.config.Lang))
	mux.HandleFunc("GET /healthz", a.health)
	return mux
}

// mcpHandler serves both eras. Older clients keep a session only because it holds their capabilities.
func (a *App) mcpHandler() http.Handler {
	server := a.Tools.Server(func(extra *mcp.RequestExtra) planner.Caller {
		if extra == nil {
			return planner.Caller{}
		}
		return auth.CallerOf(extra.TokenInfo)
	})
	handler := func(stateless bool) http.Handler {
		return mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, &mcp.StreamableHTTPOptions{
			Stateless: stateless, SessionTimeout: sessionTimeout, MaxRequestBodyBytes: maxRequestSize,
			DisableLocalhostProtection: true, // it refuses tunnels and proxies; allowHosts replaces it
		})
	}
	stateless, stateful := handler(true), handler(false)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Mcp-Protocol-Version") >= statelessEra {
			stateless.ServeHTTP(w, r)
		} else {
			stateful.ServeHTTP(w, r)
		}
	})
}

func (a *App) health(w http.ResponseWriter, r *http.Request) {
	if err := a.store.Ping(r.Context()); err != nil {
		slog.Error("checking the database", "error", err)
		http.Error(w, "database unavailable", http.StatusServiceUnavailable)
		return
	}
	_, _ = io.WriteString(w, "ok\n")
}

// allowHosts stops DNS rebinding. That needs a name of the attacker's, so any IP address passes.
func (a *App) allowHosts(next http.Handler) http.Handler {
	allowed := []string{"localhost", hostname(a.config.Addr)}
	if _, public, found := strings.Cut(a.config.PublicURL, "://"); found {
		allowed = append(allowed, hostname(public))
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if host := hostname(r.Host); net.ParseIP(host) == nil && !slices.Contains(allowed, host) {
			http.Error(w, unknownHost.With(plan.Quoted(host)).In(a.config.Lang), http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func hostname(hostAndPort string) string {
	return strings.ToLower((&url.URL{Host: hostAndPort}).Hostname())
}
