package server_test

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/server"
	"github.com/palmaplan/palmaplan/server/auth"
	"github.com/palmaplan/palmaplan/store/storetest"
)

func TestMain(m *testing.M) { storetest.Main(m) }

const (
	olderEra = "2025-11-25"
	newerEra = "2026-07-28"
)

// site is the real server on a new database, with a clock that tests can advance.
type site struct {
	*testing.T
	*server.App
	url, db string
	elapsed atomic.Int64
}

func newSite(t *testing.T, config server.Config) *site {
	t.Helper()
	s, start := &site{T: t}, time.Date(2027, 3, 1, 9, 0, 0, 0, time.UTC)
	config.DB, config.Now = cmp.Or(config.DB, storetest.New(t)), func() time.Time { return start.Add(time.Duration(s.elapsed.Load())) }
	var err error
	s.App, err = server.Open(t.Context(), config)
	s.must(err)
	listening := httptest.NewServer(s.Handler())
	t.Cleanup(func() {
		listening.Close()
		s.Close()
	})
	s.url, s.db = listening.URL, config.DB
	s.SetBaseURL(s.url)
	return s
}

func (s *site) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *site) token(spec auth.TokenSpec) string {
	s.Helper()
	spec.Name = "test"
	token, err := s.Auth.CreateToken(s.Context(), spec)
	s.must(err)
	return token
}

type bearer string

func (b bearer) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("Authorization", "Bearer "+string(b))
	return http.DefaultTransport.RoundTrip(r)
}

// client is the SDK's own, over HTTP.
type client struct {
	*site
	*mcp.ClientSession
}

func (s *site) connect(token, era string, capabilities *mcp.ClientCapabilities) client {
	s.Helper()
	transport := &mcp.StreamableClientTransport{Endpoint: s.url + "/mcp", HTTPClient: &http.Client{Transport: bearer(token)}}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, &mcp.ClientOptions{Capabilities: capabilities}).
		Connect(s.Context(), transport, &mcp.ClientSessionOptions{ProtocolVersion: era})
	s.must(err)
	s.Cleanup(func() { session.Close() })
	if got := session.InitializeResult().ProtocolVersion; got != era {
		s.Fatalf("asked for %s, got %s", era, got)
	}
	return client{s, session}
}

func (c client) call(tool, arguments string) (map[string]any, *mcp.CallToolResult) {
	c.Helper()
	result, err := c.CallTool(c.Context(), &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})
	c.must(err)
	encoded, err := json.Marshal(result.StructuredContent) // the SDK leaves numbers as text
	c.must(err)
	var data map[string]any
	c.must(json.Unmarshal(encoded, &data))
	return data, result
}

// create makes a schedule of two linked blocks, and gives its ID.
func (c client) create(name string) string {
	c.Helper()
	data, result := c.call("create_schedule", `{"name":"`+name+`","commands":[{"op":"add_block","label":"Pour","duration":"5d"},{"op":"add_block","label":"Cure","after":["Pour"]}]}`)
	if result.IsError {
		c.Fatal(data)
	}
	return data["schedule_id"].(string)
}

type response struct {
	status int
	header http.Header
	body   string
}

// send makes a request with headers given as names and values in turn. It follows no redirect.
func (s *site) send(method, url, body string, headers ...string) response {
	s.Helper()
	request, err := http.NewRequestWithContext(s.Context(), method, url, strings.NewReader(body))
	s.must(err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	got, err := http.DefaultTransport.RoundTrip(request)
	s.must(err)
	defer got.Body.Close()
	return s.read(got)
}

func (s *site) read(got *http.Response) response {
	s.Helper()
	content, err := io.ReadAll(got.Body)
	s.must(err)
	return response{got.StatusCode, got.Header, string(content)}
}

func (s *site) expect(what string, r response, status int, text string) {
	s.Helper()
	if r.status != status || !strings.Contains(r.body, text) {
		s.Errorf("%s: got %d %.300q; want %d with %q", what, r.status, r.body, status, text)
	}
}
