package server

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"github.com/felixge/httpsnoop"
)

const (
	headerTimeout  = 10 * time.Second
	requestTimeout = 5 * time.Minute // to send a body, and then to be answered
	stallTimeout   = 2 * time.Minute // for a client to take one piece of an answer, or to reuse a connection
	maxHeaderBytes = 64 << 10
	maxBodyBytes   = 64 << 20 // for any route; each has a lower limit of its own
)

// isStream reports whether a request asks for events, and so lasts as long as its client stays.
func isStream(r *http.Request) bool {
	return r.Header.Get("Accept") == "text/event-stream" || r.Header.Get("Mcp-Method") == "subscriptions/listen"
}

// newHTTPServer bounds every request in size and time. Streams have no deadline, but end as soon as a shutdown begins.
func newHTTPServer(handler http.Handler) *http.Server {
	running, stop := context.WithCancel(context.Background())
	bounded := func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithCancel(r.Context())
		defer cancel()
		if isStream(r) {
			defer context.AfterFunc(running, cancel)()
		} else {
			defer time.AfterFunc(requestTimeout, cancel).Stop()
		}
		r = r.WithContext(ctx)
		r.Body = http.MaxBytesReader(w, r.Body, maxBodyBytes)
		handler.ServeHTTP(dropIfStalled(w), r)
	}
	server := &http.Server{
		Handler: http.HandlerFunc(bounded), MaxHeaderBytes: maxHeaderBytes, ErrorLog: slog.NewLogLogger(slog.Default().Handler(), slog.LevelError),
		ReadHeaderTimeout: headerTimeout, ReadTimeout: requestTimeout, IdleTimeout: stallTimeout,
	}
	server.RegisterOnShutdown(stop)
	return server
}

// dropIfStalled gives each write a deadline of its own. One for the whole answer would cut streams.
func dropIfStalled(w http.ResponseWriter) http.ResponseWriter {
	return httpsnoop.Wrap(w, httpsnoop.Hooks{Write: func(write httpsnoop.WriteFunc) httpsnoop.WriteFunc {
		return func(data []byte) (int, error) {
			if err := http.NewResponseController(w).SetWriteDeadline(time.Now().Add(stallTimeout)); err != nil {
				return 0, err
			}
			return write(data)
		}
	}})
}
