package tools

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
)

func TestTheManualIsCurrent(t *testing.T) {
	introduction, err := os.ReadFile("testdata/tools-introduction.md")
	if err != nil {
		t.Fatal(err)
	}
	page := &manual{Buffer: bytes.NewBuffer(introduction), explainedIn: map[string]string{}}
	page.writePrompts()
	page.writeTools()
	page.writeCommands()
	matchFile(t, "../../docs/tools.md", page.Bytes())
}

// manual is docs/tools.md as it is written. An argument is explained where it first appears, and referred to after that.
type manual struct {
	*bytes.Buffer
	explainedIn map[string]string // the section of each argument's line
}

// coveredByIntroduction are the arguments that most tools or commands take.
var coveredByIntroduction = []string{"schedule", "reason", "request_id", "expected_rank"}

func (m *manual) writePrompts() {
	m.WriteString("\n## Prompts\n\n")
	for _, prompt := range prompts {
		names := mapped(prompt.arguments, func(a promptArgument) string { return "`" + a.name + "`" })
		fmt.Fprintf(m, "- `%s` takes %s.\n", prompt.name, strings.Join(names, " and "))
	}
}

// writeTools leaves out the view's own tools, and those that are described as commands.
func (m *manual) writeTools() {
	ops := mapped(catalogue(), func(spec commandSpec) string { return spec.Op })
	m.WriteString("\n## Tools\n")
	for _, name := range slices.Sorted(maps.Keys(registry)) {
		if viewOnly(name) || slices.Contains(ops, name) {
			continue
		}
		fmt.Fprintf(m, "\n### %s\n\n%s\n", name, registry[name].Description)
		m.writeArguments(name, registry[name].schema())
	}
}

func (m *manual) writeCommands() {
	m.WriteString("\n## Commands\n\n" + commandRules + "\n")
	for _, spec := range catalogue() {
		description := spec.Description
		if registry[spec.Op] != nil {
			description += " Also a tool."
		}
		fmt.Fprintf(m, "\n### %s\n\n%s\n\n    %s\n", spec.Op, description, spec.example())
		m.writeArguments(spec.Op, spec.schema)
	}
}

func (m *manual) writeArguments(section string, schema *jsonschema.Schema) {
	var lines, plain, sections []string
	borrowed := map[string][]string{}
	for _, argument := range argumentsOf(schema, "") {
		line := argument.heading + ": " + argument.meaning
		earlier, isExplained := m.explainedIn[line]
		switch {
		case argument.meaning == "":
			plain = append(plain, argument.heading)
		case isExplained && !argument.required:
			if borrowed[earlier] == nil {
				sections = append(sections, earlier)
			}
			borrowed[earlier] = append(borrowed[earlier], "`"+argument.name+"`")
		default:
			m.explainedIn[line] = section
			lines = append(lines, line)
		}
	}
	if plain != nil {
		lines = append(lines, strings.Join(plain, ", "))
	}
	for _, earlier := range sections {
		lines = append(lines, fmt.Sprintf("As in [%s](#%s): %s", earlier, earlier, strings.Join(borrowed[earlier], ", ")))
	}
	if lines != nil {
		m.WriteString("\n- " + strings.Join(lines, "\n- ") + "\n")
	}
}

type manualArgument struct {
	name, heading, meaning string
	required               bool
}

func argumentsOf(schema *jsonschema.Schema, prefix string) []manualArgument {
	var arguments []manualArgument
	for _, name := range schema.PropertyOrder {
		if prefix == "" && slices.Contains(coveredByIntroduction, name) {
			continue
		}
		property := schema.Properties[name]
		argument := manualArgument{name: prefix + name, meaning: property.Description, required: slices.Contains(schema.Required, name)}
		argument.heading = "`" + argument.name + "`"
		if argument.required {
			argument.heading = "**" + argument.heading + "**"
		}
		if kind := kindOf(property); kind != "" {
			argument.heading += " (" + kind + ")"
		}
		arguments = append(arguments, argument)
		if property.Items != nil {
			arguments = append(arguments, argumentsOf(property.Items, argument.name+"[].")...)
		}
	}
	return arguments
}

// kindOf is empty for a string, which most arguments are.
func kindOf(property *jsonschema.Schema) string {
	switch {
	case property.Items != nil:
		return "list"
	case property.Enum != nil:
		return strings.Join(mapped(property.Enum, func(value any) string { return fmt.Sprint(value) }), ", ")
	case property.Type == "string":
		return ""
	}
	return property.Type
}
