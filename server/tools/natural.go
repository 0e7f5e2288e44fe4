package tools

import (
	"maps"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// The files natural*.go rewrite what a model writes from habit in the documented form, before anything is decoded.
// They act only where the meaning is plain, and leave the rest as it is, to be refused. The view needs none of it.

// normaliseCall rewrites a tool's arguments in place. readPatch then does the rest for each command.
func (c *call) normaliseCall(t *tool, arguments map[string]any) error {
	if id, _ := arguments["request_id"].(string); strings.HasPrefix(id, viewRequestPrefix) || viewOnly(t.Name) {
		return nil
	}
	schema := t.schema()
	normalise(t.Name, arguments, schema)
	if schema.Properties["commands"] != nil && arguments["commands"] != nil {
		arguments["commands"] = mapped(listOf(arguments["commands"]), plainCommand)
	}
	liftReasons(arguments)
	if t.Effect == reads { // nothing is kept, so there is nothing to explain or to repeat
		delete(arguments, "reason")
		delete(arguments, "request_id")
	}
	if t.Name == "manage_members" && arguments["schedule"] == nil && (arguments["me"] != nil || arguments["join"] != nil) {
		arguments["schedule"] = allPeople
	}
	if slices.Contains(schema.Required, "schedule") && arguments["schedule"] == nil {
		return c.supplySchedule(t, arguments)
	}
	return nil
}

// supplySchedule names the caller's only schedule. A tool that destroys or shares is never left to guess.
func (c *call) supplySchedule(t *tool, arguments map[string]any) error {
	listings, err := c.planner.List(c.ctx, c.caller, false)
	if err != nil || len(listings) == 0 {
		return err
	}
	if len(listings) == 1 && t.Effect != destroys {
		arguments["schedule"] = listings[0].ID
		return nil
	}
	return c.askWhichSchedule(listings)
}

func (c *call) askWhichSchedule(listings []store.Listing) error {
	return invalid("schedule", whichSchedule.With(few(c, listings, func(l store.Listing) string { return l.ID + " " + label(l.Name) })))
}

// normalise rewrites the names and then the values of an object. The owner is the tool or command that takes it.
func normalise(owner string, object map[string]any, schema *jsonschema.Schema) {
	rename(owner, object, schema)
	gatherEntry(owner, object, schema)
	for name, property := range schema.Properties {
		if object[name] != nil {
			object[name] = plainValue(owner, name, object[name], property)
		}
	}
}

// gatherEntry makes an entry to add of arguments that were written beside the list, such as an absence's from and to.
func gatherEntry(owner string, object map[string]any, schema *jsonschema.Schema) {
	list := schema.Properties["add"]
	if list == nil || object["add"] != nil {
		return
	}
	entry := maps.Clone(object)
	maps.DeleteFunc(entry, func(name string, _ any) bool {
		return schema.Properties[name] != nil || name == "op" || name == "reason"
	})
	if len(entry) == 0 {
		return
	}
	written := slices.Collect(maps.Keys(entry))
	rename(owner, entry, list.Items)
	if entry[list.Items.Required[0]] == nil {
		return
	}
	for _, name := range written {
		delete(object, name)
	}
	object["add"] = []any{entry}
}

// liftReasons gives the call the reasons that were written in its commands or absences.
func liftReasons(arguments map[string]any) {
	commands := objectsIn(arguments["commands"])
	holders := slices.Concat([]map[string]any{arguments}, objectsIn(arguments["add"]), commands)
	private := arguments["add"] != nil
	for _, command := range commands {
		if command["op"] == "set_absences" {
			private = true
			holders = append(holders, objectsIn(command["add"])...)
		}
	}
	var reasons []string
	holders = slices.DeleteFunc(holders, func(holder map[string]any) bool { return textOf(holder["reason"]) == "" })
	for _, holder := range holders {
		reasons = append(reasons, textOf(holder["reason"]))
	}
	reasons = slices.Compact(reasons)
	if len(reasons) == 0 || (private && len(reasons) > 1) { // one absence's reason must not be kept with another
		return
	}
	for _, holder := range holders {
		delete(holder, "reason")
	}
	arguments["reason"] = strings.Join(reasons, "; ")
}

// strayArgument words the refusal of an argument, with the commands and tools that do take it.
func strayArgument(name string, schema *jsonschema.Schema) plan.Message {
	message := unknownName(name, schema.PropertyOrder, &unknownArgument)
	var takers []string
	for _, spec := range catalogue() {
		if spec.schema.Properties[name] != nil {
			takers = append(takers, spec.Op)
		}
	}
	for _, other := range slices.Sorted(maps.Keys(registry)) {
		properties := registry[other].schema().Properties
		inEntry := properties["add"] != nil && properties["add"].Items.Properties[name] != nil
		if (properties[name] != nil || inEntry) && !viewOnly(other) && !slices.Contains(takers, other) {
			takers = append(takers, other)
		}
	}
	if len(takers) == 0 || len(takers) > maxListed {
		return message
	}
	return takenElsewhere.With(message, takers)
}
