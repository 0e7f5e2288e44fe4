package plan

// View is a way to look at a schedule, kept under a name for everyone.
type View struct {
	Name    string
	Filter  string
	Columns []ViewColumn
	GroupBy string
	Sort    string
	Zoom    string
}

// ViewColumn is a column of a view's grid.
type ViewColumn struct {
	Name  string
	Width int32 // pixels; 0 for its usual width
}
