package tools

import (
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// commandList is a patch as tools take it. Each command is checked against its own schema, which
// describe_commands gives: listing all of them would take more room than every tool together.
type commandList []map[string]any

func commandListSchema() *jsonschema.Schema {
	return &jsonschema.Schema{Type: "array", Items: &jsonschema.Schema{
		Type: "object", Properties: map[string]*jsonschema.Schema{"op": {Type: "string"}},
		AdditionalProperties: &jsonschema.Schema{},
	}}
}

// UnmarshalJSON keeps numbers as they were written.
func (l *commandList) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(strings.NewReader(string(data)))
	decoder.UseNumber()
	return decoder.Decode((*[]map[string]any)(l))
}

type commandSpec struct {
	edit.Spec
	schema *jsonschema.Schema
}

var catalogue = sync.OnceValue(func() []commandSpec {
	return mapped(edit.Catalogue(), withSchema)
})

func withSchema(spec edit.Spec) commandSpec {
	return commandSpec{spec, schemaOf(reflect.TypeOf(spec.New()).Elem())}
}

func ops() []string { return mapped(edit.Catalogue(), func(spec edit.Spec) string { return spec.Op }) }

func findCommand(op string) (commandSpec, error) {
	for _, spec := range catalogue() {
		if spec.Op == op {
			return spec, nil
		}
	}
	if registry[op] != nil {
		return commandSpec{}, plan.Refuse(plan.Invalid, isATool.With(op))
	}
	return commandSpec{}, plan.Refuse(plan.Invalid, unknownName(op, ops(), &unknownOp))
}

// decode gives the commands, or a refusal that names the position and the field at fault.
func (c *call) decode(l commandList) ([]edit.Command, error) {
	commands := make([]edit.Command, len(l))
	for i, arguments := range l {
		var err error
		commands[i], err = c.decodeCommand(arguments)
		if err != nil {
			return nil, atCommand(i+1, err)
		}
	}
	return commands, nil
}

func (c *call) decodeCommand(arguments map[string]any) (edit.Command, error) {
	op, _ := arguments["op"].(string)
	spec, err := findCommand(op)
	if err != nil {
		return nil, plan.InField("op", err)
	}
	return c.decodeAs(spec, arguments)
}

func (c *call) decodeAs(spec commandSpec, arguments map[string]any) (edit.Command, error) {
	arguments = maps.Clone(arguments)
	delete(arguments, "op")
	if _, err := conformObject(arguments, spec.schema, ""); err != nil {
		return nil, err
	}
	command := spec.New()
	return c.withKnownColumns(command), c.fill(command, arguments)
}

// atCommand sets the position that a refusal names; 0 names none.
func atCommand(position int, err error) error {
	var refusal *plan.Refusal
	if !errors.As(err, &refusal) {
		return err
	}
	located := *refusal
	located.Command = position
	return &located
}

func init() {
	register(definition{
		Name: "describe_commands", Title: plan.Phrase{EN: "Describe the commands", FR: "Décrire les commandes"}, Effect: reads,
		Description: "The commands that apply_patch, what_if and create_schedule take. With no ops: every command's argument names. " +
			"With ops: those commands in full, with an example.",
	}, describeCommands)
}

type describeInput struct {
	Ops []string `json:"ops,omitempty" jsonschema:"such as add_block, add_link"`
}

type commandDoc struct {
	Op          string
	Description string
	Arguments   []string
	Example     string
}

const commandRules = `A command is {"op": NAME, ...arguments}. A patch runs in order, all or nothing. Name items by ID or unique name, ` +
	`including those made earlier in the patch (or by their key).`

const commandLegend = commandRules + " * marks a required argument, [] a list."

func describeCommands(c *call, in describeInput) (*reply, error) {
	var docs []commandDoc
	if len(in.Ops) == 0 {
		docs = mapped(catalogue(), commandSpec.inBrief)
	}
	for _, op := range mapped(in.Ops, plainOp) {
		spec, err := findCommand(op)
		if err != nil {
			return nil, plan.InField("ops", err)
		}
		if !slices.ContainsFunc(docs, func(doc commandDoc) bool { return doc.Op == op }) {
			docs = append(docs, spec.inFull())
		}
	}
	text := c.prose()
	text.line(commandLegend)
	commands := mapped(docs, commandDoc.text)
	text.line(commands...)
	return &reply{Text: text.String(), Data: map[string]any{"rules": commandLegend, "commands": commands}}, nil
}

func (s commandSpec) inBrief() commandDoc {
	return commandDoc{Op: s.Op, Description: s.Description, Arguments: argumentDocs(s.schema, false)}
}

func (s commandSpec) inFull() commandDoc {
	return commandDoc{Op: s.Op, Description: s.Description, Arguments: argumentDocs(s.schema, true), Example: s.example()}
}

// text gives a brief description on one line, and a full one with a line for each argument.
func (d commandDoc) text() string {
	if d.Example == "" {
		return d.Op + "(" + strings.Join(d.Arguments, ", ") + "): " + d.Description
	}
	lines := slices.Concat([]string{d.Op + ": " + d.Description}, d.Arguments, []string{d.Example})
	return strings.Join(lines, "\n  ")
}

func (s commandSpec) example() string {
	return `{"op":"` + s.Op + `",` + strings.TrimPrefix(s.Example, "{")
}

// argumentDocs words a schema's properties, such as "blocks[]*: IDs or names".
func argumentDocs(schema *jsonschema.Schema, explained bool) []string {
	return mapped(schema.PropertyOrder, func(name string) string {
		property := schema.Properties[name]
		doc := name
		switch {
		case property.Items != nil && property.Items.Properties != nil:
			doc += "[{" + strings.Join(argumentDocs(property.Items, explained), "; ") + "}]"
		case property.Items != nil:
			doc += "[]"
		case property.Type != "string" && explained:
			doc += " (" + property.Type + ")"
		}
		if slices.Contains(schema.Required, name) {
			doc += "*"
		}
		if !explained {
			return doc
		}
		return words(": ", doc, property.Description)
	})
}
