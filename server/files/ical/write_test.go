package ical_test

import (
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plantest"
	given "github.com/palmaplan/palmaplan/server/advise/advisetest"
	"github.com/palmaplan/palmaplan/server/files/ical"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

func TestAnInactiveBlockIsNoEvent(t *testing.T) {
	a := given.Plan(t, given.Lasting("Kept", "2d"), given.Lasting("Dropped", "2d"), given.Inactive("Dropped", true))
	var written strings.Builder
	if err := ical.Write(&written, a, nil, intake.Origin{}, plantest.Start); err != nil {
		t.Fatal(err)
	}
	if text := written.String(); !strings.Contains(text, "Kept") || strings.Contains(text, "Dropped") {
		t.Error(text)
	}
}
