package exchange

import (
	"encoding/json"
	"errors"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/store"
)

// Report is what the history keeps of an import.
type Report = intake.ImportReport

// What a report holds at most.
const (
	reportLines    = 60  // in each list
	reportLineSize = 700 // characters
	reportFileName = 200 // characters
)

// ForPeople words a remark or a refusal with no option, tool or ID.
func ForPeople(message plan.Message) plan.Message {
	return files.ForPeople(message).Reworded(plan.Rewording{&edit.BlockLocked: &blockLocked})
}

// RefusalForPeople is ForPeople for a refusal. Any other error passes through.
func RefusalForPeople(err error) error {
	refusal, isRefusal := errors.AsType[*plan.Refusal](err)
	if !isRefusal || refusal.Code == plan.Unavailable {
		return err
	}
	return plan.Refuse(refusal.Code, ForPeople(refusal.Message))
}

// Report words the remarks on a file for people, in both languages.
func (r Remarks) Report(fileName string) *Report {
	conflicts := make([]plan.Message, len(r.Conflicts))
	for i, conflict := range r.Conflicts {
		conflicts[i] = conflict.Message()
	}
	return &Report{File: fileName, Reading: worded(r.Reading), Dropped: worded(r.Warnings), Conflicts: worded(conflicts), Missing: worded(r.Missing)}
}

// worded words the first messages, and counts the others.
func worded(messages []plan.Message) (lines []plan.Phrase) {
	for i, message := range messages {
		if len(lines) == reportLines {
			break
		}
		if others := len(messages) - i; i == reportLines-1 && others > 1 {
			message = andOthers.With(others)
		}
		message = ForPeople(message)
		lines = append(lines, plan.Phrase{EN: message.In(plan.English), FR: message.In(plan.French)})
	}
	return lines
}

// reportOn gives the stored report of a request.
func reportOn(request ImportRequest, remarks Remarks) string {
	// The name of someone's calendar, and the events that it dropped, may say why they are away.
	if request.Member != "" {
		return encodeReport(Remarks{Reading: remarks.Reading}.Report(""))
	}
	return encodeReport(remarks.Report(request.File.Name))
}

// encodeReport bounds and cleans a report, which may come from a backup. It is empty for none.
func encodeReport(report *Report) string {
	if report == nil {
		return ""
	}
	encoded, _ := json.Marshal(Report{ // texts always encode
		File:    plan.Shorten(plan.CleanName(report.File), reportFileName),
		Reading: bounded(report.Reading), Dropped: bounded(report.Dropped), Conflicts: bounded(report.Conflicts), Missing: bounded(report.Missing),
	})
	return string(encoded)
}

func bounded(lines []plan.Phrase) (kept []plan.Phrase) {
	clean := func(text string) string { return plan.Shorten(plan.CleanName(text), reportLineSize) }
	for _, line := range lines[:min(len(lines), reportLines)] {
		kept = append(kept, plan.Phrase{EN: clean(line.EN), FR: clean(line.FR)})
	}
	return kept
}

// ReportOf gives the report of the import that an entry wrote. It is nil for any other entry, and for those who may not read it.
func ReportOf(entry store.Entry) *Report {
	var report Report
	if json.Unmarshal([]byte(entry.Report), &report) != nil {
		return nil
	}
	return &report
}
