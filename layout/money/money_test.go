package money_test

import (
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
)

func TestAmountsAreReadAsPeopleWriteThem(t *testing.T) {
	for currency, cases := range map[string]map[string]plan.Money{
		"EUR": {
			"": 0, "6500.5": 650050, "6,500.50": 650050, "6 500,50 €": 650050, "6.500,50": 650050, "€1,200": 120000, "eur 12": 1200,
			"1.200.000": 120000000, "1'200": 120000, "6.5k": 650000, "1,5 M€": 150000000, "6.5e3": 650000, "1E+3": 100000, "0,07": 7,
			"-€5": -500, "12.5000": 1250, ".5": 50, "9999999999999.99": plan.MaxMoney, "0e9999": 0,
		},
		"JPY": {"1,200": 1200, "¥600.00": 600},
		"KWD": {"1.234": 1234, "1.200": 1200, "1,200.5": 1200500},
		"":    {"$3": 300},
	} {
		for text, want := range cases {
			if got, err := money.Parse(text, currency); got != want || err != nil {
				t.Errorf("%q in %s is %d, %v; want %d", text, currency, got, err, want)
			}
		}
	}
}

func TestNothingIsRoundedOrGuessed(t *testing.T) {
	for _, c := range [][3]string{
		{"12.345", "EUR", "too many decimals"}, {"0.5", "JPY", "too many decimals"}, {"1e-9", "EUR", "too many decimals"},
		{"1.200", "EUR", "thousands or decimals"}, {"1,200", "KWD", "thousands or decimals"},
		{"10000000000000", "EUR", "too large"}, {"1e400", "EUR", "too large"}, {"99999999999999999999999", "", "too large"},
		{"$5", "EUR", "not in EUR"}, {"5 USD", "EUR", "not in EUR"},
		{"abc", "", "not a number"}, {"1,2,3", "EUR", "not a number"}, {"€", "EUR", "not a number"}, {"-", "", "not a number"}, {"1x2", "", "not a number"},
	} {
		if got, err := money.Parse(c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q in %s gives %d, %v; want %q", c[0], c[1], got, err, c[2])
		}
	}
}

func TestAnAmountReadsBackAsItIsSpelled(t *testing.T) {
	dice := plantest.Dice(1)
	for range 2000 {
		amount := plan.Money(dice.Roll(2_000_000)-1_000_000) * plan.Money(dice.Roll(1000))
		for _, currency := range []string{"EUR", "JPY", "KWD", ""} {
			if got, err := money.Parse(money.Text(amount, currency), currency); got != amount || err != nil {
				t.Fatalf("%d %s reads back as %d, %v", amount, currency, got, err)
			}
		}
	}
	written := money.Written(-123456750, "EUR")
	if written.In(plan.English) != "-1,234,567.50 EUR" || written.In(plan.French) != "-1\u00a0234\u00a0567,50 EUR" {
		t.Errorf("got %s and %s", written.In(plan.English), written.In(plan.French))
	}
}
