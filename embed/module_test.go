package embed

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/wasmview/page"
)

func getModule(t *testing.T, path, encodings string) *httptest.ResponseRecorder {
	request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil)
	request.Header.Set("Accept-Encoding", encodings)
	response := httptest.NewRecorder()
	Handler(nil, nil, nil, plan.English).ServeHTTP(response, request)
	return response
}

func TestTheModuleComesWithNoTokenAndMayBeKept(t *testing.T) {
	plain := getModule(t, modulePath(), "")
	if !bytes.Equal(plain.Body.Bytes(), page.Module()) || !strings.Contains(plain.Header().Get("Cache-Control"), "immutable") {
		t.Errorf("got %d bytes with %v", plain.Body.Len(), plain.Header())
	}
	packed := getModule(t, modulePath(), "br, gzip")
	reader, err := gzip.NewReader(packed.Body)
	if err != nil {
		t.Fatal(err)
	}
	unpacked, err := io.ReadAll(reader)
	if err != nil || !bytes.Equal(unpacked, page.Module()) || packed.Header().Get("Content-Encoding") != "gzip" {
		t.Errorf("got %d bytes with %v: %v", len(unpacked), packed.Header(), err)
	}
}

func TestTheModuleOfAnotherBuildIsMissing(t *testing.T) {
	response := getModule(t, "/embed/-/000000000000.wasm", "gzip")
	if response.Code != http.StatusNotFound || response.Header().Get("Cache-Control") != "no-store" {
		t.Errorf("got %d with %v", response.Code, response.Header())
	}
}
