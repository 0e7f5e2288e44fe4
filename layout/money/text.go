package money

import (
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Text spells an amount as commands take it, which is also a JSON number: 600 or 6500.50.
func Text(amount plan.Money, currency string) string {
	return decimalText(int64(amount), Decimals(currency))
}

// QuantityText spells a quantity as commands take it, such as 12.5.
func QuantityText(quantity plan.Quantity) string {
	text := decimalText(int64(quantity), quantityDecimals)
	if quantity%plan.OneUnit == 0 {
		return text
	}
	return strings.TrimRight(text, "0")
}

func decimalText(value int64, decimals int) string {
	if value < 0 {
		return "-" + decimalText(-value, decimals)
	}
	unit := powerOfTen(decimals)
	whole := strconv.FormatInt(value/unit, 10)
	if value%unit == 0 {
		return whole
	}
	// Adding the unit keeps the fraction's leading zeros behind a 1.
	return whole + "." + strconv.FormatInt(unit+value%unit, 10)[1:]
}

// Written spells an amount for a sentence: 6,500.50 EUR, or in French 6 500,50 EUR.
func Written(amount plan.Money, currency string) plan.Message {
	text := Text(amount, currency)
	if currency != "" {
		currency = " " + currency
	}
	return (&plan.Phrase{EN: punctuated(text, ",", ".") + "{0}", FR: punctuated(text, "\u00a0", ",") + "{0}"}).With(currency)
}

// Signed is Written for a difference, with a plus sign before a rise.
func Signed(amount plan.Money, currency string) plan.Message {
	if amount > 0 {
		return rise.With(Written(amount, currency))
	}
	return Written(amount, currency)
}

func punctuated(text, separator, decimalMark string) string {
	whole, fraction, hasFraction := strings.Cut(text, ".")
	firstDigit := strings.Count(whole, "-")
	for at := len(whole) - groupLength; at > firstDigit; at -= groupLength {
		whole = whole[:at] + separator + whole[at:]
	}
	if hasFraction {
		return whole + decimalMark + fraction
	}
	return whole
}
