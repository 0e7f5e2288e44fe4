package page

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
)

func TestALinksPageHoldsTheSameModuleAsGzip(t *testing.T) {
	var page, want bytes.Buffer
	_, err := want.ReadFrom(unpackedModule())
	if err := errors.Join(err, WriteEmbed(&page, Embed{Frame: "{}"})); err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(page.String(), `id="module">`)
	encoded, _, _ := strings.Cut(rest, "<")
	reader, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
	if err != nil {
		t.Fatal(err)
	}
	got, err := io.ReadAll(reader)
	if err != nil || !bytes.Equal(got, want.Bytes()) {
		t.Errorf("%d bytes instead of %d: %v", len(got), want.Len(), err)
	}
}

func TestTheFirstFrameDoesNotWaitForTheModule(t *testing.T) {
	response := httptest.NewRecorder()
	err := write(response, map[string]string{"%script%": script}, func() string {
		if !response.Flushed || !strings.Contains(response.Body.String(), script+"</script>") {
			t.Error("the shell is not sent yet")
		}
		return "MODULE"
	})
	if err != nil || !strings.Contains(response.Body.String(), `id="module">MODULE</script>`) {
		t.Errorf("the module is not in its place: %v", err)
	}
}

func TestThePageReachesNoOrigin(t *testing.T) {
	if !strings.Contains(HTML(), "default-src 'none'") || !strings.Contains(HTML(), "connect-src 'none'") {
		t.Error("the page does not close itself to every origin")
	}
}

func TestUsersTextCannotLeaveItsPlaceInALinksPage(t *testing.T) {
	const hostile = "</title></script><script>%module%<!--"
	frame, _ := json.Marshal(hostile) //nolint:errchkjson // It is a string.
	var out, plain strings.Builder
	if err := WriteEmbed(&plain, Embed{Frame: "{}"}); err != nil {
		t.Fatal(err)
	}
	if err := WriteEmbed(&out, Embed{Lang: plan.French, Title: hostile, Frame: strings.ReplaceAll(string(frame), `\u003c`, "<")}); err != nil {
		t.Fatal(err)
	}
	got, want := strings.Count(out.String(), "<script"), strings.Count(plain.String(), "<script")
	if got != want || out.Len() > plain.Len()+500 {
		t.Errorf("%d scripts instead of %d, in %d bytes", got, want, out.Len())
	}
}

func TestTheShellAgreesWithThisPackage(t *testing.T) {
	var shell strings.Builder
	err := filepath.WalkDir("../shell", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".ts" {
			return err
		}
		source, err := os.ReadFile(path)
		shell.Write(source)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(shell.String(), "PROTOCOL = "+strconv.Itoa(Protocol)+";") {
		t.Error("the shell has another protocol number")
	}
	for _, match := range regexp.MustCompile(`say\('(\w+)'`).FindAllStringSubmatch(shell.String(), -1) {
		if phrase := words[match[1]]; phrase.EN == "" || phrase.FR == "" {
			t.Errorf("the shell says %s, which lacks words", match[1])
		}
	}
}
