package mpp

import (
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/project"
)

// customFields are those of one table.
type customFields struct {
	folder     string
	class      int // added to a field's number, it gives the FieldID of XML
	oldAliases int // the key of the property in which MPP9 has them
	families   []family
}

// family is a run of numbered fields, such as Text1 to Text30.
type family struct {
	name   string
	fields []field
}

// runs lists the fields from each first to each last.
func runs(bounds ...field) (fields []field) {
	for i := 0; i < len(bounds); i += 2 {
		for f := bounds[i]; f <= bounds[i+1]; f++ {
			fields = append(fields, f)
		}
	}
	return fields
}

const (
	flagFamily        = "Flag"
	outlineCodeFamily = "Outline Code"
)

var taskCustomFields = customFields{taskSchema.folder, project.TaskFields, 0x100001, taskFamilies()}

func taskFamilies() (families []family) {
	for kind, ids := range project.FieldIDs {
		named := family{name: project.FamilyNames[kind]}
		for _, id := range ids {
			if named.name == outlineCodeFamily { // its value is stored in the field after its own
				id++
			}
			named.fields = append(named.fields, field(id-project.TaskFields))
		}
		families = append(families, named)
	}
	return families
}

var resourceCustomFields = customFields{resourceSchema.folder, 0x0C400000, 0x100002, []family{
	{"Text", runs(8, 9, 30, 32, 97, 101, 225, 244)},
	{"Number", runs(112, 116, 205, 219)},
	{"Cost", runs(123, 125, 166, 172)},
	{"Date", runs(173, 182)},
	{"Start", runs(102, 106, 220, 224)},
	{"Finish", runs(107, 111, 190, 194)},
	{"Duration", runs(117, 119, 183, 189)},
	{flagFamily, runs(127, 135, 126, 126, 195, 204)},
	{outlineCodeFamily, []field{279, 281, 283, 285, 287, 289, 291, 293, 295, 297}},
}}

// readCustomFields gives each row's values, and defines the fields that have any.
func (r *reader) readCustomFields(t *table, custom customFields) ([][]project.FieldValue, error) {
	aliases, err := r.readAliases(t, custom)
	if err != nil {
		return nil, err
	}
	values := make([][]project.FieldValue, len(t.rows))
	for _, family := range custom.families {
		for i, f := range family.fields {
			if !t.has(f) {
				continue
			}
			id := custom.class + int(f)
			if family.name == outlineCodeFamily { // its value is stored in the field after its own
				id--
			}
			isUsed := false
			var choices *lookupTable
			for at := range t.rows {
				value, chosen := r.customValue(&t.rows[at], family.name, f)
				if chosen != nil {
					choices = chosen.table
				}
				if value != "" {
					values[at] = append(values[at], project.FieldValue{FieldID: id, Value: value})
					isUsed = true
				}
			}
			if isUsed {
				r.file.ExtendedAttributes = append(r.file.ExtendedAttributes, project.FieldDefinition{
					FieldID: id, FieldName: family.name + strconv.Itoa(i+1), Alias: aliases[id], ValueList: choices.list(family.name),
				})
			}
		}
	}
	return values, nil
}

// customValue also gives the entry of a lookup table that the value was chosen from, if any.
func (r *reader) customValue(row *row, family string, f field) (string, *lookupEntry) {
	if family == flagFamily {
		if row.is(f) {
			return "1", nil
		}
		return "", nil
	}
	stored := row.value(f)
	if chosen := r.lookups.find(stored, family); chosen != nil {
		return chosen.text(family), chosen
	}
	if family == outlineCodeFamily || isReference(stored) {
		return "", nil
	}
	return formatted(stored, family), nil
}

// formatted writes a value as XML has it. Zero, which Project shows for a value that is not set, gives nothing.
func formatted(stored blob, family string) string {
	switch family {
	case "Number", "Cost":
		if number := stored.number(); number != 0 {
			return strconv.FormatFloat(number, 'f', -1, 64)
		}
	case "Date", "Start", "Finish":
		if date := stored.instant(); date != 0 {
			return plan.Time(date).String() + ":00"
		}
	case "Duration":
		if length := stored.length(); length != nil && *length != 0 {
			text, _ := length.MarshalText()
			return string(text)
		}
	default:
		return stored.text()
	}
	return ""
}

// maxLabel is the size in bytes of the longest alias or entry of a lookup table, with room to spare.
const maxLabel = 1024

func (b blob) label() string { return b[:min(len(b), maxLabel)].text() }

// readAliases gives the names that users gave to fields, by FieldID.
func (r *reader) readAliases(t *table, custom customFields) (map[int]string, error) {
	aliases := map[int]string{}
	if r.number == 9 { // a text for each field of the map
		rest := r.properties[custom.oldAliases]
		for _, entry := range t.fieldMap {
			var alias string
			alias, rest = cutText(rest)
			if alias != "" {
				aliases[entry.int32At(mapFieldAt)] = alias
			}
		}
		return aliases, nil
	}
	content, err := r.stream(custom.folder+"Props", r.mask)
	if err != nil {
		return nil, err
	}
	// After the list's size come that size again, a count, and each field's ID with the offset of its alias.
	const definitions, countAt, entriesAt, entrySize = 0x4400001, 4, 8, 8
	list := propertiesOf(content)[definitions].from(4)
	for _, entry := range list.from(entriesAt).list(min(list.int32At(countAt), maxField), entrySize) {
		aliases[entry.int32At(0)] = list.from(entry.int32At(4)).label()
	}
	return aliases, nil
}
