// Package page assembles the view's single page from the build that is committed under dist.
// After a change to the shell or to anything that the module links, run `make build`.
package page

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"html"
	"io"
	"maps"
	"regexp"
	"strings"
	"sync"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// MaxAnswerBytes is the largest answer to resources/read that every known host accepts: the page, escaped, within its JSON.
const MaxAnswerBytes = 1_000_000

// Protocol must equal PROTOCOL in wasmview/shell/protocol.ts.
const Protocol = 2

var (
	//go:embed dist/page.html
	template string
	//go:embed dist/shell.js
	script string
	//go:embed dist/loader.js
	loader string
	//go:embed dist/shell.css
	style string
	//go:embed dist/sources.sha256
	sources string
)

// Digest names the build.
func Digest() string { return sources[:12] }

// CSS is the style sheet, for a page of another build.
func CSS() string { return style }

// policy allows the page's own scripts and no origin. It allows WASM, so that the host alone decides on that.
func policy(connect string, scripts ...string) string {
	var allowed strings.Builder
	for _, code := range scripts {
		hash := sha256.Sum256([]byte(code))
		allowed.WriteString("'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) + "' ")
	}
	return "default-src 'none'; script-src " + allowed.String() + "'wasm-unsafe-eval'; " +
		"style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'; connect-src " + connect
}

// EmbedPolicy is the Content-Security-Policy of /embed, which calls its own origin.
var EmbedPolicy = sync.OnceValue(func() string { return policy("'self'", script) })

// HTML is the page that hosts mount. They limit its size, so it holds the shell packed, with a script that starts it.
var HTML = sync.OnceValue(func() string {
	return filled(map[string]string{
		"%lang%": "en", "%title%": "PalmaPlan", "%policy%": policy("'none'", loader, script),
		"%shell%": base64.StdEncoding.EncodeToString(gzipped([]byte(script))), "%script%": loader, "%module%": moduleForHosts(),
	})
})

// Embed is what sets a link's page apart.
type Embed struct {
	Lang     plan.Lang
	Title    string
	Endpoint string // the address of its calls
	Module   string // the address of the module
	Frame    string // JSON
}

// PrepareEmbed does the work that the first visit to a link would otherwise wait for.
func PrepareEmbed() {
	EmbedPolicy()
	commonValues()
	GzippedModule()
}

// WriteEmbed writes the page with its first frame inside.
func WriteEmbed(w io.Writer, embed Embed) error {
	// Marshal escapes every "<", so no text can close the script element that holds it.
	boot, err := json.Marshal(map[string]any{"endpoint": embed.Endpoint, "module": embed.Module, "view": json.RawMessage(embed.Frame)})
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, filled(map[string]string{
		"%lang%": embed.Lang.Tag(), "%title%": html.EscapeString(embed.Title), "%policy%": EmbedPolicy(), "%boot%": string(boot),
		"%script%": script,
	}))
	return err
}

// slot matches a place to fill in the template.
var slot = regexp.MustCompile(`%[a-z]+%`)

// commonValues fill the slots that are the same in every page.
var commonValues = sync.OnceValue(func() map[string]string {
	phrases, _ := json.Marshal(words) // plain strings cannot fail
	return map[string]string{"%build%": Digest(), "%style%": style, "%words%": string(phrases)}
})

// filled gives the template with its slots filled, without ever looking inside a value. A slot with no value is left empty.
func filled(values map[string]string) string {
	maps.Copy(values, commonValues())
	return slot.ReplaceAllStringFunc(template, func(name string) string { return values[name] })
}
