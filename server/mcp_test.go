package server_test

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server"
	"github.com/palmaplan/palmaplan/server/auth"
)

func TestAConversationOverHTTPInEachEra(t *testing.T) {
	for _, era := range []string{"2025-03-26", olderEra, newerEra} {
		s := newSite(t, server.Config{Lang: plan.French})
		c := s.connect(s.token(auth.TokenSpec{}), era, nil)
		if !strings.Contains(c.InitializeResult().Instructions, "Never count working days") {
			t.Errorf("%s: no instructions", era)
		}
		id := c.create("Slab")
		if moved, _ := c.call("move_periods", `{"schedule":"slab","blocks":"[\"Pour\"]","by":"1w"}`); moved["rank"] != 2.0 || moved["finish"] != "2027-03-15" {
			t.Errorf("%s: %v", era, moved)
		}
		if refusal, result := c.call("move_periods", `{"schedule":"slab","blocks":["Poor"],"by":"1w"}`); !result.IsError || refusal["code"] != "not_found" ||
			!strings.Contains(refusal["message"].(string), "Vouliez-vous dire « Pour »") {
			t.Errorf("%s: %v", era, refusal)
		}
		english, err := c.CallTool(t.Context(), &mcp.CallToolParams{Name: "list_schedules", Meta: mcp.Meta{"openai/locale": "en-GB"}})
		if s.must(err); !strings.HasPrefix(english.Content[0].(*mcp.TextContent).Text, "1 schedule.") {
			t.Errorf("%s: the client's locale is ignored", era)
		}

		view, err := c.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: "ui://palmaplan/planning"})
		s.must(err)
		page := view.Contents[0]
		if meta, _ := json.Marshal(page.Meta); page.MIMEType != "text/html;profile=mcp-app" || !strings.Contains(page.Text, "<script") ||
			!strings.Contains(string(meta), `"csp":{"connectDomains":[],"resourceDomains":[]}`) {
			t.Errorf("%s: the view is %s with %s", era, page.MIMEType, meta)
		}
		whole, err := c.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: "palmaplan://schedule/" + id + "/json"})
		if s.must(err); !json.Valid([]byte(whole.Contents[0].Text)) || !strings.Contains(whole.Contents[0].Text, "Cure") || whole.CacheScope != "private" {
			t.Errorf("%s: the schedule is %.200s, cached as %q", era, whole.Contents[0].Text, whole.CacheScope)
		}

		prompts, err := c.ListPrompts(t.Context(), nil)
		if s.must(err); len(prompts.Prompts) != 3 {
			t.Errorf("%s: %d prompts", era, len(prompts.Prompts))
		}
		for _, prompt := range prompts.Prompts {
			got, err := c.GetPrompt(t.Context(), &mcp.GetPromptParams{Name: prompt.Name, Arguments: map[string]string{"brief": "{9} Slab", "schedule": "{9} Slab", "slip": "rain"}})
			if s.must(err); !strings.Contains(got.Messages[0].Content.(*mcp.TextContent).Text, "{9} Slab") {
				t.Errorf("%s: %s lacks its argument", era, prompt.Name)
			}
			if _, err := c.GetPrompt(t.Context(), &mcp.GetPromptParams{Name: prompt.Name}); err == nil {
				t.Errorf("%s: %s needs no argument", era, prompt.Name)
			}
		}
	}
}

func TestOnlyClientsKnownToHaveNoViewAreSparedIt(t *testing.T) {
	s := newSite(t, server.Config{})
	token := s.token(auth.TokenSpec{})
	s.connect(token, newerEra, nil).create("Slab")
	ui := map[string]any{"io.modelcontextprotocol/ui": map[string]any{"mimeTypes": []string{"text/html;profile=mcp-app"}}}
	asks := &mcp.ElicitationCapabilities{}
	// The older era states capabilities in initialize, and the newer in each request's _meta.
	for _, era := range []string{olderEra, newerEra} {
		for name, row := range map[string]struct {
			capabilities mcp.ClientCapabilities
			view         bool
		}{
			"extension":         {mcp.ClientCapabilities{Extensions: ui, Elicitation: asks}, true},
			"experimental":      {mcp.ClientCapabilities{Experimental: ui, Elicitation: asks}, true},
			"none stated":       {mcp.ClientCapabilities{}, true},
			"others":            {mcp.ClientCapabilities{Elicitation: asks}, false},
			"another extension": {mcp.ClientCapabilities{Extensions: map[string]any{"example.com/x": map[string]any{}}}, false},
		} {
			c := s.connect(token, era, &row.capabilities)
			list, err := c.ListTools(t.Context(), nil)
			s.must(err)
			index := func(tool string) int {
				return slices.IndexFunc(list.Tools, func(t *mcp.Tool) bool { return t.Name == tool })
			}
			_, shown := c.call("show_schedule", `{"schedule":"Slab"}`)
			_, loaded := c.call("view_load", `{"schedule":"Slab"}`)
			if listed, framed := index("view_load") >= 0, shown.Meta["palmaplan/view"] != nil; listed != row.view || framed != row.view || loaded.IsError {
				t.Errorf("%s, %s: listed %v, first frame %v, refused %v", era, name, listed, framed, loaded.IsError)
			}
			if meta := list.Tools[index("show_schedule")].Meta; meta["ui/resourceUri"] != "ui://palmaplan/planning" || list.CacheScope != "private" {
				t.Errorf("%s, %s: %v, cached as %q", era, name, meta, list.CacheScope)
			}
		}
	}
}

