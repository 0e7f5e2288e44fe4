package web

import (
	"html/template"
	"maps"
	"net/http"
	"net/url"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/holidays"
	"github.com/palmaplan/palmaplan/server/importform"
	"github.com/palmaplan/palmaplan/store"
)

// importPage asks for a file, or previews the one that its address names. The address holds every choice, so Back and reloading lose none.
func (v *visit) importPage() error {
	sent := v.r.URL.Query()
	if v.sent {
		sent = v.r.PostForm
	}
	if sent.Get(importform.UploadField) == "" {
		return v.show("import", pageData{}, nil)
	}
	choices := importform.Parse(sent)
	request := choices.Request(nil)
	request.Confirm = false // only the form stores anything
	preview, err := v.Exchange.Preview(v.r.Context(), v.session.Caller, request)
	if isRefusal(err) {
		v.explain(exchange.RefusalForPeople(err))
		if v.status == http.StatusServiceUnavailable { // the file is still kept
			return v.show("import", pageData{"Retry": previewWith(sent, "").address, "Upload": request.Upload}, nil)
		}
		return v.show("import", pageData{}, nil)
	}
	if err != nil {
		return err
	}
	dialog := importform.Dialog{Preview: preview, Choices: choices, Lang: v.lang}
	for _, country := range holidays.Named(v.lang) {
		dialog.Countries = append(dialog.Countries, importform.Option{Value: country.Code, Label: country.Name})
	}
	return v.show("import", pageData{"Dialog": template.HTML(dialog.Markup())}, nil)
}

// importFile takes a file, or a sending of its preview.
func (v *visit) importFile() (outcome, error) {
	upload := v.field(importform.UploadField)
	if upload == "" {
		return v.keepFile()
	}
	switch choices := importform.Parse(v.r.PostForm); choices.Action() {
	case importform.Discard:
		return outcome{}, v.Exchange.Discard(v.r.Context(), v.session.Caller, upload)
	case importform.Confirm:
		return v.acceptFile(choices)
	default:
		return previewWith(v.r.PostForm, choices.Action()), nil
	}
}

func (v *visit) keepFile() (outcome, error) {
	if len(v.file.Data) == 0 {
		return outcome{}, refuse(plan.Invalid, "no-file")
	}
	upload := v.submission.ID()
	err := v.Exchange.KeepWhole(v.r.Context(), v.session.Caller, upload, v.file.Data)
	kept := url.Values{importform.UploadField: {upload}, importform.FileField: {v.file.Name}}
	return previewWith(kept, ""), exchange.RefusalForPeople(err)
}

func (v *visit) acceptFile(choices importform.Choices) (outcome, error) {
	preview, err := v.Exchange.Preview(v.r.Context(), v.session.Caller, choices.Request(nil))
	if err != nil {
		return outcome{}, exchange.RefusalForPeople(err)
	}
	if preview.Imported == nil {
		return previewWith(v.r.PostForm, importform.Recheck), nil
	}
	state := preview.Imported.State
	if preview.Restores { // a backup brings its own history, and no report
		return outcome{address: "/schedules/" + state.ID}, nil
	}
	return outcome{address: "/schedules/" + state.ID + "/imported?rank=" + strconv.Itoa(state.Rank)}, nil
}

// previewWith leads to the preview with the choices that some fields hold.
func previewWith(fields url.Values, action string) outcome {
	query := maps.Clone(fields)
	query.Del("form_token")
	query.Del(keyField)
	query.Set(importform.ActionField, action)
	maps.DeleteFunc(query, func(name string, _ []string) bool { return query.Get(name) == "" })
	return outcome{address: "/import?" + query.Encode()}
}

// importedPage shows the report that the history keeps of an import.
func (v *visit) importedPage() error {
	rank, err := strconv.Atoi(v.r.URL.Query().Get("rank"))
	if err != nil || rank < 1 || rank > v.state.Rank {
		return refuse(plan.NotFound, "no-page")
	}
	var report *exchange.Report
	err = v.Planner.History(v.r.Context(), v.session.Caller, v.state, rank-1, 1, func(entry store.Entry) { report = exchange.ReportOf(entry) })
	if err != nil {
		return err
	}
	if report == nil { // the entry has none, or none that this user may read
		return v.goTo("/schedules/" + v.state.ID + "/history")
	}
	return v.show("imported", template.HTML(importform.ReportMarkup(report, v.lang)), nil)
}
