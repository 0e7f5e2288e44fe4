package plan

import (
	"strconv"
	"strings"
)

// Amount is a duration or lag as people write it, before a calendar says how long a day is.
type Amount struct {
	Elapsed bool // counts on a 24-hour clock
	Percent bool // counts a share of another duration

	weeks, days, minutes int64 // in millionths; a percentage is held in minutes
}

const (
	million       = 1_000_000
	weeksPerMonth = 4
)

// amountUnits lists each unit's English and French spellings. As in Microsoft Project, a month is four working weeks or 30 elapsed days.
var amountUnits = [...]struct {
	spellings            string
	weeks, days, minutes int64
}{
	{" d day days j jour jours ", 0, 1, 0},
	{" w wk wks week weeks s sem semaine semaines ", 1, 0, 0},
	{" h hr hrs hour hours heure heures ", 0, 0, 60},
	{" m min mins minute minutes ", 0, 0, 1},
	{" mo mon mons month months mois ", weeksPerMonth, 0, 0},
}

// ParseAmount reads "3d", "-1w", "1.5h", "1w 2d", "2ed" (elapsed), "50%" or "50e%". A bare number counts days.
func ParseAmount(text string) (Amount, error) {
	amount, ok := parseAmount(text)
	if !ok {
		return Amount{}, Refuse(Invalid, notAnAmount.With(Quoted(text)))
	}
	return amount, nil
}

// maxAmountText bounds the number of terms in an amount, so that their sum cannot overflow.
const maxAmountText = 64

func parseAmount(text string) (amount Amount, ok bool) {
	rest := strings.ToLower(strings.TrimSpace(text))
	rest = strings.TrimPrefix(rest, "+")
	rest, negative := strings.CutPrefix(rest, "-")
	rest = strings.TrimSpace(rest)
	for term := 0; term == 0 || rest != ""; term++ {
		var number, unit string
		number, unit, rest = cutTerm(rest)
		value, isNumber := parseMillionths(number)
		if !isNumber {
			return Amount{}, false
		}
		if negative {
			value = -value
		}
		onlyTerm := term == 0 && rest == ""
		if onlyTerm && (unit == "%" || unit == "e%") {
			return Amount{Percent: true, Elapsed: unit == "e%", minutes: value}, true
		}
		if onlyTerm && unit == "" {
			unit = "d"
		}
		unit, elapsed := strings.CutPrefix(unit, "e")
		mixesClocks := term > 0 && elapsed != amount.Elapsed
		if mixesClocks || len(text) > maxAmountText {
			return Amount{}, false
		}
		amount.Elapsed = elapsed
		if known := amount.add(value, unit); !known {
			return Amount{}, false
		}
	}
	return amount, true
}

// cutTerm splits "1w 2d" into "1", "w" and "2d".
func cutTerm(text string) (number, unit, rest string) {
	inNumber := func(c byte) bool { return isDigit(c) || c == '.' || c == ',' }
	numberEnd := 0
	for numberEnd < len(text) && inNumber(text[numberEnd]) {
		numberEnd++
	}
	unitEnd := numberEnd
	for unitEnd < len(text) && !inNumber(text[unitEnd]) {
		unitEnd++
	}
	return text[:numberEnd], strings.TrimSpace(text[numberEnd:unitEnd]), text[unitEnd:]
}

// add adds some millionths of a unit, and reports whether the unit is known.
func (a *Amount) add(value int64, spelling string) bool {
	for _, unit := range amountUnits {
		if strings.Contains(unit.spellings, " "+spelling+" ") && !strings.Contains(spelling, " ") {
			if a.Elapsed && unit.weeks == weeksPerMonth {
				unit.weeks, unit.days = 0, 30
			}
			a.weeks += value * unit.weeks
			a.days += value * unit.days
			a.minutes += value * unit.minutes
			return true
		}
	}
	return false
}

// parseMillionths reads a decimal with a point or a comma. "1,000" is refused: it may mean a thousand.
func parseMillionths(text string) (int64, bool) {
	whole, decimals, pointed := strings.Cut(text, ".")
	if !pointed {
		whole, decimals, _ = strings.Cut(text, ",")
		if len(decimals) == 3 && whole != "0" {
			return 0, false
		}
	}
	units, unitsOK := parseDigits("0" + whole)
	fraction, fractionOK := parseDigits((decimals + "000000")[:6])
	return int64(units)*million + int64(fraction), unitsOK && fractionOK && len(whole) <= 8 && whole+decimals != ""
}

// On gives the amount in minutes of a clock's working time, or of elapsed time if it says so.
// An amount beyond MaxLength comes back just past it.
func (a Amount) On(clock *Clock) Minutes {
	if a.Elapsed {
		clock = Always()
	}
	const beyond = 2 * MaxLength * million // more weeks or days could overflow
	weeks := min(max(a.weeks, -beyond), beyond)
	days := min(max(a.days, -beyond), beyond)
	total := weeks*int64(clock.WeekLength) + days*int64(clock.DayLength) + a.minutes
	return Minutes(min(max(divideRounded(total, million), -MaxLength-1), MaxLength+1))
}

// WholeMinutesOn reports whether On has nothing to round.
func (a Amount) WholeMinutesOn(clock *Clock) bool {
	fractions := a.weeks%million*int64(clock.WeekLength) + a.days%million*int64(clock.DayLength) + a.minutes
	return fractions%million == 0
}

// Lag gives the amount as the lag of a link whose successor runs on the clock.
func (a Amount) Lag(clock *Clock) Lag {
	lag := Lag{Amount: int32(a.On(clock))}
	switch {
	case lag.Amount == 0: // no lag has no unit
	case a.Percent && a.Elapsed:
		lag.Unit = ElapsedPercentLag
	case a.Percent:
		lag.Unit = PercentLag
	case a.Elapsed:
		lag.Unit = ElapsedLag
	}
	return lag
}

func divideRounded(value, divisor int64) int64 {
	if value < 0 {
		return -divideRounded(-value, divisor)
	}
	return (value + divisor/2) / divisor
}

// Text words working time so that ParseAmount reads it back exactly: "3d", "2.5d", "3h", "1d 20m".
func (c *Clock) Text(length Minutes) string {
	if length < 0 {
		return "-" + c.Text(-length)
	}
	prefix := ""
	if c == Always() {
		prefix = "e"
	}
	wholeQuarterDays := int64(length)*4%int64(c.DayLength) == 0
	if length == 0 || (length >= c.DayLength && wholeQuarterDays) {
		return c.DaysText(length) + prefix + "d"
	}
	letters := [...]string{"d", "h", "m"}
	var parts []string
	for i, size := range [...]Minutes{c.DayLength, 60, 1} {
		if length >= size {
			parts = append(parts, strconv.Itoa(int(length/size))+prefix+letters[i])
			length %= size
		}
	}
	return strings.Join(parts, " ")
}

// DaysText words working time as a number of days, to two decimals at most.
func (c *Clock) DaysText(length Minutes) string {
	hundredths := int(divideRounded(int64(length)*100, int64(c.DayLength)))
	sign := ""
	if hundredths < 0 {
		sign = "-"
		hundredths = -hundredths
	}
	text := sign + strconv.Itoa(hundredths/100)
	if hundredths%100 == 0 {
		return text
	}
	return text + "." + strings.TrimSuffix(twoDigits(hundredths%100), "0")
}
