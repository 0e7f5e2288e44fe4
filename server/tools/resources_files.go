package tools

import (
	"encoding/json"
	"net/url"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/embed"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

// The view reads a file as a resource to hand it to its host. See resourceOf in wasmview/shell/host/results.ts.
const (
	filePrefix   = "palmaplan://file/"
	fileTemplate = filePrefix + "{id}/{lang}/{+export}"
)

// readFile makes a file just as the caller's own download link would, so that both hide the same things.
func (t *Tools) readFile(c *call, uri string) (*mcp.ReadResourceResult, error) {
	schedule, rest, _ := strings.Cut(strings.TrimPrefix(uri, filePrefix), "/")
	lang, escaped, _ := strings.Cut(rest, "/")
	arguments, err := url.PathUnescape(escaped)
	if err != nil {
		return nil, mcp.ResourceNotFoundError(uri)
	}
	c.lang = plan.LangOf(lang)
	grant, err := c.fileGrant(schedule, []byte(arguments))
	if err != nil {
		return nil, c.resourceFailure(uri, err)
	}
	visit := embed.Visit{Link: embed.Link{Grant: grant}, Lang: c.lang}
	file, err := linkTools{t}.file(c.ctx, visit, []byte(arguments))
	if err != nil {
		return nil, c.resourceFailure(uri, err)
	}
	content, _, err := file.Bytes(maxResourceBytes) // export_schedule gave its warnings
	if err != nil {
		return nil, c.resourceFailure(uri, err)
	}
	// Hosts name the file after the end of its URI.
	named := filePrefix + grant.Schedule + "/" + url.PathEscape(file.Name)
	return &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{{URI: named, MIMEType: file.MIME, Blob: content}}}, nil
}

// fileGrant is that of the link which the caller would get. For the portfolio, it goes by what they can read, whatever scope is named.
func (c *call) fileGrant(schedule string, arguments []byte) (embed.Grant, error) {
	if planner.IsScope(schedule) {
		var download portfolioDownload
		_ = json.Unmarshal(arguments, &download) // the file itself refuses anything else
		grant, err := c.grantAcross(download.Search)
		return forPortfolioFile(grant, arguments), err
	}
	c.linkMoney = true
	state, err := c.open(schedule)
	if err != nil {
		return embed.Grant{}, err
	}
	return c.downloadGrant(state, arguments), nil
}
