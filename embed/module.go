package embed

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/wasmview/page"
)

// modulePath names the build, so that a browser may keep the module and its compiled code for good.
func modulePath() string { return "/embed/-/" + page.Digest() + ".wasm" }

// serveModule asks for no token, since the module is a part of the program and holds no data.
func serveModule(w http.ResponseWriter, r *http.Request) {
	module := page.Module()
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		module = page.GzippedModule()
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.Header().Set("Vary", "Accept-Encoding")
	w.Header().Set("Content-Type", "application/wasm")
	w.Header().Set("Content-Length", strconv.Itoa(len(module)))
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	_, _ = w.Write(module) // it only fails once the browser has gone
}
