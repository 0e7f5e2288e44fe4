package tools

import (
	"encoding/json"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

const (
	// maxValues bounds the names and values in a call's JSON. Decoded, a small one takes some twenty times its bytes.
	maxValues = 1_000_000
	// maxItems bounds a list in the arguments, whose items a command may compare with one another.
	maxItems = 20_000
)

// CheckValues refuses JSON that would take too much memory to decode.
func CheckValues(text string) error {
	if len(text) <= maxValues {
		return nil
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	for values := 0; values <= maxValues; {
		token, err := decoder.Token()
		if err != nil {
			return nil //nolint:nilerr // The text has ended, or its decoding will stop here too.
		}
		if token != json.Delim('}') && token != json.Delim(']') {
			values++
		}
	}
	return plan.Refuse(plan.TooLarge, tooManyValues.With(maxValues))
}
