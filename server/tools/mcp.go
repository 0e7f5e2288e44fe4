package tools

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

// Identify says who made a request. Nothing is keyed on a session: hosts open and drop them freely.
type Identify func(extra *mcp.RequestExtra) planner.Caller

// Server returns an MCP server with every tool, resource and prompt.
func (t *Tools) Server(identify Identify) *mcp.Server {
	// The lists never change while the program runs.
	capabilities := &mcp.ServerCapabilities{Tools: &mcp.ToolCapabilities{}, Resources: &mcp.ResourceCapabilities{}, Prompts: &mcp.PromptCapabilities{}}
	capabilities.AddExtension(uiExtension, map[string]any{"mimeTypes": []string{viewMIME}})
	server := mcp.NewServer(&mcp.Implementation{Name: "palmaplan", Title: "PalmaPlan", Version: t.version}, &mcp.ServerOptions{
		Instructions: instructions, Capabilities: capabilities, GetSessionID: t.newSessionID,
		SetCacheable: func(_ context.Context, _ mcp.Request, cacheable *mcp.Cacheable) { cacheable.CacheScope = "private" },
	})
	for name := range registry {
		server.AddTool(&mcp.Tool{Name: name, InputSchema: anyArguments}, func(ctx context.Context, request *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			c := t.newCall(ctx, identify(request.Extra))
			c.hasView = mayHaveView(request.ClientCapabilities())
			if locale, _ := request.Params.Meta["openai/locale"].(string); locale != "" {
				c.lang = plan.LangOf(locale)
			}
			if token := request.Params.GetProgressToken(); token != nil {
				c.progress = func(done, total float64, message string) {
					// A client that has gone no longer needs it.
					_ = request.Session.NotifyProgress(ctx, &mcp.ProgressNotificationParams{ProgressToken: token, Progress: done, Total: total, Message: message})
				}
			}
			return c.result(name, request.Params.Arguments), nil
		})
	}
	t.addResources(server, identify)
	t.addPrompts(server)
	server.AddReceivingMiddleware(recoverPanics, declareScopes, hideViewTools, t.describeTools, discoverStatelessly(capabilities))
	return server
}

// recoverPanics keeps a fault in any handler from ending the process.
func recoverPanics(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (result mcp.Result, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				slog.Error("a request failed", "method", method, "error", fmt.Sprintf("panic: %v\n%s", cause, debug.Stack()))
				result = nil
				err = &jsonrpc.Error{Code: jsonrpc.CodeInternalError, Message: serverFault.With().In(plan.English)}
			}
		}()
		return next(ctx, method, request)
	}
}

// anyArguments is the schema that the SDK is given for each tool. It reads that again at every call over HTTP, in search
// of parameters to be sent as headers, and no tool has one.
var anyArguments = json.RawMessage(`{"type":"object"}`)

// describeTools puts the whole definitions in a list of tools.
func (t *Tools) describeTools(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
		result, err := next(ctx, method, request)
		if list, listed := result.(*mcp.ListToolsResult); listed && err == nil {
			described := make([]*mcp.Tool, len(list.Tools))
			for i, tool := range list.Tools {
				described[i] = registry[tool.Name].describe(t.lang)
			}
			list.Tools = described
		}
		return result, err
	}
}

// hideViewTools leaves the view's tools out of the list for clients known to have no view. They stay callable.
func hideViewTools(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
		result, err := next(ctx, method, request)
		list, listed := result.(*mcp.ListToolsResult)
		if asked, ok := request.(*mcp.ListToolsRequest); ok && listed && err == nil && !mayHaveView(asked.ClientCapabilities()) {
			list.Tools = slices.DeleteFunc(slices.Clone(list.Tools), func(tool *mcp.Tool) bool { return viewOnly(tool.Name) })
		}
		return result, err
	}
}

// discoverStatelessly answers server/discover in the SDK's place. The SDK counts it as the session's initialize,
// and so refuses the real one that some hosts send next over stdio.
func discoverStatelessly(capabilities *mcp.ServerCapabilities) mcp.Middleware {
	return func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
			if method != "server/discover" {
				return next(ctx, method, request)
			}
			result := &mcp.DiscoverResult{SupportedVersions: mcp.SupportedProtocolVersions(), Capabilities: capabilities, Instructions: instructions}
			result.CacheScope = "private"
			return result, nil
		}
	}
}

// newSessionID names the process too, since only that one holds the session.
func (t *Tools) newSessionID() string { return t.process + "." + rand.Text() }

// ForeignSession reports whether another replica, or this one before a restart, opened a session.
func (t *Tools) ForeignSession(id string) bool {
	process, _, named := strings.Cut(id, ".")
	return named && process != t.process
}
