package hostharness

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const (
	extension = "io.modelcontextprotocol/ui"
	viewMIME  = "text/html;profile=mcp-app"
)

// Audience is who calls a tool, spelled as in a tool's visibility.
type Audience string

// The audiences.
const (
	Model Audience = "model"
	App   Audience = "app"
)

// Client is a host's connection to the MCP server.
type Client struct {
	session *mcp.ClientSession
	tools   map[string]toolUI
}

// toolUI is a tool's _meta.ui.
type toolUI struct {
	ResourceURI string     `json:"resourceUri"`
	Visibility  []Audience `json:"visibility"`
}

// View is a ui:// resource.
type View struct {
	HTML    string
	Domains *Domains
}

// OverHTTP reaches a server's /mcp endpoint with a bearer token.
func OverHTTP(endpoint, token string) mcp.Transport {
	return &mcp.StreamableClientTransport{Endpoint: endpoint, HTTPClient: &http.Client{Transport: bearer(token)}, DisableStandaloneSSE: true}
}

type bearer string

func (token bearer) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Set("Authorization", "Bearer "+string(token))
	return http.DefaultTransport.RoundTrip(request)
}

func connect(ctx context.Context, transport mcp.Transport, announce bool) (*Client, error) {
	// A client with no capabilities at all counts as unknown, so the silent one has another.
	capabilities := &mcp.ClientCapabilities{Experimental: map[string]any{"hostharness": map[string]any{}}}
	if announce {
		capabilities.AddExtension(extension, map[string]any{"mimeTypes": []string{viewMIME}})
	}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "hostharness", Version: "1"}, &mcp.ClientOptions{Capabilities: capabilities}).
		Connect(ctx, transport, nil)
	if err != nil {
		return nil, err
	}
	client := &Client{session: session, tools: map[string]toolUI{}}
	for tool, err := range session.Tools(ctx, nil) {
		ui := toolUI{Visibility: []Audience{Model, App}}
		if err == nil {
			err = decodeUI(tool.Meta, &ui)
		}
		if err != nil {
			session.Close()
			return nil, err
		}
		client.tools[tool.Name] = ui
	}
	return client, nil
}

func decodeUI(meta mcp.Meta, into any) error {
	encoded, err := json.Marshal(meta["ui"])
	if err != nil {
		return err
	}
	return json.Unmarshal(encoded, into)
}

// Tools names the listed tools that an audience may call, in order.
func (c *Client) Tools(audience Audience) []string {
	var names []string
	for name, ui := range c.tools {
		if slices.Contains(ui.Visibility, audience) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// Call calls a tool that is visible to the audience. The model knows only listed tools;
// a view's call to an unlisted one goes through, since nothing says that it may not.
func (c *Client) Call(ctx context.Context, audience Audience, name string, arguments any) (*mcp.CallToolResult, error) {
	if ui, listed := c.tools[name]; (listed || audience == Model) && !slices.Contains(ui.Visibility, audience) {
		return nil, fmt.Errorf("the tool %s is not visible to the %s", name, audience)
	}
	return c.session.CallTool(ctx, &mcp.CallToolParams{Name: name, Arguments: arguments})
}

// View reads the resource that a tool opens, or returns nil if it opens none.
func (c *Client) View(ctx context.Context, tool string) (*View, error) {
	uri := c.tools[tool].ResourceURI
	if uri == "" {
		return nil, nil
	}
	read, err := c.session.ReadResource(ctx, &mcp.ReadResourceParams{URI: uri})
	if err != nil {
		return nil, err
	}
	if len(read.Contents) != 1 || read.Contents[0].MIMEType != viewMIME {
		return nil, fmt.Errorf("%s is not one document of type %s", uri, viewMIME)
	}
	var ui struct{ CSP *Domains }
	err = decodeUI(read.Contents[0].Meta, &ui)
	return &View{HTML: read.Contents[0].Text, Domains: ui.CSP}, err
}