func TestTokensLimitWhatTheirBearerMayDo(t *testing.T) {
	for _, era := range []string{olderEra, newerEra} {
		s := newSite(t, server.Config{})
		full := s.connect(s.token(auth.TokenSpec{}), era, nil)
		slab, roof := full.create("Slab"), full.create("Roof")
		reader := s.connect(s.token(auth.TokenSpec{ReadOnly: true}), era, nil)
		narrow := s.connect(s.token(auth.TokenSpec{Schedule: "slab"}), era, nil)
		code := func(c client, schedule string) any {
			data, _ := c.call("move_periods", `{"schedule":"`+schedule+`","blocks":["Pour"],"by":"1d"}`)
			return data["code"]
		}
		if got := []any{code(reader, slab), code(narrow, slab), code(narrow, roof)}; !slices.Equal(got, []any{"forbidden", nil, "not_found"}) {
			t.Errorf("%s: %v", era, got)
		}
		if listed, _ := narrow.call("list_schedules", `{}`); len(listed["schedules"].([]any)) != 1 {
			t.Errorf("%s: %v", era, listed)
		}
		if _, err := narrow.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: "palmaplan://schedule/" + roof + "/json"}); err == nil {
			t.Errorf("%s: a token read another schedule as a resource", era)
		}
	}
}

func TestTheEndpointTurnsAwayWhatItShould(t *testing.T) {
	s := newSite(t, server.Config{PublicURL: "https://Plan.example.com/"})
	token, foreign := s.token(auth.TokenSpec{}), newSite(t, server.Config{}).token(auth.TokenSpec{})
	initialize := func(headers ...string) response {
		return s.send(http.MethodPost, s.url+"/mcp", `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"t","version":"1"}}}`,
			append([]string{"Content-Type", "application/json", "Accept", "application/json, text/event-stream", "Authorization", "Bearer " + token}, headers...)...)
	}
	for _, host := range []string{"localhost:4785", "[::1]:80", "plan.example.com"} {
		s.expect(host, initialize("Host", host), http.StatusOK, "palmaplan")
	}
	s.expect("another name", initialize("Host", "other.example.com"), http.StatusForbidden, "--public-url")
	s.expect("another origin", initialize("Origin", "https://other.example.com"), http.StatusForbidden, "")
	s.expect("health", s.send(http.MethodGet, s.url+"/healthz", ""), http.StatusOK, "ok")
	if shown, _ := (s.connect(token, newerEra, nil)).show("{}"); !strings.HasPrefix(shown, "https://plan.example.com/embed/") {
		t.Errorf("the link is %s", shown)
	}

	s.revokeTokens()
	for name, authorization := range map[string]string{"none": "", "another database's": "Bearer " + foreign, "revoked": "Bearer " + token} {
		r := initialize("Authorization", authorization)
		if s.expect(name, r, http.StatusUnauthorized, ""); !strings.HasPrefix(r.header.Get("WWW-Authenticate"), "Bearer") {
			t.Errorf("%s: no challenge", name)
		}
	}
	s.must(s.Close())
	s.expect("health with no database", s.send(http.MethodGet, s.url+"/healthz", ""), http.StatusServiceUnavailable, "")
}

func (s *site) revokeTokens() {
	tokens, err := s.Auth.Tokens(s.Context(), auth.Everyone)
	s.must(err)
	for _, token := range tokens {
		s.must(s.Auth.RevokeToken(s.Context(), auth.Everyone, token.ID))
	}
}
