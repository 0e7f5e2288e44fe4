package money

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/palmaplan/palmaplan/layout/plan"
)

const (
	maxDigits     = 15 // of plan.MaxMoney
	groupLength   = 3  // digits between two thousands separators
	maxTextLength = 100
)

// Parse reads an amount in a currency's main unit: 6500.5, 6,500.50, 6 500,50 €, EUR 6500, 6.5k or 6.5e3.
// An empty text is 0. It never rounds, and refuses the sign or code of another currency.
func Parse(text, currency string) (plan.Money, error) {
	number, mark := cutCurrency(withoutSpaces(text))
	if mark != "" && currency != "" && !strings.Contains(mark, currency) {
		return 0, plan.Refuse(plan.Invalid, otherCurrency.With(plan.Quoted(text), currency))
	}
	if number == "" && mark != "" {
		return 0, notANumber(text)
	}
	amount, err := parseDecimal(text, number, Decimals(currency))
	return plan.Money(amount), err
}

// ParseQuantity reads how much of a material is used, such as 12.5.
func ParseQuantity(text string) (plan.Quantity, error) {
	quantity, err := parseDecimal(text, withoutSpaces(text), quantityDecimals)
	return plan.Quantity(quantity), err
}

const quantityDecimals = 3

// withoutSpaces also drops the apostrophes that the Swiss put between thousands.
func withoutSpaces(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '\'' || r == '’' {
			return -1
		}
		return unicode.ToUpper(r)
	}, text)
}

// cutCurrency takes a sign or a code off a number, and gives the currencies that it may stand for.
func cutCurrency(text string) (number, currencies string) {
	for _, symbol := range symbols {
		if before, after, found := strings.Cut(text, symbol.sign); found && (after == "" || before == "" || before == "-") {
			return before + after, symbol.currencies
		}
	}
	if len(text) < codeLength {
		return text, ""
	}
	if isCode(text[:codeLength]) {
		return text[codeLength:], text[:codeLength]
	}
	if end := len(text) - codeLength; isCode(text[end:]) {
		return text[:end], text[end:]
	}
	return text, ""
}

func notANumber(text string) error {
	return plan.Refuse(plan.Invalid, notAnAmount.With(plan.Quoted(text)))
}

// parseDecimal gives a number times ten to the power of some decimals. Refusals quote the text as it was written.
func parseDecimal(written, number string, decimals int) (int64, error) {
	if number == "" {
		return 0, nil
	}
	number, negative := strings.CutPrefix(strings.Replace(number, "−", "-", 1), "-")
	number, exponent, ok := cutExponent(number)
	whole, fraction := splitDecimals(number)
	digits := whole + fraction
	if !ok || digits == "" || len(number) > maxTextLength || strings.Trim(digits, "0123456789") != "" {
		return 0, notANumber(written)
	}
	if exponent == 0 && mayBeMisread(number, decimals) {
		return 0, plan.Refuse(plan.Ambiguous, thousandsOrDecimals.With(plan.Quoted(written)))
	}
	significant := strings.TrimRight(digits, "0")
	zeros := decimals + exponent + len(whole) - len(significant)
	significant = strings.TrimLeft(significant, "0")
	switch {
	case significant == "":
		return 0, nil
	case zeros < 0:
		return 0, plan.Refuse(plan.Invalid, tooManyDecimals.With(plan.Quoted(written), decimals))
	case len(significant)+zeros > maxDigits:
		return 0, plan.Refuse(plan.TooLarge, tooManyDigits.With(plan.Quoted(written)))
	}
	value, _ := strconv.ParseInt(significant, 10, 64) // it is at most 15 digits
	if negative {
		value = -value
	}
	return value * powerOfTen(zeros), nil
}

// cutExponent takes K, M or E6 off the end of a number.
func cutExponent(text string) (number string, exponent int, ok bool) {
	if thousands, found := strings.CutSuffix(text, "K"); found {
		return thousands, 3, true
	}
	if millions, found := strings.CutSuffix(text, "M"); found {
		return millions, 6, true
	}
	number, power, found := strings.Cut(text, "E")
	if !found {
		return number, 0, true
	}
	parsed, err := strconv.ParseInt(power, 10, 16)
	return number, int(parsed), err == nil
}

// splitDecimals finds the decimal mark, and drops thousands separators. A mark that is neither stays, and makes no number.
func splitDecimals(number string) (whole, fraction string) {
	if digits, grouped := ungroup(number, ","); grouped {
		return digits, ""
	}
	if digits, grouped := ungroup(number, "."); grouped && strings.Count(number, ".") > 1 {
		return digits, ""
	}
	mark := strings.LastIndexAny(number, ".,")
	if mark < 0 {
		return number, ""
	}
	separator := ","
	if number[mark] == ',' {
		separator = "."
	}
	whole, _ = ungroup(number[:mark], separator)
	return whole, number[mark+1:]
}

// ungroup drops the separators of a whole number such as 1,200,000. It leaves any other text as it is.
func ungroup(number, separator string) (digits string, grouped bool) {
	groups := strings.Split(number, separator)
	first := groups[0]
	if len(groups) < 2 || first == "" || first[0] == '0' || len(first) > groupLength || strings.ContainsAny(first, ".,") {
		return number, false
	}
	for _, group := range groups[1:] {
		if len(group) != groupLength {
			return number, false
		}
	}
	return strings.Join(groups, ""), true
}

// mayBeMisread reports whether a lone mark before three digits could be meant either way.
// That is 1,200 where there are three decimals, and 1.200 where there are fewer.
func mayBeMisread(number string, decimals int) bool {
	mark := "."
	if decimals >= groupLength {
		mark = ","
	}
	_, grouped := ungroup(number, mark)
	isRound := mark == "," || strings.HasSuffix(number, "0") // 1.234 simply has too many decimals
	return grouped && isRound && strings.Count(number, mark) == 1
}
