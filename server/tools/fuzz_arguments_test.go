package tools

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// choices turns the fuzzer's bytes into decisions. Once they run out, each decision is its plainest.
type choices []byte

func seededChoices(seed uint64) []byte {
	bytes := make([]byte, 1_000)
	_, _ = rand.NewChaCha8([32]byte{byte(seed), byte(seed >> 8), byte(seed >> 16)}).Read(bytes)
	return bytes
}

func (c *choices) roll(n int) int {
	if len(*c) == 0 {
		return 0
	}
	rolled := int((*c)[0]) % n
	*c = (*c)[1:]
	return rolled
}

func (c *choices) oneIn(n int) bool { return c.roll(n) == n-1 }

func choose[T any](c *choices, among []T) T { return among[c.roll(len(among))] }

// Values that get past validation, and then some that lie at or beyond an edge.
var (
	fuzzDates = strings.Fields(`2027-03-01 2027-03-06 2027-03-10T10:17 2027-04-05 2027-07-14 2027-08-02T00:00 2026-12-31 2028-02-29 2027-03-01T23:59
		1970-01-01 1970-01-01T00:00 1970-01-05 2149-12-31 2149-12-31T23:59 2149-12-31T24:00 2149-12-01 2060-01-01 1969-12-31 2150-01-01 0000-00-00
		next-week fin-mars 29/02 S53 W1-1970 end-of-2149 in-999-years 999-days-ago 15-Mar-27`)
	fuzzAmounts = strings.Fields(`1d 3d 2w 4h 0 1m -1d -3w 2ed -2ed 0.5d 50% -50% 100000% 0.0001d 26000d 36600ed -14900d -20878ed 5200w 52704000m
		2147483647m -2147483648m 99999999999d 1h30 -half-day 99999999999h59`)
	fuzzBlocks  = strings.Fields(`b1 b2 b3 b4 b5 b6 b7 b8 b9 b10 b11 b12 b1 b2 b3 b13 k`)
	fuzzGroups  = strings.Fields(`g1 g1 g1 g2`)
	fuzzMembers = strings.Fields(`m1 m1 m1 m2`)
	fuzzFilters = []string{"is:critical", "is:late -is:milestone", "is:at-risk", "is:violated", "from:2149-12-31", "to:1970-01-01", "group:g1", "member:m1 status:doing", `"`, "tag:x", "-"}
	fuzzRanks   = strings.Fields(`Baseline 1 2 3 5 now 0 -1 2147483647`)
	fuzzNumbers = []any{1, 2, 3, 0, 50, 100, 99, 101, -1, 1_000, 100_000, 2147483647, -2147483647, 1e18, 0.5, json.Number("1e999")}
	oddTexts    = []string{
		"", " ", "b0", "b2147483647", "b-1", "b99999999999", "l1", "k1", "a1", "c1", "Twin", "\x00", "a\nb", "{0}", "<\"'&\\", "=1+1", "é\u202e😀", "%", "null", "[[", "{}",
		strings.Repeat("é", plan.MaxName), strings.Repeat("x ", plan.MaxNotes/2+1),
	}
	wrongTypes = []any{nil, true, 7, "text", []any{}, []any{nil}, []any{[]any{1}}, map[string]any{}, map[string]any{"op": 1}}
)

// fuzzTexts has the texts for the properties that each key names.
var fuzzTexts = map[string][]string{
	"schedule": {"$S"},
	"start end date deadline not_before status_date constraint_date actual_start actual_end from to": fuzzDates,
	"by duration remaining lag estimate":         fuzzAmounts,
	"block milestone":                            fuzzBlocks,
	"blocks items item keep target before after": slices.Concat(fuzzBlocks, fuzzGroups, []string{"l1", "l2", "m1", "c1", "c2", "a1", "k1"}),
	"group parent into":                          fuzzGroups,
	"member members for remove":                  fuzzMembers,
	"line":                                       {"l1", "l2", "l5", "k"},
	"link":                                       {"k1", "k2", "k5"},
	"action":                                     {"Sign", "a1", "a2"},
	"calendar":                                   {"c1", "c2", "c3", "k"},
	"key":                                        {"k", "j"},
	"filter":                                     fuzzFilters,
	"reference version":                          fuzzRanks,
	"proposal":                                   {"$P"},
	"mode":                                       plan.ModeNames[:],
	"type":                                       plan.LinkTypeNames[:],
	"constraint":                                 plan.ConstraintNames[:],
	"status":                                     plan.StatusNames[:],
	"color":                                      {"red", "#00ff00"},
	"holidays":                                   {"FR", "US", "JP", ""},
	"day working_days":                           strings.Fields("mon tue fri sat sun"),
	"hours":                                      {"09:00-17:00", "00:00-24:00", "00:00-00:01", "23:59-24:00", "08:00-09:00,22:00-24:00", "off"},
	"email":                                      {"someone@example.com"},
	"lang":                                       {"en", "fr"},
	"path":                                       {""}, // server/files has a fuzz test of its own
	"name label notes tags add_tags actions reason": {"One", "Two", "Three", "Zoé", "b1"},
}

