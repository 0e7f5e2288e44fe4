package server

import (
	"cmp"
	"log/slog"
	"net/http"

	"github.com/felixge/httpsnoop"
)

// observe counts and logs requests. It names each by its route's pattern: URLs, headers and bodies hold secrets.
func (a *App) observe(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		open := a.metrics.requestsOpen
		if isStream(r) {
			open = a.metrics.streamsOpen
		}
		open.Inc()
		defer open.Dec()
		served := httpsnoop.CaptureMetrics(next, w, r)
		route := cmp.Or(r.Pattern, "none")
		a.metrics.countRequest(route, served, isStream(r))
		level := slog.LevelDebug
		if served.Code >= http.StatusInternalServerError {
			level = slog.LevelWarn
		}
		slog.Log(r.Context(), level, "request", "route", route, "status", served.Code, "ms", served.Duration.Milliseconds(), "bytes", served.Written)
	})
}
