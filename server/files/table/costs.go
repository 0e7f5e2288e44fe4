package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/fields"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/informal"
)

var costFields = []field{fieldFixedCost, fieldActualCost, fieldCost}

// spellingsOfRow takes a field's headings from the table of fields.
func spellingsOfRow(name string) spellings {
	column := fields.Find(plan.KindBlock, name).Column
	return spellings{name: name, english: column.English, dayFirst: column.DayFirst}
}

// currencyMark matches a sign, or a code in brackets or beside a number.
var currencyMark = informal.LazyPattern(`R\$|\p{Sc}|\(([A-Z]{3})\)|^([A-Z]{3}) ?-?\d|\d\s?([A-Z]{3})$`)

// taxMarks have the form of a currency's code.
var taxMarks = []string{"TTC", "VAT", "TVA", "IVA", "GST", "NET"}

func currencyIn(text string) string {
	parts := currencyMark().FindStringSubmatch(text)
	if parts == nil {
		return ""
	}
	mark := strings.Join(parts[1:], "")
	if mark == "" {
		mark = parts[0]
	}
	currency, err := money.ParseCurrency(mark)
	if err != nil || slices.Contains(taxMarks, currency) { // several currencies write $
		return ""
	}
	return currency
}

// readCosts reads the columns of costs. One that holds anything but amounts in one currency is kept as it is, in a custom field.
func (r *reader) readCosts() error {
	if r.has(fieldFixedCost) && r.has(fieldCost) { // the total also counts rates, which a sheet does not have
		r.retake(r.of(fieldCost), fieldCost, fieldMoney)
	}
	r.findCurrency()
	for _, f := range costFields {
		if !r.has(f) {
			continue
		}
		amounts, err := r.amountsIn(r.of(f))
		switch {
		case err == nil:
			r.storeCosts(f, amounts)
		case r.has(fieldOrigin) || r.evidence[r.of(f)] == intake.ByChoice:
			return err
		default:
			r.retake(r.of(f), f, fieldMoney)
		}
	}
	return nil
}

// findCurrency takes the first that a heading or a cell of costs names.
func (r *reader) findCurrency() {
	for _, f := range costFields {
		for _, text := range append(sample{r.header.text(r.of(f))}, r.sample(r.of(f))...) {
			if r.Currency == "" {
				r.Currency = currencyIn(text)
			}
		}
	}
}

// amountsIn reads a column, by position.
func (r *reader) amountsIn(column int) ([]plan.Money, error) {
	amounts := make([]plan.Money, len(r.Tasks)+1)
	var roundedLines []int
	for i, position := range r.positions {
		c := cell{&r.rows[i], column}
		text := c.text()
		isAccountingZero := hasCurrencyMark(text) && strings.Contains(text, "-") && !hasDigit(text)
		if position == 0 || text == "" || isAccountingZero {
			continue
		}
		amount, err := money.Parse(text, r.Currency)
		// A formula gives more decimals than its cell shows.
		if number, notANumber := strconv.ParseFloat(text, 64); err != nil && notANumber == nil && r.workbook != nil {
			amount, err = money.Parse(strconv.FormatFloat(number, 'f', money.Decimals(r.Currency), 64), r.Currency)
			roundedLines = append(roundedLines, c.row.line)
		}
		if err != nil {
			return nil, r.at(c, err)
		}
		amounts[position] = amount
	}
	for _, line := range roundedLines {
		r.CountLine(&amountsRounded, line)
	}
	return amounts, nil
}

func (r *reader) storeCosts(f field, amounts []plan.Money) {
	if f == fieldCost {
		amounts = r.lessWhatTheyHold(amounts)
	}
	for i := range r.Tasks {
		if f == fieldActualCost {
			r.Tasks[i].ActualCost = amounts[i+1]
		} else {
			r.Tasks[i].FixedCost = amounts[i+1]
		}
	}
}

// lessWhatTheyHold turns totals into each task's own cost, so that a group does not count its tasks twice.
func (r *reader) lessWhatTheyHold(totals []plan.Money) []plan.Money {
	own := slices.Clone(totals)
	for i := range r.Tasks {
		above := r.Tasks[i].Parent
		for depth := 0; above != 0 && totals[above] == 0 && depth <= plan.MaxDepth; depth++ {
			above = r.Task(above).Parent
		}
		own[above] -= totals[i+1]
	}
	for i := range r.Tasks {
		if own[i+1] < 0 && totals[i+1] >= 0 {
			r.Count(&totalsTooLow, r.Tasks[i].Name)
			own[i+1] = 0
		}
	}
	return own
}
