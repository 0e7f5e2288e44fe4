package informal

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

var numberWords = Lookup(map[string]string{
	"1": "a,one,un,une", "2": "two,deux", "3": "three,trois", "4": "four,quatre", "5": "five,cinq", "6": "six",
	"7": "seven,sept", "8": "eight,huit", "9": "nine,neuf", "10": "ten,dix", "11": "eleven,onze", "12": "twelve,douze",
})

// inFigures spells a small English or French number with digits. It leaves any other folded word as it is.
func inFigures(word string) string { return cmp.Or(numberWords[word], word) }

var (
	// leadingWord matches any word but the last, with any number glued to it. The last is left out, or "A" would be a duration.
	leadingWord = LazyPattern(`[\d.,]*\pL+ `)
	// amountIdioms apply in order, once numbers are in figures.
	amountIdioms = []struct {
		pattern *regexp.Regexp
		plain   string
	}{
		{regexp.MustCompile(`\ban hour\b`), "1 hour"},
		{regexp.MustCompile(`^([+-]?\d+) ?(?:h|heures?) ?([0-5]\d)$`), "${1}h ${2}m"},
		{regexp.MustCompile(`^([+-]?\d+) ?(\pL+) (?:et demie?|and 1 half)$`), "$1.5 $2"},
		{regexp.MustCompile(`^([+-]?\d+)(?: and 1 half| ?½| 1/2) ?(\pL)`), "$1.5 $2"},
		{regexp.MustCompile(`^([+-]?)(?:1 )?(?:half|demie?|½|1/2)(?: 1)?[- ]?(\pL)`), "${1}0.5 $2"},
		{regexp.MustCompile(`(\pL) (?:and|et) (\d)`), "$1 $2"},
	}
)

// Amount respells for plan.ParseAmount a duration such as "1h30", "two weeks" or "une demi-journée".
// It leaves a text that is none for the caller to refuse.
func Amount(text string) string {
	if _, err := plan.ParseAmount(text); err == nil || len(text) > MaxText {
		return text
	}
	plain := leadingWord().ReplaceAllStringFunc(strings.ReplaceAll(layout.Fold(text), "-a-", " a "), func(word string) string {
		return inFigures(strings.TrimSpace(word)) + " "
	})
	for _, idiom := range amountIdioms {
		plain = idiom.pattern.ReplaceAllString(plain, idiom.plain)
	}
	plain = PlainAmount(plain, "")
	if _, err := plan.ParseAmount(plain); err != nil {
		return text
	}
	return plain
}
