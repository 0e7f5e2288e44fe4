// Package money reads and writes amounts. They are stored in a currency's minor unit, and spelled in its main unit.
package money

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// The ISO 4217 currencies that do not have two decimals. Stored amounts depend on these lists, so a code never moves between them.
const (
	withNoDecimals    = "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF"
	withThreeDecimals = "BHD IQD JOD KWD LYD OMR TND"
)

const codeLength = 3

// Decimals is how many decimals a currency has. A schedule with no currency has two.
func Decimals(currency string) int {
	switch {
	case len(currency) != codeLength:
		return 2
	case strings.Contains(withNoDecimals, currency):
		return 0
	case strings.Contains(withThreeDecimals, currency):
		return 3
	}
	return 2
}

// MainUnit is one euro, one yen or one dinar.
func MainUnit(currency string) plan.Money { return plan.Money(powerOfTen(Decimals(currency))) }

func powerOfTen(exponent int) int64 {
	power := int64(1)
	for range exponent {
		power *= 10
	}
	return power
}

// symbols gives the currencies that each sign may stand for.
var symbols = [...]struct{ sign, currencies string }{
	{"€", "EUR"}, {"£", "GBP"}, {"₹", "INR"}, {"₩", "KRW"}, {"R$", "BRL"}, {"¥", "JPY CNY"},
	{"$", "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP UYU"},
}

// ParseCurrency reads an ISO 4217 code, or a sign that only one currency has. An empty text is no currency.
func ParseCurrency(text string) (string, error) {
	code := strings.ToUpper(strings.TrimSpace(text))
	for _, symbol := range symbols {
		if code == symbol.sign && isCode(symbol.currencies) {
			return symbol.currencies, nil
		}
	}
	if code != "" && !isCode(code) {
		return "", plan.Refuse(plan.Invalid, notACurrency.With(plan.Quoted(text)))
	}
	return code, nil
}

func isCode(text string) bool {
	return len(text) == codeLength && strings.Trim(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == ""
}

// Restate gives the same figure in another currency's minor unit: 600.00 euros become 600 yen. Nothing is converted.
// It is refused if the figure has more decimals than that currency, or grows out of range.
func Restate(amount plan.Money, from, to string) (plan.Money, error) {
	scaled := amount * MainUnit(to) // at most 18 digits
	if scaled%MainUnit(from) != 0 {
		return 0, plan.Refuse(plan.Invalid, tooManyDecimals.With(plan.Quoted(Text(amount, from)), Decimals(to)))
	}
	restated := scaled / MainUnit(from)
	if !restated.InRange() {
		return 0, plan.Refuse(plan.TooLarge, tooManyDigits.With(plan.Quoted(Text(amount, from))))
	}
	return restated, nil
}
