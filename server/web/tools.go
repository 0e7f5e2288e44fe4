package web

import (
	"context"
	"encoding/json"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

// Tools runs a tool. The screen changes schedules through the same tools as an assistant.
type Tools interface {
	Call(ctx context.Context, caller planner.Caller, name string, arguments json.RawMessage) *mcp.CallToolResult
}

type arguments = map[string]any

var verbatim = plan.Phrase{EN: "{0}", FR: "{0}"}

// call runs a tool on the page's schedule, if it has one, and decodes its data into result unless that is nil.
func (v *visit) call(tool string, args arguments, result any) error {
	if args["lang"] = v.lang.Tag(); v.state != nil {
		args["schedule"] = v.state.ID
	}
	encoded, err := json.Marshal(args)
	if err != nil {
		return err
	}
	answer := v.Tools.Call(v.r.Context(), v.session.Caller, tool, encoded)
	var refused struct {
		Code    plan.Code
		Message string
	}
	if answer.IsError {
		result = &refused
	}
	if result != nil {
		if encoded, err = json.Marshal(answer.StructuredContent); err == nil {
			err = json.Unmarshal(encoded, result)
		}
	}
	if err == nil && answer.IsError {
		return plan.Refuse(refused.Code, verbatim.With(refused.Message))
	}
	return err
}
