package web

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"
)

func TestEveryFormHasAKey(t *testing.T) {
	files, _ := fs.Glob(sources, "pages/*.html")
	forms := 0
	for _, file := range files {
		markup, _ := sources.ReadFile(file)
		for _, form := range regexp.MustCompile(`(?s)<form [^>]*method="post".*?</form>`).FindAllString(string(markup), -1) {
			forms++
			hasItsOwn := strings.Contains(form, `{{template "proof"`) || strings.Contains(form, `{{template "key"`)
			if !hasItsOwn && !strings.Contains(form, ".Fields") { // a question carries that of its form
				t.Errorf("%s has a form with no key: %s", file, form)
			}
		}
	}
	if forms == 0 {
		t.Error("no form was found")
	}
}
