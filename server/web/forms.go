package web

import (
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/informal"
	"github.com/palmaplan/palmaplan/server/planner"
)

const (
	maxFormBytes   = 64 << 10
	maxUploadBytes = intake.MaxBytes + maxFormBytes
)

func (v *visit) readForm(p page) error {
	if err := v.Auth.SameSite(v.r); err != nil {
		return err
	}
	var err error
	switch {
	case !p.upload:
		v.r.Body = http.MaxBytesReader(v.w, v.r.Body, maxFormBytes)
		err = v.r.ParseForm()
	case v.r.ContentLength > maxUploadBytes:
		return exchange.RefusalForPeople(intake.TooBig()) // before reading any of it, or the browser would only see its connection cut
	default:
		v.r.Body = http.MaxBytesReader(v.w, v.r.Body, maxUploadBytes)
		err = v.r.ParseMultipartForm(maxUploadBytes)
	}
	if isRefusal(err) { // the server has no memory for it
		return err
	}
	if err != nil {
		return refuse(plan.Invalid, "bad-form")
	}
	if p.upload {
		return v.readFile()
	}
	return nil
}

// readFile leaves the visit's file empty if none was chosen.
func (v *visit) readFile() error {
	file, header, err := v.r.FormFile("file")
	if errors.Is(err, http.ErrMissingFile) {
		return nil
	}
	if err != nil {
		return err
	}
	defer file.Close()
	v.file.Name = header.Filename
	v.file.Data = make([]byte, header.Size)
	_, err = io.ReadFull(file, v.file.Data)
	return err
}

func (v *visit) field(name string) string { return v.r.PostForm.Get(name) }

func (v *visit) trimmedField(name string) string { return strings.TrimSpace(v.field(name)) }

// request keeps a write single when its first sending was committed, but lost its answer and was taken for a failure.
func (v *visit) request() planner.Request { return planner.Request{ID: "screen-" + v.submission.ID()} }

// write is the form's write to the page's schedule.
func (v *visit) write() planner.Write {
	return planner.Write{Schedule: v.state.ID, Request: v.request()}
}

// speller reads typed dates, as the tools do. One with no year is set against the page's schedule, if it has one.
func (v *visit) speller() informal.Speller {
	today := v.Planner.Today()
	return informal.Speller{Today: today, Lang: v.lang, Planned: func() informal.Period {
		if v.state == nil {
			return informal.Between(today, today)
		}
		return informal.TimePlanned(v.state.Analysis)
	}}
}

// startField gives a new schedule's first day in ISO form, or nothing if it was left empty.
func (v *visit) startField() (string, error) {
	start := v.trimmedField("start")
	if start == "" {
		return "", nil
	}
	return v.speller().Date(start, informal.Use{First: true})
}
