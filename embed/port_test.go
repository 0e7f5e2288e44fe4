package embed

import (
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
)

func TestLinksGoOnlyToAHolderWithTheSameKey(t *testing.T) {
	links := NewLinks([]byte("ours"), time.Now)
	serve := func(handler http.Handler) *httptest.Server {
		server := httptest.NewServer(handler)
		t.Cleanup(server.Close)
		return server
	}
	twin := serve(Handler(NewLinks([]byte("ours"), time.Now), nil, nil, plan.English))
	twinURL, _ := url.Parse(twin.URL)
	for name, holder := range map[string]*httptest.Server{
		"the same key":      twin,
		"another key":       serve(Handler(NewLinks([]byte("theirs"), time.Now), nil, nil, plan.English)),
		"another program":   serve(http.NotFoundHandler()),
		"a relay to a twin": serve(httputil.NewSingleHostReverseProxy(twinURL)),
	} {
		var own []string
		port := SharePort(t.Context(), links, holder.Listener.Addr().String(), func(listener net.Listener) {
			t.Cleanup(func() { listener.Close() })
			own = append(own, OriginOf(listener.Addr().String()))
		})
		for range 2 {
			origin, err := port.Origin(t.Context())
			if shared := holder == twin; err != nil || shared && (origin != twin.URL || own != nil) || !shared && (len(own) != 1 || origin != own[0]) {
				t.Errorf("%s at %s: links go to %s (%v), and it listens on %v", name, holder.URL, origin, err, own)
			}
		}
	}
}
