package holidays

import (
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Country is a country or a region, with its name in some language.
type Country struct{ Code, Name string }

// Named lists the countries whose holidays are known, by name.
func Named(lang plan.Lang) []Country {
	names := []*display.Dictionary{plan.English: display.English, plan.French: display.French}[lang].Regions()
	var list []Country
	for _, code := range Countries() {
		list = append(list, Country{code, code})
		if region, err := language.ParseRegion(code); err == nil {
			list[len(list)-1].Name = names.Name(region)
		}
	}
	slices.SortFunc(list, func(a, b Country) int { return strings.Compare(layout.Fold(a.Name), layout.Fold(b.Name)) })
	return list
}
