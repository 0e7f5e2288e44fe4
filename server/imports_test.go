package server_test

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Tools read arguments and word answers, frames draw, and the screen serves forms. What else they need is in a service,
// so none of them reaches a file format, a search or another of them. Each may import the core, under layout.
func TestTheEdgesImportOnlyServicesAndTheirResults(t *testing.T) {
	allowed := map[string][]string{
		"tools": {
			"server/planner", "server/portfolio", "server/exchange", "server/advise", "server/informal", "server/fields", "server/feed", "server/frames", "server/heavy", "embed",
			"server/cells", "server/forms", "server/cost", "server/importform", "server/advise/explain", "server/advise/surprises", "wasmview/page",
			// For the types of requests and results.
			"store", "server/files", "server/advise/checks", "server/advise/delay", "server/advise/fixes", "server/advise/forecast",
			"server/advise/panel", "server/advise/status", "server/advise/workload", "server/portfolio/timeline",
		},
		"frames": {"server/planner", "server/portfolio", "server/portfolio/timeline", "server/advise", "server/advise/panel", "server/advise/workload", "server/advise/explain", "server/cells", "server/forms", "server/cost", "server/fields", "store", "wasmview/page"},
		"web": {
			"server/planner", "server/portfolio", "server/exchange", "server/informal", "server/feed", "server/auth", "server/holidays", "server/importform", "embed",
			"store", "server/files", "server/files/intake", "server/portfolio/timeline",
		},
	}
	for folder, packages := range allowed {
		found, err := build.ImportDir(folder, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range found.Imports {
			imported, own := strings.CutPrefix(path, "github.com/palmaplan/palmaplan/")
			if own && !strings.HasPrefix(imported, "layout") && !slices.Contains(packages, imported) {
				t.Errorf("server/%s imports %s", folder, imported)
			}
		}
	}
}

// The packages that read files and run searches are imported for their types. Only these functions of theirs may be called.
func TestTheEdgesReadNoFileAndRunNoSearchThemselves(t *testing.T) {
	behindAService := []string{"files", "checks", "delay", "fixes", "forecast", "status"}
	allowed := []string{"files.FormatNamed", "checks.Names", "fixes.Goal"}
	for _, folder := range []string{"tools", "frames", "web"} {
		found, err := build.ImportDir(folder, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range found.GoFiles {
			for _, call := range qualifiedCalls(t, filepath.Join(folder, name)) {
				qualifier, _, _ := strings.Cut(call, ".")
				if slices.Contains(behindAService, qualifier) && !slices.Contains(allowed, call) {
					t.Errorf("server/%s/%s calls %s", folder, name, call)
				}
			}
		}
	}
}

// qualifiedCalls lists a file's calls to the functions of other packages, such as "files.Read".
func qualifiedCalls(t *testing.T, path string) []string {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	var calls []string
	for node := range ast.Preorder(file) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall {
			continue
		}
		function, isSelector := call.Fun.(*ast.SelectorExpr)
		if !isSelector {
			continue
		}
		// A name that the file declares, such as a variable, has an object.
		if qualifier, isName := function.X.(*ast.Ident); isName && qualifier.Obj == nil {
			calls = append(calls, qualifier.Name+"."+function.Sel.Name)
		}
	}
	return calls
}
