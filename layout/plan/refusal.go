package plan

// Code says what kind of refusal it is. Programs branch on it.
type Code string

// The refusal codes.
const (
	NotFound  Code = "not_found"
	Ambiguous Code = "ambiguous"
	Invalid   Code = "invalid"
	Cycle     Code = "cycle"
	Stale     Code = "stale"
	Conflict  Code = "conflict"
	Locked    Code = "locked"
	Forbidden Code = "forbidden"
	TooLarge  Code = "too_large"

	Unavailable Code = "unavailable" // the database is out of reach, full or read-only, which may pass
)

// Refusal is an error that is safe to show, and says what to correct.
type Refusal struct {
	Code    Code
	Message Message
	Command int    // the position of the command at fault in a patch, from 1; 0 if none
	Field   string // the argument at fault, if one is
}

// Refuse returns a refusal.
func Refuse(code Code, message Message) *Refusal { return &Refusal{Code: code, Message: message} }

// In words the refusal, with the command and field at fault.
func (r *Refusal) In(lang Lang) string {
	switch {
	case r.Command > 0 && r.Field != "":
		return inCommandField.With(r.Command, r.Field, r.Message).In(lang)
	case r.Command > 0:
		return inCommand.With(r.Command, r.Message).In(lang)
	case r.Field != "":
		return inField.With(r.Field, r.Message).In(lang)
	}
	return r.Message.In(lang)
}

func (r *Refusal) Error() string { return r.In(English) }

// InField names the argument at fault in a refusal that names none yet. Other errors, and nil, pass through.
func InField(field string, err error) error {
	if refusal, ok := err.(*Refusal); ok && refusal.Field == "" { //nolint:errorlint // The core never wraps, and package errors needs reflection.
		named := *refusal
		named.Field = field
		return &named
	}
	return err
}
