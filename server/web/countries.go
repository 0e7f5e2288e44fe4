package web

import (
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/holidays"
)

type country struct{ Code, Name string }

// countries lists those whose holidays are known, by name.
func countries(lang plan.Lang) []country {
	names := []*display.Dictionary{plan.English: display.English, plan.French: display.French}[lang].Regions()
	var list []country
	for _, code := range holidays.Countries() {
		list = append(list, country{code, code})
		if region, err := language.ParseRegion(code); err == nil {
			list[len(list)-1].Name = names.Name(region)
		}
	}
	slices.SortFunc(list, func(a, b country) int { return strings.Compare(layout.Fold(a.Name), layout.Fold(b.Name)) })
	return list
}
