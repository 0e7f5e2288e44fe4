package web

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/paint"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/auth"
	"github.com/palmaplan/palmaplan/server/holidays"
	"github.com/palmaplan/palmaplan/server/importform"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio/timeline"
	"github.com/palmaplan/palmaplan/store"
)

var (
	//go:embed pages/*.html
	sources embed.FS
	//go:embed screen.css
	sheet string
	//go:embed work.css
	workSheet string
	//go:embed people.css
	peopleSheet string
)

// style starts with the view's own palette.
var style = sync.OnceValue(func() string {
	light := paint.Light
	dark := paint.Dark
	return fmt.Sprintf(":root{--paper:light-dark(%s,%s);--ink:light-dark(%s,%s);--accent:light-dark(%s,%s);--danger:light-dark(%s,%s);--warning:light-dark(%s,%s)}",
		light.Paper, dark.Paper, light.Ink, dark.Ink, light.Accent, dark.Accent, light.Danger, dark.Danger, light.Warning, dark.Warning) +
		sheet + workSheet + peopleSheet + importform.CSS + timeline.CSS
})

// policy has no form-action, which browsers would also apply to the redirect that answers an app.
var policy = sync.OnceValue(func() string {
	hash := sha256.Sum256([]byte(style()))
	return "default-src 'none'; style-src 'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) + "'; " +
		"img-src data:; frame-src 'self'; base-uri 'none'; frame-ancestors 'none'"
})

// templates are indexed by language.
var templates = sync.OnceValue(func() (sets [2]*template.Template) {
	for _, lang := range []plan.Lang{plan.English, plan.French} {
		sets[lang] = template.Must(template.New("").Funcs(template.FuncMap{
			"t":         func(word string, args ...any) string { return say(word, args...).In(lang) },
			"day":       func(iso string) string { return dayText(iso, lang) },
			"style":     func() template.CSS { return template.CSS(style()) },
			"initial":   func(name string) string { return strings.ToUpper(strings.TrimSuffix(plan.Shorten(name, 1), "…")) },
			"countries": func() []holidays.Country { return holidays.Named(lang) },
			"formKey":   rand.Text,
		}).ParseFS(sources, "pages/*.html"))
	}
	return sets
})

func dayText(iso string, lang plan.Lang) string {
	moment, err := plan.ParseMoment(iso)
	if err != nil {
		return ""
	}
	return chart.LongDate(moment, lang)
}

// content is what every template is given.
type content struct {
	Page, Title, Lang       string
	Problem, Notice, Secret string
	Undo                    int    // the rank that the notice offers to undo, or 0
	Warning                 string // about the schedule, on each of its pages
	Session                 *auth.Session
	Administrator           bool
	Schedule                *planner.State
	Editor, Owner           bool       // of that schedule
	Form                    url.Values // what was typed, if it was refused
	OtherLanguage           string     // the address of this page in it
	Data                    any

	lang plan.Lang
	zone *time.Location
}

// When words an instant in the server's time zone, which it names.
func (c content) When(at store.Instant) string {
	t := time.Unix(int64(at), 0).In(c.zone)
	return dayText(planner.DayOf(t).String(), c.lang) + t.Format(", 15:04 MST")
}

// show sends a page, unless finding its data failed.
func (v *visit) show(name string, data any, err error) error {
	if err == nil {
		v.render(name, data)
	}
	return err
}

// render sends a page. Its name is both its template's and the key of its title.
func (v *visit) render(name string, data any) {
	query := v.r.URL.Query()
	c := content{
		Page: name, Title: words[name].In(v.lang), Lang: v.lang.Tag(),
		Problem: cmp.Or(v.problem, v.report.Problem.In(v.lang)), Notice: v.report.Notice.In(v.lang), Secret: v.report.Secret, Undo: v.report.Undo,
		Session: v.session, Schedule: v.state, Data: data, lang: v.lang, zone: v.Planner.Now().Location(),
	}
	if v.sent {
		c.Form = v.r.PostForm
	}
	c.Administrator = v.session != nil && auth.IsAdministrator(v.session.User)
	if v.state != nil {
		c.Editor = v.state.Role >= planner.Editor
		c.Owner = v.state.Role == planner.Owner
	}
	if v.state != nil && v.state.Notice != nil {
		c.Warning = v.state.Notice.In(v.lang)
	}
	other := plan.French
	if v.lang == plan.French {
		other = plan.English
	}
	query.Set("lang", other.Tag())
	c.OtherLanguage = "?" + query.Encode()

	var html bytes.Buffer
	if err := templates()[v.lang].ExecuteTemplate(&html, name, c); err != nil {
		slog.Error("drawing the screen", "page", name, "error", err)
		http.Error(v.w, words["fault"].In(v.lang), http.StatusInternalServerError)
		return
	}
	header := v.w.Header()
	header.Set("Content-Type", "text/html; charset=utf-8")
	header.Set("Content-Security-Policy", policy())
	header.Set("Cache-Control", "no-store")
	header.Set("Referrer-Policy", "same-origin") // with none at all, browsers would hide a form's origin too
	header.Set("X-Content-Type-Options", "nosniff")
	v.w.WriteHeader(v.status)
	_, _ = html.WriteTo(v.w) // it only fails once the browser has gone
}

// pageData names the values of a page whose template needs several.
type pageData = map[string]any
