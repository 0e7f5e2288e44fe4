package layout_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func eachSource(t *testing.T, root string, visit func(path string, file *ast.File)) {
	t.Helper()
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "node_modules" {
			return filepath.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err == nil {
			visit(filepath.ToSlash(path), file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// The core has no clock and no I/O, and every import adds to the page.
func TestTheCoreIsPure(t *testing.T) {
	standard := []string{"bytes", "cmp", "math", "math/bits", "slices", "strconv", "strings", "sync", "unicode", "unicode/utf8"}
	eachSource(t, ".", func(path string, file *ast.File) {
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			own := strings.HasPrefix(imported, "github.com/palmaplan/palmaplan/layout") && !strings.HasPrefix(path, "plan/")
			if !own && !slices.Contains(standard, imported) {
				t.Errorf("%s imports %s", path, imported)
			}
		}
		ast.Inspect(file, func(n ast.Node) bool {
			if name, ok := n.(*ast.Ident); ok && (name.Name == "float64" || name.Name == "float32") {
				t.Errorf("%s uses floating point", path)
			}
			return true
		})
	})
}

var placeholder = regexp.MustCompile(`\{(\d)(\|[^|{}]*\|[^|{}]*)?\}`)

func argumentsOf(text string) []string {
	var numbers []string
	for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
		numbers = append(numbers, match[1])
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

func TestEveryPhraseIsWholeInBothLanguages(t *testing.T) {
	count := 0
	eachSource(t, "..", func(path string, file *ast.File) {
		ast.Inspect(file, func(n ast.Node) bool {
			texts := phraseTexts(n)
			if texts == nil {
				return true
			}
			count++
			if len(texts) != 2 || texts[0] == "" || texts[1] == "" || !slices.Equal(argumentsOf(texts[0]), argumentsOf(texts[1])) {
				t.Errorf("%s: the languages differ: %q", path, texts)
			}
			return true
		})
	})
	if count < 100 {
		t.Errorf("only %d phrases were found", count)
	}
}

// phraseTexts gives the literal texts of a Phrase, or nil for any other node.
func phraseTexts(n ast.Node) []string {
	literal, ok := n.(*ast.CompositeLit)
	if !ok {
		return nil
	}
	name, _ := literal.Type.(*ast.Ident)
	isPhrase := name != nil && name.Name == "Phrase"
	var texts []string
	for _, element := range literal.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			key, _ := pair.Key.(*ast.Ident)
			isPhrase, element = key != nil && (key.Name == "EN" || key.Name == "FR"), pair.Value
		}
		text, ok := element.(*ast.BasicLit)
		if !ok || !isPhrase {
			return nil
		}
		unquoted, _ := strconv.Unquote(text.Value)
		texts = append(texts, unquoted)
	}
	return texts
}
