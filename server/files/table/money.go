package table

import (
	"slices"
	"strings"
	"unicode"

	"github.com/palmaplan/palmaplan/server/informal"
)

var (
	// moneyHeading matches the words of a heading, in lower case and without accents.
	moneyHeading = informal.LazyPattern(`\b(?:costs?|budget\w*|prices?|pricing|rates?|fees?|amounts?|salary|wages?|revenues?|expenses?|spend|invoiced?|payments?|` +
		`capex|opex|bcws|bcwp|acwp|bac|eac|couts?|prix|tarifs?|taux (?:horaire|journalier)|tjm|montants?|depenses?|salaires?|honoraires|costos?|costes?|precios?|` +
		`presupuestos?|importe|tarifas?|custos?|precos?|orcamentos?|valor|\w*kosten|\w*preis|betrag|\w+satz|costi|prezzo|importo)\d*\b`)
	// moneyStem does the same in other languages, some of which put no space between words.
	moneyStem = informal.LazyPattern(`koszt|\bcena\b|budzet|kostnad|\bpris\b|prijs|стоимост|цена|бюджет|сумма|затрат|ставка|费|費|成本|金额|金額|价|価|预算|予算|コスト|비용|금액|가격|예산`)

	currencyWords = strings.Fields("eur keur euro euros usd dollar dollars gbp chf cad aud nzd jpy cny inr brl mxn sek nok dkk pln czk zar xof xaf fcfa kr zł")
)

func hasCurrencyMark(text string) bool {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if slices.Contains(currencyWords, strings.ToLower(word)) {
			return true
		}
	}
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Sc, r) })
}

// isMarkedAmount reports whether a cell is little more than a sum and its currency.
func isMarkedAmount(text string) bool {
	const longestAmount = 32
	return len(text) <= longestAmount && hasDigit(text) && hasCurrencyMark(text) && !isNumber(text)
}

// holdsMoney errs on the side of yes, since what it misses is shown to those who may not see money.
func (r *reader) holdsMoney(column int) bool {
	heading := r.header.text(column)
	words := strings.Join(significantWords(heading), " ")
	if moneyHeading().MatchString(words) || moneyStem().MatchString(strings.ToLower(heading)) || hasCurrencyMark(heading) || r.workbook.shows(column, asMoney) {
		return true
	}
	for _, row := range r.rows {
		if isMarkedAmount(row.raw(column)) {
			return true
		}
	}
	return false
}
