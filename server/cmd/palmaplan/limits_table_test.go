package main

import (
	"errors"
	"go/ast"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// statedLimit is a figure of docs/limits.md.
type statedLimit struct {
	folder, name string // of its constant
	figure       int64
	unit         string
}

var figureAndConstant = regexp.MustCompile(`([\d,]+)(?: (\w+))? <!--(\S+)\.(\w+)-->`)

func statedLimits(t testing.TB) (limits []statedLimit) {
	page, err := os.ReadFile("../../../docs/limits.md")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(page)) {
		cells := strings.Split(line, "|")
		if len(cells) < 3 {
			continue
		}
		for _, match := range figureAndConstant.FindAllStringSubmatch(cells[2], -1) {
			figure, _ := strconv.ParseInt(strings.ReplaceAll(match[1], ",", ""), 10, 64)
			limits = append(limits, statedLimit{match[3], match[4], figure, match[2]})
		}
		if strings.ContainsAny(figureAndConstant.ReplaceAllString(cells[2], ""), "0123456789") {
			t.Errorf("a figure names no constant in: %s", line)
		}
	}
	return limits
}

// onlyTime imports the one package that limits are written with.
type onlyTime struct{ types.Importer }

func (o onlyTime) Import(path string) (*types.Package, error) {
	if path != "time" {
		return nil, errors.ErrUnsupported
	}
	return o.Importer.Import(path)
}

// declarations reads a package's source, since most limits are not exported.
func declarations(folder string, imports types.Importer) *types.Scope {
	paths, _ := filepath.Glob(filepath.Join("../../..", folder, "*.go"))
	set := token.NewFileSet()
	files := []*ast.File{}
	for _, path := range paths {
		if file, err := parser.ParseFile(set, path, nil, 0); err == nil && !strings.HasSuffix(path, "_test.go") {
			files = append(files, file)
		}
	}
	config := types.Config{Importer: imports, IgnoreFuncBodies: true, Error: func(error) {}}
	checked, _ := config.Check(folder, set, files, nil) // constants are known despite the missing imports
	return checked.Scope()
}

func TestTheTableOfLimitsStatesTheConstants(t *testing.T) {
	t.Parallel()
	scopes := map[string]*types.Scope{}
	imports := onlyTime{importer.Default()}
	stated := map[string]bool{}
	for _, limit := range statedLimits(t) {
		stated[limit.name] = true
		if scopes[limit.folder] == nil {
			scopes[limit.folder] = declarations(limit.folder, imports)
		}
		declared, found := scopes[limit.folder].Lookup(limit.name).(*types.Const)
		if !found {
			t.Errorf("%s has no constant %s", limit.folder, limit.name)
			continue
		}
		units := map[string]int64{"": 1, "KiB": 1 << 10, "MiB": 1 << 20, "GiB": 1 << 30, "seconds": 1, "years": 366 * plan.MinutesPerDay}
		if declared.Type().String() == "time.Duration" {
			units = map[string]int64{"seconds": int64(time.Second), "minutes": int64(time.Minute)}
		}
		if value, _ := constant.Int64Val(declared.Val()); value != limit.figure*units[limit.unit] {
			t.Errorf("%s is %d, and the table says %d %s", limit.name, value, limit.figure, limit.unit)
		}
	}
	for _, name := range declarations("layout/plan", imports).Names() {
		if strings.HasPrefix(name, "Max") && !stated[name] {
			t.Errorf("the table lacks plan.%s", name)
		}
	}
}
