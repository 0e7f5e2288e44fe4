package plan

import (
	"cmp"
	"strings"
)

// A custom field's number is kept as a decimal text, so that no digit of it is ever rounded.

// CanonicalNumber reads "-1234.50", "1 234,5" or "1,234.5", and spells it as a field stores it.
// It refuses "1,000", which may mean one or a thousand.
func CanonicalNumber(text string) (number string, ok bool) {
	text, negative := strings.CutPrefix(text, "-")
	if !negative {
		text = strings.TrimPrefix(text, "+")
	}
	whole, decimals, pointed := strings.Cut(text, ".")
	if !pointed && strings.Count(text, ",") == 1 {
		whole, decimals, _ = strings.Cut(text, ",")
		if len(decimals) == 3 && len(whole) <= 3 && whole != "0" {
			return "", false
		}
	}
	whole = withoutGrouping(whole)
	digits := whole + decimals
	if digits == "" || strings.Trim(digits, "0123456789") != "" {
		return "", false
	}
	whole = cmp.Or(strings.TrimLeft(whole, "0"), "0")
	decimals = strings.TrimRight(decimals, "0")
	number = whole
	if decimals != "" {
		number += "." + decimals
	}
	if negative && number != "0" {
		number = "-" + number
	}
	return number, len(whole)+len(decimals) <= MaxFieldDigits
}

// withoutGrouping takes out of a whole number the commas or spaces that each come before three digits.
func withoutGrouping(whole string) string {
	for _, separator := range [...]string{",", " ", "\u00a0", "\u202f"} {
		for {
			at := strings.LastIndex(whole, separator)
			following := len(whole) - at - len(separator)
			if at <= 0 || following == 0 || following%3 != 0 {
				break
			}
			whole = whole[:at] + whole[at+len(separator):]
		}
	}
	return whole
}

// CompareNumbers orders two numbers from CanonicalNumber, as cmp.Compare does.
func CompareNumbers(a, b string) int {
	aSize, aNegative := strings.CutPrefix(a, "-")
	bSize, bNegative := strings.CutPrefix(b, "-")
	switch {
	case aNegative && bNegative:
		return CompareNumbers(bSize, aSize)
	case aNegative:
		return -1
	case bNegative:
		return 1
	}
	aWhole, _, _ := strings.Cut(a, ".")
	bWhole, _, _ := strings.Cut(b, ".")
	return cmp.Or(cmp.Compare(len(aWhole), len(bWhole)), strings.Compare(a, b))
}
