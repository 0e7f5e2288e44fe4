package tools

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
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

func TestTheManualIsCurrent(t *testing.T) {
	introduction, err := os.ReadFile("testdata/tools-introduction.md")
	if err != nil {
		t.Fatal(err)
	}
	doc := bytes.NewBuffer(introduction)
	fmt.Fprintf(doc, "\n## Instructions that the model gets\n\n```text\n%s\n```\n\n## Prompts\n\n| Prompt | Title | Arguments |\n|---|---|---|\n", instructions)
	for _, prompt := range prompts {
		names := mapped(prompt.arguments, func(a promptArgument) string { return "`" + a.name + "`" })
		fmt.Fprintf(doc, "| `%s` | %s | %s |\n", prompt.name, prompt.title.EN, strings.Join(names, ", "))
	}
	doc.WriteString("\n## Tools\n")
	for _, name := range slices.Sorted(maps.Keys(registry)) {
		tool := registry[name]
		facts := words(" ", [...]string{reads: "Reads.", writes: "Writes.", destroys: "Writes; hosts ask first."}[tool.Effect],
			map[bool]string{true: "Opens the view."}[tool.OpensView], map[bool]string{true: "The view may call it."}[viewMayCall(name)],
			map[bool]string{true: "Hidden from the model."}[viewOnly(name)])
		fmt.Fprintf(doc, "\n### %s\n\n%s\n\n%s\n", name, facts, tool.Description)
		writeArguments(doc, tool.schema())
	}
	doc.WriteString("\n## Commands\n\n" + commandRules + "\n")
	for _, spec := range catalogue() {
		fmt.Fprintf(doc, "\n### op: %s\n\n%s\n\n```json\n%s\n```\n", spec.Op, spec.Description, spec.example())
		writeArguments(doc, spec.schema)
	}
	matchFile(t, "../../docs/tools.md", doc.Bytes())
}

func writeArguments(doc *bytes.Buffer, schema *jsonschema.Schema) {
	if rows := argumentRows(schema, ""); rows != nil {
		doc.WriteString("\n| Argument | Type | Meaning |\n|---|---|---|\n" + strings.Join(rows, ""))
	}
}

// argumentRows leaves out the arguments that the introduction covers.
func argumentRows(schema *jsonschema.Schema, prefix string) []string {
	var rows []string
	for _, name := range schema.PropertyOrder {
		if prefix == "" && slices.Contains([]string{"reason", "request_id", "expected_rank"}, name) {
			continue
		}
		property, kind := schema.Properties[name], schema.Properties[name].Type
		if property.Items != nil {
			kind = "list of " + property.Items.Type + "s"
		} else if property.Enum != nil {
			kind = strings.Join(mapped(property.Enum, func(value any) string { return fmt.Sprintf("`%s`", value) }), ", ")
		}
		kind = words(", ", kind, map[bool]string{true: "required"}[slices.Contains(schema.Required, name)])
		rows = append(rows, fmt.Sprintf("| `%s` | %s | %s |\n", prefix+name, kind, strings.ReplaceAll(property.Description, "|", `\|`)))
		if property.Items != nil {
			rows = append(rows, argumentRows(property.Items, prefix+name+"[].")...)
		}
	}
	return rows
}
