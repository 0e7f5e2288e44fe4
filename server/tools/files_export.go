package tools

import (
	"encoding/json"
	"errors"
	"net/url"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/frames"
	"github.com/palmaplan/palmaplan/server/planner"
)

func init() {
	register(definition{
		Name: "export_schedule", Title: plan.Phrase{EN: "Export a schedule", FR: "Exporter un planning"}, Effect: reads,
		Description: "Give a one-hour link to the schedule as a file, and its content if short text. " +
			"mspdi is Microsoft Project XML; json is a full backup; import_schedule merges an edited csv or xlsx back. " +
			"svg, png and pdf draw the Gantt.",
	}, exportSchedule)
}

// exportArgs are those of a download link.
type exportArgs struct {
	Format string `json:"format"`
	Filter string `json:"filter,omitempty"`
	exchange.Look
}

type exportInput struct {
	scheduleArg
	Format string `json:"format" enum:"csv,xlsx,mspdi,xer,mermaid,ics,json,analysis,svg,png,pdf"`
	Filter string `json:"filter,omitempty" jsonschema:"as in find_items" as:"filter"`
	lookInput
	LinkOnly bool `json:"link_only,omitempty"`
	Money    bool `json:"money,omitempty" jsonschema:"the link holds costs too"`
}

type exported struct {
	ScheduleID string   `json:"schedule_id"`
	Rank       int      `json:"rank"`
	Summary    string   `json:"summary"`
	FileName   string   `json:"file_name"`
	MIME       string   `json:"mime_type"`
	Bytes      int      `json:"bytes,omitempty"` // of the content
	URL        string   `json:"url"`
	ExpiresAt  string   `json:"expires_at"`
	Warnings   []string `json:"warnings,omitempty"`
	Content    string   `json:"content,omitempty"`
}

func (args exportArgs) request(lang plan.Lang) (exchange.ExportRequest, error) {
	format, err := files.FormatNamed(args.Format)
	return exchange.ExportRequest{Format: format, Filter: args.Filter, Look: args.Look, Lang: lang}, err
}

func exportSchedule(c *call, in exportInput) (*reply, error) {
	state, err := c.open(in.Schedule)
	if err != nil {
		return nil, err
	}
	// A link that draws a reference may print it. Only a picture takes one, so no other format gets the past that way.
	state = state.About(frames.Subject(url.Values{"reference": {in.reference()}}))
	args := exportArgs{Format: in.Format, Filter: in.Filter}
	args.Look, err = c.lookOf(state, in.lookInput)
	if err != nil {
		return nil, err
	}
	request, err := args.request(c.lang)
	if err != nil {
		return nil, err
	}
	request.Private = true
	file := c.exchange.Export(c.ctx, c.caller, state, request)
	out := exported{ScheduleID: state.ID, Rank: state.Rank, FileName: file.Name, MIME: file.MIME}
	var warnings []plan.Message
	if !request.Format.Binary && !in.LinkOnly {
		out.Content, warnings, err = shortText(file)
	}
	if err == nil && out.Content == "" {
		warnings, err = c.exchange.CheckExport(c.ctx, c.caller, state, request)
	}
	if err != nil {
		return nil, err
	}
	out.Bytes = len(out.Content)
	c.linkMoney = in.Money
	out.URL, err = c.downloadLink(state, args)
	if err != nil {
		return nil, err
	}
	out.ExpiresAt = c.downloadExpiry().UTC().Format(time.RFC3339)
	if request.Format.IsBackup && state.HasPast() {
		warnings = append(warnings, linkLacksPrivate.With())
	}
	if !in.Money && !c.embedded() && state.HoldsMoney() {
		warnings = append(warnings, linkLacksMoney.With())
	}
	out.Summary = c.say(fileExported.With(mentionSchedule(state), state.Rank, file.Name))
	remarks := c.fileRemarks(exchange.Remarks{Warnings: warnings})
	out.Warnings = remarks.Warnings
	text := c.prose()
	text.line(out.Summary, c.downloadLine(out.URL), c.fileRemarksText(remarks))
	if out.Content != "" {
		text.line(contentHeading.In(c.lang), out.Content)
	}
	return &reply{Text: text.String(), Data: out}, nil
}

// shortText gives a file's content, or nothing if that does not fit in a result.
func shortText(file exchange.Outgoing) (text string, warnings []plan.Message, err error) {
	content, warnings, err := file.Bytes(pageSize)
	if errors.Is(err, exchange.ErrTooLong) || jsonSize(string(content)) > pageSize {
		return "", nil, nil
	}
	return string(content), warnings, err
}

// download answers a download link, whose arguments the holder of a page's link may have altered.
func download(c *call, state *planner.State, arguments json.RawMessage) (exchange.Outgoing, error) {
	if report, isReport := parseReportDownload(string(arguments)); isReport {
		return report.print(c, state)
	}
	var args exportArgs
	_ = json.Unmarshal(arguments, &args) // anything else names no format
	request, err := args.request(c.lang)
	if err != nil {
		return exchange.Outgoing{}, err
	}
	return c.exchange.Export(c.ctx, c.caller, state, request), nil
}
