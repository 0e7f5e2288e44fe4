package plan

import (
	"slices"
	"strconv"
)

// View is a way to look at a schedule, kept under a name for everyone.
type View struct {
	Name    string
	Filter  string
	Columns []ViewColumn // none for the usual ones
	GroupBy string       // a column's name
	Sort    string       // a column's name, after "-" if the last comes first
	Zoom    string       // see IsZoom
}

// ViewColumn is a column of a view's grid.
type ViewColumn struct {
	Name  string
	Width int32 // pixels; 0 for its usual width
}

// ColumnName names a custom field's column by its ID, so that a view keeps it when it is renamed.
func (f *CustomField) ColumnName() string { return "field" + strconv.Itoa(int(f.ID)) }

// The limits of named views.
const (
	MaxViews       = 50
	MaxViewName    = 80 // characters
	MaxColumns     = 40
	MaxColumnWidth = 800 // pixels
)

// ZoomNames spells the zooms that have a name, from the closest.
var ZoomNames = [...]string{"hour", "day", "week", "month", "quarter", "year"}

// IsZoom reports whether a text is one of ZoomNames, a number of pixels per week, or empty for a zoom that fits.
func IsZoom(text string) bool {
	_, isNumber := parseDigits(text)
	return text == "" || isNumber || slices.Contains(ZoomNames[:], text)
}

func viewsFault(views []View) *Refusal {
	if len(views) > MaxViews {
		return faultIf(true, &tooManyViews, MaxViews)
	}
	for _, view := range views {
		if fault := view.fault(); fault != nil {
			return fault
		}
	}
	return nil
}

func (v View) fault() *Refusal {
	for _, column := range v.Columns {
		badWidth := column.Width < 0 || column.Width > MaxColumnWidth
		if fault := firstFault(nameFault(column.Name), faultIf(badWidth, &columnTooWide, MaxColumnWidth)); fault != nil {
			return fault.inProperty("columns")
		}
	}
	return firstFault(
		nameFault(v.Name).inProperty("name"),
		textFault(v.Name, MaxViewName).inProperty("name"),
		textFault(v.Filter, MaxName).inProperty("filter"),
		textFault(v.GroupBy, MaxName).inProperty("group_by"),
		textFault(v.Sort, MaxName).inProperty("sort"),
		textFault(v.Zoom, MaxViewName).inProperty("zoom"),
		faultIf(len(v.Columns) > MaxColumns, &tooManyColumns, MaxColumns).inProperty("columns"),
	)
}

var (
	tooManyViews   = Phrase{EN: "A schedule has at most {0} named views. Delete one first.", FR: "Un planning a au plus {0} vues nommées. Supprimez-en une d’abord."}
	tooManyColumns = Phrase{EN: "A view has at most {0} columns.", FR: "Une vue a au plus {0} colonnes."}
	columnTooWide  = Phrase{EN: "A column’s width is from 0 to {0} pixels.", FR: "La largeur d’une colonne va de 0 à {0} pixels."}
)
