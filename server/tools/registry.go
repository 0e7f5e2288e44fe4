// Package tools is PalmaPlan's MCP surface: tools, resources and prompts. Each family of tools has a
// file, which registers them. A tool reads its arguments, calls the planner or a service, and words the answer.
package tools

import (
	"encoding/json"
	"reflect"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// effect is what a host must know before it lets a tool run.
type effect uint8

const (
	reads    effect = iota
	writes          // what it writes can be undone, so a host need not ask each time
	destroys        // a host should always ask
)

// definition is what clients are told about a tool. Only models read descriptions, so they are in English.
type definition struct {
	Name        string
	Title       plan.Phrase
	Description string
	Effect      effect
	OpensView   bool
}

type tool struct {
	definition
	schema       func() *jsonschema.Schema
	listedSchema func() json.RawMessage
	run          func(c *call, arguments map[string]any) (*reply, error)
}

// registry is filled as the program starts, and only read afterwards.
var registry = map[string]*tool{}

// Writes reports whether a tool exists and may change something.
func Writes(name string) bool { return registry[name] != nil && registry[name].Effect != reads }

// register adds a tool whose arguments are the fields of In, plus lang. Fields without omitempty are required.
func register[In any](def definition, run func(*call, In) (*reply, error)) {
	t := &tool{
		definition: def,
		schema: sync.OnceValue(func() *jsonschema.Schema {
			schema := schemaOf(reflect.TypeFor[In]())
			if schema.Properties == nil {
				schema.Properties = map[string]*jsonschema.Schema{}
			}
			schema.Properties["lang"] = &jsonschema.Schema{Type: "string", Description: "en or fr"}
			return schema
		}),
		run: func(c *call, arguments map[string]any) (*reply, error) {
			var in In
			if err := c.fill(&in, arguments); err != nil {
				return nil, err
			}
			return run(c, in)
		},
	}
	t.listedSchema = sync.OnceValue(func() json.RawMessage {
		encoded, _ := json.Marshal(opened(t.schema())) // it is made from a struct, and the tools' goldens hold it
		return encoded
	})
	registry[def.Name] = t
}

// fill copies arguments that conform to a struct's schema into it, as the core spells them.
func (c *call) fill(target any, arguments map[string]any) error {
	encoded, err := json.Marshal(arguments)
	if err == nil {
		err = json.Unmarshal(encoded, target)
	}
	if err != nil {
		return err
	}
	return c.respell(reflect.ValueOf(target), "")
}

func (t *tool) describe(lang plan.Lang) *mcp.Tool {
	ui := map[string]any{"visibility": visibility(t.Name)}
	meta := mcp.Meta{"ui": ui}
	if t.OpensView {
		ui["resourceUri"] = viewURI
		meta["ui/resourceUri"] = viewURI
	}
	return &mcp.Tool{
		Name: t.Name, Title: t.Title.In(lang), Description: t.Description, InputSchema: t.listedSchema(), Meta: meta,
		Annotations: &mcp.ToolAnnotations{
			ReadOnlyHint: t.Effect == reads, IdempotentHint: t.Effect == reads,
			DestructiveHint: new(t.Effect == destroys), OpenWorldHint: new(false),
		},
	}
}
