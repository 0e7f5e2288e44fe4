package main

import (
	"path"
	"regexp"
	"strings"
	"testing"
)

var (
	markdownLink = regexp.MustCompile(`\]\(([^):#]*)(#[^)]*)?\)`) // to a file of the project
	heading      = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInAnchor  = regexp.MustCompile(`[^\pL\d _-]`)
)

func TestEachLinkOfTheManualLeadsSomewhereInAnArchive(t *testing.T) {
	manual, err := readManual(checkout)
	must(t, err)
	places := map[string]bool{}
	for _, page := range manual {
		places[page.name] = true
		for _, title := range heading.FindAllStringSubmatch(string(page.data), -1) {
			places[page.name+"#"+strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-")] = true
		}
	}
	links := 0
	for _, page := range manual {
		if path.Ext(page.name) != ".md" {
			continue
		}
		for _, link := range markdownLink.FindAllStringSubmatch(string(page.data), -1) {
			target := page.name
			if links++; link[1] != "" {
				target = path.Join(path.Dir(page.name), link[1])
			}
			if !places[target+link[2]] {
				t.Errorf("%s links to %s", page.name, target+link[2])
			}
		}
	}
	if links == 0 {
		t.Error("no link was found")
	}
}
