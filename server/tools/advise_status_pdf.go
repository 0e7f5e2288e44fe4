package tools

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/planner"
)

// reportDownload is the argument of the PDF's link: all that fixes the report in time.
// It is one text, such as "report.5.2.46387.0.b7.Baseline", since an object's escapes would double the link's length.
type reportDownload struct {
	request advise.StatusRequest // its reference is a rank, and its milestone an ID
	rank    int
}

// reportParts counts the parts of that text. The version's name is last, since it may hold dots.
const reportParts = 7

func (d reportDownload) MarshalText() ([]byte, error) {
	r := d.request
	return fmt.Appendf(nil, "report.%d.%s.%d.%d.%s.%s", d.rank, r.Reference, r.Today, r.AsOf, r.Milestone, r.Version), nil
}

func (d *reportDownload) UnmarshalText(text []byte) error {
	parts := strings.SplitN(string(text), ".", reportParts)
	if len(parts) < reportParts || parts[0] != "report" {
		return errors.New("not a report")
	}
	d.request.Reference = parts[2]
	d.request.Milestone = parts[5]
	d.request.Version = parts[6]
	rank, rankErr := strconv.Atoi(parts[1])
	today, todayErr := strconv.Atoi(parts[3])
	asOf, asOfErr := strconv.Atoi(parts[4])
	d.rank = rank
	d.request.Today = plan.Day(today)
	d.request.AsOf = plan.Day(asOf)
	return errors.Join(rankErr, todayErr, asOfErr)
}

func (d reportDownload) print(c *call, latest *planner.State) (exchange.Outgoing, error) {
	state, err := c.planner.At(c.ctx, latest, d.rank)
	if err != nil {
		return exchange.Outgoing{}, err
	}
	return c.exchange.ExportStatus(c.ctx, c.caller, state, d.request, c.lang)
}
