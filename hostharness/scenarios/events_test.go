package scenarios

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/server"
)

// front stands before the server as a proxy would, and counts what passes.
type front struct {
	*httptest.Server
	requests     atomic.Int64
	open, opened atomic.Int64 // streams
	refuse       atomic.Bool  // streams, and only them
}

func (b *backend) behindFront() *front {
	f, handler := &front{}, b.app.Handler()
	f.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		f.requests.Add(1)
		if strings.HasSuffix(r.URL.Path, "/events") {
			if r.URL.Query().Has("t") {
				b.t.Error("the stream's address holds the token")
			}
			if f.refuse.Load() {
				http.Error(w, "no streams here", http.StatusBadGateway)
				return
			}
			f.opened.Add(1)
			f.open.Add(1)
			defer f.open.Add(-1)
		}
		handler.ServeHTTP(w, r)
	}))
	b.t.Cleanup(f.Close)
	b.url = f.URL
	b.app.SetBaseURL(f.URL)
	return f
}

func (f *front) wantStreams(t *testing.T, open, opened int64) {
	t.Helper()
	browser.Eventually(t, func() error {
		if f.open.Load() != open || f.opened.Load() < opened {
			return fmt.Errorf("%d streams are open of %d; want %d of %d", f.open.Load(), f.opened.Load(), open, opened)
		}
		return nil
	})
}

// stopPolls leaves every poll unanswered, so that only a pushed rank can bring a change.
func (v *view) stopPolls() {
	v.Run(`const send = fetch;
		window.fetch = (url, options) => options.body?.includes("get_changes_since") ? new Promise(() => {}) : send(url, options)`)
}

func TestEmbedGetsChangesPushedAgainAfterACutAndAPause(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	f := b.behindFront()
	v := b.embed(b.link(nil), desktop)
	v.wantRoot("engine", "wasm")
	f.wantStreams(t, 1, 1)
	f.CloseClientConnections()
	f.wantStreams(t, 1, 2)
	v.SetHidden(true)
	f.wantStreams(t, 0, 2)
	v.SetHidden(false)
	f.wantStreams(t, 1, 3)

	v.stopPolls()
	b.patch(slip)
	v.wantDrawn(design, "2027-03-08", "2027-03-12")
	v.auditEmbed("net::ERR_")
}

func TestEmbedPollsWhereStreamsAreRefused(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	f := b.behindFront()
	f.refuse.Store(true)
	v := b.embed(b.link(nil), desktop)
	b.patch(slip)
	v.wantDrawn(design, "2027-03-08", "2027-03-12")
	f.refuse.Store(false)
	f.wantStreams(t, 1, 1)
	v.auditEmbed("502")
}

func TestAStreamEndsWithItsLink(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	f := b.behindFront()
	v := b.embed(b.link(nil), desktop)
	f.wantStreams(t, 1, 1)
	b.call("delete_schedule", b.about(nil))
	v.wantRoot("state", "expired")
	f.wantStreams(t, 0, 1)
	v.auditEmbed("401")
}

// More pages than a browser has connections for one server.
func TestEightEmbedsInOnePageAllFollow(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	var views []*view
	for i := range 8 {
		name := fmt.Sprint("embed", i)
		s.conversation().Run(`document.body.append(Object.assign(document.createElement("iframe"), {name: %s, src: %s, style: "position: fixed; top: 0; width: 800px; height: 500px"}))`,
			name, s.link(nil))
		views = append(views, &view{Frame: s.page.Frame(name), backend: s.backend, wasm: true})
		views[i].ready()
	}
	s.patch(slip)
	for _, v := range views {
		v.wantDrawn(design, "2027-03-08", "2027-03-12")
	}
}

// The hungriest use of the view: each frame of a screen jumps to rows that the server must draw.
func TestScrollingOnServerFramesStaysUnderTheRateLimit(t *testing.T) {
	t.Parallel()
	const frames, framesASecond = 120, 60
	b := newBackend(t)
	f := b.behindFront()
	b.schedule, _ = b.call("import_schedule", object{"name": "Long", "content": "name,start,duration\n" + strings.Repeat("Task,2027-03-01,5\n", 10_000)})["schedule_id"].(string)
	link, tab := b.link(nil), b.newTab(desktop)
	tab.Inject(`delete window.WebAssembly`)
	v := &view{Frame: tab.Open(link), backend: b}
	v.wantShown(".bar")
	v.Run(`let left = %s;
		const jump = () => { $("#scroller").scrollTop += 2400; --left ? requestAnimationFrame(jump) : window.scrolled = true };
		jump()`, frames)
	for jumps := 0; jumps < frames; jumps += 20 { // a busy machine needs more than one wait for them all
		v.Wait(`$("#scroller").scrollTop > %s`, jumps*2400)
	}
	v.Wait(`window.scrolled && $(".bar[data-id=b9605]")`)
	requests := f.requests.Load()
	if t.Logf("%d requests for %d frames", requests, frames); requests*framesASecond > frames*server.DefaultRateLimit {
		t.Error("that is more than one caller may send")
	}
}
