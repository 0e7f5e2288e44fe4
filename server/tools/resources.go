package tools

import (
	"context"
	"errors"
	"log/slog"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/heavy"
	"github.com/palmaplan/palmaplan/store"
	"github.com/palmaplan/palmaplan/wasmview/page"
)

const (
	viewURI  = "ui://palmaplan/planning"
	viewMIME = "text/html;profile=mcp-app"

	schedulePrefix, scheduleSuffix = "palmaplan://schedule/", "/json"
)

// viewResourceMeta declares that the page reaches no origin at all.
func viewResourceMeta() mcp.Meta {
	return mcp.Meta{"ui": map[string]any{
		"csp":           map[string]any{"connectDomains": []string{}, "resourceDomains": []string{}},
		"prefersBorder": true,
	}}
}

func (t *Tools) addResources(server *mcp.Server, identify Identify) {
	server.AddResource(&mcp.Resource{
		URI: viewURI, Name: "planning", Title: "PalmaPlan", MIMEType: viewMIME, Meta: viewResourceMeta(),
		Description: "The view: Gantt chart, kanban, agenda, and before and after.",
	}, func(context.Context, *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
		return &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{{URI: viewURI, MIMEType: viewMIME, Text: page.HTML(), Meta: viewResourceMeta()}}}, nil
	})
	server.AddResourceTemplate(&mcp.ResourceTemplate{
		URITemplate: schedulePrefix + "{id}" + scheduleSuffix, Name: "schedule", MIMEType: "application/json",
		Description: "A whole schedule as JSON, without e-mail addresses or absence reasons. get_schedule is far shorter.",
	}, func(ctx context.Context, request *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
		return t.newCall(ctx, identify(request.Extra)).readSchedule(request.Params.URI)
	})
	server.AddResourceTemplate(&mcp.ResourceTemplate{
		URITemplate: fileTemplate, Name: "file", Description: "For the view: the file that a download link gives.",
	}, func(ctx context.Context, request *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
		return t.readFile(t.newCall(ctx, identify(request.Extra)), request.Params.URI)
	})
}

func (c *call) readSchedule(uri string) (*mcp.ReadResourceResult, error) {
	text, err := c.scheduleJSON(strings.TrimSuffix(strings.TrimPrefix(uri, schedulePrefix), scheduleSuffix))
	if err != nil {
		return nil, c.resourceFailure(uri, err)
	}
	return &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{{URI: uri, MIMEType: "application/json", Text: text}}}, nil
}

// resourceFailure words an error for the protocol. What the caller may not read does not exist.
func (c *call) resourceFailure(uri string, err error) error {
	refusal, refused := errors.AsType[*plan.Refusal](err)
	switch {
	case errors.Is(err, exchange.ErrTooLong):
		return &jsonrpc.Error{Code: jsonrpc.CodeInvalidParams, Message: c.say(resourceTooLong.With(maxResourceBytes >> 20))}
	case refused && heavy.IsBusy(err):
		return &jsonrpc.Error{Code: jsonrpc.CodeInternalError, Message: refusal.In(c.lang)}
	case refused && !store.IsUnavailable(err):
		return mcp.ResourceNotFoundError(uri)
	}
	slog.Error("reading a resource", "error", err)
	return &jsonrpc.Error{Code: jsonrpc.CodeInternalError, Message: c.say(serverFault.With())}
}

// scheduleJSON is the current plan as a backup, with no versions, history or private data.
func (c *call) scheduleJSON(schedule string) (string, error) {
	state, err := c.open(schedule)
	if err != nil {
		return "", err
	}
	request, err := exportArgs{Format: "json"}.request(c.lang)
	if err != nil {
		return "", err
	}
	request.PlanOnly = true
	content, _, err := c.exchange.Export(c.ctx, c.caller, state, request).Bytes(maxResourceBytes)
	return string(content), err
}
