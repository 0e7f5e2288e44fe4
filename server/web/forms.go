package web

import (
	"crypto/rand"
	"net/http"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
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
		return intake.TooBig() // before reading any of it, or the browser would only see its connection cut
	default:
		v.r.Body = http.MaxBytesReader(v.w, v.r.Body, maxUploadBytes)
		err = v.r.ParseMultipartForm(maxUploadBytes)
	}
	if err != nil {
		return refuse(plan.Invalid, "bad-form")
	}
	if p.public {
		return nil
	}
	return v.session.CheckForm(v.field("form_token"))
}

func (v *visit) field(name string) string { return v.r.PostForm.Get(name) }

// fields gives the form's fields with these names that are filled in, as a tool's arguments.
// Each showing of a form has its own request ID, so that a double click writes once.
func (v *visit) fields(names ...string) arguments {
	args := arguments{}
	for _, name := range append(names, "request_id") {
		if value := strings.TrimSpace(v.field(name)); value != "" {
			args[name] = value
		}
	}
	return args
}

func newRequestID() string { return "screen-" + rand.Text() }
