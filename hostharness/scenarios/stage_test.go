package scenarios

import (
	"cmp"
	"maps"
	"strconv"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/hostharness"
	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/server/auth"
)

// stage is one run of a scenario: a server, a host and a tab. Its settings count until the first view is shown.
type stage struct {
	*backend
	profile   hostharness.Profile
	token     auth.TokenSpec
	transport mcp.Transport // nil is HTTP to the backend
	screen    browser.Screen

	host  *hostharness.Host
	page  *browser.Frame // the conversation
	views []*view
}

func newStage(t testing.TB) *stage {
	return &stage{backend: newBackend(t), profile: hostharness.Claude(), token: auth.TokenSpec{Name: "host"}, screen: desktop}
}

// scenario runs twice: under the specification's strict policy, and with WebAssembly allowed.
func scenario(t *testing.T, play func(*stage)) {
	t.Parallel()
	for _, policy := range []string{"strict", "wasm"} {
		t.Run(policy, func(t *testing.T) {
			t.Parallel()
			s := newStage(t)
			s.profile.WASM = policy == "wasm"
			play(s)
			for _, fault := range s.audit() {
				t.Error(fault)
			}
		})
	}
}

// variants runs a scenario for each named case.
func variants[T any](t *testing.T, cases map[string]T, play func(*stage, T)) {
	t.Parallel()
	for name, value := range cases {
		t.Run(name, func(t *testing.T) { scenario(t, func(s *stage) { play(s, value) }) })
	}
}

var desktop = browser.Screen{Width: 1280, Height: 800}

// imitate changes hosts, under the same policy.
func (s *stage) imitate(profile hostharness.Profile) {
	profile.WASM = s.profile.WASM
	s.profile = profile
	if profile.Context.Device.Touch {
		s.screen = browser.Screen{Width: profile.Context.Container.Width, Height: 800, Touch: true}
	}
}

// connected starts the host, once.
func (s *stage) connected() *hostharness.Host {
	s.t.Helper()
	if s.host != nil {
		return s.host
	}
	if s.transport == nil {
		token, err := s.app.Auth.CreateToken(s.t.Context(), s.token)
		must(s.t, err)
		s.transport = hostharness.OverHTTP(s.url+"/mcp", token)
	}
	host, err := hostharness.Start(s.t.Context(), s.transport, s.profile, scripts)
	must(s.t, err)
	s.t.Cleanup(host.Close)
	s.host = host
	return host
}

// conversation opens the host's page, once.
func (s *stage) conversation() *browser.Frame {
	s.t.Helper()
	if s.page == nil {
		host := s.connected()
		s.screen.TimeZone = cmp.Or(s.screen.TimeZone, s.profile.Context.TimeZone)
		s.page = s.newTab(s.screen).Open(host.URL)
	}
	return s.page
}

// newTab opens a tab that leaves a screenshot and its messages behind if the test fails.
func (b *backend) newTab(screen browser.Screen) *browser.Tab {
	b.t.Helper()
	tab := chromium.NewTab(b.t, screen)
	b.t.Cleanup(func() {
		if b.t.Failed() {
			tab.Screenshot("failure")
			tab.SaveRecord("failure")
		}
	})
	return tab
}

// mount puts a tool's view in the conversation, up to the end of the handshake.
func (s *stage) mount(tool string) *view {
	s.t.Helper()
	page, index := s.conversation(), strconv.Itoa(len(s.views))
	page.Run(`conversation.mount(%s)`, tool)
	v := &view{Frame: page.Frame("view-" + index), backend: s.backend, wasm: s.profile.WASM, mounted: "conversation.views[" + index + "]"}
	s.views = append(s.views, v)
	return v
}

// deliver calls a tool as the model, and hands its input and result to a mounted view.
func (s *stage) deliver(v *view, tool string, arguments object) *mcp.CallToolResult {
	s.t.Helper()
	return browser.Get[*mcp.CallToolResult](s.page, `conversation.deliver(`+v.mounted+`, %s, %s)`, tool, arguments)
}

// open calls a tool on the schedule under test, and waits until its view is ready.
func (s *stage) open(tool string, arguments object) *view {
	s.t.Helper()
	arguments = s.about(arguments)
	v := s.mount(tool)
	if v.result = s.deliver(v, tool, arguments); v.result.IsError {
		s.t.Fatalf("%s: %s", tool, textOf(v.result))
	}
	v.ready()
	return v
}

// day is the width of a day in pixels, at the zoom that weekly sets.
const day = 7

func weekly(options object) object {
	all := object{"zoom": "week"}
	maps.Copy(all, options)
	return all
}

// show opens show_schedule, at the weekly zoom unless told otherwise.
func (s *stage) show(options object) *view {
	s.t.Helper()
	return s.open("show_schedule", weekly(options))
}
