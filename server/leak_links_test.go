package server_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/server/auth"
)

// The secrets of the schedules at the other ends of the planted one's links.
const (
	upstreamBlock   = "zqupblock" // beside the linked block, which it drives
	upstreamNotes   = "zqupnotes" // of the linked block
	upstreamMember  = "zqupmember"
	upstreamReason  = "zqupreason" // for which the linked block last moved
	downstreamName  = "zqdownname"
	downstreamBlock = "zqdownblock"
)

var linkSecrets = []string{upstreamBlock, upstreamNotes, upstreamMember, upstreamReason, downstreamName, downstreamBlock}

// linkBothWays makes the cast's schedule wait for one of the owner's, and a third wait for it. It gives the first one's ID.
func (c *cast) linkBothWays() (upstream string) {
	owner := c.tokens[0]
	upstream = c.do(owner, "create_schedule", fmt.Sprintf(`{"name":"Quarry","commands":[{"op":"add_block","label":%q},
		{"op":"add_block","label":"Gravel","after":["b1"],"notes":%q,"members":[%q]}]}`, upstreamBlock, upstreamNotes, upstreamMember), "schedule_id")
	c.do(owner, "apply_patch", about(c.id, `"commands":[{"op":"add_link","from_schedule":"Quarry","from":"Gravel","to":"Pour"}]`), "")
	c.do(owner, "save_version", about(c.id, `"name":"Linked"`), "")
	c.do(owner, "move_periods", about(upstream, `"blocks":["b1"],"by":"1w","reason":"`+upstreamReason+`"`), "")
	c.do(owner, "create_schedule", fmt.Sprintf(`{"name":%q,"commands":[{"op":"add_block","label":%q},
		{"op":"add_link","from_schedule":%q,"from":"Cure","to":"b1"}]}`, downstreamName, downstreamBlock, c.id), "")
	return upstream
}

// callsAcrossLinks ask about both ends, and try to draw more through the link than it carries.
func (c *cast) callsAcrossLinks(upstream string) []toolCall {
	var calls []toolCall
	ask := func(tool, more string) { calls = append(calls, toolCall{tool, about(c.id, more)}) }
	draw := func(lines ...string) { ask("view_frame", fmt.Sprintf(`"state":%q`, strings.Join(lines, "\n"))) }
	for _, block := range []string{"b1", "b2", "b3"} {
		ask("explain", `"block":"`+block+`"`)
		draw("want=details", "selected="+block)
	}
	draw("want=page")
	draw("want=form", "form=link_across b1")
	draw("want=suggestions", "form=link_across b1", "search=from zq", "selected="+upstream)
	ask("view_load", `"state":"want=page"`)
	for _, tool := range []string{"get_schedule", "get_changes_since", "diff_versions", "status_report", "check_schedule"} {
		ask(tool, ``)
	}
	ask("export_schedule", `"format":"json"`)
	for _, tool := range []string{"what_if", "apply_patch"} {
		ask(tool, `"commands":[{"op":"move_periods","blocks":["Cure"],"by":"1w"}]`)
		ask(tool, `"commands":[{"op":"add_link","from_schedule":"`+upstream+`","from":"b1","to":"Cure"}]`)
		ask(tool, `"commands":[{"op":"add_link","from_schedule":"`+upstream+`","from":"zq","to":"Cure"}]`)
		ask(tool, `"commands":[{"op":"delete","items":["Cure"]}]`)
	}
	ask("undo", ``)
	return calls
}

func TestALinkBetweenSchedulesCarriesOnlyItsMilestone(t *testing.T) {
	c := newCast(t)
	upstream := c.linkBothWays()
	proposal := c.do(c.tokens[0], "what_if", about(c.id, `"commands":[{"op":"move_periods","blocks":["Cure"],"by":"1w"}]`), "url")
	calls := c.callsAcrossLinks(upstream)
	withToken := func(token string) func(toolCall) response {
		return func(call toolCall) response { return c.callWith(token, call.tool, call.arguments) }
	}
	byLink := func(link string) func(toolCall) response {
		return func(call toolCall) response { return c.callBy(link, call.tool, call.arguments) }
	}
	gather := func(send func(toolCall) response) *haul {
		h := &haul{site: c.site, found: map[string]string{}}
		for _, call := range calls {
			h.search(call.tool+call.arguments, send(call))
		}
		return h
	}
	for _, link := range append(c.links, proposal) {
		h := gather(byLink(link))
		h.search("its page", c.get(link))
		h.want("link", nil, nil)
	}
	gather(withToken(c.tokens[2])).want("viewer", nil, nil)
	gather(withToken(c.tokens[1])).want("editor", nil, nil)
	gather(withToken(c.token(auth.TokenSpec{Schedule: c.id}))).want("token for one schedule", nil, nil)
	inBrowser := func(p *person) func(toolCall) response {
		return func(call toolCall) response {
			body := `{"name":"` + call.tool + `","arguments":` + call.arguments + `}`
			return c.send(http.MethodPost, c.url+"/embed/"+c.id+"/call", body, "Cookie", p.cookie, "Content-Type", "application/json", "Sec-Fetch-Site", "same-origin")
		}
	}
	gather(inBrowser(c.people[1])).want("editor's browser", nil, nil)
	gather(inBrowser(c.people[0])).want("owner's browser", []string{upstreamBlock, downstreamName, downstreamBlock}, linkSecrets)
	gather(withToken(c.tokens[0])).want("owner", []string{upstreamBlock, upstreamReason, downstreamName, downstreamBlock}, linkSecrets)
}

func TestTheScreenSaysWhichSchedulesFollowOnlyToTheirReaders(t *testing.T) {
	c := newCast(t)
	c.linkBothWays()
	for actor, isTold := range []bool{true, false} {
		c.do(c.tokens[0], "move_periods", about(c.id, `"blocks":["Cure"],"by":"1w"`), "")
		p := c.people[actor]
		page := "/schedules/" + c.id + "/history"
		rank := c.find(p.open(page), `name="rank" value="(\d+)"`)
		undone := p.follow(p.post(page, "rank", rank))
		c.expect("the undo", undone, http.StatusOK, "change is undone")
		if strings.Contains(undone.body, downstreamName) != isTold {
			t.Errorf("the %s is told of the follower: %v", actors[actor], !isTold)
		}
	}
}
