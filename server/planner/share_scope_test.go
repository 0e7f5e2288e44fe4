package planner

import (
	"testing"

	"github.com/palmaplan/palmaplan/store"
)

func TestALinkOfTheFirstReleaseStillMatchesLabelsAlone(t *testing.T) {
	const stored = `build OR -"go live" (draft) tag:client -member:"Ada Byron" "" -`
	const want = `label:build label:OR -label:"go live" label:(draft) tag:client -member:"Ada Byron"`
	if got := filterOf(store.Share{Filter: stored}); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
