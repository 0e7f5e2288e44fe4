package embed

import (
	"html/template"
	"net/http"

	"github.com/palmaplan/palmaplan/layout/plan"
)

var notice = template.Must(template.New("").Parse(`<!doctype html>
<html lang="{{.Lang}}" data-state="{{.Code}}">
<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><meta name="color-scheme" content="light dark">
<title>PalmaPlan</title>
<body style="font:16px/1.5 system-ui,sans-serif;max-width:32rem;margin:20vh auto;padding:0 1.5rem">
<main><h1 style="font-size:1.25rem">PalmaPlan</h1><p id="notice">{{.Message}}</p></main>
</body></html>
`))

// writeNotice sends the page shown in place of the view.
func writeNotice(w http.ResponseWriter, status int, lang plan.Lang, code, message string) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
	w.WriteHeader(status)
	_ = notice.Execute(w, struct{ Lang, Code, Message string }{lang.Tag(), code, message})
}
