package hostharness

import (
	_ "embed"
	"fmt"
	"html/template"
	"net/http"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

var (
	//go:embed web/conversation.html
	conversationHTML string
	//go:embed web/sandbox.html
	sandboxHTML string

	conversationPage = template.Must(template.New("conversation").Parse(conversationHTML))
	sandboxPage      = template.Must(template.New("sandbox").Parse(sandboxHTML))
)

// Scripts are the host's pages' scripts.
type Scripts struct {
	conversation, official, sandbox template.JS
}

// Bundle compiles the scripts from a checkout in which `npm ci` has run.
func Bundle(checkout string) (*Scripts, error) {
	var scripts Scripts
	for entry, script := range map[string]*template.JS{"plain.ts": &scripts.conversation, "official.ts": &scripts.official, "sandbox.ts": &scripts.sandbox} {
		built := api.Build(api.BuildOptions{
			EntryPoints: []string{filepath.Join(checkout, "hostharness", "web", entry)},
			Bundle:      true, Format: api.FormatIIFE, MinifyWhitespace: true, LogLevel: api.LogLevelSilent,
		})
		if len(built.Errors) > 0 {
			messages := api.FormatMessages(built.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage})
			return nil, fmt.Errorf("%sif a package is missing, run: npm ci", strings.Join(messages, ""))
		}
		*script = template.JS(built.OutputFiles[0].Contents)
	}
	return &scripts, nil
}

func writePage(w http.ResponseWriter, page *template.Template, data any) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_ = page.Execute(w, data) // fails only once the browser has gone
}
