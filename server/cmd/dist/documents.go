package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// otherPages are those outside docs/ that the manual links to.
var otherPages = []string{
	"README.md", "CHANGELOG.md", "layout/README.md", "server/advise/README.md", "wasmview/shell/README.md",
	"hostharness/README.md", "hostharness/peerbench/README.md",
}

func readManual(checkout string) (manual []file, err error) {
	root := os.DirFS(checkout)
	pages, err := fs.Glob(root, "docs/*.*")
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Concat(otherPages, pages) {
		data, err := fs.ReadFile(root, name)
		if err != nil {
			return nil, err
		}
		manual = append(manual, file{name, data, plain})
	}
	return manual, nil
}

var licenceFile = regexp.MustCompile(`(?i)^([a-z]+-)?(licen[cs]e|copying|notice)`)

// licenceNotices gathers the licences of Go, of the modules linked in and of the page's npm packages, which ask to accompany a binary.
func licenceNotices(checkout string, targets []target) (file, error) {
	const nameAndFolder = `{{if .Standard}}Go {{.Root}}{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Dir}}{{end}}`
	folders := map[string]string{}
	for _, target := range targets {
		listed, err := target.goCommand(checkout, "list", "-deps", "-f", nameAndFolder, mainPackage).Output()
		if err != nil {
			return file{}, err
		}
		for line := range strings.Lines(string(listed)) {
			name, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
			folders[name] = folder
		}
	}
	var notices bytes.Buffer
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		if err := appendLicences(&notices, name, folders[name]); err != nil {
			return file{}, err
		}
	}
	bundled, err := os.ReadFile(filepath.Join(checkout, "wasmview/page/dist/licenses.txt"))
	if err != nil {
		return file{}, err
	}
	notices.Write(bundled)
	return file{"THIRD_PARTY_LICENSES.txt", notices.Bytes(), plain}, nil
}

func appendLicences(notices *bytes.Buffer, module, folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() && licenceFile.MatchString(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	if names == nil {
		return fmt.Errorf("%s has no licence in %s", module, folder)
	}
	for _, name := range names {
		text, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			return err
		}
		fmt.Fprintf(notices, "==== %s: %s ====\n\n%s\n", module, name, text)
	}
	return nil
}
