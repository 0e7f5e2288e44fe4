package tools

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/layout/plan"
)

func definitions(lang plan.Lang) []*mcp.Tool {
	return mapped(slices.Sorted(maps.Keys(registry)), func(name string) *mcp.Tool { return registry[name].describe(lang) })
}

func TestDefinitionsMatchTheirSnapshots(t *testing.T) {
	const folder = "testdata/definitions"
	for _, tool := range definitions(plan.English) {
		var out bytes.Buffer
		encoder := json.NewEncoder(&out)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(tool); err != nil {
			t.Fatal(err)
		}
		matchFile(t, filepath.Join(folder, tool.Name+".json"), out.Bytes())
	}
	if files, _ := os.ReadDir(folder); len(files) != len(registry) {
		t.Errorf("%s has %d files for %d tools", folder, len(files), len(registry))
	}
}

func TestTheListFitsHosts(t *testing.T) {
	forModel := 0
	for _, tool := range definitions(plan.French) {
		if !viewOnly(tool.Name) {
			forModel++
		}
		if title := registry[tool.Name].Title; title.EN == "" || title.FR == "" || tool.Description == "" {
			t.Errorf("%s lacks a title or description", tool.Name)
		}
		checkOneType(t, tool.Name, registry[tool.Name].schema())
	}
	list, _ := json.Marshal(mcp.ListToolsResult{Tools: definitions(plan.French)})
	size := utf8.RuneCount(list)
	if t.Logf("%d tools for the model, %d characters", forModel, size); forModel > 32 || size > 40_000 {
		t.Error("the limits are 32 tools and 40,000 characters")
	}
	for _, name := range []string{"manage_members", "delete_schedule", "share_schedule", "show_schedule"} {
		if viewMayCall(name) {
			t.Errorf("the view must never call %s", name)
		}
	}
}

func checkOneType(t *testing.T, path string, schema *jsonschema.Schema) {
	if schema.Type == "" {
		t.Errorf("%s has the types %v", path, schema.Types)
	}
	if schema.Items != nil {
		checkOneType(t, path+"[]", schema.Items)
	}
	for name, property := range schema.Properties {
		checkOneType(t, path+"."+name, property)
	}
}

func TestAnEditToolTakesItsCommandsArguments(t *testing.T) {
	shared, d := 0, newDesk(t)
	for _, spec := range catalogue() {
		var example commandList
		if err := json.Unmarshal([]byte("["+spec.example()+"]"), &example); err != nil {
			t.Fatal(err)
		} else if _, err := d.newCall(t.Context(), d.caller).decode(example); err != nil {
			t.Errorf("the example of %s: %v", spec.Op, err)
		}
		if tool := registry[spec.Op]; tool != nil {
			shared++
			if _, err := conformObject(changed(spec.Example, "schedule", "s"), tool.schema(), ""); err != nil {
				t.Errorf("the tool %s refuses its command's example: %v", spec.Op, err)
			}
		}
	}
	if shared < 6 {
		t.Errorf("only %d tools are commands", shared)
	}
}