func (c *choices) text(name, description string) string {
	if name != "path" && c.oneIn(24) {
		return choose(c, oddTexts)
	}
	switch {
	case name == "after" && strings.Contains(description, "lag") && c.oneIn(2):
		return choose(c, fuzzBlocks) + " " + choose(c, plan.LinkTypeNames[:]) + "+" + choose(c, fuzzAmounts)
	case name == "members" && strings.Contains(description, "%") && c.oneIn(2):
		return choose(c, fuzzMembers) + choose(c, []string{" 50%", " 100000%", " 1%", " 4294967297%"})
	case (name == "from" || name == "to") && (strings.Contains(description, "block or group") || description == ""):
		name = "item"
	case (name == "from" || name == "to") && (strings.Contains(description, "rank") || strings.Contains(description, "now")):
		name = "version"
	}
	for names, texts := range fuzzTexts {
		if slices.Contains(strings.Fields(names), name) {
			return choose(c, texts)
		}
	}
	return choose(c, oddTexts)
}

// value mostly conforms to a schema, and suits the property's name.
func (c *choices) value(name string, schema *jsonschema.Schema, description string) any {
	switch {
	case name != "path" && c.oneIn(80):
		return choose(c, wrongTypes)
	case len(schema.Enum) > 0:
		return choose(c, schema.Enum)
	case schema.Type == "string":
		return c.text(name, description)
	case schema.Type == "boolean":
		return !c.oneIn(3)
	case schema.Type == "array":
		return c.list(name, schema)
	case schema.Type == "object" && name == "commands":
		spec := choose(c, catalogue())
		return c.object(spec.schema, map[string]any{"op": spec.Op})
	case schema.Type == "object":
		return c.object(schema, map[string]any{})
	}
	return choose(c, fuzzNumbers)
}

func (c *choices) list(name string, schema *jsonschema.Schema) []any {
	list := make([]any, choose(c, []int{1, 1, 1, 1, 1, 2, 2, 3, 3, 0}))
	for i := range list {
		list[i] = c.value(name, schema.Items, schema.Description)
	}
	if c.oneIn(60) && len(jsonOf(list)) < 1_000 {
		return slices.Repeat(list, plan.MaxList+1)
	}
	return list
}

// object sets the required properties that are missing, and one or two others.
func (c *choices) object(schema *jsonschema.Schema, object map[string]any) map[string]any {
	set := func(name string) {
		object[name] = c.value(name, schema.Properties[name], schema.Properties[name].Description)
	}
	for _, name := range schema.PropertyOrder {
		if object[name] == nil && (slices.Contains(schema.Required, name) || name == "block") {
			set(name)
		}
	}
	for range min(1+c.roll(3), len(schema.PropertyOrder)) {
		set(choose(c, schema.PropertyOrder))
	}
	return object
}

// arguments starts from a call that works, or from nothing.
func (c *choices) arguments(tool string) string {
	start := map[string]any{}
	if good := choose(c, trials[tool].good); len(good) < 1_000 && !c.oneIn(3) {
		_ = json.Unmarshal([]byte(good), &start) // another test runs each
	}
	object := c.object(registry[tool].schema(), start)
	if object["lang"] = c.text("lang", ""); tool == "propose_fixes" {
		object["seconds"] = choose(c, []float64{0.02, 0.02, 0.02, 1e-300, 0, 1e300}) // a search may rightly take 50 s
	}
	return jsonOf(object)
}

func jsonOf(value any) string {
	encoded, _ := json.Marshal(value)
	return string(encoded)
}
