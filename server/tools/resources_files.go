package tools

import (
	"net/url"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/embed"
	"github.com/palmaplan/palmaplan/layout/plan"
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
	c.linkMoney = true
	state, err := c.open(schedule)
	if err != nil {
		return nil, c.resourceFailure(uri, err)
	}
	visit := embed.Visit{Link: embed.Link{Grant: c.downloadGrant(state, []byte(arguments))}, Lang: c.lang}
	file, err := linkTools{t}.file(c.ctx, visit, []byte(arguments))
	if err != nil {
		return nil, c.resourceFailure(uri, err)
	}
	content, _, err := file.Bytes(maxResourceBytes) // export_schedule gave its warnings
	if err != nil {
		return nil, c.resourceFailure(uri, err)
	}
	// Hosts name the file after the end of its URI.
	named := filePrefix + state.ID + "/" + url.PathEscape(file.Name)
	return &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{{URI: named, MIMEType: file.MIME, Blob: content}}}, nil
}
