package tools

import (
	"encoding/json"

	"github.com/palmaplan/palmaplan/embed"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/planner"
)

func init() {
	register(definition{
		Name: "export_schedule", Title: plan.Phrase{EN: "Export a schedule", FR: "Exporter un planning"}, Effect: reads,
		Description: "Give a one-hour download link to the schedule as a file, and its content if it is short text. " +
			"mspdi is Microsoft Project XML; json is a full backup; an edited csv or xlsx can be merged back with import_schedule.",
	}, exportSchedule)
}

// exportArgs are also those of a download link.
type exportArgs struct {
	Format string `json:"format" enum:"csv,xlsx,mspdi,mermaid,ics,json,analysis,svg,png,pdf"`
	Filter string `json:"filter,omitempty" jsonschema:"as in find_items" as:"filter"`
}

type exportInput struct {
	scheduleArg
	exportArgs
	LinkOnly bool `json:"link_only,omitempty"`
}

type exported struct {
	ScheduleID string   `json:"schedule_id"`
	Rank       int      `json:"rank"`
	Summary    string   `json:"summary"`
	FileName   string   `json:"file_name"`
	MIME       string   `json:"mime_type"`
	Bytes      int      `json:"bytes"`
	URL        string   `json:"url"`
	Warnings   []string `json:"warnings,omitempty"`
	Content    string   `json:"content,omitempty"`
}

func (c *call) export(state *planner.State, args exportArgs, private bool) (files.Format, files.File, []plan.Message, error) {
	format, err := files.FormatNamed(args.Format)
	if err != nil {
		return format, files.File{}, nil, err
	}
	subject, err := SubjectOf(c.ctx, c.planner, c.caller, state, format, private)
	if err != nil {
		return format, files.File{}, nil, err
	}
	subject.Lang, subject.Filter = c.lang, args.Filter
	file, warnings, err := format.Export(subject)
	return format, file, warnings, err
}

func exportSchedule(c *call, in exportInput) (*reply, error) {
	state, err := c.open(in.Schedule)
	if err != nil {
		return nil, err
	}
	format, file, warnings, err := c.export(state, in.exportArgs, state.Role == planner.Owner && !c.caller.Link && !in.LinkOnly)
	if err != nil {
		return nil, err
	}
	out := exported{ScheduleID: state.ID, Rank: state.Rank, FileName: file.Name, MIME: format.MIME, Bytes: len(file.Data)}
	if out.URL, err = c.downloadLink(state, in.exportArgs); err != nil {
		return nil, err
	}
	if format.IsBackup {
		warnings = append(warnings, linkLacksPrivate.With())
	}
	if !format.Binary && !in.LinkOnly && len(file.Data) <= pageSize && jsonSize(string(file.Data)) <= pageSize {
		out.Content = string(file.Data)
	}
	out.Summary = c.say(fileExported.With(mentionSchedule(state), state.Rank, file.Name, len(file.Data)))
	told := c.account(nil, warnings, nil)
	out.Warnings = told.Warnings
	text := c.prose()
	text.line(out.Summary, c.say(downloadAt.With(out.URL)), c.accountText(told))
	if out.Content != "" {
		text.line(contentHeading.In(c.lang), out.Content)
	}
	return &reply{Text: text.String(), Data: out}, nil
}

// download answers a download link, whose arguments the holder of a page's link may have altered.
func download(c *call, state *planner.State, arguments json.RawMessage) (embed.File, error) {
	var args struct {
		exportArgs
		Report *reportDownload
	}
	_ = json.Unmarshal(arguments, &args) // anything else names no format
	if args.Report != nil {
		return ReportPDF(c.ctx, c.planner, c.caller, state, args.Report.Reference, c.lang)
	}
	format, file, _, err := c.export(state, args.exportArgs, false)
	return embed.File{Name: file.Name, MIME: format.MIME, Data: file.Data}, err
}
