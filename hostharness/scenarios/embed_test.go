package scenarios

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/wasmview/page"
)

// embed opens a link in a tab of its own. The page sets its own policy, which allows WebAssembly.
func (b *backend) embed(link string, screen browser.Screen) *view {
	b.t.Helper()
	v := &view{Frame: b.newTab(screen).Open(link), backend: b, wasm: true}
	v.ready()
	return v
}

// embedPath names what a link opens: a schedule, or the scope of a panel across several.
var embedPath = regexp.MustCompile(`/embed/\w+`)

// auditEmbed allows requests to the link's own address and the module's alone, with the token in no referrer, and only the expected errors.
func (v *view) auditEmbed(expected ...string) {
	v.t.Helper()
	for _, request := range v.Requests() {
		address, err := url.Parse(request.URL)
		must(v.t, err)
		if strings.Contains(request.Referrer, "t=") {
			v.t.Errorf("the request for %s has the token in its referrer", address.Path)
		}
		isOwn := strings.HasPrefix(request.URL, v.url+embedPath.FindString(request.Document))
		isModule := request.URL == v.url+"/embed/-/"+page.Digest()+".wasm"
		if strings.Contains(request.Document, "/embed/") && !isOwn && !isModule {
			v.t.Errorf("the page asked for %s", request.URL)
		}
	}
	for _, text := range v.Errors() {
		if !slices.ContainsFunc(expected, func(phrase string) bool { return strings.Contains(text, phrase) }) {
			v.t.Errorf("console error: %s", text)
		}
	}
	if violations := v.Violations(v.Name); len(violations) > 0 {
		v.t.Errorf("CSP violations: %q", violations)
	}
}

func TestEmbedOnlyReadsUnlessAsked(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	link := b.link(nil)
	// Asking in the address is not asking the server.
	v := b.embed(link+"&editable=true", desktop)
	v.wantReadOnly()
	v.wantAccessible()
	b.patch(slip)
	v.wantDrawn(design, "2027-03-08", "2027-03-12")
	v.auditEmbed()
}

func TestAnEditableEmbedKeepsADragOverAReload(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	link := b.link(object{"editable": true})
	v := b.embed(link, desktop)
	v.dragBy(design, 7)
	v.wantDates(build, "2027-03-15", "2027-03-19")
	v.wantEntries(1)
	v.Open(link)
	v.wantDrawn(build, "2027-03-15", "2027-03-19")
	v.auditEmbed()
}

func TestEmbedHasItsFirstFrameInItsHTML(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	link, tab := b.link(nil), b.newTab(desktop)
	tab.Inject(`delete window.WebAssembly; window.fetch = () => new Promise(() => {})`)
	v := &view{Frame: tab.Open(link), backend: b}
	v.wantDrawn(test, "2027-03-15", "2027-03-17")
	v.wantShown("path.link", cell(test, "label"))
	v.auditEmbed()
}

func TestEmbedFramedByAnotherSite(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.conversation().Run(`$("main").append(Object.assign(document.createElement("iframe"), {id: "embed", name: "embed", src: %s, style: "width: 800px; height: 500px"}))`,
		s.link(object{"editable": true}))
	v := &view{Frame: s.page.Frame("embed"), backend: s.backend, wasm: true}
	v.ready()
	v.dragBy(design, 7)
	v.wantDates(build, "2027-03-15", "2027-03-19")
	v.auditEmbed()
	for _, message := range v.Messages() {
		t.Errorf("the page told the site that frames it: %s", message.Data)
	}
}

func TestEmbedSaysWhenItHasExpired(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	link := b.link(object{"editable": true})
	v := b.embed(link, desktop)
	b.skip(61 * time.Minute)
	v.wantRoot("state", "expired")
	v.WaitText("#notice", "expired")

	v.Open(link)
	v.wantRoot("state", "expired")
	v.WaitText("#notice", "expired")
	v.wantHidden(".bar")
	v.auditEmbed("401")
}

// wantLinkTo opens the link that came with a view's result, for hosts that show no view.
func (v *view) wantLinkTo(panel string) {
	v.t.Helper()
	link, _ := recast[object](v.t, v.result.StructuredContent)["url"].(string)
	page := v.embed(link, desktop)
	page.wantRoot("panel", panel)
	page.wantRoot("editable", "false")
	page.wantHidden(button("accept"))
	page.auditEmbed()
}

func TestAWriteWhoseAnswerIsLostIsMadeOnce(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	v := b.embed(b.link(object{"editable": true}), desktop)
	v.Run(`const send = fetch;
		window.fetch = async (url, options) => {
			const answer = await send(url, options);
			if (!options.body.includes("move_periods")) return answer;
			window.fetch = send;
			window.lost = true;
			throw new TypeError("Failed to fetch");
		}`)
	v.dragBy(training, 7)
	v.Wait(`window.lost`)
	v.wantEntries(1)
	v.wantDates(training, "2027-03-15", "2027-03-18")
	v.Press("z", browser.Ctrl)
	v.wantDates(training, "2027-03-08", "2027-03-11")
	v.auditEmbed()
}
