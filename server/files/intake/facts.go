package intake

import "errors"

// Facts say how a file was read, for a preview in which people correct it. Each names the option that changes it.
// Those that a refusal came before are left empty.
type Facts struct {
	Tasks     []Task // the first few
	TaskCount int    // groups included

	TakesStart bool // its format may leave tasks without dates; the option start
	DaysOff    bool // it lists days off; the option member

	Encoding        string // of a text file, such as "utf-8"; the option encoding
	EncodingAssumed bool   // nothing in the file or the options said which

	Sheets []string // of a workbook
	Sheet  string   // the one taken; the option sheet

	HeadingLine int           // 0 if the table has no headings; the option columns, as headings=LINE
	Columns     []ColumnFacts // those that have a heading or a value, from left to right

	DateOrder      string // "dmy", "mdy" or "ymd", or empty if none was needed or found; the option dates
	DatesAmbiguous bool   // the dates alone could be read in another order
}

// ColumnFacts say how one column was read. The option columns changes it, as FIELD=$LETTER.
type ColumnFacts struct {
	Letter  string
	Heading string
	Samples []string // its first few different values
	Field   string   // empty if it was not read
	By      Evidence
}

// Evidence is why a column was taken for a field.
type Evidence string

// The kinds of evidence.
const (
	ByHeading Evidence = "heading"
	ByContent Evidence = "content"
	ByChoice  Evidence = "choice" // the caller's
)

type errorWithFacts struct {
	error
	facts Facts
}

func (e errorWithFacts) Unwrap() error { return e.error }

// AttachTo makes a refusal carry the facts. Nil passes through.
func (f *Facts) AttachTo(err error) error {
	if err == nil {
		return nil
	}
	return &errorWithFacts{err, *f}
}

// FactsIn gives what was known of a file when it was refused.
func FactsIn(err error) Facts {
	if found, ok := errors.AsType[*errorWithFacts](err); ok {
		return found.facts
	}
	return Facts{}
}
