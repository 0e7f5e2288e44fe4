package tools

import (
	"cmp"
	"encoding/base64"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/planner"
)

func init() {
	register(definition{
		Name: "import_schedule", Title: plan.Phrase{EN: "Import a file", FR: "Importer un fichier"}, Effect: writes, OpensView: true,
		Description: "Read CSV, XLSX, Microsoft Project XML, Primavera XER, GanttProject, Mermaid, PSPLIB or a JSON backup as a new schedule, keeping its dates. " +
			"With schedule, propose merging the file into it instead (also ICS holidays or absences); a sheet from export_schedule merges three ways. " +
			"Give content, base64 or path; never retype a file: the user can pick it in the view.",
	}, importSchedule)
}

// readArgs settle what a file leaves open.
type readArgs struct {
	FileName string   `json:"file_name,omitempty"`
	Member   string   `json:"member,omitempty" jsonschema:"whose absences an ICS lists; default: it lists holidays"`
	Dates    string   `json:"dates,omitempty" enum:"dmy,mdy,ymd"`
	Columns  []string `json:"columns,omitempty" jsonschema:"such as start=Kick-off or name=B"`
	Sheet    string   `json:"sheet,omitempty"`
	Encoding string   `json:"encoding,omitempty"`
}

type importInput struct {
	Content  string `json:"content,omitempty" jsonschema:"the file's text"`
	Base64   string `json:"base64,omitempty" jsonschema:"its bytes"`
	Path     string `json:"path,omitempty" jsonschema:"only over stdio"`
	Schedule string `json:"schedule,omitempty" jsonschema:"to merge into"`
	Name     string `json:"name,omitempty"`
	Start    string `json:"start,omitempty" jsonschema:"for a file with no dates" as:"first"`
	Holidays string `json:"holidays,omitempty" jsonschema:"country code"`
	Mode     string `json:"mode,omitempty" enum:"push,auto,manual"`
	readArgs
	writeArgs
}

// account is how a file was read, beside the usual answer.
type account struct {
	Reading   []string `json:"read,omitempty"`
	Warnings  []string `json:"warnings,omitempty"`
	Conflicts []string `json:"conflicts,omitempty"`
}

func importSchedule(c *call, in importInput) (*reply, error) {
	file, err := c.fileOf(in)
	if err != nil {
		return nil, err
	}
	return c.importFile(file, in)
}

func (c *call) fileOf(in importInput) (file files.File, err error) {
	switch given := slices.DeleteFunc([]string{in.Content, in.Base64, in.Path}, func(text string) bool { return text == "" }); {
	case len(given) != 1:
		return file, invalid("content", oneSourceNeeded.With())
	case in.Path != "" && c.caller != planner.Local(c.caller.Via):
		return file, plan.InField("path", plan.Refuse(plan.Forbidden, pathOnlyLocal.With()))
	case in.Path != "":
		if info, err := os.Stat(in.Path); err == nil && !info.Mode().IsRegular() { // a pipe could be our own input
			return file, invalid("path", notARegularFile.With(plan.Quoted(in.Path)))
		}
		file, err = files.Open(in.Path)
		return file, plan.InField("path", err)
	case in.Base64 != "":
		file.Data, err = decodeBase64("base64", in.Base64)
	default:
		file.Data = []byte(in.Content)
	}
	file.Name = cmp.Or(in.FileName, "Import")
	return file, err
}

func decodeBase64(field, text string) ([]byte, error) {
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(text, "=\r\n "))
	if err != nil {
		return nil, invalid(field, notBase64.With())
	}
	return data, nil
}

func (c *call) importFile(file files.File, in importInput) (*reply, error) {
	options := files.Options{
		Today: c.today(), Name: in.Name, Start: in.Start, Holidays: in.Holidays, Mode: in.Mode,
		Dates: in.Dates, Columns: in.Columns, Sheet: in.Sheet, Encoding: in.Encoding,
	}
	c.announce(0, files.Reading(file), file.Long())
	if in.Schedule != "" {
		return c.amend(file, options, in)
	} else if in.Member != "" {
		return nil, invalid("member", memberNeedsSchedule.With())
	}
	imported, err := files.Read(file, options)
	if err != nil {
		return nil, err
	}
	storing, long := files.Storing(imported)
	c.announce(1, storing, long)
	creation := CreationOf(imported)
	creation.Request = c.request(in.writeArgs)
	outcome, err := c.planner.Create(c.ctx, c.caller, creation)
	if err != nil {
		return nil, err
	}
	out, err := c.contents(outcome.After, getInput{}, quota{40, 4_000})
	if err != nil {
		return nil, err
	}
	view, err := c.show(outcome.After, url.Values{})
	if err != nil {
		return nil, err
	}
	out.Summary = c.say(scheduleCreated.With()) + " " + out.Summary
	told := c.account(imported.Reading, imported.Warnings, nil)
	data := struct {
		*contents
		account
		shown
	}{out, told, view}
	return &reply{Text: words("\n", c.accountText(told), c.contentsText(out), c.linkLine(view)), Data: data, Meta: view.Meta}, nil
}

// announce tells a client that asked for progress which of an import's two stages has begun.
func (c *call) announce(stage float64, message plan.Message, long bool) {
	if long && c.progress != nil {
		c.progress(stage, 2, c.say(message))
	}
}

func (c *call) amend(file files.File, options files.Options, in importInput) (*reply, error) {
	state, err := c.open(in.Schedule)
	if err != nil {
		return nil, err
	}
	result, err := files.Amend(file, options, TargetOf(c.ctx, c.planner, state, in.Member))
	if err != nil {
		return nil, err
	}
	told := c.account(result.Reading, result.Warnings, result.Conflicts)
	answer, err := c.proposeMerged(state, result.After)
	if err != nil {
		return nil, err
	}
	data := struct {
		*report
		account
	}{account: told}
	data.report, _ = answer.Data.(*report)
	return &reply{Text: words("\n", c.accountText(told), answer.Text), Data: data, Meta: answer.Meta}, nil
}

func (c *call) proposeMerged(state *planner.State, after *layout.Analysis) (*reply, error) {
	if len(plan.Diff(state.Schedule, after.Schedule)) == 0 {
		finish := state.Finish().String()
		unchanged := &report{ScheduleID: state.ID, Rank: state.Rank, Summary: c.say(fileChangesNothing.With()), Finish: finish, FinishBefore: finish}
		return c.showReport(state, unchanged, url.Values{})
	}
	proposal, err := c.planner.Propose(c.ctx, c.caller, state, after, nil)
	if err != nil {
		return nil, err
	}
	return c.proposed(state, proposal)
}

func (c *call) account(reading, warnings, conflicts []plan.Message) account {
	list := func(messages []plan.Message, allowed quota) []string {
		lines := c.sayAll(messages, 0, allowed)
		if len(lines) < len(messages) {
			lines = append(lines, c.say(moreInAccount.With(len(messages)-len(lines))))
		}
		return lines
	}
	return account{list(reading, quota{12, 1_500}), list(warnings, quota{30, 4_000}), list(conflicts, quota{30, 3_000})}
}

func (c *call) accountText(told account) string {
	text := c.prose()
	text.line(strings.Join(told.Reading, " "))
	text.section(&warningsHeading, bulleted(told.Warnings))
	text.section(&conflictsHeading, bulleted(told.Conflicts))
	return text.String()
}
