package embed

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/wasmview/page"
)

// maxCallBytes bounds a call's body.
const maxCallBytes = 4 << 20

const downloadRoute = "GET /embed/{id}/download"

// Visit is one request by a link's holder.
type Visit struct {
	Link
	Lang plan.Lang
}

// Tools is what the page can reach. Each method acts under the link's rights.
type Tools interface {
	// Admit reports whether what the link rests on, such as a role or a token, is still there.
	Admit(ctx context.Context, visit Visit) (bool, error)
	// Open gives the schedule's name and the first frame of the panel that a query names.
	Open(ctx context.Context, visit Visit, query url.Values) (title, frame string, err error)
	// Call runs one of the tools that the view may call, and gives the result to send as JSON.
	Call(ctx context.Context, visit Visit, name string, arguments json.RawMessage) any
	// Download makes an export.
	Download(ctx context.Context, visit Visit, arguments json.RawMessage) (File, error)
	// Standing gives the end of the schedule's journal, and whether the visitor may edit.
	Standing(ctx context.Context, visit Visit) (Standing, error)
	// Watch signals that a schedule may have changed, until stop is called.
	Watch(schedule string) (wake <-chan struct{}, stop func())
}

// Sessions gives what a request with no token may do with a schedule: the zero Link, unless its browser has signed in.
type Sessions func(r *http.Request, schedule string) (Link, error)

type handler struct {
	sessions Sessions
	links    *Links
	tools    Tools
	lang     plan.Lang
}

// Handler serves everything under /embed/. Nothing here logs a URL, since the query holds the token.
func Handler(links *Links, sessions Sessions, tools Tools, lang plan.Lang) http.Handler {
	h := handler{sessions, links, tools, lang}
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+proofPath, links.serveProof)
	mux.HandleFunc("GET "+modulePath(), serveModule)
	mux.HandleFunc("GET /embed/{id}", h.admitted(h.page))
	mux.HandleFunc(downloadRoute, h.admitted(h.download))
	mux.HandleFunc("POST /embed/{id}/call", h.admitted(h.call))
	mux.HandleFunc("POST /embed/{id}/events", h.admitted(h.events))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("X-Robots-Tag", "noindex")
		mux.ServeHTTP(w, r)
	})
}

func (h handler) admitted(serve func(http.ResponseWriter, *http.Request, Visit) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		query := r.URL.Query()
		lang := h.lang
		if query.Has("lang") {
			lang = plan.LangOf(query.Get("lang"))
		}
		visit, err := h.admit(r, lang)
		if err == nil {
			err = serve(w, r, visit)
		}
		if err != nil {
			fail(w, r, lang, err)
		}
	}
}

func (h handler) admit(r *http.Request, lang plan.Lang) (Visit, error) {
	link, err := h.link(r)
	if err != nil {
		return Visit{}, err
	}
	if link.Download != "" && (r.Pattern != downloadRoute || link.Download != Digest(string(exportOf(r)))) {
		return Visit{}, errInvalid
	}
	visit := Visit{link, lang}
	admitted, err := h.tools.Admit(r.Context(), visit)
	switch {
	case err != nil || admitted:
		return visit, err
	case link.Session:
		return visit, errNoRole
	}
	return visit, errEnded
}

// TokenOf gives the link's token that a request carries, if any: in the address of a page, or the header of a call.
func TokenOf(r *http.Request) string {
	if r.Method == http.MethodPost {
		return strings.TrimSpace(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer"))
	}
	return r.URL.Query().Get("t")
}

func (h handler) link(r *http.Request) (Link, error) {
	if token := TokenOf(r); token != "" {
		return h.links.Verify(token, r.PathValue("id"), exportOf(r))
	}
	link, err := h.sessions(r, r.PathValue("id"))
	if err == nil && link.User == "" {
		err = errSignedOut
	}
	return link, err
}

func (h handler) page(w http.ResponseWriter, r *http.Request, visit Visit) error {
	query := r.URL.Query()
	query.Del("t")
	title, frame, err := h.tools.Open(r.Context(), visit, query)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", page.EmbedPolicy())
	if visit.Session {
		w.Header().Add("Content-Security-Policy", "frame-ancestors 'self'") // a cookie opened it, so no other site may frame it
	}
	endpoint := "/embed/" + visit.Schedule + "/call?lang=" + visit.Lang.Tag()
	// Writing only fails once the browser has gone.
	_ = page.WriteEmbed(w, page.Embed{Lang: visit.Lang, Title: title, Endpoint: endpoint, Module: modulePath(), Frame: frame})
	return nil
}

func (h handler) call(w http.ResponseWriter, r *http.Request, visit Visit) error {
	var call struct {
		Name      string          `json:"name"`
		Arguments json.RawMessage `json:"arguments"`
	}
	// Only once a body is read to its end does the server notice a client that leaves.
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxCallBytes))
	if _, refused := errors.AsType[*plan.Refusal](err); refused { // the server has no memory for it
		return err
	}
	if err != nil || json.Unmarshal(body, &call) != nil {
		return plan.Refuse(plan.Invalid, notACall.With(maxCallBytes>>20))
	}
	writeJSON(w, http.StatusOK, h.tools.Call(r.Context(), visit, call.Name, call.Arguments))
	return nil
}

var statuses = map[plan.Code]int{plan.Forbidden: http.StatusForbidden, plan.Unavailable: http.StatusServiceUnavailable}

// fail answers a call with JSON, and a person with a page.
func fail(w http.ResponseWriter, r *http.Request, lang plan.Lang, err error) {
	status := http.StatusUnauthorized
	code := err.Error()
	var message string
	var refusal *plan.Refusal
	switch {
	case errors.Is(err, errExpired):
		message = linkExpired.In(lang)
	case errors.Is(err, errInvalid):
		message = linkInvalid.In(lang)
	case errors.Is(err, errEnded):
		message = linkEnded.In(lang)
	case errors.Is(err, errNoRole):
		message = noRole.In(lang)
	case errors.Is(err, errShareExpired):
		message = shareExpired.In(lang)
	case errors.Is(err, errSignedOut):
		message = signedOut.In(lang)
	case errors.As(err, &refusal):
		status = cmp.Or(statuses[refusal.Code], http.StatusBadRequest)
		code = string(refusal.Code)
		message = refusal.In(lang)
	default:
		if r.Context().Err() == nil {
			slog.Error("serving a link", "error", err)
		}
		status = http.StatusInternalServerError
		code = "internal"
		message = serverFault.In(lang)
	}
	if errors.Is(err, errSignedOut) { // it sent no token
		w.Header().Set("WWW-Authenticate", `Bearer realm="PalmaPlan"`)
	} else if status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", `Bearer realm="PalmaPlan", error="invalid_token"`)
	}
	if r.Method == http.MethodPost {
		writeJSON(w, status, map[string]string{"code": code, "message": message})
	} else {
		writeNotice(w, status, lang, code, message)
	}
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value)
}
