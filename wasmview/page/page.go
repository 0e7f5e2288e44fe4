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
	"net/http"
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
	var out strings.Builder
	values := map[string]string{
		"%lang%": "en", "%title%": "PalmaPlan", "%policy%": policy("'none'", loader, script),
		"%shell%": gzipped(strings.NewReader(script)), "%script%": loader,
	}
	_ = write(&out, values, moduleForHosts) // a builder takes every write
	return out.String()
})

// Embed is what sets a link's page apart.
type Embed struct {
	Lang            plan.Lang
	Title, Endpoint string
	Frame           string // JSON
}

// WriteEmbed writes the page with its first frame inside.
func WriteEmbed(w io.Writer, embed Embed) error {
	// Marshal escapes every "<", so no text can close the script element that holds it.
	boot, err := json.Marshal(map[string]any{"endpoint": embed.Endpoint, "view": json.RawMessage(embed.Frame)})
	if err != nil {
		return err
	}
	return write(w, map[string]string{
		"%lang%": embed.Lang.Tag(), "%title%": html.EscapeString(embed.Title), "%policy%": EmbedPolicy(), "%boot%": string(boot),
		"%script%": script,
	}, moduleForLinks)
}

// slot matches a place to fill in the template.
var slot = regexp.MustCompile(`%[a-z]+%`)

// commonValues fill the slots that are the same in every page.
var commonValues = sync.OnceValue(func() map[string]string {
	phrases, _ := json.Marshal(words) // plain strings cannot fail
	return map[string]string{"%build%": Digest(), "%style%": style, "%words%": string(phrases)}
})

// write sends all that the first frame needs before it asks for the module, which may not be packed yet.
func write(w io.Writer, values map[string]string, module func() string) error {
	maps.Copy(values, commonValues())
	beforeModule, afterModule, _ := strings.Cut(template, "%module%")
	if err := writeAll(w, fill(beforeModule, values)...); err != nil {
		return err
	}
	if response, ok := w.(http.Flusher); ok {
		response.Flush()
	}
	return writeAll(w, module(), afterModule)
}

// fill gives the parts of a text with its slots filled, without ever looking inside a value. A slot with no value is left empty.
func fill(text string, values map[string]string) []string {
	slots := slot.FindAllString(text, -1)
	var parts []string
	for i, literal := range slot.Split(text, -1) {
		parts = append(parts, literal)
		if i < len(slots) {
			parts = append(parts, values[slots[i]])
		}
	}
	return parts
}

func writeAll(w io.Writer, parts ...string) error {
	for _, part := range parts {
		if _, err := io.WriteString(w, part); err != nil {
			return err
		}
	}
	return nil
}
