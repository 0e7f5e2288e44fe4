package tools

import (
	"encoding/json"

	"github.com/palmaplan/palmaplan/embed"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/exchange"
)

// portfolioDownload is the argument of the link to a portfolio's PDF.
type portfolioDownload struct {
	Search string `json:"portfolio"`
	Paper  string `json:"paper,omitempty"`
}

// linkToPortfolioPDF signs a link for the schedules that a search finds now, or for those of the caller's own link.
func (c *call) linkToPortfolioPDF(download portfolioDownload) (string, error) {
	grant := c.link.Grant
	if !c.caller.Link {
		var err error
		grant, err = c.grantAcross(download.Search)
		if err != nil {
			return "", err
		}
	}
	arguments, err := json.Marshal(download)
	if err != nil {
		return "", err
	}
	link, err := c.links.SignUntil(forPortfolioFile(grant, arguments), c.downloadExpiry())
	if err != nil {
		return "", err
	}
	return c.links.DownloadURL(c.ctx, link, arguments, c.lang.Tag())
}

// forPortfolioFile narrows a grant across schedules to one file.
func forPortfolioFile(grant embed.Grant, arguments []byte) embed.Grant {
	grant.Subject = ""
	grant.Download = embed.Digest(string(arguments))
	return grant
}

// portfolioFile answers a download across schedules. The link of a panel gives none, since it may be for another panel.
func (c *call) portfolioFile(arguments json.RawMessage) (exchange.Outgoing, error) {
	var download portfolioDownload
	if c.link.Download == "" || json.Unmarshal(arguments, &download) != nil {
		return exchange.Outgoing{}, plan.Refuse(plan.Forbidden, onlyItsOwnFile.With())
	}
	reader, err := c.planner.Widen(c.ctx, c.caller)
	if err != nil {
		return exchange.Outgoing{}, err
	}
	return c.exchange.ExportPortfolio(c.ctx, reader, download.Search, download.Paper, c.lang)
}
