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

// ParseAmount reads "3d", "-1w", "1.5h", "1w 2d", "2ed" (elapsed) or "50%". A bare number counts days.
func ParseAmount(text string) (Amount, error) {
	var amount Amount
	rest, negative := strings.CutPrefix(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "+"), "-")
	rest = strings.TrimSpace(rest)
	for first := true; first || rest != ""; first = false {
		var number, unit string
		number, rest = cutWhile(rest, true)
		unit, rest = cutWhile(rest, false)
		value, ok := parseMillionths(number)
		if negative {
			value = -value
		}
		if alone := first && rest == ""; ok && alone && unit == "%" {
			return Amount{Percent: true, minutes: value}, nil
		} else if alone && unit == "" {
			unit = "d"
		}
		unit, elapsed := strings.CutPrefix(unit, "e")
		if !ok || !amount.add(value, unit, elapsed) || !first && elapsed != amount.Elapsed || len(text) > 64 {
			return Amount{}, Refuse(Invalid, notAnAmount.With(Quoted(text)))
		}
		amount.Elapsed = elapsed
	}
	return amount, nil
}

func (a *Amount) add(value int64, spelling string, elapsed bool) bool {
	for _, unit := range amountUnits {
		if strings.Contains(unit.spellings, " "+spelling+" ") && !strings.Contains(spelling, " ") {
			if elapsed && unit.weeks == weeksPerMonth {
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

// cutWhile splits off the leading number, or everything up to the next one.
func cutWhile(text string, numeric bool) (head, rest string) {
	i := 0
	for i < len(text) && (text[i] >= '0' && text[i] <= '9' || text[i] == '.' || text[i] == ',') == numeric {
		i++
	}
	return strings.TrimSpace(text[:i]), text[i:]
}

// parseMillionths reads a decimal with a point or a comma. "1,000" is refused: it may mean a thousand.
func parseMillionths(text string) (int64, bool) {
	whole, decimals, pointed := strings.Cut(text, ".")
	if !pointed {
		if whole, decimals, _ = strings.Cut(text, ","); len(decimals) == 3 && whole != "0" {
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
	total := min(max(a.weeks, -beyond), beyond)*int64(clock.WeekLength) + min(max(a.days, -beyond), beyond)*int64(clock.DayLength) + a.minutes
	return Minutes(min(max(divideRounded(total, million), -MaxLength-1), MaxLength+1))
}

// Lag gives the amount as the lag of a link whose successor runs on the clock.
func (a Amount) Lag(clock *Clock) Lag {
	lag := Lag{Amount: int32(a.On(clock))}
	switch {
	case lag.Amount == 0:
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
	if length == 0 || length >= c.DayLength && int64(length)*4%int64(c.DayLength) == 0 {
		return c.DaysText(length) + prefix + "d"
	}
	var parts []string
	for i, size := range [...]Minutes{c.DayLength, 60, 1} {
		if length >= size {
			parts = append(parts, strconv.Itoa(int(length/size))+prefix+"dhm"[i:i+1])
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
		sign, hundredths = "-", -hundredths
	}
	text := sign + strconv.Itoa(hundredths/100)
	if hundredths%100 == 0 {
		return text
	}
	return text + "." + strings.TrimSuffix(twoDigits(hundredths%100), "0")
}
