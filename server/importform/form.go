// Package importform is the import dialog: the markup of a preview, and the reading of the choices made in it.
// The view's Files and the screen's Import page both show it. It keeps no state: each sending holds every choice.
package importform

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/planner"
)

// The fields that the pages around the dialog set or read.
const (
	UploadField = "upload"    // the name under which the file is kept
	FileField   = "file_name" // the file's own
	ActionField = "do"        // the button that was pressed
)

// The actions that the pages around the dialog tell apart.
const (
	Confirm = "confirm"
	Discard = "discard"
	Recheck = "recheck" // a confirmation found another schedule than the one shown
)

// The other actions.
const (
	readAgain     = "read"
	allSides      = "all:"       // followed by a side
	pageColumns   = "columns:"   // followed by an offset
	pageConflicts = "conflicts:" // likewise
)

// The other fields. One that is empty leaves the matter to the file.
const (
	nameField     = "name"
	startField    = "start"
	holidaysField = "holidays"
	sheetField    = "sheet"
	headingsField = "headings"
	datesField    = "dates"
	encodingField = "encoding"
	memberField   = "member"
	updateField   = "update"
	shownField    = "shown"

	columnPrefix = "column." // followed by a letter
	tableField   = "table"   // the sheet and the line of headings for which columns were chosen
	chosenField  = "chosen"  // the columns that were chosen before this sending

	sidePrefix = "side." // followed by a conflict's ID
	sidesField = "sides" // the side of every conflict that has none of its own

	fileSide     = "file"
	scheduleSide = "schedule"
)

// Choices are what someone has set in the dialog.
type Choices struct {
	values url.Values
	action string

	columns map[string]string // the field of each letter
	sides   map[string]string // by conflict, where it is not that of all the others
}

// Parse reads a sending of the dialog, and carries out the buttons that only change choices.
func Parse(sent url.Values) Choices {
	c := Choices{values: url.Values{}, action: sent.Get(ActionField), columns: map[string]string{}, sides: map[string]string{}}
	maps.Copy(c.values, sent)
	side, settlesAll := strings.CutPrefix(c.action, allSides)
	if settlesAll {
		c.values.Set(sidesField, side)
	}
	for _, pager := range []string{pageColumns, pageConflicts} {
		if offset, turns := strings.CutPrefix(c.action, pager); turns {
			c.values.Set(pager, offset)
		}
	}
	// A line of headings means nothing in another sheet, nor do columns under other headings.
	shownSheet, _, wasShown := strings.Cut(c.get(tableField), "/")
	if wasShown && shownSheet != url.QueryEscape(c.get(sheetField)) {
		c.values.Del(headingsField)
	}
	sameTable := !wasShown || c.get(tableField) == c.table()
	for name := range sent {
		value := c.get(name)
		if letter, isColumn := strings.CutPrefix(name, columnPrefix); isColumn && sameTable && value != "" {
			c.columns[letter] = value
		}
		if conflict, isSide := strings.CutPrefix(name, sidePrefix); isSide && !settlesAll && value != c.usualSide() {
			c.sides[conflict] = value
		}
	}
	return c
}

// Action is the button that was pressed.
func (c Choices) Action() string { return c.action }

func (c Choices) get(name string) string { return strings.TrimSpace(c.values.Get(name)) }

func (c Choices) table() string {
	return url.QueryEscape(c.get(sheetField)) + "/" + c.get(headingsField)
}

func (c Choices) usualSide() string {
	if c.get(sidesField) == fileSide {
		return fileSide
	}
	return scheduleSide
}

// offset gives where a list's page starts.
func (c Choices) offset(pager string, total int) int {
	offset, err := strconv.Atoi(c.get(pager))
	if err != nil || offset < 0 || offset >= total {
		return 0
	}
	return offset
}

// Request asks for the preview of the choices: into a schedule, or as a new one if into is nil.
func (c Choices) Request(into *planner.State) exchange.PreviewRequest {
	request := exchange.PreviewRequest{Upload: c.get(UploadField), Confirm: c.action == Confirm, Shown: c.get(shownField)}
	request.File.Name = c.get(FileField)
	request.Options = files.Options{
		Name: c.get(nameField), Start: c.get(startField), Holidays: c.get(holidaysField),
		Dates: c.get(datesField), Sheet: c.values.Get(sheetField), Encoding: c.get(encodingField), Columns: c.columnOptions(),
	}
	if into == nil {
		return request
	}
	request.Into = into
	request.Member = c.get(memberField)
	request.Update = c.get(updateField) != ""
	request.Settlement = c.settlement()
	return request
}

// columnOptions puts the newest choices first, so that they win a field from the column that had it.
func (c Choices) columnOptions() []string {
	earlier := strings.Fields(c.get(chosenField))
	var newest, others []string
	for _, letter := range slices.Sorted(maps.Keys(c.columns)) {
		option := columnOption(c.columns[letter], letter)
		if slices.Contains(earlier, option) {
			others = append(others, option)
		} else {
			newest = append(newest, option)
		}
	}
	if line := c.get(headingsField); line != "" {
		others = append(others, "headings="+line)
	}
	return append(newest, others...)
}

func columnOption(field, letter string) string { return field + "=$" + letter }

func (c Choices) settlement() files.Settlement {
	settlement := files.Settlement{Offered: true}
	if c.usualSide() == fileSide {
		settlement.Take = []string{"all"}
	}
	for conflict, side := range c.sides {
		if side == fileSide {
			settlement.Take = append(settlement.Take, conflict)
		} else {
			settlement.Keep = append(settlement.Keep, conflict)
		}
	}
	return settlement
}
