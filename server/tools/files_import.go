package tools

import (
	"cmp"
	"encoding/base64"
	"net/url"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/planner"
)

func init() {
	register(definition{
		Name: "import_schedule", Title: plan.Phrase{EN: "Import a file", FR: "Importer un fichier"}, Effect: writes, OpensView: true,
		Description: "Read CSV, XLSX, MS Project MPP or XML, Primavera XER or P6 XML, GanttProject, Mermaid, PSPLIB or a JSON backup as a new schedule, keeping its dates. " +
			"With schedule, propose merging the file into it instead (also ICS holidays or absences); a sheet from export_schedule merges three ways. " +
			"For a newer issue of the same plan, such as a contractor's update, give update: true. " +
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

// mergeArgs say how a file goes into a schedule.
type mergeArgs struct {
	Update          bool     `json:"update,omitempty" jsonschema:"the file is the new truth: what it lacks is removed"`
	Take            []string `json:"take,omitempty" jsonschema:"conflicts that the file wins: IDs, or all"`
	Keep            []string `json:"keep,omitempty" jsonschema:"exceptions to take"`
	ConflictsOffset int      `json:"conflicts_offset,omitempty"`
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
	mergeArgs
	writeArgs
}

// fileRemarks tell how a file was read, beside the usual answer.
type fileRemarks struct {
	Reading       []string `json:"read,omitempty"`
	Warnings      []string `json:"warnings,omitempty"`
	Conflicts     []string `json:"conflicts,omitempty"`
	ConflictCount int      `json:"conflicts_total,omitempty"`
	Settling      string   `json:"to_settle,omitempty"`
	Missing       []string `json:"not_in_file,omitempty"`
}

func importSchedule(c *call, in importInput) (*reply, error) {
	file, release, err := c.fileToImport(in)
	if err != nil {
		return nil, err
	}
	defer release()
	request, err := c.importRequest(in)
	if err != nil {
		return nil, err
	}
	request.File = file
	imported, err := c.exchange.Import(c.ctx, c.caller, request)
	if err != nil {
		return nil, err
	}
	return c.importReply(request, imported, in.mergeArgs)
}

// fileToImport gives a call's file, and a function to call once it is no longer needed.
func (c *call) fileToImport(in importInput) (file files.File, release func(), err error) {
	switch {
	case countGiven(in.Content, in.Base64, in.Path) != 1:
		return file, nil, invalid("content", oneSourceNeeded.With())
	case in.Path != "":
		file, release, err = c.exchange.OpenLocal(c.ctx, c.caller, in.Path)
		return file, release, plan.InField("path", err)
	case in.Base64 != "":
		file.Data, err = decodeBase64("base64", in.Base64)
	default:
		file.Data = []byte(in.Content)
	}
	file.Name = cmp.Or(in.FileName, "Import")
	return file, func() {}, err
}

func decodeBase64(field, text string) ([]byte, error) {
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(text, "=\r\n "))
	if err != nil {
		return nil, invalid(field, notBase64.With())
	}
	return data, nil
}

// importRequest gives everything of a request but its file.
func (c *call) importRequest(in importInput) (request exchange.ImportRequest, err error) {
	request = exchange.ImportRequest{
		Member: in.Member, Update: in.Update, Settlement: files.Settlement{Take: in.Take, Keep: in.Keep}, Write: c.request(in.writeArgs),
	}
	request.Options = files.Options{
		Name: in.Name, Start: in.Start, Holidays: in.Holidays, Mode: in.Mode,
		Dates: in.Dates, Columns: in.Columns, Sheet: in.Sheet, Encoding: in.Encoding,
	}
	if c.progress != nil {
		request.Announce = func(stage exchange.Stage, message plan.Message) {
			c.progress(float64(stage), float64(exchange.StageCount), c.say(message))
		}
	}
	if in.Schedule != "" {
		request.Into, err = c.open(in.Schedule)
	}
	return request, err
}

func (c *call) importReply(request exchange.ImportRequest, imported *exchange.Imported, in mergeArgs) (*reply, error) {
	if request.Into != nil {
		return c.mergeReply(imported, in)
	}
	out, err := c.contents(imported.State, getInput{}, quota{40, 4_000})
	if err != nil {
		return nil, err
	}
	view, err := c.show(imported.State, url.Values{})
	if err != nil {
		return nil, err
	}
	out.Summary = c.say(scheduleCreated.With()) + " " + out.Summary
	remarks := c.fileRemarks(imported.Remarks)
	data := struct {
		*contents
		fileRemarks
		shown
	}{out, remarks, view}
	return &reply{Text: words("\n", c.fileRemarksText(remarks), c.contentsText(out), c.linkLine(view)), Data: data, Meta: view.Meta}, nil
}

func (c *call) mergeReply(merged *exchange.Imported, in mergeArgs) (answer *reply, err error) {
	state := merged.State
	if merged.Proposal != nil {
		answer, err = c.proposedImport(state, merged.Proposal)
	} else {
		finish := state.Finish().String()
		unchanged := &report{ScheduleID: state.ID, Rank: state.Rank, Summary: c.say(fileChangesNothing.With()), Finish: finish, FinishBefore: finish}
		answer, err = c.showReport(state, unchanged, url.Values{})
	}
	if err != nil {
		return nil, err
	}
	remarks := c.fileRemarks(merged.Remarks)
	c.addConflicts(&remarks, merged.Conflicts, max(in.ConflictsOffset, 0))
	data := struct {
		*report
		fileRemarks
	}{fileRemarks: remarks}
	data.report, _ = answer.Data.(*report)
	text := words("\n", c.fileRemarksText(remarks), answer.Text)
	if in.Update { // it opens with the audit
		text = words("\n", answer.Text, c.fileRemarksText(remarks))
	}
	return &reply{Text: text, Data: data, Meta: answer.Meta}, nil
}

// importQuotas leave room for the remarks on the file.
var importQuotas = listQuotas{audit: quota{10, 3_000}, causes: quota{8, 2_000}, moves: quota{60, 3_000}, changes: quota{40, 2_000}, risks: quota{10, 1_200}}

// proposedImport is the reply for what a file would change, which opens with the audit and the delay.
func (c *call) proposedImport(state *planner.State, proposal *planner.Proposal) (*reply, error) {
	quotas := reportQuotas{importQuotas, "proposal=" + proposal.ID}
	r, err := c.proposalReport(proposal, quotas)
	if err != nil {
		return nil, err
	}
	if err := c.addReview(r, proposal, quotas); err != nil {
		return nil, err
	}
	return c.showReport(state, r, url.Values{"proposal": {proposal.ID}})
}

// addConflicts lists a page of conflicts, and says how to get the rest and to settle them.
func (w wording) addConflicts(remarks *fileRemarks, conflicts []files.Conflict, offset int) {
	if len(conflicts) == 0 {
		return
	}
	remarks.ConflictCount = len(conflicts)
	remarks.Conflicts = take(len(conflicts), offset, quota{100, 5_000}, func(i int) string { return w.sayLine(conflicts[i].Message()) })
	next := offset + len(remarks.Conflicts)
	more := w.more(len(conflicts), next, "import_schedule conflicts_offset="+strconv.Itoa(next))
	remarks.Settling = words(" ", w.say(howToSettle.With(len(conflicts))), more)
}

func (w wording) fileRemarks(remarks exchange.Remarks) fileRemarks {
	list := func(messages []plan.Message, allowed quota) []string {
		lines := w.sayAll(messages, 0, allowed)
		if len(lines) < len(messages) {
			lines = append(lines, w.say(exchange.MoreRemarks.With(len(messages)-len(lines))))
		}
		return lines
	}
	return fileRemarks{
		Reading:  list(remarks.Reading, quota{12, 1_500}),
		Warnings: list(remarks.Warnings, quota{30, 4_000}),
		Missing:  list(remarks.Missing, quota{30, 1_200}),
	}
}

func (w wording) fileRemarksText(remarks fileRemarks) string {
	text := w.prose()
	text.line(strings.Join(remarks.Reading, " "))
	text.section(&warningsHeading, bulleted(remarks.Warnings))
	text.section(&conflictsHeading, bulleted(remarks.Conflicts))
	text.line(remarks.Settling)
	text.section(&missingHeading, bulleted(remarks.Missing))
	return text.String()
}
