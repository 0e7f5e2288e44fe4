package tools

import (
	"encoding/json"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/frames"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
	"github.com/palmaplan/palmaplan/wasmview/page"
)

// The view's own tools answer in text, since some hosts drop everything else.

func init() {
	register(definition{
		Name: "view_load", Title: plan.Phrase{EN: "Load the view", FR: "Charger la vue"}, Effect: reads,
		Description: "For the view: a page of the encoded schedule, or of its changes since a rank.",
	}, viewLoad)
	register(definition{
		Name: "view_frame", Title: plan.Phrase{EN: "Draw the view", FR: "Dessiner la vue"}, Effect: reads,
		Description: "For the view: markup drawn by the server.",
	}, viewFrame)
}

type viewLoadInput struct {
	scheduleArg
	State string `json:"state,omitempty"`
	Since *int   `json:"since,omitempty"`
	Rank  int    `json:"rank,omitempty" jsonschema:"that page 0 gave"`
	Page  int    `json:"page,omitempty"`
	Seen  string `json:"seen,omitempty"`
}

func viewLoad(c *call, in viewLoadInput) (*reply, error) {
	if err := checkViewState(in.State); err != nil {
		return nil, err
	}
	state, err := c.openForView(in.Schedule, in.Seen)
	if err != nil {
		return nil, err
	}
	if in.Since == nil {
		request := scene.Request(in.State)
		if in.Rank != 0 {
			request = request.With(scene.KeyRank, strconv.Itoa(in.Rank))
		}
		return inText(frames.Load(c.ctx, c.planner, state, request, in.Page))
	}
	if in.Rank != 0 {
		state, err = c.planner.Pinned(c.ctx, state, in.Rank)
		if err != nil {
			return nil, err
		}
	}
	since := planner.ParseSeen(in.Seen)
	if since.Rank != *in.Since {
		since = store.Position{Rank: *in.Since}
	}
	return inText(frames.LoadChanges(c.ctx, c.planner, state, since, in.Page))
}

type viewFrameInput struct {
	scheduleArg
	State  string `json:"state,omitempty"`
	Build  string `json:"build,omitempty"`
	Seen   string `json:"seen,omitempty"`
	Origin string `json:"origin,omitempty" jsonschema:"the locator of the result that opened the view"`

	Commentary *string `json:"commentary,omitempty"` // to save for the report, before it is drawn
	Paper      string  `json:"paper,omitempty"`      // to print on
}

// maxViewState bounds a request in bytes: thousands of selected or folded items fit.
const maxViewState = 100_000

func checkViewState(viewState string) error {
	if len(viewState) > maxViewState {
		return plan.InField("state", plan.Refuse(plan.TooLarge, optionTooLong.With(maxViewState)))
	}
	return nil
}

// openForView refuses as stale a view whose position, which it calls seen, is gone.
func (c *call) openForView(schedule, seen string) (*planner.State, error) {
	state, err := c.open(schedule)
	if err != nil {
		return nil, err
	}
	return state, c.planner.Follows(c.ctx, state, planner.ParseSeen(seen))
}

// seenBy reads the position that a view showed, and the rank of its last write, from its request ID: view-123@7.eabc@9.
// They travel there so that no tool has an argument that the model must not use.
func seenBy(requestID string) (seen store.Position, lastOwn int) {
	if !strings.HasPrefix(requestID, viewRequestPrefix) {
		return store.Position{}, 0
	}
	_, rest, _ := strings.Cut(requestID, "@")
	position, rank, _ := strings.Cut(rest, "@")
	lastOwn, _ = strconv.Atoi(rank) // 0 if it has none
	return planner.ParseSeen(position), lastOwn
}

func viewFrame(c *call, in viewFrameInput) (*reply, error) {
	request := scene.Request(in.State)
	if err := checkViewState(in.State); err != nil {
		return nil, err
	}
	if in.Origin != "" {
		query, err := frames.QueryOfLocator(in.Origin)
		if err != nil {
			return nil, err
		}
		request = frames.Opening(query, c.lang, request.Flag(scene.KeyInline))
	}
	if in.Schedule == frames.AllSchedules {
		return inText(c.frameAcross(request, in))
	}
	state, err := c.openForView(in.Schedule, in.Seen)
	if err != nil {
		return nil, err
	}
	if request.Text(scene.KeyWant) == "print" {
		return inText(c.linkToPrint(state, request, in.Paper))
	}
	if in.Commentary != nil {
		request, err = frames.Comment(c.ctx, c.planner, c.caller, state, request, *in.Commentary)
		if err != nil {
			return nil, err
		}
	}
	frame, err := frames.Draw(c.ctx, c.planner, c.caller, state, request, in.Build)
	if err == nil && request.Text(scene.KeyWant) == "link" {
		frame.URL, err = c.linkToView(state, request)
	}
	return inText(frame, err)
}

// linkToView gives the link that the view's own button opens: to the very panel that it shows, with that panel's ranks and day.
func (c *call) linkToView(state *planner.State, request scene.Request) (string, error) {
	query := frames.Query(request)
	if err := frames.Check(query); err != nil || c.embedded() {
		return "", err
	}
	address, _, err := c.panelLink(state, query, false)
	return address, err
}

// attachments end with what the view needs where a host passes on only texts: the locator of the panel to open,
// or the data of its own write, whose rank it needs to undo it.
func (c *call) attachments(answer *reply) []mcp.Content {
	if c.locator != "" && !viewOnly(c.tool) {
		return append(answer.Attachments, &mcp.TextContent{Text: c.locator})
	}
	if c.caller.Via != planner.ViaView || c.fingerprint == "" {
		return answer.Attachments
	}
	data, err := frames.JSON(answer.Data)
	if err != nil {
		return answer.Attachments
	}
	return append(answer.Attachments, &mcp.TextContent{Text: data})
}

func inText(value any, err error) (*reply, error) {
	if err != nil {
		return nil, err
	}
	text, err := frames.JSON(value)
	return &reply{Text: text}, err
}

// maxFirstFrame leaves a result's text and data their room within 120,000 characters.
const maxFirstFrame = 68_000

// firstFrame draws a panel for a result's _meta.
func (c *call) firstFrame(state *planner.State, query url.Values, shownAt time.Time) (*frames.Frame, error) {
	frame, err := frames.DrawKnowing(c.ctx, c.planner, c.caller, state, frames.Opening(query, c.lang, true), page.Digest(), c.status)
	if err != nil {
		return nil, err
	}
	return frame, fitForResult(frame, shownAt)
}

// fitForResult dates a first frame. Of one that is too large it keeps what names the panel, and the view then asks for the rest.
func fitForResult(frame *frames.Frame, shownAt time.Time) error {
	frame.Panel.ShownAt = shownAt
	encoded, err := json.Marshal(frame)
	if len(encoded) > maxFirstFrame {
		frame.Parts = nil
		frame.Chart = nil
	}
	return err
}

func (c *call) embedFrame(state *planner.State, query url.Values) (string, error) {
	if err := frames.Check(query); err != nil {
		return "", err
	}
	frame, err := frames.Draw(c.ctx, c.planner, c.caller, state, frames.Opening(query, c.lang, false), page.Digest())
	if err != nil {
		return "", err
	}
	return frames.JSON(frame)
}
