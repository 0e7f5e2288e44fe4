package page

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
)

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
