package mpp_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// today is a Monday.
var today = plan.DayOf(2027, 3, 1)

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func refused(t *testing.T, err error, words string) {
	t.Helper()
	var refusal *plan.Refusal
	if !errors.As(err, &refusal) || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a refusal that says %q", err, words)
	}
}
