// Package hostharness is an MCP Apps host for tests and for trying the view by hand. Its conversation page is on one
// origin and its sandbox on another, and it reaches the server through a real MCP client.
package hostharness

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// Host serves one conversation.
type Host struct {
	*Client
	URL        string // of the conversation page
	SandboxURL string

	profile Profile
	scripts *Scripts
	servers []*httptest.Server

	mu       sync.Mutex
	policies map[string]string // by the tool that opens the view
	gates    map[string]chan struct{}
	loses    func(Answered) bool
}

// Start connects to a server and serves the host on two loopback origins.
func Start(ctx context.Context, transport mcp.Transport, profile Profile, scripts *Scripts) (*Host, error) {
	client, err := connect(ctx, transport, !profile.Unannounced)
	if err != nil {
		return nil, err
	}
	h := &Host{Client: client, profile: profile, scripts: scripts, policies: map[string]string{}, gates: map[string]chan struct{}{}}
	conversation, sandbox := http.NewServeMux(), http.NewServeMux()
	conversation.HandleFunc("GET /{$}", h.serveConversation)
	conversation.HandleFunc("POST /view", h.serveView)
	conversation.HandleFunc("POST /call", h.serveCall)
	conversation.HandleFunc("POST /resource", h.serveResource)
	sandbox.HandleFunc("GET /{tool}", h.serveSandbox)
	h.servers = []*httptest.Server{httptest.NewServer(http.NewCrossOriginProtection().Handler(conversation)), httptest.NewServer(sandbox)}
	// Another host name makes the conversation another site than the sandbox and the server.
	h.URL, h.SandboxURL = strings.Replace(h.servers[0].URL, "127.0.0.1", "localhost", 1), h.servers[1].URL
	return h, nil
}

// Close stops the host and ends its MCP session.
func (h *Host) Close() {
	for _, server := range h.servers {
		server.CloseClientConnections()
		server.Close()
	}
	h.session.Close()
}

// Hold keeps the view's calls to some tools from reaching the server until release is called.
func (h *Host) Hold(tools ...string) (release func()) {
	gate := make(chan struct{})
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, tool := range tools {
		h.gates[tool] = gate
	}
	return sync.OnceFunc(func() { close(gate) })
}

// Answered is a call of the view that the server has carried out.
type Answered struct {
	Tool      string
	Arguments json.RawMessage
	Result    *mcp.CallToolResult
}

// Lose gives the view an error in place of each answer that a function picks. The function is called for one answer at a time.
func (h *Host) Lose(picks func(Answered) bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.loses = picks
}

func (h *Host) isLost(call Answered) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.loses != nil && h.loses(call)
}

func (h *Host) serveConversation(w http.ResponseWriter, _ *http.Request) {
	script := h.scripts.conversation
	if h.profile.Official {
		script = h.scripts.official
	}
	writePage(w, conversationPage, map[string]any{"Script": script, "Setup": map[string]any{"profile": h.profile, "tools": h.Tools(Model)}})
}

func (h *Host) serveSandbox(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	policy, known := h.policies[r.PathValue("tool")]
	h.mu.Unlock()
	if !known {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Security-Policy", policy)
	writePage(w, sandboxPage, map[string]any{"Script": h.scripts.sandbox, "Host": h.URL})
}

// relayed is a request from the conversation page.
type relayed struct {
	Audience  Audience
	Name      string
	Arguments json.RawMessage
}

func (h *Host) serveView(w http.ResponseWriter, r *http.Request) {
	answer(w, r, func(request relayed) (any, error) {
		view, err := h.View(r.Context(), request.Name)
		if view == nil || err != nil {
			return nil, err
		}
		h.mu.Lock()
		defer h.mu.Unlock()
		h.policies[request.Name] = Policy(view.Domains, h.profile.WASM)
		return map[string]string{"html": view.HTML, "sandboxUrl": h.SandboxURL + "/" + request.Name}, nil
	})
}

func (h *Host) serveResource(w http.ResponseWriter, r *http.Request) {
	answer(w, r, func(request relayed) (any, error) {
		if h.profile.RefuseResources {
			return nil, fmt.Errorf("%s is too large", request.Name)
		}
		return h.session.ReadResource(r.Context(), &mcp.ReadResourceParams{URI: request.Name})
	})
}

func (h *Host) serveCall(w http.ResponseWriter, r *http.Request) {
	answer(w, r, func(request relayed) (any, error) {
		if request.Audience == App {
			h.delay(r.Context(), request.Name)
		}
		result, err := h.Call(r.Context(), request.Audience, request.Name, request.Arguments)
		if err != nil {
			return nil, err
		}
		if request.Audience == App && h.isLost(Answered{request.Name, request.Arguments, result}) {
			return nil, errors.New("the connection was lost")
		}
		if h.profile.StripMeta {
			result.Meta = nil
		}
		if h.profile.StripStructured {
			result.StructuredContent = nil
		}
		return result, nil
	})
}

func (h *Host) delay(ctx context.Context, tool string) {
	time.Sleep(h.profile.Latency)
	h.mu.Lock()
	gate := h.gates[tool]
	h.mu.Unlock()
	if gate != nil {
		select {
		case <-gate:
		case <-ctx.Done():
		}
	}
}

// answer sends failures with status 200 too, since the browser logs any other as a console error.
func answer(w http.ResponseWriter, r *http.Request, handle func(relayed) (any, error)) {
	var request relayed
	var result any
	body, err := io.ReadAll(r.Body)
	if err == nil {
		err = json.Unmarshal(body, &request)
	}
	if err == nil {
		result, err = handle(request)
	}
	reply := map[string]any{"result": result}
	if err != nil {
		reply = map[string]any{"error": err.Error()}
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(reply) // fails only once the page has gone
}
