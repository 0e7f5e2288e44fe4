package tools

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/embed"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/frames"
	"github.com/palmaplan/palmaplan/server/heavy"
	"github.com/palmaplan/palmaplan/server/informal"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

// Tools runs the tools over one planner.
type Tools struct {
	planner  *planner.Planner
	exchange *exchange.Service
	links    *embed.Links
	lang     plan.Lang // for calls that state none
	version  string
	process  string // a random name for this process

	// Observe hears of each call of a tool that exists, with "ok" or its refusal's code. Set it before any call.
	Observe func(tool, outcome string, took time.Duration)
}

// New returns the tools.
func New(p *planner.Planner, transfers *exchange.Service, links *embed.Links, lang plan.Lang, version string) *Tools {
	return &Tools{
		planner: p, exchange: transfers, links: links, lang: lang, version: version,
		process: rand.Text()[:8], Observe: func(string, string, time.Duration) {},
	}
}

// call is one run of a tool.
type call struct {
	wording
	ctx       context.Context
	planner   *planner.Planner
	adviser   *advise.Service
	portfolio *portfolio.Service
	exchange  *exchange.Service
	links     *embed.Links
	caller    planner.Caller
	tool      string     // empty for a page, a download or a resource
	linkMoney bool       // the links that it makes show amounts
	hasView   bool       // the client may draw the view
	link      embed.Link // the one that the caller holds, if they came by a link

	observe  func(tool, outcome string, took time.Duration)
	progress func(done, total float64, message string) // nil unless the client asked for it

	fingerprint string // of the tool and its arguments, if they hold a request ID
	locator     string // of the last panel shown, which is the one that the result opens

	schedule string          // as the arguments name it, if they do
	planned  informal.Period // that schedule's time, once a date has needed it
	readings []string        // how the dates that were not ISO were read
	notice   *plan.Message   // of the schedule that was opened

	reference *planner.State // what the call compares the schedule with, if it names a version
	status    *advise.Status // the report that the call made, for its first frame
}

// reply is a tool's answer. Some hosts give the model only Text and others only Data, so each must be enough alone.
type reply struct {
	Text        string
	Data        any // structuredContent; may be nil
	Meta        mcp.Meta
	Attachments []mcp.Content
}

func (t *Tools) newCall(ctx context.Context, caller planner.Caller) *call {
	return &call{
		ctx: ctx, caller: caller, wording: wording{t.lang}, observe: t.Observe,
		planner: t.planner, adviser: advise.New(t.planner), portfolio: portfolio.New(t.planner), exchange: t.exchange, links: t.links,
	}
}

// Call runs a tool for a caller who has no view.
func (t *Tools) Call(ctx context.Context, caller planner.Caller, name string, arguments json.RawMessage) *mcp.CallToolResult {
	return t.newCall(ctx, caller).result(name, arguments)
}

func (c *call) today() plan.Day { return c.planner.Today() }

func (c *call) open(schedule string) (*planner.State, error) {
	state, err := c.planner.Open(c.ctx, c.caller, schedule)
	if err == nil && state.Clipped && c.tool != "" && !slices.Contains(frames.ClippedTools, c.tool) {
		return nil, planner.OnlyTheClip()
	}
	if err == nil {
		c.notice = state.Notice
	}
	return state, err
}

// result never fails: a refusal, a fault and a panic all become results that the model can read.
func (c *call) result(name string, arguments json.RawMessage) (result *mcp.CallToolResult) {
	began := time.Now()
	defer func() {
		if cause := recover(); cause != nil {
			result = c.failure(name, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
		}
		if refusal, _ := result.StructuredContent.(refusalData); registry[name] != nil {
			c.observe(name, cmp.Or(string(refusal.Code), "ok"), time.Since(began))
		}
	}()
	answer, err := c.run(name, arguments)
	if err != nil {
		return c.failure(name, err)
	}
	if !viewOnly(name) {
		c.tellReadings(answer)
		c.tellNotice(answer)
		answer.Text = c.clip(answer.Text)
	}
	content := append([]mcp.Content{&mcp.TextContent{Text: answer.Text}}, c.attachments(answer)...)
	return &mcp.CallToolResult{Content: content, StructuredContent: answer.Data, Meta: answer.Meta}
}

func (c *call) run(name string, raw json.RawMessage) (*reply, error) {
	value, _ := parseJSON(string(raw))
	if text := strings.TrimSpace(string(raw)); text == "" || text == "null" {
		value = map[string]any{}
	}
	object, isObject := unquoted(value).(map[string]any)
	if tag, _ := object["lang"].(string); tag != "" {
		c.lang = plan.LangOf(tag)
	}
	t := registry[name]
	switch {
	case t == nil && slices.Contains(ops(), name):
		return nil, plan.Refuse(plan.NotFound, isACommand.With(name))
	case t == nil:
		return nil, plan.Refuse(plan.NotFound, unknownName(name, slices.Sorted(maps.Keys(registry)), &unknownTool))
	case c.embedded() && !viewMayCall(name):
		return nil, plan.Refuse(plan.Forbidden, notByLink.With(name))
	case !isObject:
		return nil, cmp.Or(CheckValues(string(raw)), error(plan.Refuse(plan.Invalid, wantArguments.With())))
	}
	if err := c.normaliseCall(t, object); err != nil {
		return nil, err
	}
	arguments, err := conformObject(object, t.schema(), "")
	if err != nil {
		return nil, err
	}
	delete(arguments, "lang")
	if id, _ := arguments["request_id"].(string); id != "" {
		if strings.HasPrefix(id, viewRequestPrefix) {
			c.caller.Via = planner.ViaView
		}
		c.fingerprint, err = fingerprint(name, arguments)
		if err != nil {
			return nil, err
		}
	}
	c.tool = name
	c.schedule, _ = arguments["schedule"].(string)
	return t.run(c, arguments)
}

// viewRequestPrefix marks the view's writes, which a host relays like the model's own.
const viewRequestPrefix = "view-"

func fingerprint(name string, arguments map[string]any) (string, error) {
	hash := sha256.New()
	err := json.NewEncoder(hash).Encode([]any{name, arguments})
	return hex.EncodeToString(hash.Sum(nil)), err
}

type refusalData struct {
	Code    plan.Code `json:"code"`
	Message string    `json:"message"`
	Command int       `json:"command,omitempty"`
	Field   string    `json:"field,omitempty"`

	RetryAfter int `json:"retry_after_seconds,omitempty"`
}

// internal is the code of a failure that is not the caller's doing.
const internal plan.Code = "internal"

func (c *call) failure(tool string, err error) *mcp.CallToolResult {
	var refusal *plan.Refusal
	if !errors.As(err, &refusal) {
		if c.ctx.Err() == nil {
			slog.Error("a tool failed", "tool", tool, "error", err)
		}
		refusal = plan.Refuse(internal, serverFault.With())
	}
	data := refusalData{Code: refusal.Code, Message: plan.Shorten(refusal.In(c.lang), maxRefusal), Command: refusal.Command, Field: refusal.Field}
	if heavy.IsBusy(err) {
		data.RetryAfter = heavy.RetrySeconds
	}
	if c.caller.Via == planner.ViaView {
		data.Message = plan.Shorten(c.say(refusal.Message.WithoutIDs()), maxRefusal) // a person reads it, and wrote no command
	}
	text := "[" + string(data.Code) + "] " + data.Message
	return &mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: text}}, StructuredContent: data}
}
