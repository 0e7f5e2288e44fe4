package tools

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/frames"
	"github.com/palmaplan/palmaplan/server/planner"
)

// reportDownload is the argument of the PDF's link: all that fixes the report in time.
// It is one text, such as "report.5.2.46387.Baseline", since JSON's escapes would double the link's length.
type reportDownload struct {
	request advise.StatusRequest // its reference is a rank, and its milestone an ID
	rank    int
	paper   string
}

const (
	reportPrefix = "report."
	reportParts  = 8
)

// A version's name may hold dots, and never a line break.
var (
	dotsHidden   = strings.NewReplacer(".", "\n")
	dotsRestored = strings.NewReplacer("\n", ".")
)

// spell leaves out the last parts while they are empty. The paper is the very last, since a link's holder chooses it.
func (d reportDownload) spell() []byte {
	r := d.request
	text := fmt.Sprintf("%s%d.%s.%d.%s.%s.%s.%s.%s",
		reportPrefix, d.rank, r.Reference, r.Today, dotsHidden.Replace(r.Version), r.Commentary, r.Milestone, plan.Moment{Day: r.AsOf}, d.paper)
	return []byte(strings.TrimRight(text, "."))
}

func parseReportDownload(text string) (reportDownload, bool) {
	text, isReport := strings.CutPrefix(text, reportPrefix)
	parts := make([]string, reportParts)
	copy(parts, strings.SplitN(text, ".", reportParts))
	rank, rankErr := strconv.Atoi(parts[0])
	today, todayErr := strconv.Atoi(parts[2])
	asOf, asOfErr := optionalDate("as_of", parts[6])
	request := advise.StatusRequest{Reference: parts[1], Today: plan.Day(today), Version: dotsRestored.Replace(parts[3]), Commentary: parts[4], AsOf: asOf.Day}
	request.Milestone = parts[5]
	return reportDownload{request, rank, parts[7]}, isReport && errors.Join(rankErr, todayErr, asOfErr) == nil && request.Today.InRange()
}

func (d reportDownload) print(c *call, latest *planner.State) (exchange.Outgoing, error) {
	state, err := c.planner.At(c.ctx, latest, d.rank)
	if err != nil {
		return exchange.Outgoing{}, err
	}
	return c.exchange.ExportStatus(c.ctx, c.caller, state, d.request, d.paper, c.lang)
}

// linkToPrint gives the address of the PDF of the report that a view shows. The file is for the reader, and holds the amounts that they see.
func (c *call) linkToPrint(state *planner.State, view scene.Request, paper string) (*frames.Frame, error) {
	shown, request, err := frames.ShownReport(c.ctx, c.planner, c.caller, state, view)
	if err != nil {
		return nil, err
	}
	c.linkMoney = true
	address, err := c.signDownload(shown, reportDownload{request, shown.Rank, paper}.spell())
	return &frames.Frame{URL: address}, err
}
